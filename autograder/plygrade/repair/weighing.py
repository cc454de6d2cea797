"""A variable that is never read is a strong clue: edits that use it are tried much sooner."""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from plygrade.repair.source import Edits, Source
from plygrade.repair.vocabulary import FUNCTIONS, bound_in, read_in

_CLUE = 2.5
_SCOPES = (*FUNCTIONS, ast.For, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def with_unused_first(source: Source, all_edits: Iterable[Edits]) -> Iterator[Edits]:
    unused = list(_unused(source))
    for edits in all_edits:
        names = [name for name, start, end in unused if start <= edits.start <= end]
        if not (names and edits.options):
            yield edits
            continue
        uses = re.compile(rf"(?<![\w.])({'|'.join(names)})\b(?! [-+]?= )").findall
        before = len(uses(source.text[edits.start : edits.end]))
        using = tuple(each for each in edits.options if len(uses(each)) > before)
        yield replace(edits, options=tuple(each for each in edits.options if each not in using))
        if using:
            share = math.log2(len(using) / len(edits.options))
            yield replace(edits, cost=edits.cost + share - _CLUE, options=using)


def _unused(source: Source) -> Iterator[tuple[str, int, int]]:
    """Each name, with the start and end of the text in which it could be read."""
    for scope in source.parent:
        if isinstance(scope, _SCOPES):
            loops = getattr(scope, "generators", [scope])
            owners = (
                [scope]
                if isinstance(scope, FUNCTIONS)
                else [ast.Expr(each.target) for each in loops]
            )
            read = read_in(scope) | {"self", "cls"}
            for name in dict.fromkeys(name for owner in owners for name in bound_in(owner)):
                if name not in read and name.isidentifier() and not name.startswith("_"):
                    yield name, *source.span(scope)
