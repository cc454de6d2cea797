"""What the code does with a number: looks for it, counts with it, or only computes with it."""

from __future__ import annotations

import ast
import re

from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.outline import names_in

_SOUGHT = r"target|x|v|value|val|item|key|needle|element|elem|pivot|threshold|old|goal|wanted"
_COUNTING = ("While", "range", "Mod", "FloorDiv", "Slice", "RShift", "LShift", "BitAnd", "divmod")


def is_sought(function: Function, domain: Domain, domains: Domains) -> Domain | None:
    """The collection in which this value is looked for."""
    for other in domains.values():
        item = other.shape.parts[0] if other.shape.kind == "dict" else other.shape.item
        if domain.shape in (item, item.item) and other is not domain and not other.source:
            is_text = domain.shape.kind == "str" and f"{domain.name}." in function.text
            is_named = re.fullmatch(_SOUGHT, domain.name) or not (
                domain.shape.kind == "int" or is_text
            )
            return other if is_named and not counts_with(function, domain.name) else None
    return None


def counts_with(function: Function, name: str) -> bool:
    """Whether it is the size of a loop or a table."""
    for node in function.nodes:
        match node:
            case ast.Call(ast.Name("range"), sizes) if name in names_in(*sizes):
                return True
            case ast.BinOp(ast.List(), ast.Mult(), size) if name in names_in(size):
                return True
    return False


def works_on_digits(function: Function) -> bool:
    return function.uses("str") or bool(re.search(r"(//|%)=? 10\b(?! \*\*)", function.text))


def is_plain_arithmetic(function: Function) -> bool:
    """There is no loop, recursion or remainder, which a negative number would upset."""
    is_recursive = any(function.name == getattr(node, "id", "") for node in function.nodes)
    counting = function.uses(*_COUNTING, "Subscript", "str", "bin", "format", "Pow", "math")
    return not (is_recursive or counting or function.uses("List", "JoinedStr"))


def drops_a_sign(function: Function, domains: Domains) -> bool:
    """As in `return abs(a)` or `abs(a * b)`, which only negative arguments make necessary."""
    names = "|".join(domains)
    are_numbers = all(each.shape.is_number for each in domains.values())
    return are_numbers and bool(
        re.search(rf"return abs\(({names})\)|abs\(({names}) [+*] ({names})\)", function.text)
    )


def compares_totals(function: Function) -> bool:
    """Dynamic programming, or a search of every possibility. A greedy method does neither."""
    is_search = function.uses("permutations", "combinations", "product", "cache", "lru_cache")
    is_recursive = any(
        isinstance(node, ast.FunctionDef) and node.name in names_in(*node.body)
        for node in function.nodes
    )
    is_table = re.search(r"\] [-+*] \w|\((cost|total|value) \+ ", function.text) and function.uses(
        "For"
    )
    return bool(
        is_search or is_recursive or (is_table and not function.uses("sorted", "sort", "heappop"))
    )
