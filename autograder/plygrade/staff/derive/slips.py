"""Many more one-line mistakes than `verify` has. They choose cases, and are never reported."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from types import CodeType
from typing import Any

from plygrade.staff.derive.function import Function
from plygrade.staff.derive.outline import is_docstring
from plygrade.staff.derive.running import STEP, counting

_MOST = 900
_COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_CONFUSED = (
    ("isalnum", "isalpha", "isdigit", "islower", "isupper", "isspace"),
    ("strip", "lstrip", "rstrip"),
    ("find", "rfind"),
    ("index", "rindex"),
    ("startswith", "endswith", "__contains__"),
    ("bisect_left", "bisect_right"),
    ("append", "appendleft"),
    ("popleft", "pop"),
    ("floor", "ceil", "round", "int"),
)
_INSTEAD = {  # by a call's name: {0} is what it is called on, and {1} its arguments
    "append": ("{0}.insert(0, {1})",),
    "pop": ("{0}.pop()", "{0}.pop(0)", "{0}[-1]"),
    "heappop": ("({1}).pop()", "({1}).pop(0)"),
    "split": ("{0}.split(' ')", "{0}.split()"),
    "replace": ("{0}.replace({1}, 1)",),
    "sorted": ("sorted(set({1}))", "sorted({1}, key=str)", "sorted({1}, key=lambda x: x[0])"),
    "sort": ("{0}.sort(key=str)", "{0}.sort(key=lambda x: x[0])", "{0}.sort(reverse=True)"),
    "len": ("len(set({1}))",),
}
_FEWER = ("list({})[1:]", "list({})[:-1]", "list({})[:1]", "list({})[::-1]", "dict.fromkeys({})")

Change = tuple[ast.AST, str, Any]  # a node, one of its fields, and a new value for it


def slips(function: Function, text: str) -> Iterator[CodeType]:
    """The file, with one mistake each time. The tree is changed in place, since that is quick."""
    tree, lines = counting(text), {each.lineno for each in function.code}
    changes = [
        change
        for owner in tree.body
        if owner.lineno in lines
        for change in _changes(owner, _variables(owner))
    ]
    for node, field, new in Random(0).sample(changes, min(len(changes), _MOST)):
        old, code = getattr(node, field), None
        setattr(node, field, new)
        with suppress(SyntaxError, ValueError, TypeError):  # such as `break` outside a loop
            code = compile(tree, "slip", "exec", dont_inherit=True)
        setattr(node, field, old)
        yield from [code] if code else []


def _variables(owner: ast.AST) -> dict[str, bool]:
    """For each local name, whether it is used as a container."""
    nodes = list(ast.walk(owner))
    stored = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    names = {n.id for n in stored} | {n.arg for n in nodes if isinstance(n, ast.arg)}
    used = [n.value for n in nodes if isinstance(n, (ast.Subscript, ast.Attribute))]
    used += [n.iter for n in nodes if isinstance(n, (ast.For, ast.comprehension))]
    containers = {getattr(each, "id", "") for each in used}
    return {name: name in containers for name in sorted(names - {"_"})}


def _changes(node: ast.AST, variables: dict[str, bool]) -> Iterator[Change]:
    if isinstance(node, ast.Compare):
        for place, op in enumerate(node.ops):
            for other in _COMPARISONS if type(op) in _COMPARISONS else ():
                yield node, "ops", [*node.ops[:place], other(), *node.ops[place + 1 :]]
    for field, value in ast.iter_fields(node):
        is_many = isinstance(value, list)
        for place, child in enumerate(value if is_many else [value]):
            if field in ("annotation", "returns") or not _can_slip(child):
                continue
            before, after = (value[:place], value[place + 1 :]) if is_many else ([], [])
            if isinstance(child, ast.stmt):
                yield from ((node, field, before + new) for new in _statements(child, after))
            elif isinstance(child, ast.expr):
                for code in [*_instead(child, variables), *_in_role(node, field, child)]:
                    with suppress(SyntaxError):
                        new = ast.parse(code, mode="eval").body
                        yield node, field, [*before, new, *after] if is_many else new
                if field in ("args", "elts") and len(value) > 2:
                    yield node, field, before + after
            yield from _changes(child, variables)


def _can_slip(node: Any) -> bool:
    call = node.value if isinstance(node, ast.Expr) else node
    is_step = isinstance(call, ast.Call) and getattr(call.func, "id", "") == STEP
    is_fixed = isinstance(node, (ast.Assert, ast.Raise, ast.JoinedStr)) or is_step
    return isinstance(node, ast.AST) and not (is_fixed or is_docstring(node))


def _statements(node: ast.stmt, after: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """What takes the place of this statement and of those after it."""

    def changed(**fields: Any) -> ast.stmt:
        return type(node)(**{**vars(node), **fields})

    match node:
        case ast.Continue() | ast.Break():
            other = ast.Break() if isinstance(node, ast.Continue) else ast.Continue()
            yield [ast.copy_location(other, node), *after]
        case ast.AugAssign(target, _, value):
            yield [ast.copy_location(ast.Assign([target], value), node), *after]
        case ast.For(body=body) | ast.While(body=body) | ast.If(body=body):
            yield [changed(body=[*body, ast.copy_location(ast.Break(), node)]), *after]
            if len(body) > 1:  # the indentation is wrong
                yield [changed(body=body[:-1]), body[-1], *after]
            if after:
                yield [changed(body=[*body, after[0]]), *after[1:]]
            if node.orelse:
                yield [changed(orelse=[]), *node.orelse, *after]


def _in_role(parent: ast.AST, field: str, node: ast.expr) -> list[str]:
    """Mistakes that depend on what the value is for."""
    is_range = isinstance(parent, ast.Call) and getattr(parent.func, "id", "") == "range"
    forms: tuple[str, ...] = ()
    if field == "iter":
        forms = _FEWER
    elif field in ("test", "ifs"):
        forms = ("True", "False")
    elif field == "slice" and not isinstance(node, (ast.Slice, ast.Tuple)):
        forms = ("({}) + 1", "({}) - 1", "0", "-1")
    elif isinstance(parent, (ast.Slice, ast.Compare)) or (is_range and field == "args"):
        forms = ("({}) + 1", "({}) - 1")
    return [form.format(ast.unparse(node)) for form in forms]


def _instead(node: ast.expr, variables: dict[str, bool]) -> list[str]:
    match node:
        case ast.Name(name, ast.Load()) if name in variables:
            return [each for each in variables if variables[each] == variables[name]]
        case ast.BinOp(left, op, right):
            a, b = f"({ast.unparse(left)})", f"({ast.unparse(right)})"
            rounded = [f"int({a} / {b})", f"round({a} / {b})"] * isinstance(op, ast.FloorDiv)
            return [a, b, *rounded, *[f"abs({a}) % {b}", f"{a} - {b}"] * isinstance(op, ast.Mod)]
        case ast.BoolOp(op, values):
            word = " and " if isinstance(op, ast.And) else " or "
            return [word.join(ast.unparse(v) for v in values if v is not each) for each in values]
        case ast.Subscript(whole, ast.Slice(), ast.Load()):
            return [ast.unparse(whole)]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args):
            lead, given = ast.unparse(node.func).removesuffix(name), list(map(ast.unparse, args))
            others = [each for group in _CONFUSED if name in group for each in group]
            forms = [*_INSTEAD.get(name, ()), *(f"{{0}}.{each}({{1}})" for each in others)]
            calls = [form.format(lead[:-1], ", ".join(given)).lstrip(".") for form in forms]
            return [*calls, *given, *[lead[:-1]] * bool(lead)]
    return []
