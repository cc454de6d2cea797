"""The input for a number: its range, and the constants of the code that are worth trying."""

from __future__ import annotations

import ast
import math
from typing import Any

from plygrade.staff.derive.domain import Range
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.shapes import Shape


def number_input(
    function: Function, limits: Range, shape: Shape, reach: int, is_item: bool = False
) -> str:
    is_whole = shape.kind == "int"
    if limits.low is not None and limits.low > reach // 2:
        reach += math.ceil(limits.low)
    if limits.high is not None and limits.high < -reach // 2:
        reach -= math.floor(limits.high)
    constants = [c for c in function.constants(int, float) if 3 <= abs(c) <= 10**6]
    if is_item or not is_whole:
        reach = max([reach, *(round(1.2 * abs(c)) for c in constants if c in _compared(function))])
    if is_item and limits.high is not None and limits.high <= 1000:
        reach = max(reach, math.ceil(limits.high))
    low, high = range_ends(limits, -reach, reach, is_whole)
    code = f"inputs.{'integers' if is_whole else 'floats'}({low}, {high})"
    if any(isinstance(end, str) for end in (*limits.lows, *limits.highs)):
        return code
    near = (c + step for c in constants if abs(c) > 9 or not is_whole for step in (-1, 0, 1))
    edges = [
        c
        for c in dict.fromkeys(near)
        if float(low) <= c <= float(high) and (not is_whole or type(c) is int)
    ]
    edges = [c for c in edges if any(abs(c - each) <= is_whole for each in _compared(function))]
    return code + f".including({', '.join(map(str, edges[:15]))})" * bool(edges)


def _compared(function: Function) -> list[Any]:
    """The numbers at which the code changes what it does."""
    places = (n for n in function.nodes if isinstance(n, (ast.Compare, ast.Tuple, ast.Dict)))
    inside = [each for place in places for each in ast.walk(place)]
    values = [each.value for each in inside if isinstance(each, ast.Constant)]
    values += [function.names.get(each.id) for each in inside if isinstance(each, ast.Name)]
    return [each for each in values if type(each) in (int, float)]


def range_ends(limits: Range, low: float, high: float, is_whole: bool) -> tuple[str, str]:
    """Within `low` and `high`, unless an end follows another argument."""

    def end(constant: Any, ends: list[Any], default: float, tightest: Any) -> str:
        named = list(dict.fromkeys(each for each in ends if isinstance(each, str)))
        if constant is not None or not named:
            value = default if constant is None else tightest(constant, default)
            named.insert(0, str(round(value) if is_whole else value))
        return named[0] if len(named) == 1 else f"{tightest.__name__}({', '.join(named)})"

    if fixed := [each for each in limits.lows if each in limits.highs]:
        if isinstance(fixed[0], str) and (limits.low or 0) > 0:
            return f"max({limits.low}, {fixed[0]})", fixed[0]
        return str(fixed[0]), str(fixed[0])
    return end(limits.low, limits.lows, low, max), end(limits.high, limits.highs, high, min)
