"""What each assignment of a course would become. Nothing here writes a file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from plygrade.staff.course import Course
from plygrade.staff.course.files import Files
from plygrade.staff.course.origin import SHARED, Origin, authored_files, origin_path, settings_path
from plygrade.staff.course.schema import read_settings
from plygrade.staff.course.yaml_file import YamlFile
from plygrade.staff.upgrade.lines import conflict, merge_lines
from plygrade.staff.upgrade.settings import merge_settings, same_but_seed

# Version 0.1.0 recorded no origin in a course, so the package carries those records.
FIRST_RELEASE = Path(__file__).parent / "first_release"
_IMPORTS_SHARED = re.compile(rb"(?m)^\s*(from|import)\s.*\bshared\b")


@dataclass(frozen=True)
class Part:
    """An assignment, or the code that suites share, in its three versions."""

    name: str
    old: Origin  # empty, as `new` is, for an assignment of the instructor's own
    yours: Files
    new: Files

    @property
    def is_current(self) -> bool:
        return self.old.files == Origin.of(self.name, self.new).files

    def merged(self) -> Files:
        paths = sorted({*self.yours, *self.new})
        return {path: data for path in paths if (data := self._merged_file(path)) is not None}

    def _merged_file(self, path: str) -> bytes | None:
        yours, new = self.yours.get(path), self.new.get(path)
        if yours == new or self.old.has(path, new):
            return yours
        if path == settings_path(self.name) and yours and new:
            return merge_settings(self.old.settings, yours.decode(), new.decode()).encode()
        if self.old.has(path, yours):
            return new
        if yours is None:
            return None  # what the instructor deleted stays deleted
        if new is None or path not in self.old.lines or b"\0" in yours:
            return conflict(yours, new or b"")
        is_list = path.endswith((".yaml", ".yml"))
        return merge_lines(self.old.lines[path].split(), yours, new, is_list=is_list)

    def is_shipped(self, path: str, data: bytes | None) -> bool:
        """Whether `data` is the new version's own file, seed aside."""
        new = self.new.get(path)
        if path == settings_path(self.name) and data and new:
            return same_but_seed(data.decode(), new.decode())
        return data == new


def read_part(course: Course, package: Course, name: str) -> Part:
    yours = authored_files(course.root, name)
    is_shipped = name == SHARED or name in package.names()
    new = authored_files(package.root, name) if is_shipped else {}
    old = _origin(course, name, yours, new) if new else None
    if old is None:
        return Part(name, Origin(), yours, new if name == SHARED else {})
    part = Part(name, old, yours, new)
    if name != SHARED and not part.is_current:
        # A mistake in the settings is reported at its line, before they are merged.
        read_settings(YamlFile(course.root / settings_path(name)), name)
    return part


def _origin(course: Course, name: str, yours: Files, new: Files) -> Origin | None:
    """None for an assignment of the instructor's own that only has a shipped one's name."""
    record, first = course.root / origin_path(name), FIRST_RELEASE / f"{name}.json"
    if record.exists():
        known = [Origin.read(record)]
    else:
        known = [*([Origin.read(first)] if first.exists() else []), Origin.of(name, new)]

    def matches(origin: Origin) -> int:
        return sum(origin.has(path, data) for path, data in yours.items() if data.strip())

    best = max(known, key=matches)
    has_most_paths = 2 * len(best.files.keys() & yours.keys()) > len(best.files)
    return best if matches(best) or (record.exists() and has_most_paths) else None


def upgraded_together(parts: Sequence[Part], shared: Part) -> list[list[Part]]:
    """Each outdated assignment alone, but shared code that changes with all that import it."""
    users = [] if shared.is_current else [part for part in parts if _imports_shared(part)]
    alone = [[part] for part in parts if not part.is_current and part not in users]
    return [*alone, [*users, shared]] if users else alone


def _imports_shared(part: Part) -> bool:
    files = [*part.yours.items(), *part.new.items()]
    return any(_IMPORTS_SHARED.search(data) for path, data in files if path.endswith(".py"))
