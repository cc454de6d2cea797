"""Edits of whole statements: one that is of the wrong kind, misplaced, needless or missing."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from plygrade.repair.expression_edits import expression_edits, operator_edits
from plygrade.repair.source import LOOPS, Edits, Source, expressions, is_docstring, last_line
from plygrade.repair.value_edits import value_edits
from plygrade.repair.vocabulary import FUNCTIONS
from plygrade.repair.weighing import with_unused_first

_LEAVING = (ast.Return, ast.Break, ast.Continue, ast.Raise)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr)
_IN_PLACE = ("append", "extend", "sort", "reverse", "remove", "insert", "add", "update")
_EMPTY = ("0", "[]", "False", "True", "None", "1", "-1", '""')


def edits_of(source: Source) -> Iterator[Edits]:
    """Every edit of one part. None of them draws on anything but the submission."""
    return with_unused_first(source, _all_edits(source))


def _all_edits(source: Source) -> Iterator[Edits]:
    for statement in source.statements:
        if isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef)):
            continue
        if not isinstance(statement, ast.Raise):
            for node in expressions(statement):
                yield from expression_edits(source, node)
                yield from value_edits(source, node)
                if isinstance(node, ast.Name) and source.is_undefined(node):
                    yield from _defined(source, node)
        if isinstance(statement, FUNCTIONS):
            yield from _at_the_ends(source, statement)
            continue
        yield from _other_kinds(source, statement)
        if source.starts_its_line(statement):
            yield from _removed(source, statement)
            yield from _moved(source, statement)
            yield from _added(source, statement)


def _other_kinds(source: Source, node: ast.stmt) -> Iterator[Edits]:
    start, text = source.span(node)[0], source.of(node)
    match node:
        case ast.AugAssign(target, _, value):
            yield from operator_edits(source, target, value)
            name, right = source.of(target), source.of(value)
            yield source.replace(node, 3, [f"{name} = {right}", f"{name}.append({right})"])
            sign = source.text[source.span(target)[1] : source.span(value)[0]].split("=")[0].strip()
            yield source.replace(node, 4, [f"{name} = {name} {sign} {source.atom(value)}"])
        case ast.Assign([target], value):
            name, right = source.of(target), source.of(value)
            yield source.replace(node, 3.5, (f"{name} {x}= {right}" for x in "+-*"))
            yield source.replace(node, 0.5 if _changed_in_place(value) else 6, [right])
            yield source.replace(node, 6, [f"return {right}"])
            if isinstance(value, (ast.Name, ast.Attribute, ast.Subscript)):
                yield source.swap(target, value, 4)
            if changed := _changed_in_place(value):
                lines = f"{right}\n{source.indent(node)}{name} = {source.of(changed)}"
                yield source.replace(node, 2, [lines])
        case ast.Expr(ast.Call(ast.Name("print"), [*values])) if values:
            yield source.replace(node, 1, [f"return {', '.join(map(source.of, values))}"])
        case ast.Expr(ast.Compare(left, [ast.Eq()], [value])):
            yield source.replace(node, 0, [f"{source.of(left)} = {source.of(value)}"])
        case ast.Expr(value):
            cost = 6 if _changed_in_place(value) else 1.5
            used = [each.id for each in ast.walk(value) if isinstance(each, ast.Name)]
            yield source.replace(node, cost, [f"return {text}"])
            yield source.replace(
                node, cost, (f"{n} = {text}" for n in used if n in source.names(node))
            )
        case ast.Return(value):
            yield from _other_returns(source, node, value)
        case ast.Break() | ast.Continue() | ast.Pass():
            yield source.replace(node, 2.5, ["break", "continue"])
            yield source.replace(node, 4.5, _returns(source, node))
        case ast.If() | ast.While():
            word = "elif" if text.startswith("elif") else "if" if text[0] == "i" else "while"
            yield source.edits(node, start, start + len(word), 3.5, ["if", "elif", "while"])
            if word == "elif":
                yield source.edits(node, start, source.span(node.test)[1], 4, ["else"])


def _other_returns(source: Source, node: ast.stmt, value: ast.expr | None) -> Iterator[Edits]:
    yield source.replace(node, 4.5, ["break", "continue"])
    if value is None:
        yield source.replace(node, 2, _returns(source, node))
    elif changed := _changed_in_place(value):
        lines = f"{source.of(value)}\n{source.indent(node)}return {source.of(changed)}"
        yield source.replace(node, 0.5, [lines])
    else:
        text = source.of(value)
        kept = (f"{name} {sign} {text}" for name in source.names(node) for sign in ("=", "+="))
        yield source.replace(node, 5, [text, f"yield {text}", f"print({text})"])
        yield source.replace(node, 6, kept)


def _changed_in_place(value: ast.expr) -> ast.expr | None:
    """The `items` of a call such as `items.sort()`, which returns None."""
    match value:
        case ast.Call(ast.Attribute(changed, method)) if method in _IN_PLACE:
            return changed
    return None


def _returns(source: Source, inside: ast.AST) -> list[str]:
    lengths = [f"len({each})" for each in source.parameters(inside)]
    return [f"return {each}" for each in (*source.names(inside)[::-1], *_EMPTY[:4], *lengths)]


def _removed(source: Source, node: ast.stmt) -> Iterator[Edits]:
    first, last, block = node.lineno, last_line(node), source.block(node)
    is_check = isinstance(node, ast.If) and isinstance(node.body[0], _LEAVING) and not node.orelse
    cost = 1.5 if is_check else 3.5 + min(3, last - first)
    if len(block) > 1 or source.of(node).startswith("elif"):
        yield source.rewrite(node, first, last, cost, [""])
    elif block is getattr(source.parent[node], "orelse", None):
        yield source.rewrite(node, first - 1, last, cost - 0.5, [""])
    else:
        yield source.replace(node, cost + 1, ["pass"])


def _moved(source: Source, node: ast.stmt) -> Iterator[Edits]:
    first, last, indent = node.lineno, last_line(node), source.indent(node)
    block, parent = source.block(node), source.parent[node]
    place, cost = block.index(node), 2 if isinstance(node, ast.Return) else 3
    own = "".join(source.lines[first - 1 : last])
    holders = [each for each in source.around(node) if isinstance(each, (ast.If, *LOOPS))]
    for holder in holders[:3]:
        outer, end = source.indent(holder), last_line(holder)
        is_else = block is getattr(parent, "orelse", None) and len(block) == 1
        if len(block) > 1 or is_else:
            top = first - 1 if is_else else first
            moved = source.moved(first, last, indent, outer)
            later = "".join(source.lines[last:end])
            earlier = "".join(source.lines[holder.lineno - 1 : top - 1])
            yield source.rewrite(node, top, end, cost + 2 * bool(later), [later + moved])
            yield source.rewrite(node, holder.lineno, last, cost + 2, [moved + earlier])
        if 0 < place < len(block) - 1 and last_line(block[-1]) == end:
            yield source.rewrite(node, first, end, 3.5, [source.moved(first, end, indent, outer)])
    if place == 0 or is_docstring(before := block[place - 1]):
        return
    earlier = "".join(source.lines[before.lineno - 1 : first - 1])
    swap = source.rewrite(before, before.lineno, last, 4, [own + earlier])
    yield swap
    inner: ast.stmt = before
    while isinstance(inner, (ast.If, *LOOPS)):
        inner = (inner.orelse or inner.body)[-1]
        deeper = source.moved(first, last, indent, source.indent(inner))
        yield replace(source.rewrite(before, first, last, 3.5, [deeper]), line=first)
    if isinstance(node, LOOPS) and isinstance(before, _SIMPLE):
        opening = node.body[0]
        header = "".join(source.lines[first - 1 : opening.lineno - 1])
        inside = source.moved(before.lineno, first - 1, indent, source.indent(opening))
        yield source.rewrite(before, before.lineno, opening.lineno - 1, 3.5, [header + inside])


def _added(source: Source, node: ast.stmt) -> Iterator[Edits]:
    names, block, scope = source.names(node), source.block(node), source.scope(node)
    is_last, after = node is block[-1], not isinstance(node, _LEAVING)
    loop = next((each for each in source.around(node) if isinstance(each, LOOPS)), None)
    if is_last and after and source.parent[node] is not scope:
        yield source.insert(node, True, 4, ["break", "continue"] if loop else [])
        yield source.insert(node, True, 6, _returns(source, node))
    if isinstance(node, ast.If) and not node.orelse and not loop:
        otherwise = (f"else:\n    {each}" for each in _returns(source, node))
        yield source.insert(node, True, 7, otherwise)
    rarer = 0 if is_last and loop else 2
    steps = (f"{name} {sign}= 1" for name in source.holding(node, "number") for sign in "+-")
    yield source.insert(node, after, 4 + rarer + isinstance(loop, ast.For), steps)
    pairs, holders = list(permutations(names[-10:], 2)), source.holding(node, "items")
    alike = [pair for pair in pairs if source.vocabulary.are_alike(*pair)]
    uses = [f"{a} {sign} {b}" for a, b in alike for sign in ("=", "+=")]
    uses += [f"{a}.{x}({b})" for a, b in pairs if a in holders for x in ("append", "remove", "add")]
    yield source.insert(node, after, 5 + rarer, uses)
    alone = ("{}.sort()", "{}.reverse()", "{}.pop()", "{} = []")
    yield source.insert(node, after, 6.5, (x.format(name) for x in alone for name in holders))
    others = (s for s in source.statements if source.scope(s) is scope and isinstance(s, _SIMPLE))
    yield source.insert(node, after, 6, (source.of(s) for s in others if s.lineno == s.end_lineno))


def _defined(source: Source, node: ast.Name) -> Iterator[Edits]:
    """A first value, or an import, for a name that has none."""
    scope = source.scope(node)
    first = next(each for each in getattr(scope, "body", ()) if not is_docstring(each))
    is_module = node.id in sys.stdlib_module_names
    values = [f"{node.id} = {each}" for each in ("[]", "0", "set()", "{}", "()", '""')]
    edits = source.insert(first, False, 1, [f"import {node.id}"] if is_module else values)
    yield replace(edits, line=node.lineno)


def _at_the_ends(
    source: Source, function: ast.FunctionDef | ast.AsyncFunctionDef
) -> Iterator[Edits]:
    """A missing last `return`, a missing first check, and a default value that calls share."""
    body = [each for each in function.body if not is_docstring(each)]
    if not body:
        return
    first, last = body[0], body[-1]
    if not isinstance(last, _LEAVING):
        ending = source.insert(last, True, 1.5, _returns(source, last))
        yield replace(ending, needs=range(first.lineno, last_line(last) + 1))
    parameters, unit = (
        source.parameters(first),
        source.indent(first)[len(source.indent(function)) :],
    )
    for cost, test in ((3, "not {}"), (6, "{} is None"), (6, "{} < 0"), (6, "len({}) == 1")):
        checks = (
            f"if {test.format(name)}:\n{unit}return {value}"
            for name in parameters
            for value in (*_EMPTY, name)
        )
        yield source.insert(first, False, cost, checks)
    arguments = function.args
    for argument, default in zip(arguments.args[::-1], arguments.defaults[::-1], strict=False):
        if isinstance(default, (ast.List, ast.Dict, ast.Call)):
            name = argument.arg
            fresh = source.insert(first, False, 1, [f"{name} = {name} or {source.of(default)}"])
            yield replace(fresh, line=default.lineno)
