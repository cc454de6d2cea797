"""Two lists whose items belong together, as in `all(0 <= r < m for r, m in zip(rs, ms))`.

Lists that are drawn apart would almost never meet such a precondition.
"""

from __future__ import annotations

import ast
import re

from plygrade.staff.derive.domain import Domain, Domains, narrow
from plygrade.staff.derive.function import Function

_ZIPPED = r"all\(\((.*) for \(?(\w+), (\w+)\)? in zip\((\w+), (\w+)(?:, strict=\w+)?\)\)\)"
_GAP = 9  # the most by which an item differs from its partner


def recognise(function: Function, domains: Domains) -> None:
    """Gives the later of the two lists a `source` that follows the earlier one."""
    for condition in function.preconditions:
        if not (found := re.fullmatch(_ZIPPED, ast.unparse(condition))):
            continue
        test, item_by_list = found[1], {found[4]: found[2], found[5]: found[3]}
        lists = [each for each in domains.values() if each.name in item_by_list]
        if [(each.shape.kind, each.shape.item.kind) for each in lists] != [("list", "int")] * 2:
            continue
        for name, item in item_by_list.items():
            alone = ast.parse(f"all({test} for {item} in {name})", mode="eval").body
            narrow(domains, alone, function.names)
        earlier, later = lists
        partner = item_by_list[earlier.name]
        if ends := _ends(test, item_by_list[later.name], partner, later):
            items = f"inputs.integers({ends}) for {partner} in {earlier.name}"
            later.source = f"inputs.tuples(*[{items}]).map(list)"


def _ends(test: str, item: str, partner: str, domain: Domain) -> str:
    """The range of `item`, or "" if the test does not compare it with `partner`."""

    def below(small: str, large: str) -> re.Match[str] | None:
        return re.search(rf"\b({small} <=? {large}|{large} >=? {small})\b", test)

    if found := below(partner, item):
        return f"{partner}{' + 1' * ('=' not in found[0])}, {partner} + {_GAP}"
    if found := below(item, partner):
        high = f"{partner}{' - 1' * ('=' not in found[0])}"
        low = domain.numbers.low
        return f"{partner} - {_GAP}, {high}" if low is None else f"min({low}, {high}), {high}"
    return ""
