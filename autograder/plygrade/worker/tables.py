"""pandas objects, and arrays too large to send, as plain data."""

from __future__ import annotations

import sys
from typing import Any, NamedTuple

_BLOCKS = 1000


class Table(NamedTuple):
    """A DataFrame, or a Series, which has None for its columns. A missing value is None."""

    columns: list[Any] | None
    labels: list[Any]  # the index
    rows: list[Any]  # a list for each row; in a Series, the value


class LargeArray(NamedTuple):
    """A summary. Each block of items has its first item, and sums that any change would move."""

    shape: list[int]
    blocks: list[list[float]]  # first item, weighted sum, sum of sizes, sum over inf and nan

    @property
    def block_size(self) -> int:
        size = 1
        for length in self.shape:
            size *= length
        return -(-size // _BLOCKS)


def from_pandas(value: Any) -> Any:
    """A `Table`, a list for an index or a column's array, or else None."""
    pandas = sys.modules["pandas"]

    def cell(item: Any) -> Any:
        if isinstance(item, tuple):
            return tuple(map(cell, item))
        if item is pandas.NA or item is pandas.NaT or (isinstance(item, float) and item != item):
            return None
        is_time = isinstance(item, (pandas.Period, pandas.Interval)) or hasattr(item, "isoformat")
        return str(item) if is_time else item

    if isinstance(value, pandas.DataFrame):
        rows = [list(map(cell, row)) for row in value.itertuples(index=False, name=None)]
        return Table(from_pandas(value.columns), from_pandas(value.index), rows)
    if isinstance(value, pandas.Series):
        return Table(None, from_pandas(value.index), list(map(cell, value)))
    if isinstance(value, (pandas.Index, pandas.api.extensions.ExtensionArray)):
        return list(map(cell, value))
    return str(value) if isinstance(value, (pandas.Timestamp, pandas.Timedelta)) else None


def summary(array: Any) -> LargeArray:
    import numpy

    found = LargeArray(list(array.shape), [])
    size = found.block_size
    weights = 1 + numpy.arange(size) * 0.6180339887498949 % 1  # all different, so order counts
    for start in range(0, array.size, size):
        block = numpy.asarray(array.flat[start : start + size], float)
        finite = numpy.nan_to_num(block, nan=0, posinf=0, neginf=0)
        odd = numpy.isnan(block) + 3.0 * numpy.isposinf(block) + 7.0 * numpy.isneginf(block)
        sums = (part @ weights[: len(block)] for part in (finite, abs(finite), odd))
        found.blocks.append([float(each) for each in (block[0], *sums)])
    return found


def checked(tag: str, parts: list[Any]) -> Table | LargeArray:
    """From untrusted data. Raises ValueError unless it has the right form."""
    match tag, parts:
        case "T", [list() | None as columns, list(labels), list(rows)] if len(labels) == len(rows):
            if columns is None or all(type(r) is list and len(r) == len(columns) for r in rows):
                return Table(columns, labels, rows)
        case "L", [list(shape), list(blocks)] if len(shape) < 33:
            is_shape = all(type(n) is int and n > 0 for n in shape)
            if is_shape and all([*map(type, block)] == [float] * 4 for block in blocks):
                return LargeArray(shape, blocks)
    raise ValueError(tag)
