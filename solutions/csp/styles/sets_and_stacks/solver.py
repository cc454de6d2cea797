"""Domains as sets, explicit stacks, sweeps instead of a queue, and ties broken at random."""

import random

_ties = random.Random(0)


def _shuffled(items):
    items = sorted(items, key=repr)
    _ties.shuffle(items)
    return items


def conflicts(csp, variable, value, assignment):
    others = assignment.keys() & csp.neighbours[variable]
    return len({y for y in others if not csp.allows(variable, value, y, assignment[y])})


def backtracking(csp):
    """Checks the whole partial assignment again each time, and takes the variables in any order."""
    order, stack = _shuffled(csp.variables), [{}]
    while stack:
        partial = stack.pop()
        if sum(conflicts(csp, x, a, partial) for x, a in partial.items()):
            continue
        if len(partial) == len(order):
            return partial
        variable = order[len(partial)]
        stack += [partial | {variable: value} for value in _shuffled(csp.domains[variable])]


def forward_check(csp, variable, value, domains):
    new = {y: {b for b in domains[y] if csp.allows(y, b, variable, value)} for y in domains}
    new[variable] = {value}
    return None if set() in new.values() else new


def ac3(csp, domains):
    def supported(x, a):
        return all(any(csp.allows(x, a, y, b) for b in old[y]) for y in csp.neighbours[x])

    old, new = None, {x: set(values) for x, values in domains.items()}
    while new != old:
        old = new
        new = {x: {a for a in old[x] if supported(x, a)} for x in old}
    return new if all(new.values()) else None


def select_variable(csp, assignment, domains):
    free = _shuffled(domains.keys() - assignment.keys())
    free.sort(key=lambda x: sum(y not in assignment for y in csp.neighbours[x]), reverse=True)
    free.sort(key=lambda x: len(domains[x]))
    return free[0]


def order_values(csp, variable, assignment, domains):
    pairs = [(y, b) for y in csp.neighbours[variable] if y not in assignment for b in domains[y]]
    lost = {a: [p for p in pairs if not csp.allows(variable, a, *p)] for a in domains[variable]}
    return tuple(sorted(_shuffled(lost), key=lambda a: len(lost[a])))


def solve(csp):
    """Runs AC-3 once at the start, and tries the values in any order."""
    stack = [({}, ac3(csp, csp.domains))]
    while stack:
        assignment, domains = stack.pop()
        if domains is None:
            continue
        if assignment.keys() == domains.keys():
            return assignment
        x = select_variable(csp, assignment, domains)
        for a in _shuffled(domains[x]):
            stack.append((assignment | {x: a}, forward_check(csp, x, a, domains)))


def min_conflicts(csp, start, steps, rng):
    """Draws variables until one is in a conflict."""
    current = start.copy()
    for _ in range(steps):
        for x in rng.sample(csp.variables, len(csp.variables)):
            if conflicts(csp, x, current[x], current):
                scores = [(conflicts(csp, x, a, current), rng.random(), a) for a in csp.domains[x]]
                current[x] = min(scores)[2]
                break
    return current
