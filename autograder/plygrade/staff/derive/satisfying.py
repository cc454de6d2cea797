"""Large inputs that meet strict preconditions, found by editing inputs that break them.

Each condition becomes a distance, which is 0 where it holds. An edit is kept unless it makes the
distance larger.
"""

from __future__ import annotations

import ast
import copy
import math
from collections.abc import Iterator
from random import Random
from typing import Any

from plygrade.model.call import Call
from plygrade.staff.derive.space import Space

_STARTS = 120
_EDITS = 300  # for each start
_ALL_EDITS = 25_000
_FAR = 1000.0  # a condition that cannot be worked out


def satisfying_calls(space: Space) -> list[Call]:
    """From the calls that the last sample refused, if they were most of its larger ones."""
    function, rng = space.function, Random(0)
    large = space.drawn[len(space.drawn) // 2 :]
    refused = [call for call in large if not space.accepts(call)]
    if len(refused) <= 0.9 * len(large):
        return []
    distances = [_distance_code(ast.parse(each, mode="eval").body) for each in space.conditions]
    codes = [compile(each, "distance", "eval") for each in distances]
    names = {**function.names, "gcd": math.gcd, "__gap__": _gap}

    def distance(values: dict[str, Any]) -> float:
        total = 0.0
        names.update(values)
        for code in codes:
            try:
                total += eval(code, names)
            except Exception:
                total += _FAR
        return total

    found, room = [], _ALL_EDITS
    for call in rng.sample(refused, min(len(refused), _STARTS)):
        values = dict(function.arguments(call, defaults=True))
        best = distance(values)
        for _ in range(min(room, _EDITS)):
            name, room = rng.choice(list(space.domains)), room - 1
            other = values | {name: _edited(values[name], rng)}
            if (new := distance(other)) <= best - _is_shorter(other[name], values[name]) / 4:
                values, best = other, new
            if not best:
                found.append(space.call_with(copy.deepcopy(values)))
                break
    return list(filter(space.accepts, found))


def _distance_code(test: ast.expr) -> str:
    match test:
        case ast.BoolOp(ast.And(), parts):
            return f"({' + '.join(map(_distance_code, parts))})"
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(part, loops) | ast.ListComp(part, loops)]):
            return f"sum({_distance_code(part)}{''.join(map(ast.unparse, loops))})"
        case ast.Compare(left, operators, rights):
            gaps = (
                f"(0 if {ast.unparse(ast.Compare(a, [op], [b]))} "
                f"else __gap__({ast.unparse(a)}, {ast.unparse(b)}))"
                for a, op, b in zip([left, *rights], operators, rights, strict=False)
            )
            return f"({' + '.join(gaps)})"
    return f"(not ({ast.unparse(test)}))"


def _gap(one: Any, other: Any) -> float:
    """How far two values are from a comparison that they fail."""
    if isinstance(one, (int, float)) and isinstance(other, (int, float)):
        return 1 + math.log1p(abs(one - other)) / 4
    if isinstance(one, (set, frozenset)) and isinstance(other, (set, frozenset)):
        return 1 + len(one - other)
    if isinstance(one, (list, str)) and type(one) is type(other):
        return 1 + sum(a != b for a, b in zip(one, other, strict=False))
    return 1


def _is_shorter(new: Any, old: Any) -> bool:
    """The empty input meets most conditions, so an edit towards it has to gain something."""
    return isinstance(old, (list, str, dict, set)) and len(new or ()) < len(old)


def _edited(value: Any, rng: Random) -> Any:
    """A copy with one small change, at any depth."""
    if type(value) is bool:
        return not value
    if type(value) is int:
        return rng.choice((value + 1, value - 1, -value, value // 2, rng.randint(0, 6)))
    if type(value) is dict:
        return dict(_edited(list(value.items()), rng))
    if type(value) not in (list, tuple, set, str) or not value:
        return value
    items = sorted(value, key=repr) if type(value) is set else list(value)
    items = rng.choice(list(_edits(items, rng, type(value))))
    return "".join(items) if type(value) is str else type(value)(items)


def _edits(items: list[Any], rng: Random, kind: type) -> Iterator[list[Any]]:
    place, other = rng.randrange(len(items)), rng.randrange(len(items))
    before, item, after = items[:place], items[place], items[place + 1 :]
    new = items[other] if kind is str else _edited(item, rng)
    yield from [[*before, new, *after]] * 8
    if kind is not tuple:
        swapped = list(items)
        swapped[place], swapped[other] = items[other], item
        yield from (swapped, before + after)
        yield from [[*before, item, copy.deepcopy(item), *after]] * (len(items) < 6)
