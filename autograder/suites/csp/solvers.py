"""Every right answer, where there are several. Students do not get this file."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from constraints import CSP, Assignment, Domains


def best_variables(csp: CSP, assignment: Assignment, domains: Domains) -> list[Any]:
    free = [x for x in csp.variables if x not in assignment]
    ranks = {x: (len(domains[x]), -sum(y in free for y in csp.neighbours[x])) for x in free}
    return [x for x in free if ranks[x] == min(ranks.values())]


def best_orders(csp: CSP, x: Any, assignment: Assignment, domains: Domains) -> list[Any]:
    others = [(y, b) for y in csp.neighbours[x] if y not in assignment for b in domains[y]]
    lost = {a: sum(not csp.allows(x, a, *other) for other in others) for a in domains[x]}
    return [
        [*order] for order in permutations(lost) if sorted(order, key=lost.__getitem__) == [*order]
    ]


def _repairs(csp: CSP, now: Assignment) -> Iterator[Assignment]:
    for x in now:
        counts = {a: sum(not csp.allows(x, a, y, now[y]) for y in now) for a in csp.domains[x]}
        if counts[now[x]]:
            yield from ({**now, x: a} for a in counts if counts[a] == min(counts.values()))


def after_repairs(csp: CSP, start: Assignment, steps: int) -> list[Assignment]:
    found = {repr(each): each for each in _repairs(csp, start)} if steps else {}
    ends = [end for each in found.values() for end in after_repairs(csp, each, steps - 1)]
    return list({repr(end): end for end in ends}.values()) or [start]
