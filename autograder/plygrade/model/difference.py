"""Where two answers first differ, for those that are too long to compare by eye."""

from __future__ import annotations

from typing import Any

from plygrade.model.table_difference import in_large_arrays, in_tables
from plygrade.model.values import TOLERANCE, same, show
from plygrade.worker.tables import LargeArray, Table

_EASY_TO_COMPARE = 40  # characters
_CONTEXT = 25


def first_difference(
    got: Any, expected: Any, scale: float = 1.0, tolerance: float = TOLERANCE
) -> str:
    """A sentence, or nothing if both answers are short or have nothing in common."""
    is_short = max(len(show(got)), len(show(expected))) <= _EASY_TO_COMPARE
    if is_short and not any(mark in show(expected) for mark in ("...", "<an array", "index=")):
        return ""
    place = ""
    while (key := _first_key(got, expected, scale, tolerance)) is not None:
        got, expected, place = got[key[0]], expected[key[0]], f"{place}[{show(key[0], 60)}]"
    if isinstance(expected, Table):
        detail = in_tables(got, expected, scale, tolerance)
    elif LargeArray in (type(got), type(expected)):
        detail = in_large_arrays(got, expected, scale, tolerance)
    else:
        detail = "" if isinstance(got, Table) else _describe(got, expected)
    if not place:
        return detail and f"{detail[0].upper()}{detail[1:]}."
    detail = detail or f"you have {show(got, 120)}, and it should be {show(expected, 120)}"
    return f"The first difference is at {place}: {detail}."


def _first_key(got: Any, expected: Any, scale: float, tolerance: float) -> tuple[Any] | None:
    """In a tuple, as None may be a key."""
    keys: Any = ()
    if {type(got), type(expected)} & {Table, LargeArray}:
        return None
    if isinstance(got, (list, tuple)) and isinstance(expected, (list, tuple)):
        keys = range(min(len(got), len(expected)))
    elif isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        keys = expected
    return next(((k,) for k in keys if not same(got[k], expected[k], scale, tolerance)), None)


def _describe(got: Any, expected: Any) -> str:
    if isinstance(got, (list, tuple)) and isinstance(expected, (list, tuple)):
        lengths = f"yours has length {len(got)}, and it should have length {len(expected)}"
        if len(got) < len(expected):
            return f"{lengths}; the first missing item is {show(expected[len(got)], 120)}"
        return f"{lengths}; the first extra item is {show(got[len(expected)], 120)}"
    if isinstance(got, dict) and isinstance(expected, dict):
        return _membership("key", got, expected)
    if isinstance(got, (set, frozenset)) and isinstance(expected, (set, frozenset)):
        return _membership("item", got, expected)
    if type(got) is type(expected) and isinstance(got, (str, int)) and len(str(expected)) > 20:
        return _in_text(str(got), str(expected))
    return ""


def _membership(noun: str, got: Any, expected: Any) -> str:
    if missing := [each for each in expected if each not in got]:
        return f"the {noun} {min(map(show, missing))} is missing"
    extra = min(show(each) for each in got if each not in expected)
    return f"the {noun} {extra} should not be there"


def _in_text(got: str, expected: str) -> str:
    pairs = enumerate(zip(got, expected, strict=False))
    at = next((place for place, (a, b) in pairs if a != b), min(len(got), len(expected)))
    line = f" (line {expected.count(chr(10), 0, at) + 1})" if "\n" in expected else ""
    theirs, right = (
        ascii(text[at : at + _CONTEXT]) if text[at:] else "nothing more" for text in (got, expected)
    )
    return f"from index {at}{line} on, you have {theirs} where there should be {right}"
