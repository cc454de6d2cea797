"""The places where code picks one of several equals, and the code that picks another."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from plygrade.staff.derive.function import Function
from plygrade.staff.derive.wording import SUPERLATIVE, has_tie_rule

_OPPOSITE = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_ITERATING = ("list", "tuple", "join", "iter", "enumerate", "extend", "deque")


def _code(text: str) -> Any:
    statement = ast.parse(text).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


def other_choices(function: Function) -> Iterator[tuple[Any, ast.AST, str]]:
    """A node, what replaces it, and the kind of choice."""
    for node in function.nodes:
        match node:
            case ast.For(iter=items) | ast.comprehension(iter=items) if function.uses(
                "set", "Set", "SetComp", "frozenset", "keys"
            ):
                if isinstance(
                    items, (ast.Name, ast.BinOp, ast.Call, ast.Subscript)
                ) and "range(" not in ast.unparse(items):
                    yield items, _code(f"__backwards__({ast.unparse(items)})"), "set"
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [items]) if name in _ITERATING:
                if function.uses("set", "Set", "SetComp", "frozenset", "keys"):
                    yield items, _code(f"__backwards__({ast.unparse(items)})"), "set"
            case ast.Call(ast.Name("round"), [value, *_]) if not function.says("half|even"):
                for sign in "+-":
                    yield value, _code(f"({ast.unparse(value)}) {sign} 1e-9"), "rounding"
    if has_tie_rule(function):
        return
    for node in function.nodes:
        yield from ((*change, "tie") for change in _other_tie_breaks(node))
    is_found = function.says(
        r"\b(any|some|index|indices|position|pair|solution|an? \w+ (that|which|whose))\b"
    )
    if is_found and not function.says(SUPERLATIVE):
        loops = (node for node in function.nodes if isinstance(node, ast.For))
        for node in dict.fromkeys(each for loop in loops for each in ast.walk(loop)):
            if (
                isinstance(node, ast.Return)
                and node.value
                and not isinstance(node.value, (ast.Constant, ast.UnaryOp))
            ):
                line = ast.Name(
                    f"if __again__(): {ast.unparse(node)}"
                )  # a name is written as it is
                yield node, line, "second hit"


def _other_tie_breaks(node: ast.AST) -> Iterator[tuple[Any, ast.AST]]:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args, keywords):
            has_key = any(each.arg == "key" for each in keywords)
            if has_key and name in ("max", "min") and len(args) > 1:
                yield node, ast.Call(node.func, args[::-1], keywords)
            elif has_key and name in ("max", "min", "sorted", "nlargest", "nsmallest"):
                yield args[-1], _code(f"list({ast.unparse(args[-1])})[::-1]")
            elif has_key and name == "sort" and isinstance(node.func, ast.Attribute):
                yield (
                    node,
                    _code(f"({ast.unparse(node.func.value)}.reverse(), {ast.unparse(node)})"),
                )
            elif name == "most_common" and isinstance(node.func, ast.Attribute):
                counts = ast.unparse(node.func.value)
                yield node.func.value, _code(f"type({counts})(dict(reversed({counts}.items())))")
            elif name == "index" and isinstance(node.func, ast.Attribute) and len(args) == 1:
                items, item = ast.unparse(node.func.value), ast.unparse(args[0])
                if item.startswith(("max(", "min(")):
                    yield node, _code(f"len({items}) - 1 - {items}[::-1].index({item})")
        case ast.If(test) | ast.IfExp(test):
            for part in test.values if isinstance(test, ast.BoolOp) else [test]:
                match part:
                    case ast.Compare(left, [op], [right]) if type(op) in _OPPOSITE:
                        if _keeps_the_best(node, left, right) or _picks_a_side(node, left, right):
                            yield part, ast.Compare(left, [_OPPOSITE[type(op)]()], [right])


def _keeps_the_best(node: ast.If | ast.IfExp, *sides: ast.expr) -> bool:
    """As in `if len(word) > len(best): best = word`: afterwards, both sides are the same thing."""
    assigned: dict[str, str] = {}
    for statement in node.body if isinstance(node, ast.If) else ():
        if isinstance(statement, ast.Assign):
            target, value = statement.targets[0], statement.value
            are_pairs = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            pairs = zip(target.elts, value.elts, strict=False) if are_pairs else [(target, value)]  # type: ignore[attr-defined]
            assigned |= {ast.unparse(name): ast.unparse(new) for name, new in pairs}
    # Moving the old best to second place, or counting the ties, is not a choice.
    if any(new in assigned or new.startswith(f"{name} ") for name, new in assigned.items()):
        return False
    if isinstance(node, ast.If) and any(
        " == " in ast.unparse(each).split("\n")[0] for each in node.orelse
    ):
        return False

    class After(ast.NodeTransformer):
        def visit(self, part: ast.AST) -> Any:
            new = assigned.get(ast.unparse(part)) if isinstance(part, ast.expr) else None
            return _code(new) if new else self.generic_visit(part)

    for best, candidate in (sides, sides[::-1]):
        before, after = ast.unparse(best), ast.unparse(After().visit(_code(ast.unparse(best))))
        if after != before and (after == ast.unparse(candidate) or before.startswith("len(")):
            return True
        # As in `if value > best[0]: best = (value, item)`.
        if f"({ast.unparse(candidate)}, " in assigned.get(before.removesuffix("[0]"), ""):
            return True
    return False


def _picks_a_side(node: ast.If | ast.IfExp, left: ast.expr, right: ast.expr) -> bool:
    """As in `if table[i - 1][j] >= table[i][j - 1]`, or `a if len(a) > len(b) else b`."""
    one, other = (ast.unparse(side) for side in (left, right))
    are_cells = "][" in one and one.partition("[")[0] == other.partition("[")[0]
    return bool(node.orelse) and (
        are_cells or (one.startswith("len(") and other.startswith("len("))
    )
