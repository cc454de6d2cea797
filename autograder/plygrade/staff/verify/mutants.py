"""Mutants of the marked solutions: operators, constants, arguments, dropped statements."""

from __future__ import annotations

import ast
import copy
import difflib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from plygrade.staff.course.markers import Marked

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div, ast.Add),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_PAIRS = (("max", "min"), ("MAX", "MIN"), ("any", "all"), ("argmax", "argmin"))
_OPPOSITES = {**dict(_PAIRS), **{second: first for first, second in _PAIRS}}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Raise)


@dataclass(frozen=True)
class Mutant:
    id: str  # stays the same when lines move
    file: str
    line: int
    text: str
    diff: str


def mutants(marked: Marked) -> list[Mutant]:
    found: dict[str, Mutant] = {}
    repeats: Counter[str] = Counter()
    for owner in marked.tree.body:
        for node in _nodes(owner):
            if not any(node.lineno in region for region in marked.solutions):
                continue
            for change in _changes(node):
                text = spliced(marked.text, node, change)
                if text in found or not _compiles(text):
                    continue
                diff = _diff(marked.text, text)
                checksum = crc32("".join(diff.split()).encode())
                name = f"{getattr(owner, 'name', 'module')}-{checksum:08x}"
                repeats[name] += 1
                unique = name if repeats[name] == 1 else f"{name}-{repeats[name]}"
                found[text] = Mutant(unique, marked.path.name, node.lineno, text, diff)
    return list(found.values())


def _nodes(node: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    """Not annotations or messages, which change no behaviour."""
    if isinstance(node, (ast.expr, ast.stmt)):
        yield node
    if isinstance(node, (ast.JoinedStr, ast.Raise, ast.Assert)):
        return
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                yield from _nodes(child)


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (_with(node, op=other()) for other in _OPERATORS.get(type(node.op), ()))
    if isinstance(node, ast.Compare):
        for other in _OPERATORS[type(node.ops[0])]:
            yield _with(node, ops=[other(), *node.ops[1:]])
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        value = node.value
        others = [not value] if isinstance(value, bool) else [value + 1, value - 1]
        yield from map(ast.Constant, others)
    if isinstance(node, ast.Name) and node.id in _OPPOSITES:
        yield _with(node, id=_OPPOSITES[node.id])
    if isinstance(node, ast.Attribute) and node.attr in _OPPOSITES:
        yield _with(node, attr=_OPPOSITES[node.attr])
    if isinstance(node, ast.Attribute) and node.attr == "inf":
        yield ast.Constant(0)
    if isinstance(node, ast.Call):
        yield from _argument_changes(node)
    if isinstance(node, _DROPPABLE) and not _is_docstring(node):
        yield ast.Pass()


def _argument_changes(call: ast.Call) -> Iterator[ast.AST]:
    args = call.args
    symmetric = isinstance(call.func, ast.Name) and call.func.id in ("max", "min")
    for i in range(0 if symmetric else len(args) - 1):
        yield _with(call, args=[*args[:i], args[i + 1], args[i], *args[i + 2 :]])
    if len(args) > 1:
        yield _with(call, args=args[:-1])
    for dropped in call.keywords:
        yield _with(call, keywords=[each for each in call.keywords if each is not dropped])


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def spliced(text: str, node: ast.expr | ast.stmt, change: ast.AST) -> str:
    lines = text.encode().splitlines(keepends=True)  # columns count bytes
    start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
    end = sum(map(len, lines[: (node.end_lineno or 1) - 1])) + (node.end_col_offset or 0)
    code = ast.unparse(change)
    if isinstance(change, (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp)) or code.startswith("-"):
        code = f"({code})"
    whole = b"".join(lines)
    return (whole[:start] + code.encode() + whole[end:]).decode()


def _compiles(text: str) -> bool:
    try:
        ast.parse(text)
    except SyntaxError:
        return False
    return True


def _diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))
