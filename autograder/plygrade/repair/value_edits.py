"""Edits that do something more, or something else, to a value or a condition."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import permutations

from plygrade.repair.expression_edits import expressions
from plygrade.repair.source import Edits, Source

_VALUES = (ast.Name, ast.Call, ast.Subscript, ast.Attribute, ast.BinOp, ast.ListComp)
_MOST_NAMES = 8  # to combine in pairs


def value_edits(source: Source, node: ast.expr) -> Iterator[Edits]:
    parent = source.parent[node]
    if _is_condition(source, node):
        yield from _conditions(source, node)
    elif isinstance(node, ast.Compare):
        yield source.replace(node, 5, [f"not {source.of(node)}"])
    is_read = not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
    if isinstance(node, ast.Subscript):
        yield source.replace(node, 4, [source.atom(node.value)])
        is_variable = is_read and isinstance(node.slice, ast.Name)
        yield source.replace(node, 5.5, [source.atom(node.slice)] if is_variable else [])
    is_unused = isinstance(parent, ast.Expr) or getattr(parent, "func", None) is node
    if is_read and isinstance(node, _VALUES) and not is_unused:
        yield from _wrapped(source, node)
        yield from _replaced(source, node)


def _is_condition(source: Source, node: ast.expr) -> bool:
    parent = source.parent[node]
    is_test = getattr(parent, "test", None) is node or node in getattr(parent, "ifs", ())
    return is_test or isinstance(parent, ast.BoolOp)


def _conditions(source: Source, node: ast.expr) -> Iterator[Edits]:
    text, names = source.of(node), source.names(node)
    tight = f"({text})" if isinstance(node, (ast.BoolOp, ast.IfExp)) else text
    yield source.replace(node, 3.5, [f"not {tight}"])
    yield source.replace(node, 5.5, ["True", "False"])
    if isinstance(node, ast.UnaryOp):
        inner = source.term(node.operand)
        yield source.replace(node, 2, [f"{inner} is None", f"{inner} == 0"])
    elif isinstance(node, ast.Compare):
        left = node.left
        is_length = isinstance(left, ast.Call) and len(left.args) == 1
        inner = source.term(left.args[0] if isinstance(left, ast.Call) and is_length else left)
        is_literal = isinstance(node.comparators[0], (ast.Constant, ast.List, ast.Tuple))
        yield source.replace(node, 2.5 if is_literal else 7, [f"not {inner}", inner])
    elif not isinstance(node, ast.BoolOp):
        tests = ("is not None", "is None", "> 0", "== 0", "> 1")
        cost = 1 if isinstance(node, ast.Name) else 4.5
        yield source.replace(node, cost, (f"{source.term(node)} {test}" for test in tests))
    simple = [test for name in names for test in (name, f"not {name}", f"{name} is None")]
    pairs = list(permutations(names[:_MOST_NAMES], 2))
    tests = ("{} != {}", "{} < {}", "{} == {}", "{} not in {}", "{} < len({})")
    compared = [test.format(*pair) for test in tests for pair in pairs]
    is_part = isinstance(source.parent[node], ast.BoolOp)
    for cost, extras in ((5, simple), (6, compared)):
        joined = (f"{each} {word} {tight}" for each in extras for word in ("and", "or"))
        yield source.replace(node, cost + 2, joined if not is_part else ())
        yield source.replace(node, cost, extras)


def _wrapped(source: Source, node: ast.expr) -> Iterator[Edits]:
    parent, names = source.parent[node], source.names(node)
    text, term, atom = source.of(node), source.term(node), source.atom(node)
    is_object = isinstance(parent, (ast.Attribute, ast.Subscript)) and parent.value is node
    if is_object:
        yield source.replace(node, 7, (f"{atom}[{n}]" for n in (0, 1, -1)))
        return
    is_bound = isinstance(parent, (ast.Subscript, ast.Slice)) or (
        isinstance(parent, ast.Call) and source.of(parent.func) == "range"
    )
    is_result = isinstance(parent, (ast.Return, ast.Assign, ast.AugAssign))
    is_looped = getattr(parent, "iter", None) is node
    is_added = isinstance(getattr(parent, "op", None), ast.Add)
    usual = 0 if is_result or isinstance(parent, ast.Compare) else 1.5
    if is_looped:
        loops = ["range(len({}))", "range({})", "enumerate({})", "{}[:]", "{}[::-1]", "{}[1:]"]
        loops += ("{}[:-1]", "sorted({})", "list({})", "{}.items()", "{}.values()", "{}.split()")
        yield source.replace(node, 3, (each.format(atom) for each in loops))
        return
    yield source.compute(node, 2.5 if is_bound else 4 + usual / 2, [f"{term} + 1", f"{term} - 1"])
    yield source.replace(node, 2.5 if is_added else 6 + usual, [f"[{text}]", f"({text},)"])
    yield source.replace(node, 4 + usual, (f"{atom}[{n}]" for n in (1, 0, -1)))
    yield source.compute(node, 5.5 + usual, [f"-{atom}"])
    yield source.replace(node, 4 if is_bound else 6.5, [f"len({text})"])
    calls = ("list", "abs", "sorted", "int", "str", "tuple", "set", "float", "sum", "max", "min")
    yield source.replace(node, 4.5 + usual, (f"{name}({text})" for name in calls))
    ends = ("[::-1]", "[1:]", "[:-1]", ".copy()", ".lower()", ".strip()")
    yield source.replace(node, 4.5 + usual, (atom + each for each in ends))
    own = (name for name in source.vocabulary.functions[:20])
    yield source.replace(node, 7, (f"{name}({text})" for name in own))
    attributes = source.vocabulary.attributes[:20]
    yield source.replace(node, 6 + usual, (f"{atom}.{name}" for name in attributes))
    yield source.replace(node, 6 + usual, (f"{atom}[{c}{n}]" for n in names for c in ("", ":")))
    yield source.replace(node, 5.5 + usual, (f"{n}[{text}]" for n in names if n != text))
    sums = ("{0} * {1}", "{0} + {1}", "{0} - {1}", "{0} / {1}", "{0} / len({1})")
    yield source.compute(node, 5 + usual, (x.format(atom, n) for x in sums for n in names))
    yield source.compute(node, 7 + usual, (f"{atom} {x} 2" for x in ("*", "/", "//", "**")))
    if is_result:
        both = (f"{pick}({name}, {text})" for pick in ("max", "min") for name in names)
        yield source.replace(node, 6, both)


def _replaced(source: Source, node: ast.expr) -> Iterator[Edits]:
    """By a variable, a constant, or another expression of the same function."""
    parent = source.parent[node]
    is_result = isinstance(parent, (ast.Return, ast.Assign))
    if not isinstance(node, ast.Name):
        yield source.replace(node, 4.5 if is_result else 6, source.names(node))
    if isinstance(parent, (ast.Attribute, ast.Subscript)) and parent.value is node:
        return
    if not isinstance(parent, ast.Compare):  # a constant there would fit the cases by chance
        yield source.replace(
            node, 5 + 2 * (not is_result), ["0", "1", "None", "[]", "True", "False"]
        )
    scope = source.scope(node)
    if scope not in source.values:
        inside = (each for each in source.statements if source.scope(each) is scope)
        found = (each for statement in inside for each in expressions(statement))
        values = [each for each in found if isinstance(each, _VALUES[1:])]
        usable = (v for v in values if getattr(source.parent[v], "func", None) is not v)
        source.values[scope] = [source.atom(v) for v in usable if v.lineno == v.end_lineno][:40]
    yield source.replace(node, 5.5 if is_result else 6.5, source.values[scope])
    if isinstance(parent, ast.Return):
        yield source.replace(node, 5, (f"len({each})" for each in source.parameters(node)))
