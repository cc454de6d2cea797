"""Edits of constants, strings, slices and containers."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from plygrade.repair.source import Edits, Source

_HUGE = re.compile(r"-?((\w+\.)?(inf|maxsize)|float\(.-?inf.\)|\d+ ?\*\* ?\d+)")
_INFINITIES = ('float("inf")', '-float("inf")')


def literal_edits(source: Source, node: ast.expr) -> Iterator[Edits]:
    if isinstance(node, (ast.Constant, ast.JoinedStr)):
        yield from _constants(source, node)
    elif isinstance(node, ast.Slice):
        yield from _bounds(source, node)
    elif isinstance(node, (ast.List, ast.Tuple, ast.Dict)):
        yield from _containers(source, node)
    if _HUGE.fullmatch(source.of(node)):
        yield source.compute(node, 3, [*_INFINITIES, "0"])


def _constants(source: Source, node: ast.Constant | ast.JoinedStr) -> Iterator[Edits]:
    value, names = getattr(node, "value", ""), source.names(node)
    parent = source.parent[node]
    whole = parent if isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.USub) else node
    if isinstance(value, bool):
        yield source.replace(node, 2, [str(not value)])
    elif isinstance(value, (int, float)):
        yield source.replace(node, 2, [str(value + 1), str(value - 1)])
        yield source.replace(whole, 4, ["0", "1", "-1", "2", str(-value), "None"])
        if not isinstance(source.parent[whole], (ast.Subscript, ast.Slice, ast.BinOp)):
            yield source.replace(whole, 1 if value >= 99 else 3, _INFINITIES)
        if value >= 99:
            line = source.lines[node.lineno - 1].replace(source.of(node), _INFINITIES[0])
            yield source.rewrite(node, node.lineno, node.lineno, 2, [line])
    elif isinstance(value, str):
        yield from _strings(source, node, str(value))
    if not isinstance(value, (int, float)) or isinstance(parent, ast.Return):
        yield source.replace(node, 3.5, ["0", "False", "True", "[]", "None", "-1"])
    is_number, holders = isinstance(value, (int, float)), source.holding(node, "items")
    yield source.replace(whole, 4, source.holding(node, "number") if is_number else names)
    yield source.replace(whole, 5.5, (f"len({each})" for each in holders))
    yield source.replace(whole, 5.5, (f"{each}[0]" for each in holders))
    yield source.replace(whole, 6, (f"1 / len({each})" for each in holders if value == 1))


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
        yield source.swap(one, other, 3.5)
    if isinstance(getattr(node, "ctx", None), ast.Store) or getattr(node, "keys", None):
        return
    inside = ", ".join(texts)
    yield source.replace(node, 3.5, [f"[{inside}]", f"({inside}{',' * (len(texts) == 1)})"])
    if len(items) == 1:
        yield source.replace(node, 3.5, [source.atom(items[0]), "[]"])
    if not items:
        yield source.replace(node, 4, ["set()", "{}", "0", "None", '""'])
        yield source.replace(node, 5.5, (f"[{each}]" for each in source.names(node)))
