"""Cutting the tests that are released later out of the files of existing tests."""

from __future__ import annotations

import ast
import io
import tokenize
import unittest
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from plygrade.staff.course.files import Files
from plygrade.staff.kits.unittest_files import needed_by
from plygrade.staff.kits.unittest_found import Found

Place = tuple[str, Sequence[tuple[str, int]]]  # a test's class, and where its functions start

_Function = (ast.FunctionDef, ast.AsyncFunctionDef)
_CALLED_BY_THE_RUNNER = {
    *dir(unittest.IsolatedAsyncioTestCase),
    *("setUpModule", "tearDownModule", "pytestmark"),
}
_NAME_FIXTURES = ("usefixtures", "getfixturevalue", "parametrize")  # in strings


def without_later(files: Files, later: Sequence[Found], kept: Sequence[Found]) -> Files:
    """The files that the `kept` tests need, with nothing in them that only `later` ones use."""
    sources = {name: data.decode() for name, data in files.items() if name.endswith(".py")}
    cut = without(sources, *([(t.group, t.places) for t in part] for part in (later, kept)))
    left = files | {name: text.encode() for name, text in cut.items()}
    needed = needed_by(dict.fromkeys(t.file for t in kept), left)
    return {name: left[name] for name in needed}


def without(
    sources: Mapping[str, str], later: Sequence[Place], kept: Sequence[Place]
) -> dict[str, str]:
    """`sources` without the `later` tests, and with the `kept` ones.

    What only they used goes too, as it may be their data or an answer. So do comments and tests
    that never run, as either may be an old version of one. Line numbers stay as they are.
    """
    trees = {file: ast.parse(text) for file, text in sources.items()}
    classes, kept_classes = (
        {c for group, _ in part for c in group.split(".")} for part in (later, kept)
    )
    starts, keep = ({start for _, own in tests for start in own} for tests in (later, kept))
    nodes = {node: file for file, tree in trees.items() for node in ast.walk(tree)}
    functions = [node for node in nodes if isinstance(node, _Function)]
    cut: set[ast.stmt] = {n for n in functions if (nodes[n], _start(n)[0]) in starts - keep}
    members = [
        node
        for file, tree in trees.items()
        for node in _members(tree, classes | kept_classes)
        if (file, _start(node)[0]) not in keep
    ]
    idle = {node.name for node in functions if node.name.startswith("test") or _is_marked(node)}
    aliases = [node for node in nodes if isinstance(node, ast.alias)]
    while True:
        needed = _names_used(trees.values(), cut) | kept_classes | _CALLED_BY_THE_RUNNER
        lost = _names_used(cut, ()) | idle | classes
        needed, lost = (s | {a.name for a in aliases if a.asname in s} for s in (needed, lost))
        more = {node for node in members if node not in cut and _is_spare(node, lost - needed)}
        if not more:
            break
        cut |= more
    imported = {alias.name for alias in aliases}
    return {
        file: _without_comments(_blanked(text, {n for n in cut if nodes[n] == file}, imported))
        for file, text in sources.items()
    }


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
    names = _defined_by(node)
    return bool(names) and all(name in lost for name in names)


def _defined_by(node: ast.stmt) -> list[str]:
    """Nothing, unless the statement only defines names."""
    if isinstance(node, (*_Function, ast.ClassDef)):
        options = {
            keyword.arg: getattr(keyword.value, "value", None)
            for decorator in node.decorator_list
            for keyword in getattr(decorator, "keywords", ())
            if "fixture" in ast.unparse(decorator).partition("(")[0]
        }
        return [] if options.get("autouse") else [str(options.get("name") or node.name)]
    if isinstance(node, (ast.Assign, ast.AnnAssign)):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if all(isinstance(target, ast.Name) for target in targets):
            return [ast.unparse(target) for target in targets]
    return []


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
        elif isinstance(node, ast.arg):  # it may ask for a fixture
            names.add(node.arg)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _NAME_FIXTURES:
            strings = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
            names |= {each for each in strings if isinstance(each, str)}
        inside = node.name if isinstance(node, _Function) else inside
        waiting += [(child, inside) for child in ast.iter_child_nodes(node)]
    return names


def _start(node: ast.stmt) -> tuple[int, int]:
    decorators = getattr(node, "decorator_list", [])
    return min(each.lineno for each in (node, *decorators)), node.col_offset


def _blanked(source: str, cut: Collection[ast.stmt], imported: Collection[str]) -> str:
    """A name that another file imports must stay, but with nothing in it."""
    lines = source.encode().split(b"\n")  # The parser counts columns in bytes.
    inner = {child for node in cut for child in ast.walk(node) if child is not node}
    for node in sorted(set(cut) - inner, key=_start, reverse=True):
        (first, column), last = _start(node), node.end_lineno or node.lineno
        names = [name for name in _defined_by(node) if name in imported]
        rest = " = ".join([*names, "None"]).encode() if names else b"pass"
        line = lines[first - 1][:column] + rest + lines[last - 1][node.end_col_offset :]
        lines[first - 1 : last] = [line, *[b""] * (last - first)]
    return b"\n".join(lines).decode()


def _without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines)
