"""The values that one parameter may take, and how a condition narrows them."""

from __future__ import annotations

import ast
import builtins
import re
import string
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from plygrade.staff.derive.function import conjuncts
from plygrade.staff.derive.outline import names_in
from plygrade.staff.derive.shapes import Shape

_FLIPPED = {"Lt": "Gt", "LtE": "GtE", "Gt": "Lt", "GtE": "LtE", "Eq": "Eq"}
_PRINTABLE = string.printable[:95]
_CHARACTERS = {"isdigit": "0123456789", "isalpha": "abzAZ", "islower": "abcz", "isupper": "ABCZ"}


@dataclass
class Range:
    """Each end is a number, or Python that uses other arguments. The tightest one holds."""

    lows: list[Any] = field(default_factory=list)
    highs: list[Any] = field(default_factory=list)

    @property
    def low(self) -> Any:
        return max((each for each in self.lows if not isinstance(each, str)), default=None)

    @property
    def high(self) -> Any:
        return min((each for each in self.highs if not isinstance(each, str)), default=None)


@dataclass
class Domain:
    name: str
    shape: Shape
    others: list[Shape] = field(default_factory=list)  # the rest of a union
    numbers: Range = field(default_factory=Range)  # itself, or the numbers inside it
    fields: dict[int, Range] = field(default_factory=dict)  # of the tuples that it holds, by place
    length: Range = field(default_factory=Range)
    is_grid: bool = False
    rows: str = ""  # Python for how many rows a grid has
    width: int = 0  # of every row
    is_square: bool = False
    is_sorted: bool = False
    is_unique: bool = False
    allowed: list[Any] = field(default_factory=list)  # its values, items or characters
    is_choice: bool = False  # `allowed` lists its values
    item_of: str = ""
    source: str = ""  # an input that stands for all of the above
    item_tests: list[str] = field(default_factory=list)  # functions that each item must pass
    repair: str = ""  # a function that makes a value meet the asserts
    is_graph: bool = False
    nodes: str = ""  # Python for a graph's nodes
    links: str = ""  # statements that make `links`, a dict from each (from, to) to its weight
    is_asserted: bool = False  # a precondition limits its numbers


Domains = dict[str, Domain]


def narrow(domains: Domains, condition: ast.expr, names: dict[str, Any]) -> bool:
    """Returns whether the domains now say all that the condition does."""
    text = ast.unparse(condition)
    for domain in domains.values():
        if _by_form(domain, re.sub(rf"\b{domain.name}\b", "X", text)):
            return True
    product = re.fullmatch(r"len\((\w+)\[0\]\) == len\((\w+)\)", text)
    if product and set(product.groups()) <= set(domains):
        first, second = domains[product[1]], domains[product[2]]
        first.is_grid, second.is_grid, second.rows = True, True, f"len({first.name}[0])"
        return True
    match condition:
        case ast.Compare(left, [ast.In()], [right]) if ast.unparse(left) in domains:
            domain = domains[ast.unparse(left)]
            domain.is_choice = _member(domain, right, domains, names)
            return domain.is_choice
        case ast.Compare(left, [ast.LtE()], [right]) if found := re.fullmatch(
            r"set\((\w+)\)", ast.unparse(left)
        ):
            return found[1] in domains and _member(domains[found[1]], right, {}, names)
        case ast.Compare():
            return _bounds(condition, _ranges(domains), domains, names)
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(test, loops) | ast.ListComp(test, loops)]):
            return _every_item(test, loops, domains, names)
    return False


