"""The upgrade of assignments that go together: made whole, or left as a draft for a person."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from plygrade.staff.course import Course, Source
from plygrade.staff.course.files import (
    Files,
    digest_of,
    encoded,
    read_contents,
    under,
    write_files,
)
from plygrade.staff.course.origin import SHARED, Origin, authored_files, origin_path
from plygrade.staff.upgrade.lines import conflict_line
from plygrade.staff.upgrade.merging import Part
from plygrade.staff.upgrade.writing import Changes, apply, set_aside

DRAFTS = "upgrade-drafts"
_STAMP = ".made-from"  # in a draft: the digest of the two versions that it merges


class Proposal:
    def __init__(self, course: Course, parts: Sequence[Part]) -> None:
        self.root, self.parts = course.root, parts
        self.names = [part.name for part in parts if part.name != SHARED]
        self.title = ", ".join(part.name for part in parts)
        self.draft = self.root / DRAFTS / parts[-1].name
        self.yours = {path: data for part in parts for path, data in part.yours.items()}
        new = {path: data for part in parts for path, data in part.new.items()}
        self._stamp = f"{digest_of(self.yours)} {digest_of(new)}".encode()
        stamp = self.draft / _STAMP
        self.from_draft = stamp.is_file() and stamp.read_bytes() == self._stamp
        self._by_part = {
            part.name: authored_files(self.draft, part.name) if self.from_draft else part.merged()
            for part in parts
        }
        self.files = {k: v for files in self._by_part.values() for k, v in files.items()}

    def edited(self) -> list[str]:
        """The paths at which the result differs from the new version as it is shipped."""
        return [
            path
            for part in self.parts
            for path in sorted({*part.new, *self._by_part[part.name]})
            if not part.is_shipped(path, self.files.get(path))
        ]

    def conflicts(self) -> dict[str, int]:
        return {path: line for path, data in self.files.items() if (line := conflict_line(data))}

    def failure(self) -> str:
        """What `verify` or `handout` says against the result; nothing if it is sound."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = write_files(self._as_course(), Path(scratch).resolve())
            for name in self.names:
                for command in ("handout", "verify"):
                    call = [sys.executable, "-m", "plygrade", command, name]
                    done = subprocess.run(
                        call, cwd=folder, capture_output=True, text=True, errors="replace"
                    )
                    if done.returncode:
                        lines = (done.stderr + done.stdout).splitlines()
                        return "\n".join(line for line in lines[1:] if line.strip()) or command
        return ""

    def changes(self) -> Changes:
        paths = sorted({*self.yours, *self.files})
        return {p: self.files.get(p) for p in paths if self.files.get(p) != self.yours.get(p)}

    def carry_out(self) -> Path:
        """Returns the folder that keeps the files that were replaced."""
        shipped = [part for part in self.parts if part.new]
        origins = {origin_path(p.name): Origin.of(p.name, p.new).to_json() for p in shipped}
        backup = apply(self.root, {**self.changes(), **self._stubs(), **origins})
        set_aside(self.root, self.draft)
        return backup

    def leave_draft(self) -> Path | None:
        """Returns where an outdated draft was moved, if there was one."""
        if self.from_draft:
            return None
        moved = set_aside(self.root, self.draft)
        write_files({**self._as_course(), _STAMP: self._stamp}, self.draft)
        return moved

    def _as_course(self) -> Files:
        """With the course's shared code and pictures, so that every command works on it."""
        beside = under("handouts", read_contents(self.root / "handouts"))
        beside = {path: data for path, data in beside.items() if not path.endswith(".md")}
        beside.update(authored_files(self.root, SHARED))
        return {**{k: v for k, v in beside.items() if k not in self.yours}, **self.files}

    def _stubs(self) -> Changes:
        changes: Changes = {}
        with tempfile.TemporaryDirectory() as scratch:
            folder = write_files(self._as_course(), Path(scratch))
            for name in (part.name for part in self.parts if part.new and part.name != SHARED):
                present = read_contents(self.root / "starter" / name)
                stubs = encoded(Source(folder, name).stubs())
                removed = {*self.yours} - {*self.files}
                stale: Changes = {f: None for f in present if f"solutions/{name}/{f}" in removed}
                stale.update({f: data for f, data in stubs.items() if present.get(f) != data})
                changes.update({f"starter/{name}/{file}": data for file, data in stale.items()})
        return changes
