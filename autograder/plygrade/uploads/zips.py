"""Lists a zip in place. Nothing is unpacked, so no path or link in it ever reaches the disk."""

from __future__ import annotations

import io
import posixpath
import re
import stat
import zipfile
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from plygrade.uploads.entries import (
    MAX_ZIP_DEPTH,
    MAX_ZIPS,
    MB,
    Entry,
    Listing,
    Refused,
    link_outside,
)
from plygrade.uploads.names import ENVIRONMENT_MARKS, Parts, is_clutter, is_zip, shown

_MAX_INDEX_BYTES = 10 * MB
# zipfile cannot bound what the other methods unpack to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_AGAIN = "Zip your files again, or hand them in as they are."


class _Guarded(io.BufferedReader):
    """zipfile loads the whole index in one read, before its entries can be counted."""

    indexing = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.indexing and size is not None and size > _MAX_INDEX_BYTES:
            raise Refused("It has too many files. Hand in only the files that you wrote.")
        return super().read(size)


class Zips:
    """Adds the contents of zips to a listing. They stay open until `stack` is closed."""

    def __init__(self, listing: Listing, provided: Collection[str], stack: ExitStack) -> None:
        self.listing, self.provided, self.stack = listing, provided, stack
        self.opened = 0

    def add_file(self, path: Path, parts: Parts) -> None:
        self._add(lambda: io.FileIO(path), parts, 1)

    def _add(self, open_raw: Callable[[], Any], parts: Parts, depth: int) -> None:
        """A zip that is refused is left out whole; what lies beside it is still graded."""
        listing = self.listing
        before = len(listing.entries), listing.count, listing.size
        try:
            self._list(self._open(open_raw, depth), parts, depth)
        except Refused as refusal:
            kept, listing.count, listing.size = before
            del listing.entries[kept:]
            listing.unusable.append(f"{shown(parts)} was refused. {refusal}")

    def _open(self, open_raw: Callable[[], Any], depth: int) -> zipfile.ZipFile:
        self.opened += 1
        if depth > MAX_ZIP_DEPTH:
            raise Refused(f"It is nested too deeply: the limit is {MAX_ZIP_DEPTH} levels of zips.")
        if self.opened > MAX_ZIPS:
            raise Refused(f"There are too many zips: the limit is {MAX_ZIPS}.")
        try:
            file = self.stack.enter_context(_Guarded(open_raw()))
            archive = self.stack.enter_context(zipfile.ZipFile(file))
        except Refused:
            raise
        except Exception:  # Damage shows as any of a dozen types, which vary with the version.
            raise Refused(f"It is damaged, or is not a zip file. {_ZIP_AGAIN}") from None
        file.indexing = False
        return archive

    def _list(self, archive: zipfile.ZipFile, prefix: Parts, depth: int) -> None:
        members = [(_parts_of(info.filename), info) for info in archive.infolist()]
        environments = {
            parts[:index]
            for parts, _ in members
            for index, name in enumerate(parts[:32])
            if index and name in ENVIRONMENT_MARKS
        }
        files, links = {}, {}
        for parts, info in members:
            is_folder = not parts or info.filename.endswith(("/", "\\"))
            if is_folder or self._ignores(parts, environments):
                continue
            entry = Entry((*prefix, *parts), info.file_size, partial(_read, archive, info, parts))
            self.listing.admit(entry.parts, entry.size)
            if stat.S_ISLNK(info.external_attr >> 16):
                links[entry.parts] = _link_target(parts, entry)
            elif is_zip(entry.name):
                self._add(partial(_in_memory, entry), entry.parts, depth + 1)
            else:
                files[parts] = entry
                self.listing.entries.append(entry)
        for parts, target in links.items():
            if target in files:
                self.listing.admit(parts, files[target].size)
                self.listing.entries.append(replace(files[target], parts=parts))

    def _ignores(self, parts: Parts, environments: Collection[Parts]) -> bool:
        for length, name in enumerate(parts[:32], 1):
            supplied = name in self.provided and length < len(parts)
            if supplied or is_clutter(name) or parts[:length] in environments:
                self.listing.ignored.add(name)
                return True
        return False


def _in_memory(entry: Entry) -> io.BytesIO:
    return io.BytesIO(entry.read())


def _leads_outside(path: str) -> bool:
    return re.match(r"/|[A-Za-z]:/|\.\.(/|\Z)", path) is not None


def _normal(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))  # Some Windows tools write backslashes.


def _parts_of(name: str) -> Parts:
    path = _normal(name)
    if path in (".", "/"):  # Dropbox writes an entry for the root.
        return ()
    if _leads_outside(path):
        raise Refused(f"The path {shown((name,))} leads outside the upload. {_ZIP_AGAIN}")
    return tuple(path.split("/"))


def _link_target(parts: Parts, link: Entry) -> Parts:
    text = link.data.decode("utf-8", "replace").replace("\\", "/")
    path = _normal(posixpath.join(*parts[:-1], text))
    if _leads_outside(path):
        raise link_outside(parts)
    return tuple(path.split("/"))


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, parts: Parts) -> bytes:
    name = shown(parts)
    if info.flag_bits & 1:
        raise Refused(f"{name} is encrypted. Zip your files again without a password.")
    if info.compress_type not in _METHODS:
        raise Refused(f"{name} is not compressed in the usual way (deflate). {_ZIP_AGAIN}")
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # A size bounds a member that lies about its own.
    except Exception:
        raise Refused(f"{name} is damaged inside the zip. {_ZIP_AGAIN}") from None
