"""A list whose items stay in the grader, which sees each read."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any


class WatchedList(Sequence[Any]):
    def __init__(self, length: int, read: Callable[[int], Any]) -> None:
        self._places, self._read = range(length), read

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):  # reads nothing yet, so that halving by slices is allowed
            part = WatchedList(0, self._read)
            part._places = self._places[index]
            return part
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError("list index out of range")
        return self._read(self._places[index])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (list, WatchedList)):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<a list of {len(self)} items, whose reads are counted>"

    def copy(self) -> WatchedList:
        return self