def _by_form(domain: Domain, text: str) -> bool:
    """`text` has X for the parameter."""
    if text in ("X", "X != []", "X != ''", "len(X)", "len(X) != 0") and domain.shape.has_length:
        domain.length.lows.append(1)
    elif re.fullmatch(r"(list\(X\)|X) == sorted\(X\)|sorted\(X\) == (list\(X\)|X)", text):
        domain.is_sorted = True
    elif order := re.match(r"all\(\((X\[\w( - 1)?\]|\w+) (<=?) (X\[\w( \+ 1)?\]|\w+) for", text):
        if not re.search(r"X\[1:\]|pairwise\(X\)|X\[\w [+-] 1\]", text):
            return False
        domain.is_sorted, domain.is_unique = True, domain.is_unique or order[3] == "<"
    elif text in ("len(set(X)) == len(X)", "len(X) == len(set(X))"):
        domain.is_unique = True
    elif text in ("X == sorted(set(X))", "sorted(set(X)) == X"):
        domain.is_sorted = domain.is_unique = True
    elif re.fullmatch(r"all\(\(len\(\w+\) == len\(X\) for \w+ in X\)\)", text) or text in (
        "len(X) == len(X[0])",
        "len(X[0]) == len(X)",
    ):
        domain.is_square = domain.is_grid = True
    elif re.fullmatch(r"X\[0\]|all\(\(len\(\w+\) == len\(X\[0\]\) for \w+ in X\)\)", text):
        domain.is_grid = True
    elif width := re.fullmatch(r"all\(\(len\(\w+\) == (\d) for \w+ in X\)\)", text):
        domain.width = int(width[1])
    elif (method := re.fullmatch(r"X\.(\w+)\(\)", text)) and method[1] in _CHARACTERS:
        domain.allowed = list(_CHARACTERS[method[1]])
        domain.length.lows.append(1)
    elif ranks := re.fullmatch(r"sorted\(X\) == list\(range\((1, )?len\(X\)( \+ 1)?\)\)", text):
        lists = "inputs.lists(inputs.integers(), max_size=7, unique=True)"
        domain.source = f"{lists}.map(lambda xs: [sorted(xs).index(x){ranks[2] or ''} for x in xs])"
    elif text == "X is not None":
        domain.others = [each for each in domain.others if each.kind != "None"]
    else:
        return False
    return True


def _member(domain: Domain, among: ast.expr, domains: Domains, names: dict[str, Any]) -> bool:
    if ast.unparse(among) in domains:
        domain.item_of = ast.unparse(among)
        return True
    values = _constant(among, names)
    if not isinstance(values, (str, list, tuple, set, frozenset, dict, range)) or len(values) > 99:
        return False
    domain.allowed = sorted(values, key=repr) if isinstance(values, (set, frozenset)) else [*values]
    return True


def _constant(node: ast.expr, names: dict[str, Any]) -> Any:
    try:
        return eval(ast.unparse(node), dict(names))
    except Exception:
        return None


def _ranges(domains: Domains) -> dict[str, tuple[Domain, Range]]:
    """By the Python that they limit."""
    ranges = {}
    for name, domain in domains.items():
        if domain.shape.is_number:
            ranges[name] = domain, domain.numbers
        elif domain.shape.has_length:
            ranges[f"len({name})"] = domain, domain.length
    return ranges


def _bounds(
    test: ast.Compare,
    ranges: dict[str, tuple[Domain, Range]],
    domains: Domains,
    names: dict[str, Any],
) -> bool:
    """In `0 <= i < j < len(xs)`, each term is compared with every later one."""
    if found := re.fullmatch(r"abs\((\w+)\) (<=?) (.*)", ast.unparse(test)):
        both = ast.parse("-({2}) {1} {0} {1} {2}".format(*found.groups()), mode="eval").body
        test = both if isinstance(both, ast.Compare) else test
    terms, operators = [test.left, *test.comparators], [type(op).__name__ for op in test.ops]
    is_whole = True
    for first, second in combinations(range(len(terms)), 2):
        between = set(operators[first:second])
        operator = next((op for op in ("Lt", "Gt", "LtE", "GtE", "Eq") if op in between), "")
        if not between <= {operator, f"{operator}E", "Eq"}:
            return False
        sides = [(terms[first], operator, terms[second])]
        sides.append((terms[second], _FLIPPED[operator], terms[first]))
        sides = [side for side in sides if ast.unparse(side[0]) in ranges]
        # A number follows a length, and a later parameter follows an earlier one.
        sides.sort(key=lambda side: _precedence(*ranges[ast.unparse(side[0])], domains))
        is_kept = sides and _bound(
            *ranges[ast.unparse(sides[-1][0])], *sides[-1][1:], domains, names
        )
        is_whole &= bool(is_kept) or second > first + 1
    return is_whole


