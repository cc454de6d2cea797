"""Mistakes that students often make in a search, and that `verify`'s mutants do not include."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from plygrade.staff.derive.function import Function
from plygrade.staff.verify.mutants import spliced


def slips(function: Function, text: str) -> Iterator[str]:
    """The file, with one such mistake each time."""
    for node in function.nodes:
        if isinstance(node, (ast.expr, ast.stmt)):
            yield from (spliced(text, node, ast.parse(code).body[0]) for code in _instead(node))


def _instead(node: ast.AST) -> list[str]:
    match node:
        case ast.Continue():
            return ["break"]
        case ast.Break():
            return ["continue"]
        case ast.Call(ast.Attribute(queue, "popleft")):
            return [f"{ast.unparse(queue)}.pop()"]
        case ast.Call(ast.Attribute(queue, "pop"), [ast.Constant(0)]):
            return [f"{ast.unparse(queue)}.pop()"]
        case ast.Call(ast.Name("heappop") | ast.Attribute(attr="heappop"), [heap]):
            return [f"{ast.unparse(heap)}.pop(0)", f"{ast.unparse(heap)}.pop()"]
    return []
