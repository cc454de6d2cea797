"""Reading and comparing untrusted answers."""

from __future__ import annotations

import cmath
import math
import reprlib
from typing import Any

from plygrade.model.code import Wrong
from plygrade.worker.tables import LargeArray, Table, summary

TOLERANCE = 1e-9


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = self.maxfrozenset = 16
        self.maxstring = self.maxother = 120
        self.maxlevel = 4

    def repr_float(self, value: float, level: int) -> str:
        return f"{value + 0.0:.12g}"

    def repr_frozenset(self, value: frozenset[Any], level: int) -> str:
        return self.repr_set(set(value), level)  # every set arrives frozen

    def repr_Table(self, table: Table, level: int) -> str:
        if table.columns is None:
            values, labels = self.repr1(table.rows, level), self.repr1(table.labels, level)
            return f"Series({values}, index={labels})"
        rows = self.repr1(table.rows[:4], level)[:-1] + ", ..." * (len(table.rows) > 4)
        return f"DataFrame({rows}], columns={self.repr1(table.columns, level)})"

    def repr_LargeArray(self, array: LargeArray, level: int) -> str:
        return f"<an array of shape {tuple(array.shape)}>"


def show(value: Any, limit: int = 400) -> str:
    """A short repr, without the noise in the last digits of floats."""
    text = _Brief().repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def is_number(value: Any) -> bool:
    """Whether `value` is an int or float that arithmetic is safe on. Infinity is; NaN is not."""
    if type(value) is int:
        return value.bit_length() < 1000
    return type(value) is float and not math.isnan(value)


def as_number(value: Any, what: str = "The answer") -> float:
    if not is_number(value):
        raise wrong_shape(value, what, "a number")
    return float(value)


def as_sequence(value: Any, what: str, due: str, length: int | None = None) -> tuple[Any, ...]:
    """A list or tuple, of `length` if that is given; `due` describes it to the student."""
    if not isinstance(value, (list, tuple)) or length not in (None, len(value)):
        raise wrong_shape(value, what, due)
    return tuple(value)


def wrong_shape(value: Any, what: str, due: str) -> Wrong:
    advice = " Does every path through the function end in `return`?" if value is None else ""
    kind = "number" if is_number(value) else type(value).__name__
    return Wrong(f"{what} should be {due}, but it is {show(value)}.{advice}", ("shape", kind))


def close(got: float, expected: float, scale: float = 0.0, tolerance: float = TOLERANCE) -> bool:
    """Equal but for rounding. `scale` is the size of the terms, for sums that cancel."""
    return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance * scale)


def same(got: Any, expected: Any, scale: float = 1.0, tolerance: float = TOLERANCE) -> bool:
    """Equality of plain data, with `close` for floats and a list as good as a tuple."""
    if type(expected) is int and type(got) is int:
        return got == expected
    if type(expected) is complex or type(got) is complex:
        is_pair = all(type(each) is complex or is_number(each) for each in (got, expected))
        return is_pair and cmath.isclose(
            got, expected, rel_tol=tolerance, abs_tol=tolerance * scale
        )
    if is_number(expected):
        return is_number(got) and close(got, expected, scale, tolerance)
    if type(expected) is LargeArray or type(got) is LargeArray:
        got, expected = summarised(got), summarised(expected)
        is_alike = type(got) is type(expected) and got.shape == expected.shape
        return is_alike and first_other_block(got, expected, scale, tolerance) is None
    if isinstance(expected, (list, tuple)):
        return (
            isinstance(got, (list, tuple))
            and (type(got) is Table) == (type(expected) is Table)
            and len(got) == len(expected)
            and all(same(a, b, scale, tolerance) for a, b in zip(got, expected, strict=True))
        )
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(same(got[key], expected[key], scale, tolerance) for key in expected)
        )
    if isinstance(expected, (set, frozenset)):
        return isinstance(got, (set, frozenset)) and got == expected
    if isinstance(expected, float):
        return isinstance(got, float) and math.isnan(got)
    return type(got) is type(expected) and bool(got == expected)


def summarised(value: Any) -> Any:
    """An array that was small enough to send whole, to compare with one that was not."""
    if type(value) is not list:
        return value
    import numpy

    try:
        array = numpy.array(value)
    except ValueError:
        return value
    return summary(array) if array.size and array.dtype.kind in "biuf" else value


def first_other_block(
    got: LargeArray, expected: LargeArray, scale: float, tolerance: float
) -> int | None:
    least = 2 * scale * expected.block_size
    for place, (theirs, right) in enumerate(zip(got.blocks, expected.blocks, strict=False)):
        sizes = (scale, least + right[2], least + right[2], 0.0)
        margins = (tolerance, max(tolerance, 1e-14), max(tolerance, 1e-14), TOLERANCE)
        if not all(map(same, theirs, right, sizes, margins)):
            return place
    return None if len(got.blocks) == len(expected.blocks) else 0


def frozen(value: Any) -> Any:
    """`value` made hashable, to look up a returned action or state."""
    if isinstance(value, (list, tuple)):
        return tuple(frozen(item) for item in value)
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    return value
