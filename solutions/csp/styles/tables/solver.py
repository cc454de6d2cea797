"""Asks about every pair of values once, in advance, and then works from numpy tables."""

import numpy as np


def _tables(csp, domains):
    """For each arc (x, y), a matrix that says which of their values can hold together."""
    return {
        (x, y): np.array([[csp.allows(x, a, y, b) for b in domains[y]] for a in domains[x]])
        for x in csp.variables
        for y in csp.neighbours[x]
    }


def _values(domains, alive):
    if all(mask.any() for mask in alive.values()):
        return {x: [domains[x][i] for i in np.flatnonzero(alive[x])] for x in domains}
    return None


def conflicts(csp, variable, value, assignment):
    allowed = [csp.allows(variable, value, y, b) for y, b in assignment.items()]
    return np.sum(~np.array(allowed, dtype=bool))


def backtracking(csp):
    """A generator of all solutions, with the variables that have most neighbours first."""
    tables = _tables(csp, csp.domains)
    order = sorted(csp.variables, key=lambda x: -len(csp.neighbours[x]))

    def solutions(chosen):
        if len(chosen) == len(order):
            yield {x: csp.domains[x][i] for x, i in chosen.items()}
            return
        x = order[len(chosen)]
        for i in range(len(csp.domains[x])):
            if all(tables[x, y][i, chosen[y]] for y in csp.neighbours[x] if y in chosen):
                yield from solutions({**chosen, x: i})

    return next(solutions({}), None)


def forward_check(csp, variable, value, domains):
    domains = {**domains, variable: [value]}
    alive = {y: np.array([csp.allows(variable, value, y, b) for b in domains[y]]) for y in domains}
    return _values(domains, alive)


def ac3(csp, domains):
    """Keeps a stack of the variables that have changed, in place of a queue of arcs."""
    tables, changed = _tables(csp, domains), list(domains)
    alive = {x: np.ones(len(domains[x]), dtype=bool) for x in domains}
    while changed:
        y = changed.pop()
        for x in csp.neighbours[y]:
            kept = alive[x] & (tables[x, y] @ alive[y])
            if kept.sum() < alive[x].sum():
                alive[x] = kept
                changed.append(x)
    return _values(domains, alive)


def select_variable(csp, assignment, domains):
    free = [x for x in csp.variables if x not in assignment]
    degrees = [-len([y for y in csp.neighbours[x] if y in free]) for x in free]
    return free[np.lexsort((degrees, [len(domains[x]) for x in free]))[0]]


def order_values(csp, variable, assignment, domains):
    lost = np.zeros(len(domains[variable]))
    for (x, y), table in _tables(csp, domains).items():
        if x == variable and y not in assignment:
            lost += (~table).sum(axis=1)
    return np.array(domains[variable])[np.argsort(lost)]


def solve(csp):
    """Fewest values first, with no tie rule and no ordering of values."""
    tables = _tables(csp, csp.domains)

    def search(alive, free):
        if not free:
            return {x: values[0] for x, values in _values(csp.domains, alive).items()}
        x = min(free, key=lambda each: alive[each].sum())
        for i in np.flatnonzero(alive[x]):
            after = {y: alive[y] & tables[x, y][i] for y in csp.neighbours[x]}
            after[x] = np.arange(len(alive[x])) == i
            if found := search({**alive, **after}, [y for y in free if y != x]):
                return found
        return None

    return search({x: np.ones(len(csp.domains[x]), dtype=bool) for x in csp.domains}, csp.variables)


def min_conflicts(csp, start, steps, rng):
    generator, current = np.random.default_rng(rng.getrandbits(32)), dict(start)
    for _ in range(steps):
        counts = np.array([conflicts(csp, x, current[x], current) for x in csp.variables])
        if not counts.any():
            break
        x = csp.variables[generator.choice(np.flatnonzero(counts))]
        counts = np.array([conflicts(csp, x, a, current) for a in csp.domains[x]])
        current[x] = csp.domains[x][generator.choice(np.flatnonzero(counts == counts.min()))]
    return current
