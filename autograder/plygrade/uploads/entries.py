"""The files of an upload, wherever they are kept, and the limits on them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from plygrade.uploads.names import Parts, is_notebook, shown
from plygrade.uploads.text import decode_source, with_plain_spaces

MB = 1_000_000
MAX_TOTAL_BYTES = 50 * MB
MAX_FILE_BYTES = 5 * MB  # a larger file is left out
MAX_NOTEBOOK_BYTES = 40 * MB  # its outputs count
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
        if is_notebook(self.name):
            if self.size > MAX_NOTEBOOK_BYTES:
                raise Refused(
                    f"{self} is too large: the limit is {MAX_NOTEBOOK_BYTES // MB} MB a notebook. "
                    "Clear its outputs, save it, and hand it in again."
                )
        elif self.size > MAX_FILE_BYTES:
            raise Refused(f"{self} is too large: the limit is {MAX_FILE_BYTES // MB} MB a file.")
        return self.read()

    @cached_property
    def source(self) -> str:
        if not is_notebook(self.name):
            return with_plain_spaces(decode_source(self.data))
        if isinstance(self._cells, Refused):
            raise self._cells
        return self._cells

    @cached_property
    def _cells(self) -> str | Refused:
        """A refusal is kept too, because a large notebook is slow to read."""
        from plygrade.uploads.notebooks import BrokenNotebook, notebook_source

        try:
            return notebook_source(self.data, shown((self.name,)))
        except BrokenNotebook as error:
            return Refused(str(error))

    @property
    def words(self) -> list[str]:
        if not is_notebook(self.name):
            return self.source.split()
        from plygrade.uploads.notebooks import code_words

        return code_words(self.source)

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
        is_never_read = size > MAX_NOTEBOOK_BYTES and is_notebook(parts[-1])
        self.size += 0 if is_never_read else size
        if self.count > MAX_FILES:
            raise Refused(
                f"It has too many files: the limit is {MAX_FILES:,} files and folders. "
                f"{_ONLY_YOUR_FILES}"
            )
        if self.size > MAX_TOTAL_BYTES:
            raise Refused(
                f"It is too large: {shown(parts)} takes it past the limit of "
                f"{MAX_TOTAL_BYTES // MB} MB. {_ONLY_YOUR_FILES}"
                + " Clear the outputs of your notebooks."
                * is_notebook(parts[-1])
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
