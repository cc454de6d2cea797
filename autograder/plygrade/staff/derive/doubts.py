"""Conditions that an author may have in mind without stating them, and calls that break them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from plygrade.model.call import Call
from plygrade.staff.derive.domain import Domains
from plygrade.staff.derive.space import Space

_MOST_SHOWN = 4
_LONGEST = 90  # characters
_OF_TEXT = (
    "X == X.lower()",
    "X == X.upper()",
    "X == X.strip()",
    "'  ' not in X",
    "X.replace(' ', 'a').isalnum()",
    "X.isalpha()",
    "X == '0' or not X.startswith('0')",
)
_OF_LISTS = (
    "list(X) == sorted(X)",
    "list(X) in (sorted(X), sorted(X)[::-1])",
    "len(set(map(repr, X))) == len(X)",
    "all(item[0] < item[1] for item in X)",
    "all(item[0] <= item[1] for item in X)",
    "all(min(row, default=0) >= 0 for row in X)",
)


def unusual_calls(space: Space, calls: list[Call]) -> list[Call]:
    """A few calls that together differ from the examples in as many ways as they can.

    No reading of a docstring finds every precondition, but its author knows a bad input on sight.
    """
    conditions = [*usual_conditions(space.domains)]
    for name, domain in space.domains.items():
        forms = {"str": _OF_TEXT, "list": _OF_LISTS}.get(domain.shape.kind, ())
        conditions += [each.replace("X", name) for each in forms]
    conditions = list(filter(space.allows, conditions))
    calls = sorted((each for each in calls if each.size <= _LONGEST), key=lambda each: each.size)
    broken = {call: {c for c in conditions if not space.function.holds(c, call)} for call in calls}
    shown = calls[len(calls) * 9 // 10 :][:1]  # a larger one lacks any special form
    while len(shown) < _MOST_SHOWN and shown:
        seen = set().union(*(broken[call] for call in shown))
        call = max(calls, key=lambda each: len(broken[each] - seen))
        if broken[call] <= seen:
            break
        shown.append(call)
    return sorted(shown, key=lambda each: each.size)


def usual_conditions(domains: Domains) -> Iterator[str]:
    """What a reference that fails on some inputs may be counting on, the mildest first."""
    for name, domain in domains.items():
        if domain.others:
            yield f"{name} is not None"
        if domain.shape.has_length:
            yield from (f"len({name}) >= {size}" for size in (1, 2, 3))
        if domain.shape.is_number:
            yield from (f"{name} >= 0", f"{name} > 0", f"{name} > 1", f"{name} != 0")
        if domain.shape.item.is_number:
            yield from (f"all(item {test} for item in {name})" for test in (">= 0", "> 0"))
            yield f"all(0 <= item < len({name}) for item in {name})"
        if domain.shape.item.has_length:
            lengths = [f"{name}[0]", name] if domain.shape.item.kind != "str" else []
            yield from (f"all(len(row) == len({each}) for row in {name})" for each in lengths)
            yield f"all(len(item) > 0 for item in {name})"
    for (first, one), (second, other) in permutations(domains.items(), 2):
        if one.shape.has_length and other.shape.has_length:
            yield f"len({first}) == len({second})"
            yield f"len({first}[0]) == len({second})"
        if one.shape.kind == "int" and other.shape.has_length:
            yield from (f"{first} <= len({second})", f"{first} < len({second})")
        if one.shape.is_number and other.shape.is_number:
            yield from (f"{first} <= {second}", f"{first} < {second}")
        if other.shape.has_length and other.shape.kind != "str":
            yield f"{first} in {second}"
