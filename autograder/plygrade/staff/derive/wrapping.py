"""With a negative index, Python counts from the end. So a bad input may get an answer."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from plygrade.model.call import Call
from plygrade.staff.derive.running import Solution, counting
from plygrade.staff.derive.space import Space

_CALLS = 200
_STEPS = 2000


def against_wrapping(space: Space, text: str) -> list[str]:
    """The mildest conditions under which the reference never does so, if there are any."""
    function, tree = space.function, counting(text)
    wrapped: list[int] = []

    def index(items: Any, place: Any) -> Any:
        wrapped.extend(
            [place] * (isinstance(items, (list, str)) and type(place) is int and place < 0)
        )
        return place

    def wraps(call: Call) -> bool:
        wrapped.clear()
        return not solution.run(call, _STEPS).error and bool(wrapped)

    places: list[Any] = [node for node in ast.walk(tree) if _has_computed_index(node)]
    if not places or not (conditions := [c for c in _signs(space) if space.allows(c)]):
        return []
    for node in places[::-1]:
        whole = ast.parse(ast.unparse(node.value), mode="eval").body
        node.slice = ast.Call(ast.Name("__index__", ast.Load()), [whole, node.slice], [])
    code = compile(ast.fix_missing_locations(tree), "wrapping", "exec", dont_inherit=True)
    solution = Solution(code, "wrapping", __index__=index)
    bad = list(filter(wraps, space.sample(_CALLS)))

    def is_enough(kept: list[str]) -> bool:
        return not any(all(function.holds(each, call) for each in kept) for call in bad)

    if not bad or not is_enough(conditions):
        return []
    for condition in conditions[::-1]:
        rest = [each for each in conditions if each != condition]
        conditions = rest if is_enough(rest) else conditions
    return conditions


def _has_computed_index(node: Any) -> bool:
    """Not `xs[-1]` or `xs[-k]`, which count from the end on purpose."""
    if not isinstance(node, ast.Subscript) or "(" in ast.unparse(node.value):
        return False
    return isinstance(node.slice, (ast.Name, ast.BinOp, ast.Subscript))


def _signs(space: Space) -> Iterator[str]:
    for test in (">= 0", "> 0"):
        for name, domain in space.domains.items():
            shape = domain.shape
            if shape.kind == "int" and not domain.source:
                yield f"{name} {test}"
            elif shape.parts and shape.parts[0].kind == "int" and shape.kind != "dict":
                yield from [f"all(item {test} for item in {name})"] * (not domain.source)
            elif shape.item.parts and shape.item.parts[0].kind == "int" and not domain.source:
                yield f"all(item {test} for row in {name} for item in row)"
