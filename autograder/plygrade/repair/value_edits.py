"""Edits that do something more, something less, or something else to a value or a condition."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import combinations

from plygrade.repair.source import Edits, Source, expressions

_VALUES = (ast.Name, ast.Call, ast.Subscript, ast.Attribute, ast.BinOp, ast.ListComp, ast.IfExp)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_UNFIT = 5  # added for an edit that does not suit the kind of value


def value_edits(source: Source, node: ast.expr) -> Iterator[Edits]:
    parent = source.parent[node]
    is_test = getattr(parent, "test", None) is node or node in getattr(parent, "ifs", ())
    is_condition = is_test or isinstance(parent, ast.BoolOp)
    if is_condition:
        yield from _conditions(source, node)
    is_read = not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
    if isinstance(node, ast.Subscript):
        items = source.atom(node.value)
        yield source.replace(node, 3.5, [items])
        draws = [f"{n}.choice" for n in source.names(node) if source.vocabulary.is_a(n, "Random")]
        is_fixed = isinstance(node.slice, (ast.Constant, ast.UnaryOp))
        picks = (f"{pick}({items})" for pick in (*draws, "max", "min", "sum") if is_fixed)
        yield source.replace(node, 3.5, picks)
    if isinstance(node, _COMPREHENSIONS):
        yield from _filters(source, node.generators[-1])
    if not is_read or isinstance(parent, ast.Expr) or getattr(parent, "func", None) is node:
        return
    if isinstance(parent, (ast.Attribute, ast.Subscript)) and parent.value is node:
        yield source.replace(node, 7, (f"{source.atom(node)}[{n}]" for n in (0, 1, -1)))
        yield source.replace(node, 3, [f"abs({source.of(node)})"] * isinstance(node, ast.BinOp))
    elif isinstance(node, _VALUES) and not is_condition:
        yield from _wrapped(source, node)
    if not isinstance(node, (ast.Slice, ast.Starred, ast.Lambda)):
        yield from _replaced(source, node)


def _tests(source: Source, node: ast.AST) -> Iterator[tuple[float, list[str]]]:
    """Conditions that can be written with the variables at hand."""
    names, known = source.names(node)[-12:], source.vocabulary
    numbers, holders = source.holding(node, "number"), source.holding(node, "items")
    yield 5, [test for name in names for test in (name, f"not {name}", f"{name} is not None")]
    inside = [(a, b) for a in names for b in holders if a != b]
    yield 4, [f"{a} {word} {b}" for a, b in inside for word in ("not in", "in")]
    pairs = [(a, b) for a in names for b in names if a < b and known.are_alike(a, b)]
    yield 5.5, [f"{a} {sign} {b}" for a, b in pairs for sign in ("!=", "==", "<", ">")]
    constants = [each for each in known.values if each.isupper()]
    yield 6, [f"{a} {sign} {b}" for a in names for b in constants for sign in ("!=", "==")]
    yield 6.5, [f"{a} < len({b})" for a in numbers for b in holders]
    yield 6.5, [each for phrase in source.phrases(node) for each in (phrase, f"not {phrase}")]


def _conditions(source: Source, node: ast.expr) -> Iterator[Edits]:
    text = source.of(node)
    tight = f"({text})" if isinstance(node, (ast.BoolOp, ast.IfExp)) else text
    yield source.replace(node, 3.5, [f"not {tight}"])
    yield source.replace(node, 4.5, ["True", "False"])
    if isinstance(node, ast.UnaryOp):
        inner = source.term(node.operand)
        yield source.replace(node, 2, [f"{inner} is None", f"{inner} == 0"])
    elif isinstance(node, ast.Compare):
        left = node.left
        inner = source.term(left.args[0] if isinstance(left, ast.Call) and left.args else left)
        is_literal = isinstance(node.comparators[0], (ast.Constant, ast.List, ast.Tuple))
        yield source.replace(node, 2.5 if is_literal else 7, [f"not {inner}", inner])
    elif isinstance(node, _VALUES):
        tests = ("is not None", "is None", "> 0", "== 0", "> 1")
        cost = 1 if isinstance(node, ast.Name) else 4.5
        yield source.replace(node, cost, (f"{source.term(node)} {test}" for test in tests))
    is_fixed = isinstance(node, ast.Constant) and isinstance(source.parent[node], ast.If)
    for cost, extras in _tests(source, node):
        yield source.replace(node, cost - 4 if is_fixed else cost + 0.5, extras)
        if not isinstance(source.parent[node], ast.BoolOp):
            joined = (f"{each} {word} {tight}" for each in extras for word in ("and", "or"))
            yield source.replace(node, cost + 1, joined)


def _filters(source: Source, loop: ast.comprehension) -> Iterator[Edits]:
    """A missing `if`, about the comprehension's own variable."""
    last = (loop.ifs or [loop.iter])[-1]
    own = {each.id for each in ast.walk(loop.target) if isinstance(each, ast.Name)}
    for cost, tests in _tests(source, last):
        about = (test for test in tests if own.intersection(test.split()))
        yield source.replace(last, cost - 1, (f"{source.of(last)} if {each}" for each in about))


