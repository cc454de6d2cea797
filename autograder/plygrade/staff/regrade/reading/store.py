"""A zip or a folder, seen as one flat list of files. A zip is never unpacked as a whole."""

from __future__ import annotations

import os
import stat
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from plygrade.staff.errors import CourseError
from plygrade.uploads.names import is_clutter

# What reading one damaged, encrypted or oddly compressed file can raise.
READ_ERRORS = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)

MAX_DEPTH = 100  # far past what an upload may have, and well within Python's recursion

_DEBRIS = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
_UTF8_NAME = 0x800


class Store(ABC):
    def __init__(self, path: Path) -> None:
        self.path = path

    @abstractmethod
    def names(self) -> Iterator[str]:
        """Files, links and (ending in `/`) folders, but no folder that grading would ignore."""

    @abstractmethod
    def open(self, name: str) -> IO[bytes]: ...

    @abstractmethod
    def link(self, name: str) -> str | None:
        """Where `name` points, if it is a link. Links are never followed: one could lead to a
        classmate's work."""


class FolderStore(Store):
    def names(self) -> Iterator[str]:
        return self._walk("")

    def _walk(self, prefix: str) -> Iterator[str]:
        entries = None
        with suppress(OSError), os.scandir(self.path / prefix) as scan:
            entries = list(scan)
        if entries is None or prefix.count("/") > MAX_DEPTH:
            # Listed as a file, it fails when it is read, which flags its own submission.
            yield prefix + "."
            return
        yield prefix
        for entry in entries:
            if is_debris(entry.name):
                continue
            # A link at the top is the staff's own way to gather submissions.
            if entry.is_dir(follow_symlinks=not prefix):
                if not is_clutter(entry.name):
                    yield from self._walk(f"{prefix}{entry.name}/")
            elif entry.is_symlink() or entry.is_file():
                yield prefix + entry.name

    def open(self, name: str) -> IO[bytes]:
        return (self.path / name).open("rb")

    def link(self, name: str) -> str | None:
        path = self.path / name
        return os.readlink(path) if "/" in name and path.is_symlink() else None


class ZipStore(Store):
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        super().__init__(path)
        self.archive = archive
        self.members = {_member_name(info): info for info in archive.infolist()}

    def names(self) -> Iterator[str]:
        for name in self.members:
            *folders, last = name.split("/")
            # A path that climbs out is kept, so that its submission is flagged.
            if not is_debris(last) and not any(
                is_clutter(each) for each in folders if each != ".."
            ):
                yield name

    def open(self, name: str) -> IO[bytes]:
        return self.archive.open(self.members[name])

    def link(self, name: str) -> str | None:
        if not stat.S_ISLNK(self.members[name].external_attr >> 16):
            return None
        with self.open(name) as stream:
            return stream.read(1024).decode("utf-8", "replace")


def is_debris(name: str) -> bool:
    return name in _DEBRIS or name.startswith("._")


def _member_name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        # Ruby and macOS write UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/").removeprefix("./")


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    if path.is_dir():
        yield FolderStore(path)
        return
    try:
        archive = zipfile.ZipFile(path)
    except READ_ERRORS as error:
        raise CourseError(
            f"This is neither a folder nor a whole zip ({error}). If it is a download, it may "
            "have been cut short: download it again.",
            path,
        ) from None
    with archive:
        yield ZipStore(path, archive)


def by_first_part(names: dict[str, str]) -> dict[str, dict[str, str]]:
    """`{"a/b": x}` as `{"a": {"b": x}}`. Files at the top are left out."""
    folders: dict[str, dict[str, str]] = {}
    for name, stored in names.items():
        first, slash, rest = name.partition("/")
        if slash:
            folders.setdefault(first, {})[rest] = stored
    return folders


def only_files(names: dict[str, str]) -> dict[str, str]:
    return {name: stored for name, stored in names.items() if name and not name.endswith("/")}


def loose_files(names: dict[str, str]) -> list[str]:
    return sorted(name for name in names if name and "/" not in name)
