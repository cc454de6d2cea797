"""A kit is one folder with all that grading needs. Bundles and starters each hold one.

library/    what a worker may read: the engine, plylab, given files, the suite's fixtures
suite/      what it may not: the tests, assignment.json and key.json
"""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from plygrade.grading import case_digest, suites
from plygrade.grading.key import Key, KeyedTest
from plygrade.model.cases import Case, Test
from plygrade.model.settings import Settings
from plygrade.worker.plain import from_json


@dataclass(frozen=True)
class Kit:
    path: Path
    digest: str  # of everything that can change a grade
    package: str  # the name under which the suite is imported
    settings: Settings
    stubs: dict[str, str]
    key: Key
    files: tuple[str, ...] = ()  # all that the folder should hold, beside its records
    _cases: dict[str, list[tuple[Case, Any]]] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def open(cls, path: Path) -> Kit:
        about = json.loads((path / "suite" / "assignment.json").read_bytes())
        key = Key.from_data(json.loads((path / "suite" / "key.json").read_bytes()))
        settings = Settings.from_data(about["settings"])
        stubs, files = about["stubs"], tuple(about["files"])
        return cls(path.resolve(), about["digest"], about["package"], settings, stubs, key, files)

    def records(self) -> dict[str, bytes]:
        """The two files that `open` reads."""
        about = {
            "digest": self.digest,
            "package": self.package,
            "settings": self.settings.to_data(),
            "stubs": self.stubs,
            "files": self.files,
        }
        return {
            "suite/assignment.json": json.dumps(about, indent=1).encode(),
            "suite/key.json": json.dumps(self.key.to_data(), separators=(",", ":")).encode(),
        }

    def damaged(self) -> list[str]:
        """The files that have been lost, for instance to a cleaner of old files."""
        return [name for name in self.files if not os.path.isfile(os.path.join(self.path, name))]

    @property
    def library(self) -> Path:
        return self.path / "library"

    def tests(self, public: bool) -> list[Test]:
        suites.mount(self.package, [self.path / "suite", self.library / self.package], self.library)
        return suites.collect(self.package, "public" if public else "hidden")

    def cases(self, entry: KeyedTest) -> list[tuple[Case, Any]]:
        """A test's cases with their expected answers, kept for the next submission."""
        if entry.number not in self._cases:
            name = (entry.question, entry.title)
            [test] = [t for t in self.tests(entry.public) if (t.question, t.title) == name]
            seed = "" if entry.public else self.settings.seed
            digests = (entry.cases_digest or "").split()
            find = case_digest.chosen if test.choose else case_digest.in_order
            generated = find(suites.generate(test, seed), digests)
            if generated is None:  # the answers would be to other questions
                raise RuntimeError(
                    f"{entry.title!r} generates other cases here than when it was built. "
                    "A test's cases must depend on its `rng` alone: not on the order of a set "
                    "(sort it first), the clock, or other random numbers."
                )
            answers = map(from_json, entry.answers)
            self._cases[entry.number] = list(zip(generated, answers, strict=True))
        return self._cases[entry.number]

    def generate_all(self) -> None:
        """Raises RuntimeError if a test's cases are not the ones that it was built with."""
        for entry in self.key.entries:
            if entry.cases_digest is not None:
                self.cases(entry)

    def compile(self) -> None:
        """Write bytecode once: workers may not, and would each compile the library anew."""
        marker = self.library / "__pycache__" / f"compiled.{sys.implementation.cache_tag}"
        if marker.exists():
            return
        import compileall

        with suppress(OSError):
            marker.parent.mkdir(exist_ok=True)
            compileall.compile_dir(self.path, quiet=2)
            for path in (self.library, *self.library.rglob("*")):
                path.chmod(0o755 if path.is_dir() else 0o644)
            marker.touch()
