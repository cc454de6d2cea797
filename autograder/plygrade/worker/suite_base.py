"""What existing unittest and pytest tests share: their files, their imports and their verdicts.

The files come with each call, so that no worker can find a test of a later release on the disk.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple

from plygrade.worker import errors
from plygrade.worker.unittest_marks import DECLARED, gives_partial_credit, layers, mark

SKIPPED = "skipped"  # the signature of a test that is skipped, or is expected to fail
_SCRATCH = re.compile(rf"[^\s'\"(]*{re.escape(errors.TESTS_FOLDER)}\w+[/\\]+(files[/\\]+)?")


class Verdict(NamedTuple):
    outcome: str
    text: str = ""
    signature: str = ""
    file: str = ""  # of the test, as is the line
    line: int = 0
    exception: str = ""  # the name of the class that was raised


Ended = tuple[Verdict, Any, Any]  # with the score and the leaderboard value
Facts = dict[str, Any]

PASSED = Verdict("passed")
UNFINISHED = Verdict("error", "This test ended without a result.")


class About(NamedTuple):
    uses_pytest: bool
    files: dict[str, str]  # the bytes of each, as Latin-1 text
    test_files: list[str]
    package: str  # that holds the suite's `fixtures`
    submitted: str
    given: tuple[str, ...]


class Suite(ABC):
    def __init__(self, about: About) -> None:
        self.about = about
        module = sys.modules[about.submitted.removesuffix(".py")]
        self.folder = os.path.dirname(module.__file__ or "")
        # Not from `__file__`: a worker may have to reach it by another path than its launcher.
        self.library = os.path.dirname(sys.modules["plygrade"].__path__[0])
        self._scratch = tempfile.TemporaryDirectory(
            prefix=errors.TESTS_FOLDER, ignore_cleanup_errors=True
        )
        self.root = os.path.join(os.path.realpath(self._scratch.name), "files")
        homes = (os.path.dirname(self.path(name)) for name in about.test_files)
        self.homes = list(dict.fromkeys([*homes, self.root]))
        self._lay_out()
        sys.path += self.homes

    @abstractmethod
    def list_tests(self) -> tuple[Verdict | None, list[Facts]]:
        """Why the tests cannot be imported, or else the tests in their order."""

    @abstractmethod
    def run(self, file: str, group: str, name: str) -> Ended: ...

    @abstractmethod
    def tear_down(self, file: str, group: str, closes: str) -> None:
        """What fails here comes after the scores, and changes none."""

    def forget(self) -> None:
        """Import the tests anew for the next run."""
        for name, module in list(sys.modules.items()):
            if self._is_ours(module):
                del sys.modules[name]

    def close(self) -> None:
        self.forget()
        sys.path[:] = [each for each in sys.path if each not in self.homes]
        self._scratch.cleanup()

    def path(self, name: str) -> str:
        return os.path.join(self.root, *name.split("/"))

    def name_of(self, path: str) -> str:
        """Empty for a file that is not one of the tests'."""
        inside = path.startswith(self.root + os.sep)
        return path[len(self.root) + 1 :].replace(os.sep, "/") if inside else ""

    def _lay_out(self) -> None:
        for name, text in self.about.files.items():
            os.makedirs(os.path.dirname(self.path(name)), exist_ok=True)
            with open(self.path(name), "wb") as file:
                file.write(text.encode("latin-1"))
        for home in self.homes:  # a test may look for a given file beside itself
            for name in self.about.given:
                _link(os.path.join(self.library, name), os.path.join(home, name))

    def _is_ours(self, module: ModuleType) -> bool:
        about = getattr(module, "__dict__", {})
        places = about.get("__path__") if isinstance(about.get("__path__"), list) else None
        return any(self.name_of(f"{each}{os.sep}.") for each in places or [about.get("__file__")])

    @contextmanager
    def importing(self) -> Iterator[None]:
        """The tests get their own helpers, even if the submission has a file of the same name."""
        from gradescope_utils.autograder_utils import files

        files.SUBMISSION_BASE = self.folder
        files.check_submitted_files.__defaults__ = (self.folder,)
        own = {part.removesuffix(".py") for name in self.about.files for part in name.split("/")}
        own -= {*sys.stdlib_module_names, self.about.submitted.removesuffix(".py")}
        hidden = {
            name: sys.modules.pop(name)
            for name, module in list(sys.modules.items())
            if name in own and not self._is_ours(module) and self._could_be_ours(name)
        }
        before = sys.path[:]
        sys.path[:0] = self.homes
        try:
            yield
        finally:
            sys.path[:] = [*before, *(each for each in sys.path if each not in before)]
            sys.modules.update(hidden)

    def _could_be_ours(self, module: str) -> bool:
        endings = (f"/{module}.py", f"/{module}/__init__.py")
        return any(f"/{name}".endswith(endings) for name in self.about.files)

    def verdict_on(self, error: BaseException) -> Verdict:
        outcome, text, signature, _, exception = errors.describe(error, self.folder)
        frames = traceback.walk_tb(error.__traceback__)
        places = [(self.name_of(frame.f_code.co_filename), line) for frame, line in frames]
        file, line = next((place for place in reversed(places) if place[0]), ("", 0))
        outcome = "wrong" if isinstance(error, AssertionError) else outcome
        text, signature = _SCRATCH.sub("", text), _SCRATCH.sub("", signature)
        return Verdict(outcome, text, signature, file, line, exception)

    def facts(self, file: str, group: str, name: str, function: Any, outer: Sequence[Any]) -> Facts:
        """A decorator on one of `outer` stands for each test that has none of its own."""
        holders = layers(function)
        codes = [(each, getattr(each, "__code__", None)) for each in holders]
        own = [(each, code) for each, code in codes if code and self.name_of(code.co_filename)]
        summary = (holders[0].__doc__ or (own[-1][0].__doc__ if own else "") or "").strip()
        return {
            "file": file,
            "group": group,
            "method": name,
            "summary": summary.partition("\n")[0].strip(),
            "places": [(self.name_of(code.co_filename), code.co_firstlineno) for _, code in own],
            "partial": gives_partial_credit(holders),
            **{each: mark([*holders, *outer], each) for each in DECLARED},
        }


def skipped(reason: str) -> Verdict:
    return Verdict("wrong", f"This test was skipped, so it earns nothing: {reason[:300]}", SKIPPED)


def _link(original: str, path: str) -> None:
    if os.path.exists(original) and not (os.path.exists(path) or path.endswith(".py")):
        try:
            os.symlink(original, path)
        except OSError:  # Windows
            (shutil.copytree if os.path.isdir(original) else shutil.copyfile)(original, path)
