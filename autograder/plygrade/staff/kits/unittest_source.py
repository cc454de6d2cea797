"""Cutting the tests that are released later out of a unittest suite's source."""

from __future__ import annotations

import ast
import io
import tokenize
import unittest
from collections.abc import Collection, Iterable, Iterator, Sequence

Place = tuple[str, Sequence[int]]  # a test's class, and the first lines of its functions

_Function = (ast.FunctionDef, ast.AsyncFunctionDef)
_CALLED_BY_UNITTEST = {
    *dir(unittest.IsolatedAsyncioTestCase),
    *("setUpModule", "tearDownModule"),
}


def without(source: str, later: Sequence[Place], kept: Sequence[Place]) -> str:
    """`source` without the `later` tests, and with the `kept` ones.

    What only they used goes too, as it may be their data or an answer. So do comments and tests
    that never run, as either may be an old version of one. Line numbers stay as they are.
    """
    tree = ast.parse(source)
    classes, kept_classes = ({group for group, _ in tests} for tests in (later, kept))
    lines, keep = ({line for _, own in tests for line in own} for tests in (later, kept))
    functions = [node for node in ast.walk(tree) if isinstance(node, _Function)]
    cut: set[ast.stmt] = {node for node in functions if _start(node)[0] in lines - keep}
    members = [
        node for node in _members(tree, classes | kept_classes) if _start(node)[0] not in keep
    ]
    idle = {node.name for node in functions if node.name.startswith("test") or _is_marked(node)}
    while True:
        needed = _names_used([tree], cut) | kept_classes | _CALLED_BY_UNITTEST
        lost = (_names_used(cut, ()) | idle | classes) - needed
        more = {node for node in members if node not in cut and _is_spare(node, lost)}
        if not more:
            return _without_comments(_blanked(source, cut))
        cut |= more


def _is_marked(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    return "visibility" in _names_used(function.decorator_list, ())


def _members(node: ast.AST, cases: Collection[str]) -> Iterator[ast.stmt]:
    """The statements of a module and of its test classes.

    Any other class stays whole, as a student's code may use what no test mentions.
    """
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        is_helper = isinstance(child, ast.ClassDef) and child.name not in cases
        if not is_helper and not isinstance(child, _Function):
            yield from _members(child, cases)


def _is_spare(node: ast.stmt, lost: Collection[str]) -> bool:
    if isinstance(node, (*_Function, ast.ClassDef)):
        return node.name in lost
    if isinstance(node, (ast.Assign, ast.AnnAssign)):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        return all(isinstance(target, ast.Name) and target.id in lost for target in targets)
    return False


def _names_used(roots: Iterable[ast.AST], cut: Collection[ast.AST]) -> set[str]:
    names: set[str] = set()
    waiting: list[tuple[ast.AST, str]] = [(root, "") for root in roots]
    while waiting:
        node, inside = waiting.pop()
        if node in cut:
            continue
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            # A function that calls itself does not keep itself in.
            names |= {node.id if isinstance(node, ast.Name) else node.attr} - {inside}
        inside = node.name if isinstance(node, _Function) else inside
        waiting += [(child, inside) for child in ast.iter_child_nodes(node)]
    return names


def _start(node: ast.stmt) -> tuple[int, int]:
    decorators = getattr(node, "decorator_list", [])
    return min(each.lineno for each in (node, *decorators)), node.col_offset


def _blanked(source: str, cut: Collection[ast.stmt]) -> str:
    lines = source.encode().split(b"\n")  # The parser counts columns in bytes.
    inner = {child for node in cut for child in ast.walk(node) if child is not node}
    for node in sorted(set(cut) - inner, key=_start, reverse=True):
        (first, column), last = _start(node), node.end_lineno or node.lineno
        line = lines[first - 1][:column] + b"pass" + lines[last - 1][node.end_col_offset :]
        lines[first - 1 : last] = [line, *[b""] * (last - first)]
    return b"\n".join(lines).decode()


def _without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines)
