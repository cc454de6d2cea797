"""The files of an upload, wherever they are kept, and the limits on them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from plygrade.uploads.names import Parts, shown
from plygrade.uploads.text import decode_source, with_plain_spaces

MB = 1_000_000
MAX_TOTAL_BYTES = 50 * MB
MAX_FILE_BYTES = 5 * MB  # a larger file is left out
MAX_FILES = 2000  # folders included
MAX_DEPTH = 16
MAX_ZIPS = 10
MAX_ZIP_DEPTH = 3

_ONLY_YOUR_FILES = "Hand in only the files that you wrote."


class Refused(Exception):
    """Something cannot be used. The text tells the student why, in whole sentences."""


@dataclass(eq=False)
class Entry:
    parts: Parts
    size: int
    read: Callable[[], bytes]  # at most `size` bytes, or it raises `Refused`

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def folder(self) -> Parts:
        return self.parts[:-1]

    @cached_property
    def data(self) -> bytes:
        if self.size > MAX_FILE_BYTES:
            raise Refused(f"{self} is too large: the limit is {MAX_FILE_BYTES // MB} MB a file.")
        return self.read()

    @cached_property
    def source(self) -> str:
        return with_plain_spaces(decode_source(self.data))

    def __str__(self) -> str:
        return shown(self.parts)


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)  # names of clutter, and of what we supply
    unusable: list[str] = field(default_factory=list)  # a sentence for each thing left out
    count: int = 0
    size: int = 0

    def admit(self, parts: Parts, size: int = 0) -> None:
        """Count a file or a folder against the limits."""
        self.count += 1
        self.size += size
        if self.count > MAX_FILES:
            raise Refused(
                f"It has too many files: the limit is {MAX_FILES:,} files and folders. "
                f"{_ONLY_YOUR_FILES}"
            )
        if self.size > MAX_TOTAL_BYTES:
            raise Refused(
                f"It is too large: {shown(parts)} takes it past the limit of "
                f"{MAX_TOTAL_BYTES // MB} MB. {_ONLY_YOUR_FILES}"
            )
        if len(parts) > MAX_DEPTH:
            raise Refused(
                f"It is nested too deeply: {shown(parts)} is past the limit of "
                f"{MAX_DEPTH} levels. {_ONLY_YOUR_FILES}"
            )


def link_outside(parts: Parts) -> Refused:
    return Refused(
        f"{shown(parts)} is a link that leads outside the upload. Hand in the file itself."
    )