def _wrapped(source: Source, node: ast.expr) -> Iterator[Edits]:
    parent, text, atom = source.parent[node], source.of(node), source.atom(node)
    if getattr(parent, "iter", None) is node:
        loops = ["range(len({}))", "range({})", "enumerate({})", "{}[:]", "{}[::-1]", "{}[1:]"]
        loops += ("{}[:-1]", "sorted({})", "list({})", "{}.items()", "{}.values()", "{}.split()")
        yield source.replace(node, 3, (each.format(atom) for each in loops))
        return
    is_result = isinstance(parent, (ast.Return, ast.Assign, ast.AnnAssign, ast.AugAssign))
    is_bound = isinstance(parent, (ast.Subscript, ast.Slice)) or (
        isinstance(parent, ast.Call) and source.of(parent.func) == "range"
    )
    is_added = isinstance(getattr(parent, "op", None), ast.Add)
    usual = 0 if is_result or isinstance(parent, ast.Compare) else 1
    number, items = (usual + _UNFIT * (not source.may_be(node, x)) for x in ("number", "items"))
    numbers, holders = source.holding(node, "number"), source.holding(node, "items")

    steps = [f"{source.term(node)} {sign} 1" for sign in "+-"]
    yield source.compute(node, number + (1.5 if is_bound else 4), steps)
    yield source.compute(node, number + 4.5, [f"-{atom}"])
    is_difference = isinstance(getattr(node, "op", None), ast.Sub)
    yield source.replace(node, number + (2 if is_difference else 6), [f"abs({text})"])
    signs = ("{0} * {1}", "{0} + {1}", "{0} - {1}", "{0} / {1}")
    yield source.compute(node, number + 4, (x.format(atom, n) for x in signs for n in numbers))
    means = (f"{atom} / len({name})" for name in holders)
    is_total = text.startswith("sum(") or f" {text} += " in source.text
    yield source.compute(node, number + (2 if is_total else 5), means)
    phrases = source.phrases(node)
    yield source.compute(node, number + 5.5, (x.format(atom, n) for x in signs for n in phrases))
    halves = (f"{atom} {sign} 2" for sign in ("*", "/", "//", "**"))
    yield source.compute(node, number + 6, [*halves, f"1 - {atom}"])
    yield source.compute(
        node, number + (4 if isinstance(node, ast.BinOp) else 8), [f"{atom} ** 0.5"]
    )
    if is_result:
        both = (f"{pick}({name}, {text})" for pick in ("max", "min") for name in numbers)
        yield source.replace(node, number + 4, both)
        names = [each for each in expressions(node) if source.of(each) in numbers]
        for one, other in combinations(sorted(names, key=source.span)[:6], 2):
            yield source.swap(one, other, 6)

    yield source.replace(node, items + 4, (f"{atom}[{n}]" for n in (1, 0, -1)))
    yield source.replace(node, items + (3 if is_bound else 6), [f"len({text})"])
    calls = ("list", "sorted", "tuple", "set", "dict", "sum", "max", "min")
    yield source.replace(node, items + 4, (f"{name}({text})" for name in calls))
    is_alias = isinstance(parent, ast.Assign) and text in source.parameters(node)
    yield source.replace(node, items + 2.5, [f"{text}.copy()"] * is_alias)
    ends = ("[::-1]", "[1:]", "[:-1]", ".copy()", ".lower()", ".strip()")
    yield source.replace(node, items + 4, (atom + each for each in ends))
    yield source.replace(node, items + 5, (f"{atom}[{c}{n}]" for n in numbers for c in ("", ":")))

    yield source.replace(node, 2.5 if is_added else 7 + usual, [f"[{text}]", f"({text},)"])
    yield source.replace(node, 6.5 + usual, (f"{name}({text})" for name in ("int", "str", "float")))
    own = [name for name, takes in source.vocabulary.functions.items() if len(takes) == 1]
    yield source.replace(node, 5 + usual, (f"{name}({text})" for name in own[:20]))
    attributes = source.vocabulary.attributes[:20]
    yield source.replace(node, 7 + usual, (f"{atom}.{name}" for name in attributes))
    yield source.replace(node, 5.5 + usual, (f"{n}[{text}]" for n in holders if n != text))
    given = [n for n in source.parameters(node) if source.vocabulary.is_a(n, "function")]
    applied = (f"{atom} + {name}({each})" for name in given for each in source.names(node))
    yield source.compute(node, number + (2.5 if is_result else 5), applied)


def _replaced(source: Source, node: ast.expr) -> Iterator[Edits]:
    """By a part of itself, a variable, a constant, or an expression from elsewhere in the file."""
    parent, text = source.parent[node], source.of(node)
    is_result = isinstance(parent, (ast.Return, ast.Assign, ast.AnnAssign))
    parts = (each for each in expressions(node) if isinstance(each, (*_VALUES, ast.Compare)))
    usable = [each for each in parts if getattr(source.parent[each], "func", None) is not each]
    yield source.replace(node, 4, (source.atom(x) for x in usable if not isinstance(x, ast.Name)))
    phrases = source.phrases(node)
    yield source.replace(node, 4, (each for each in phrases if f"({text})" in each))
    if isinstance(node, ast.Name) and not is_result:
        yield source.replace(node, 7, phrases)
        return
    yield source.replace(node, 4 if is_result else 5.5, phrases)
    if not isinstance(node, (ast.Name, ast.Constant)):
        yield source.replace(node, 4.5 if is_result else 5.5, source.names(node))
    if is_result:  # a constant anywhere else would fit the cases by chance
        yield source.replace(node, 5, ["0", "1", "None", "[]", "True", "False"])
    if isinstance(parent, ast.Return):
        yield source.replace(node, 5, (f"len({each})" for each in source.parameters(node)))
