"""How far a failure is from a pass. It tells the search which edits are worth a second one."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import Any

from plygrade.model.code import Failure, Wrong

_MOST_ITEMS = 50


def loss_of(failure: Failure | None) -> float:
    """0 for a pass, 1 for an error, and from 0.35 to 0.9 for a wrong answer."""
    if failure is None:
        return 0.0
    if failure.outcome != "wrong":
        return 1.0
    if not (isinstance(failure, Wrong) and failure.compared):
        return 0.7
    got, right = failure.compared
    if got is None:
        return 0.9
    if not all(isinstance(each, (list, tuple, str, dict, set)) for each in (got, right)):
        return 0.7 if isinstance(got, (int, float)) == isinstance(right, (int, float)) else 0.85
    return 0.75 - 0.4 * _alike(_items(got), _items(right)) + 0.1 * (type(got) is not type(right))


def _items(value: Any) -> list[str]:
    items = list(value.items() if isinstance(value, dict) else value)[:_MOST_ITEMS]
    return sorted(map(repr, items)) if isinstance(value, set) else list(map(repr, items))


def _alike(one: list[str], other: list[str]) -> float:
    """The share of items, and of neighbouring pairs, that the two have in common."""
    first, second = (Counter([*each, *pairwise(["", *each, ""])]) for each in (one, other))
    return (first & second).total() / max(first.total(), second.total())
