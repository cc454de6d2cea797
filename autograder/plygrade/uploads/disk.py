"""Lists a folder without opening anything in it."""

from __future__ import annotations

import os
import stat
from collections import deque
from collections.abc import Collection
from functools import partial
from pathlib import Path

from plygrade.uploads.entries import MAX_FILE_BYTES, Entry, Listing, Refused, link_outside
from plygrade.uploads.names import ENVIRONMENT_MARKS, Parts, is_clutter, is_zip, shown


def file_entry(path: Path, parts: Parts, size: int) -> Entry:
    return Entry(parts, size, partial(_read, path, parts, size))


def _read(path: Path, parts: Parts, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Refused(_unreadable(parts, error)) from None


def _unreadable(parts: Parts, error: OSError) -> str:
    return f"{shown(parts) or 'The folder'} could not be read ({error.strerror})."


class Walk:
    """Breadth first, so that a working folder that is too large loses only its deepest files."""

    def __init__(self, root: Path, provided: Collection[str], *, local: bool) -> None:
        self.root = Path(os.path.realpath(root))
        self.provided, self.local = provided, local
        self.listing = Listing()
        self.zips: list[tuple[Path, Parts]] = []
        self._folders: deque[tuple[Path, Parts]] = deque([(self.root, ())])
        self._followed: set[Path] = set()

    def run(self) -> None:
        try:
            while self._folders:
                self._scan(*self._folders.popleft())
        except Refused:
            if not self.local:
                raise

    def _scan(self, folder: Path, parts: Parts) -> None:
        try:
            names = sorted(os.listdir(folder))
        except OSError as error:
            self.listing.unusable.append(_unreadable(parts, error))
            return
        if parts and not ENVIRONMENT_MARKS.isdisjoint(names):
            self.listing.ignored.add(parts[-1])
            return
        for name in names:
            path = folder / name
            if is_clutter(name) or (name in self.provided and os.path.isdir(path)):
                self.listing.ignored.add(name)
                continue
            try:
                self._visit(path, (*parts, name))
            except OSError as error:
                self._admit((*parts, name))
                self.listing.unusable.append(_unreadable((*parts, name), error))

    def _visit(self, path: Path, parts: Parts) -> None:
        linked = path.is_symlink()
        target = Path(os.path.realpath(path)) if linked else path
        if not self.local and not target.is_relative_to(self.root):
            raise link_outside(parts)
        status = target.stat()
        if stat.S_ISDIR(status.st_mode):
            self._admit(parts)
            if not linked or self._first_visit(path, target):
                self._folders.append((target, parts))
        elif not stat.S_ISREG(status.st_mode):
            self._admit(parts)
            self.listing.unusable.append(f"{shown(parts)} is not an ordinary file.")
        elif is_zip(parts[-1]):
            self._admit(parts)  # What is inside will be counted, so that clutter is not.
            self.zips.append((target, parts))
        else:
            self._admit(parts, status.st_size)
            self.listing.entries.append(file_entry(target, parts, status.st_size))

    def _first_visit(self, link: Path, target: Path) -> bool:
        if target in self._followed or link.is_relative_to(target):
            return False
        self._followed.add(target)
        return True

    def _admit(self, parts: Parts, size: int = 0) -> None:
        if not self.local:
            self.listing.admit(parts, size)
        elif len(parts) > 1:  # A working folder's top level is always listed whole.
            self.listing.admit(parts, size if size <= MAX_FILE_BYTES else 0)
