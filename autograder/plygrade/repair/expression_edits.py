"""Edits inside one line: its operators, names and attributes."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from plygrade.repair.call_edits import call_edits
from plygrade.repair.literal_edits import literal_edits
from plygrade.repair.source import Edits, Source
from plygrade.repair.vocabulary import FUNCTIONS, bound_in, unique

# For each operator: the usual slips, then rarer ones.
_OPERATORS = {
    "<": ("<= >", ">= == !="),
    "<=": ("< >= ==", "> !="),
    ">": (">= <", "<= == !="),
    ">=": ("> <= ==", "< !="),
    "==": ("!= <= >=", "< > in is"),
    "!=": ("== < >", "<= >= not_in"),
    "is": ("== is_not", ""),
    "is not": ("!= is", ""),
    "in": ("not_in", "=="),
    "not in": ("in", "!="),
    "+": ("- *", "/ |"),
    "-": ("+", "* / //"),
    "*": ("+ / **", "- //"),
    "/": ("// *", "% - +"),
    "//": ("/ %", "* -"),
    "%": ("//", "/ *"),
    "**": ("*", ""),
    "^": ("**", "| &"),
    "&": ("|", "- and"),
    "|": ("&", "- or"),
    "@": ("*", ""),
    "<<": (">>", ""),
    ">>": ("<<", ""),
    "and": ("or", ""),
    "or": ("and", ""),
}
_OPERATOR = re.compile(r"is\s+not|not\s+in|[a-z]+|[-+*/%<>=!&|^@]+")
_CONFUSED = [
    each.split()
    for each in (
        *("min max", "any all", "sorted reversed list", "list tuple set", "len sum"),
        *("int float round abs str", "floor ceil", "range enumerate", "argmin argmax"),
        *("append extend add insert appendleft", "pop popleft remove", "add update"),
        *("sort reverse", "index count find", "keys values items", "upper lower title"),
        *("strip lstrip rstrip split", "startswith endswith", "log log2 log10 sqrt exp"),
        *("randint randrange", "copy deepcopy", "isalpha isdigit isalnum", "get setdefault pop"),
        *("heappush heappop", "bisect_left bisect_right", "union intersection difference"),
    )
]


def expression_edits(source: Source, node: ast.expr) -> Iterator[Edits]:
    yield from _operators(source, node)
    if isinstance(node, ast.Name):
        yield from _names(source, node)
    elif isinstance(node, ast.Attribute):
        yield from _attributes(source, node)
    elif isinstance(node, ast.Call):
        yield from call_edits(source, node)
    else:
        yield from literal_edits(source, node)


def operator_edits(source: Source, left: ast.expr, right: ast.expr) -> Iterator[Edits]:
    """Of the operator between two operands, or of one such as `+=`."""
    found = _OPERATOR.search(source.text, source.span(left)[1], source.span(right)[0])
    if found:
        name = " ".join(found[0].split())
        suffix = "" if name in _OPERATORS else "="
        for cost, names in zip(
            (1.5, 4), _OPERATORS.get(name.removesuffix(suffix), ()), strict=False
        ):
            options = [each.replace("_", " ") + suffix for each in names.split()]
            yield source.edits(left, *found.span(), cost, options)


def _operators(source: Source, node: ast.expr) -> Iterator[Edits]:
    operands: list[ast.expr] = []
    if isinstance(node, ast.BinOp):
        operands = [node.left, node.right]
        yield from _grouping(source, node)
    elif isinstance(node, ast.BoolOp):
        operands = node.values
    elif isinstance(node, ast.Compare):
        operands = [node.left, *node.comparators]
    elif isinstance(node, ast.UnaryOp):
        yield source.replace(node, 2.5, [source.atom(node.operand)])
    elif isinstance(node, ast.IfExp):
        yield source.replace(node, 4, map(source.term, (node.body, node.orelse)))
        yield source.swap(node.body, node.orelse, 4)
    for left, right in pairwise(operands):
        yield from operator_edits(source, left, right)
        if isinstance(node, ast.Compare):
            pairs = (f"{source.atom(left)}[{n}]{{}}{source.atom(right)}[{n}]" for n in (0, 1))
            (start, middle), (other, end) = source.span(left), source.span(right)
            between = source.text[middle:other]
            yield source.edits(
                left, start, end, 4, (x.replace("]{}", "]" + between) for x in pairs)
            )
        else:
            yield source.swap(left, right, 4)
            start, end = source.span(left)[0], source.span(right)[1]
            if isinstance(node, ast.BinOp):
                start, end = source.span(node)
            yield source.edits(left, start, end, 3, map(source.atom, (left, right)))


def _grouping(source: Source, node: ast.BinOp) -> Iterator[Edits]:
    """`a + b * c` for `(a + b) * c`, and the reverse."""
    left, right = node.left, node.right
    regrouped = []
    if isinstance(right, ast.BinOp):
        regrouped.append(ast.BinOp(ast.BinOp(left, node.op, right.left), right.op, right.right))
    if isinstance(left, ast.BinOp):
        regrouped.append(ast.BinOp(left.left, left.op, ast.BinOp(left.right, node.op, right)))
    yield source.compute(node, 3, map(ast.unparse, regrouped))


def _confused_with(name: str) -> list[str]:
    opposites = (("max", "min"), ("MAX", "MIN"), ("left", "right"), ("first", "last"))
    found = [name.replace(a, b) for pair in opposites for a, b in (pair, pair[::-1])]
    return [*found, *(each for group in _CONFUSED if name in group for each in group)]


def _names(source: Source, node: ast.Name) -> Iterator[Edits]:
    known, names = source.vocabulary, source.names(node)
    is_called = getattr(source.parent[node], "func", None) is node
    others = tuple(known.functions) if is_called and node.id not in names else names
    if source.is_undefined(node):
        everything = [*names, *known.functions, *known.values]
        close = get_close_matches(node.id, [*everything, "True", "False", "None", "len"], 2, 0.5)
        yield source.replace(node, 0, close)
        yield source.replace(node, 0.5, others)
        yield from _renames(source, node, unique([*close, *others]))
        return
    yield source.replace(node, 2, _confused_with(node.id))
    if node.id in names:
        cost = 3 if isinstance(node.ctx, ast.Load) else 4.5
        alike = [each for each in others if known.are_alike(each, node.id)]
        loop = next((each for each in source.around(node) if isinstance(each, ast.For)), None)
        turning = set(bound_in(ast.Expr(loop.target))) if loop else set()
        yield source.replace(node, cost - 0.5, (each for each in alike if each in turning))
        yield source.replace(node, cost, (each for each in alike if each not in turning))
        yield source.replace(node, cost + 3, (each for each in others if each not in alike))
    elif node.id in known.values and not is_called:
        alike = [each for each in known.values if each.isupper() == node.id.isupper()]
        yield source.replace(node, 3 if node.id.isupper() else 7, alike)
        yield source.replace(node, 6, names)
    else:  # such as `list` for `lst`
        yield source.replace(node, 4 if node.id in known.functions or not is_called else 7, others)


def _renames(source: Source, node: ast.Name, others: tuple[str, ...]) -> Iterator[Edits]:
    """For a name that is not defined: change all of its uses, or the name that was meant."""
    scope = source.scope(node)
    if isinstance(scope, FUNCTIONS):
        start, end = source.span(scope)
        text = source.text[start:end]
        pairs = [pair for each in others for pair in ((node.id, each), (each, node.id))]
        renamed = (re.sub(rf"(?<![\w.]){old}\b", new, text) for old, new in pairs)
        yield source.edits(node, start, end, 0.5, renamed)


def _attributes(source: Source, node: ast.Attribute) -> Iterator[Edits]:
    end = source.span(node)[1]
    start, known = end - len(node.attr), source.vocabulary.attributes
    usual = [each for group in _CONFUSED for each in group]
    is_odd = node.attr not in usual
    close = get_close_matches(node.attr, [*usual, *known], 3, 0.7) if is_odd else []
    yield source.edits(node, start, end, 2.5, [*_confused_with(node.attr), *close])
    yield source.edits(node, start, end, 5 if is_odd else 8, known)
    yield source.replace(node, 2, [node.attr] if node.attr in source.names(node) else [])
    if getattr(source.parent[node], "func", None) is not node:
        yield source.replace(node, 4.5, [f"{source.of(node)}()", source.atom(node.value)])
