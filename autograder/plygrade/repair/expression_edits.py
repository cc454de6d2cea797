"""Edits inside one line: operators, constants, names, arguments and conditions."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, pairwise

from plygrade.repair.source import FUNCTIONS, Edits, Source, unique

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
        *("min max sum", "any all", "sorted reversed list", "list tuple set", "len sum"),
        *("int float round abs str", "floor ceil", "range enumerate", "argmin argmax"),
        *("append extend add insert appendleft", "pop popleft remove", "add update"),
        *("sort reverse", "index count find", "keys values items", "upper lower title"),
        *("strip lstrip rstrip split", "startswith endswith", "log log2 log10 sqrt exp"),
        *("randint randrange", "copy deepcopy", "isalpha isdigit isalnum", "get setdefault pop"),
        *("heappush heappop", "bisect_left bisect_right", "union intersection difference"),
    )
]
_INFINITIES = ('float("inf")', '-float("inf")')


def expressions(node: ast.AST) -> Iterator[ast.expr]:
    """Those of a statement itself. Not annotations, and not the inside of an f-string."""
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not isinstance(child, (ast.stmt, ast.pattern)):
                if field in ("annotation", "returns"):
                    continue
                if isinstance(child, ast.expr):
                    yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from expressions(child)


def expression_edits(source: Source, node: ast.expr) -> Iterator[Edits]:
    yield from _operators(source, node)
    if isinstance(node, ast.Name):
        yield from _names(source, node)
    elif isinstance(node, ast.Attribute):
        yield from _attributes(source, node)
    elif isinstance(node, ast.Call):
        yield from _arguments(source, node)
    elif isinstance(node, (ast.Constant, ast.JoinedStr)):
        yield from _constants(source, node)
    elif isinstance(node, ast.Slice):
        yield from _bounds(source, node)
    elif isinstance(node, (ast.List, ast.Tuple, ast.Dict)):
        yield from _containers(source, node)
    if source.of(node).lstrip("-") in ("math.inf", "inf", "float('inf')", 'float("inf")'):
        yield source.compute(node, 3, [*_INFINITIES, "0"])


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
        yield swapped(source, node.body, node.orelse, 4)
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
            yield swapped(source, left, right, 4)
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


def swapped(source: Source, one: ast.expr, other: ast.expr, cost: float) -> Edits:
    (start, middle), (later, end) = source.span(one), source.span(other)
    text = source.of(other) + source.text[middle:later] + source.of(one)
    return source.edits(one, start, end, cost, [text])


def _confused_with(name: str) -> list[str]:
    opposites = (("max", "min"), ("MAX", "MIN"), ("left", "right"), ("first", "last"))
    found = [name.replace(a, b) for pair in opposites for a, b in (pair, pair[::-1])]
    return [*found, *(each for group in _CONFUSED if name in group for each in group)]


def _names(source: Source, node: ast.Name) -> Iterator[Edits]:
    known, names = source.vocabulary, source.names(node)
    is_called = getattr(source.parent[node], "func", None) is node
    others = known.functions if is_called and node.id not in names else names
    if source.is_undefined(node):
        everything = [*names, *known.functions, *known.values]
        close = get_close_matches(node.id, [*everything, "True", "False", "None", "len"], 2, 0.5)
        yield source.replace(node, 0, close)
        yield source.replace(node, 0.5, others)
        yield from _renames(source, node, unique([*close, *others]))
        return
    yield source.replace(node, 2, _confused_with(node.id))
    if node.id in names:
        yield source.replace(node, 3.5 if isinstance(node.ctx, ast.Load) else 4.5, others)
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
    if getattr(source.parent[node], "func", None) is not node:
        yield source.replace(
            node, 4.5, [f"{source.of(node)}()", source.atom(node.value), node.attr]
        )


def _arguments(source: Source, call: ast.Call) -> Iterator[Edits]:
    function, end = source.of(call.func), source.span(call)[1] - 1
    texts = [source.of(each) for each in (*call.args, *call.keywords)]
    for one, other in combinations(call.args[:7], 2):
        yield swapped(source, one, other, 3 if len(call.args) < 4 else 4.5)
    fewer = (texts[:n] + texts[n + 1 :] for n in range(len(texts)))
    yield source.replace(call, 4, (f"{function}({', '.join(each)})" for each in fewer))
    inner = [*call.args, *([call.func.value] if isinstance(call.func, ast.Attribute) else [])]
    yield source.replace(call, 4, map(source.atom, inner))
    if len(call.args) == 1 and isinstance(call.func, ast.Name):
        yield source.replace(call, 6, [f"{function}[{texts[0]}]"])
    comma = ", " * (bool(texts) and not source.text[:end].rstrip().endswith(","))
    name = function.rpartition(".")[2]
    is_own = name in source.vocabulary.functions or name in source.names(call)
    unused = [each for each in source.names(call) if each not in texts]
    yield source.edits(call, end, end, 3.5 if is_own else 6, (comma + each for each in unused))
    yield source.edits(
        call, end, end, 3 if name == "pop" else 6, (comma + n for n in ("0", "1", "-1"))
    )
    if name in ("sort", "sorted", "min", "max"):
        keys = [f"key=lambda item: item[{n}]" for n in (0, 1)]
        extra = [*keys, "reverse=True", *(f"{key}, reverse=True" for key in keys)]
        yield source.edits(call, end, end, 2, (comma + each for each in extra))
    if name == "range" and len(texts) == 1:
        yield source.replace(call, 4, [f"range(1, {texts[0]})", f"range(1, {texts[0]} + 1)"])
    if is_own:
        more = ([*texts[:n], each, *texts[n:]] for each in unused for n in range(len(texts)))
        yield source.replace(call, 5, (f"{function}({', '.join(each)})" for each in more))


def _constants(source: Source, node: ast.Constant | ast.JoinedStr) -> Iterator[Edits]:
    value, names = getattr(node, "value", ""), source.names(node)
    parent = source.parent[node]
    whole = parent if isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.USub) else node
    if isinstance(value, bool):
        yield source.replace(node, 2, [str(not value)])
    elif isinstance(value, (int, float)):
        yield (
            source.compute(node, 2, [str(value + 1), str(value - 1)])
            if value < 1
            else (source.replace(node, 2, [str(value + 1), str(value - 1)]))
        )
        yield source.replace(whole, 4, ["0", "1", "-1", "2", str(-value), "None"])
        if not isinstance(source.parent[whole], (ast.Subscript, ast.Slice, ast.BinOp)):
            yield source.replace(whole, 1 if value >= 99 else 3, _INFINITIES)
    elif isinstance(value, str):
        yield from _strings(source, node, str(value))
    if not isinstance(value, (int, float)) or isinstance(parent, ast.Return):
        yield source.replace(node, 3.5, ["0", "False", "True", "[]", "None", "-1"])
    yield source.replace(whole, 4.5, names)
    yield source.replace(whole, 6, (f"len({each})" for each in names))
    yield source.replace(whole, 7, (f"{each}[0]" for each in names))


def _strings(source: Source, node: ast.expr, value: str) -> Iterator[Edits]:
    known, start = source.vocabulary, source.span(node)[0]
    defined = (*source.names(node), *known.values)
    meant = [each for each in defined if each.lower() == value.lower()]
    yield source.replace(node, 0.5, [*meant, *([value] if value.lstrip("-").isdigit() else [])])
    if isinstance(node, ast.Constant):
        near = [
            value.strip(),
            f"{value} ",
            value.lower(),
            value.upper(),
            value.capitalize(),
            "",
            " ",
        ]
        yield source.replace(node, 4, map(repr, near))
        yield source.replace(node, 5, map(repr, known.strings))
    for field in re.finditer(r"(?<=\{)\w+|(?<=\.)\d(?=f)", source.of(node)):
        options = "0123" if field[0].isdigit() else source.names(node)
        yield source.edits(node, start + field.start(), start + field.end(), 3.5, options)


def _bounds(source: Source, node: ast.Slice) -> Iterator[Edits]:
    lower, upper = (source.of(each) if each else "" for each in (node.lower, node.upper))
    step = f":{source.of(node.step)}" if node.step else ""
    options = [f"{upper}:{lower}", f"{lower}:", f":{upper}", f"{lower or 1}:{upper}"]
    options += [f"{lower}:{upper or -1}", "::-1"]
    yield source.replace(node, 3.5, [*(each + step for each in options), lower or upper or "0"])


def _containers(source: Source, node: ast.List | ast.Tuple | ast.Dict) -> Iterator[Edits]:
    items = [] if isinstance(node, ast.Dict) else node.elts
    texts = [source.of(each) for each in items]
    for one, other in combinations(items[:4], 2):
        yield swapped(source, one, other, 3.5)
    if isinstance(getattr(node, "ctx", None), ast.Store) or getattr(node, "keys", None):
        return
    inside = ", ".join(texts)
    yield source.replace(node, 3.5, [f"[{inside}]", f"({inside}{',' * (len(texts) == 1)})"])
    if len(items) == 1:
        yield source.replace(node, 3.5, [source.atom(items[0]), "[]"])
    if not items:
        yield source.replace(node, 4, ["set()", "{}", "0", "None", '""'])
        yield source.replace(node, 5.5, (f"[{each}]" for each in source.names(node)))
