"""The places where code picks one of several equals, and the code that picks another."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import Any

from plygrade.staff.derive.freedom import Freedom
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.outline import names_in
from plygrade.staff.derive.wording import BEST, SUPERLATIVE

CHOOSER = "__chooser__"
_ITERATING = ("list", "tuple", "join", "iter", "enumerate", "extend", "deque")
_RANKING = ("max", "min", "sorted", "nlargest", "nsmallest")
_FINDS = r"\b(any|some|index|indices|position|pair|solution|an? \w+ (that|which|whose))\b"


class Chooser:
    """Changed code asks it at each choice. With a `turn` of 0, it always chooses the other way."""

    def __init__(self) -> None:
        self.start(0)

    def start(self, turn: int) -> None:
        self.turn, self.asked = turn, 0

    def other(self) -> bool:
        self.asked += 1
        return self.turn in (0, self.asked)

    def again(self) -> bool:
        """False at the first hits of a search."""
        self.asked += 1
        return self.asked > 1 + self.turn

    def mixed(self, items: Any) -> list[Any]:
        listed = list(items)
        self.asked += len(listed)
        cut = self.turn % max(1, len(listed))
        return listed[cut:] + listed[:cut] if self.turn else listed[::-1]

    def from_set(self, items: Any) -> Any:
        return self.mixed(items) if isinstance(items, (set, frozenset)) else items

    def by_head(self, key: Any = None) -> Any:
        """The later parts of a key such as (cost, node) only break ties."""

        def head(item: Any) -> Any:
            value = key(item) if key else item
            return value[0] if type(value) is tuple and value else value

        return head


def _code(text: str) -> Any:
    statement = ast.parse(text).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


def _asking(method: str, *nodes: ast.AST) -> Any:
    return _code(f"{CHOOSER}.{method}({', '.join(map(ast.unparse, nodes))})")


def other_choices(function: Function, freedom: Freedom) -> Iterator[tuple[Any, ast.AST, str]]:
    """A node, what replaces it, and the kind of choice."""
    has_sets = function.uses("set", "Set", "SetComp", "frozenset", "keys")
    for node in function.nodes:
        match node:
            case ast.For(iter=items) | ast.comprehension(iter=items) if has_sets:
                if "range(" not in ast.unparse(items):
                    yield items, _asking("from_set", items), "set"
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [items]) if name in _ITERATING:
                if has_sets:
                    yield items, _asking("from_set", items), "set"
            case ast.Call(ast.Name("round"), [value, *_]) if not function.says("half|even"):
                for sign in "+-":
                    yield value, _code(f"({ast.unparse(value)}) {sign} 1e-9"), "rounding"
    if freedom.has_tie_rule:
        return
    for node in function.nodes:
        kind = "best" if re.match(r"(max|min)\(", ast.unparse(node)) else "tie"
        is_open = freedom.may_differ or (kind == "best" and function.says(BEST))
        yield from ((*each, kind) for each in _other_tie_breaks(node, is_open))
        yield from _other_sides(node, freedom.may_differ)
    is_search = function.says(_FINDS) and not function.says(SUPERLATIVE)
    may_be_absent = function.returns.has("None") and function.returns.has("record", "list")
    if is_search or ((freedom.allows_several or may_be_absent) and not function.says(BEST)):
        yield from ((*each, "second hit") for each in _later_hits(function))


def _later_hits(function: Function) -> Iterator[tuple[Any, ast.AST]]:
    loops = (node for node in function.nodes if isinstance(node, (ast.For, ast.While)))
    for node in dict.fromkeys(each for loop in loops for each in ast.walk(loop)):
        is_found = isinstance(node, ast.Return) and node.value
        if is_found and not isinstance(node.value, (ast.Constant, ast.UnaryOp)):  # type: ignore[attr-defined]
            line = f"if {CHOOSER}.again(): {ast.unparse(node)}"
            yield node, ast.Name(line)  # a name is written as it is


def _other_tie_breaks(node: ast.AST, is_open: bool) -> Iterator[tuple[Any, ast.AST]]:
    """Where the docstring hints at several answers, more of the code counts as a choice."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name) as called, args, keywords):
            keys = [each.value for each in keywords if each.arg == "key"]
            if is_open:
                keywords = [each for each in keywords if each.arg != "key"]
                keywords.append(ast.keyword("key", _asking("by_head", *keys)))
            owner = ast.unparse(called).removesuffix(f".{name}")
            if name in _RANKING and args and (keys or is_open):
                is_spread = name in ("max", "min") and len(args) > 1
                items = _asking("mixed", ast.List(args) if is_spread else args[-1])
                yield node, ast.Call(called, [*args[: -1 * (not is_spread)], items], keywords)
            elif name == "sort" and (keys or is_open):
                mix = f"{owner}.__init__({CHOOSER}.mixed({owner}))"
                yield node, _code(f"({mix}, {ast.unparse(ast.Call(called, args, keywords))})")
            elif name == "most_common":
                counts = f"type({owner})(dict({CHOOSER}.mixed({owner}.items())))"
                yield node, ast.Call(_code(f"{counts}.most_common"), args, [])
            elif name == "next" and args and is_open:
                yield args[0], _code(f"iter({CHOOSER}.mixed({ast.unparse(args[0])}))")
            elif name == "index" and args and ast.unparse(args[0]).startswith(("max(", "min(")):
                yield node, _code(f"len({owner}) - 1 - {owner}[::-1].index({ast.unparse(args[0])})")


def _other_sides(node: ast.AST, is_open: bool) -> Iterator[tuple[Any, ast.AST, str]]:
    if not isinstance(node, (ast.If, ast.IfExp)):
        return
    for part in node.test.values if isinstance(node.test, ast.BoolOp) else [node.test]:
        match part:
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                equal = f"({ast.unparse(left)}) == ({ast.unparse(right)})"
                flipped = _code(f"({ast.unparse(part)}) != ({equal} and {CHOOSER}.other())")
                if _keeps_the_best(node, left, right) or _picks_a_side(node, left, right):
                    yield part, flipped, "best"
                elif is_open and _updates(node, part):
                    yield part, flipped, "doubtful"


def _updates(node: ast.If | ast.IfExp, test: ast.Compare) -> bool:
    """It sets what it has just compared."""
    body = node.body if isinstance(node, ast.If) else []
    targets = [each.targets[0] for each in body if isinstance(each, ast.Assign)]
    parts = (part for each in targets for part in getattr(each, "elts", [each]))
    return any(ast.unparse(part).partition("[")[0] in names_in(test) for part in parts)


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
