"""Where two tables, or two very large arrays, differ."""

from __future__ import annotations

from collections import Counter
from typing import Any

from plygrade.model.values import first_other_block, same, show, summarised
from plygrade.model.words import counted
from plygrade.worker.tables import LargeArray, Table


def in_tables(got: Any, expected: Table, scale: float, tolerance: float) -> str:
    kind = "Series" if expected.columns is None else "DataFrame"
    if not isinstance(got, Table) or (got.columns is None) != (expected.columns is None):
        return f"it should be a {kind}"
    if not same(got.columns, expected.columns):
        return f"its columns are {show(got.columns)}, and they should be {show(expected.columns)}"
    if len(got.rows) != len(expected.rows):
        return f"it has {counted(len(got.rows), 'row')}, and it should have {len(expected.rows):,}"
    pairs = enumerate(zip(got.rows, expected.rows, strict=True))
    wrong = [place for place, pair in pairs if not same(*pair, scale, tolerance)]
    if not wrong:
        theirs, right = show(got.labels, 120), show(expected.labels, 120)
        return f"the values are right, but the index is {theirs}, and it should be {right}"
    if Counter(map(repr, got.rows)) == Counter(map(repr, expected.rows)):
        return f"the rows are right, but from row {wrong[0]} on they are in another order"
    place = f"row {wrong[0]} (index {show(expected.labels[wrong[0]], 60)})"
    value, wanted = got.rows[wrong[0]], expected.rows[wrong[0]]
    if expected.columns is not None:
        cells = zip(expected.columns, value, wanted, strict=True)
        column, value, wanted = next(c for c in cells if not same(c[1], c[2], scale, tolerance))
        place += f", column {show(column, 60)}"
    return (
        f"in {place}, you have {_cell(value)}, and it should be {_cell(wanted)} "
        f"({len(wrong):,} of {counted(len(got.rows), 'row')} wrong)"
    )


def _cell(value: Any) -> str:
    return "a missing value" if value is None else show(value, 120)


def in_large_arrays(got: Any, expected: Any, scale: float, tolerance: float) -> str:
    got, expected = summarised(got), summarised(expected)
    if not (isinstance(got, LargeArray) and isinstance(expected, LargeArray)):
        return ""
    if got.shape != expected.shape:
        return f"its shape is {tuple(got.shape)}, and it should be {tuple(expected.shape)}"
    import numpy

    def index(flat: int) -> str:
        flat = min(flat, int(numpy.prod(expected.shape)) - 1)
        return str([int(each) for each in numpy.unravel_index(flat, expected.shape)])

    block, size = first_other_block(got, expected, scale, tolerance) or 0, expected.block_size
    start = index(block * size)
    if len(got.blocks) > block:
        value, wanted = got.blocks[block][0], expected.blocks[block][0]
        if not same(value, wanted, scale, tolerance):
            return f"at {start} you have {show(value)}, and it should be {show(wanted)}"
    return f"the first wrong item is between {start} and {index((block + 1) * size - 1)}"
