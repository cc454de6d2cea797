"""A mistake's sign: the statements that its edits make, each with its neighbours.

A sign can show a bug that another bug hides. It survives new names for variables, but it is found
only in code that is written like the reference at that place.
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any
from zlib import crc32

from plygrade.grading.key import KnownMistake
from plygrade.repair.version import parsed

_IGNORED = {"ctx", "annotation", "returns", "simple", "name", "names", "kind", "type_params"}
_BLOCKS = (ast.stmt, ast.ExceptHandler, ast.match_case)


@lru_cache(maxsize=4)  # the reference is asked for with each of its mistakes
def outline(text: str, functions: tuple[str, ...]) -> frozenset[str]:
    """A hash of each two statements in a row, in `functions` and the helpers that they use."""
    tree = parsed(text)
    try:
        shapes = [list(_shapes(each, _roles(each))) for each in _reached(tree, functions)]
    except RecursionError:
        return frozenset()
    counts = Counter(pair for each in shapes for pair in pairwise([*each, "end"]))
    numbered = (ascii((pair, n)) for pair, count in counts.items() for n in range(count))
    return frozenset(f"{crc32(each.encode()):08x}" for each in numbered)


def sign(reference: str, wrong: str, functions: tuple[str, ...]) -> str:
    """What the edits add to the outline and remove from it, written as in a diff."""
    before, after = outline(reference, functions), outline(wrong, functions)
    added, removed = sorted(after - before), sorted(before - after)
    return " ".join([*(f"+{each}" for each in added), *(f"-{each}" for each in removed)])


def found_in(code: frozenset[str], mistakes: Iterable[KnownMistake]) -> list[KnownMistake]:
    """`code` is an outline. A sign does not count if the code shows more of a larger one."""
    signs = [(known, set(known.sign.split())) for known in mistakes if "+" in known.sign]
    shown = [{p for p in parts if (p[1:] in code) == (p[0] == "+")} for _, parts in signs]
    return [
        known
        for (known, parts), found in zip(signs, shown, strict=True)
        if found == parts and not any(parts < other for other in shown)
    ]


def _reached(tree: ast.Module | None, functions: Sequence[str]) -> list[ast.AST]:
    if not (tree and functions):
        return [tree] if tree else []
    unused = {n.name: n for n in tree.body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
    reached: list[ast.AST] = [unused.pop(name) for name in functions if name in unused]
    for definition in reached:
        names = (node.id for node in ast.walk(definition) if isinstance(node, ast.Name))
        reached += [unused.pop(name) for name in names if name in unused]
    return reached


def _roles(definition: ast.AST) -> dict[str, str]:
    """What stands for each local name: how it first gets a value, and its place there."""
    roles: dict[str, str] = {}
    for node in ast.walk(definition):
        match node:
            case ast.FunctionDef() if node is not definition:
                kind, names = "function", [node.name]
            case ast.arguments():
                kind, names = "argument", [each.arg for each in node.args]
            case ast.For(target=target) | ast.comprehension(target=target):
                kind, names = "item", _assigned(target)
            case ast.Assign([target, *_]) | ast.AnnAssign(target) | ast.NamedExpr(target):
                kind, names = "variable", _assigned(target)
            case _:
                continue
        for place, name in enumerate(names):
            roles.setdefault(name, f"{kind} {place}")
    return roles


def _assigned(target: ast.expr) -> list[str]:
    names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
    return [each.id for each in names if isinstance(each.ctx, ast.Store)]


def _shapes(node: ast.AST, roles: Mapping[str, str], loops: int = 0) -> Iterator[str]:
    """Each statement without its body, and the number of loops around it."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
        return
    yield f"{loops} {_shape(node, roles)}"
    for child in ast.iter_child_nodes(node):
        if isinstance(child, _BLOCKS):
            yield from _shapes(child, roles, loops + isinstance(node, (ast.For, ast.While)))


def _shape(node: Any, roles: Mapping[str, str]) -> str:
    match node:
        case ast.Name(name) | ast.arg(name):
            return roles.get(name, name)
        case ast.AnnAssign(target, value=ast.expr() as value):
            return _shape(ast.Assign([target], value), roles)
        case ast.AST():
            parts = [part for field, part in ast.iter_fields(node) if field not in _IGNORED]
            return type(node).__name__ + _shape(parts, roles)
        case list():
            parts = [_shape(each, roles) for each in node if not isinstance(each, _BLOCKS)]
            return f"({' '.join(parts)})"
        case int():  # `repr` refuses a huge one
            return hex(node)
    return repr(node)
