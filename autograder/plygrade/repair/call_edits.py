"""Edits of a call's arguments."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations

from plygrade.repair.source import Edits, Source


def call_edits(source: Source, call: ast.Call) -> Iterator[Edits]:
    function, end = source.of(call.func), source.span(call)[1] - 1
    texts = [source.of(each) for each in (*call.args, *call.keywords)]
    for one, other in combinations(call.args[:7], 2):
        yield source.swap(one, other, 3 if len(call.args) < 4 else 4.5)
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
        extra += [f"key={each}.get" for each in texts[:1]]
        yield source.edits(call, end, end, 2, (comma + each for each in extra))
    if name == "range" and len(texts) == 1:
        yield source.replace(call, 4, [f"range(1, {texts[0]})", f"range(1, {texts[0]} + 1)"])
    left_out = source.vocabulary.functions.get(name, [])[len(call.args) :]
    passed_on = [f"{each}={each}" for each in left_out if each in unused]
    if passed_on and not call.keywords:
        yield source.edits(
            call, end, end, 2, (comma + x for x in [", ".join(passed_on), *passed_on])
        )
    if is_own:
        more = ([*texts[:n], each, *texts[n:]] for each in unused for n in range(len(texts)))
        yield source.replace(call, 5, (f"{function}({', '.join(each)})" for each in more))