def _precedence(domain: Domain, limited: Range, domains: Domains) -> tuple[bool, int]:
    return limited is domain.numbers, list(domains).index(domain.name)


def _bound(
    domain: Domain, limited: Range, op: str, end: ast.expr, domains: Domains, names: dict[str, Any]
) -> bool:
    is_exact = limited is domain.length or not domain.shape.has("float")
    step = {"Lt": -1, "Gt": 1}.get(op, 0) * (1 if is_exact else 0.01)
    if needed := names_in(end) & set(domains):
        if any(domain.name in _followed(domains[each]) for each in needed):
            return False  # each would wait for the other
        if domain.name in needed or names_in(end) - needed - {"len", "min", "max", "sum", "abs"}:
            return False
        value = ast.unparse(end) + (f" {'+' if step > 0 else '-'} {abs(step)}" if step else "")
    elif type(value := _constant(end, names)) in (int, float) and (
        type(value) is int or not is_exact
    ):
        value = round(value + step, 9)
    else:
        return False
    if op != "Lt" and op != "LtE":
        limited.lows.append(value)
    if op != "Gt" and op != "GtE":
        limited.highs.append(value)
    return True


def _followed(domain: Domain) -> set[str]:
    ends = (end for each in (domain.numbers, domain.length) for end in (*each.lows, *each.highs))
    return names_in(*(ast.parse(end) for end in ends if isinstance(end, str)))


def _every_item(
    test: ast.expr, loops: list[ast.comprehension], domains: Domains, names: dict[str, Any]
) -> bool:
    if isinstance(both := loops[0].iter, ast.BinOp) and isinstance(both.op, ast.Add):
        parts = [
            ast.comprehension(loops[0].target, side, [], 0) for side in (both.left, both.right)
        ]
        are_kept = [_every_item(test, [each, *loops[1:]], domains, names) for each in parts]
        return all(are_kept)
    domain = domains.get(ast.unparse(loops[0].iter).removesuffix(".values()"))
    item = ast.unparse(loops[-1].target)
    is_closed = not names_in(test) - names_in(loops[0].target) - set(dir(builtins))
    if domain and domain.shape.item.kind == "record" and len(loops) == 1 and is_closed:
        domain.item_tests.append(f"lambda item: all({ast.unparse(test)} for {item} in [item])")
    if domain and isinstance(target := loops[0].target, ast.Tuple) and len(loops) == 1:
        ranges = {
            ast.unparse(name): (domain, domain.fields.setdefault(place, Range()))
            for place, name in enumerate(target.elts)
        }
        for limit in (each for each in conjuncts(test) if isinstance(each, ast.Compare)):
            _bounds(limit, ranges, domains, names)
    if not domain or not item.isidentifier() or any(loop.ifs for loop in loops):
        return False
    if domain.shape.kind == "str" and not (names_in(test) - {item}) & set(domains):
        passing = f"[{item} for {item} in {_PRINTABLE!r} if {ast.unparse(test)}]"
        allowed = _constant(ast.parse(passing, mode="eval").body, names) or []
        domain.allowed = [c for c in allowed if c in (domain.allowed or allowed)] or domain.allowed
        return bool(allowed)
    is_whole = True
    for part in conjuncts(test):
        match part:
            case ast.Compare(ast.Name(name), [ast.In()], [among]) if name == item:
                is_whole &= _member(domain, among, {}, names)
            case ast.Compare(left, [ast.LtE()], [among]) if ast.unparse(left) == f"set({item})":
                is_whole &= domain.shape.item.kind != "str" and _member(domain, among, {}, names)
            case ast.Compare() if len(loops) == 1 and f"len({item}) ==" in ast.unparse(part):
                alone = ast.unparse(ast.Call(ast.Name("all"), [ast.GeneratorExp(part, loops)], []))
                is_whole &= _by_form(domain, re.sub(rf"\b{domain.name}\b", "X", alone))
            case ast.Compare():
                is_whole &= _bounds(part, {item: (domain, domain.numbers)}, domains, names)
            case _:
                is_whole = False
    return is_whole
