"""After the textbook: one assignment that is changed and undone, revise, and AC-3 in the search."""

import copy


def conflicts(csp, variable, value, assignment):
    count = 0
    for other, its_value in assignment.items():
        if other != variable and not csp.allows(other, its_value, variable, value):
            count += 1
    return count


def backtracking(csp, assignment=None):
    assignment = {} if assignment is None else assignment
    unassigned = [variable for variable in csp.variables if variable not in assignment]
    if not unassigned:
        return assignment
    variable = unassigned[-1]
    for value in reversed(csp.domains[variable]):
        assignment[variable] = value
        if not conflicts(csp, variable, value, assignment) and backtracking(csp, assignment):
            return assignment
        del assignment[variable]
    return None


def revise(csp, domains, x, y):
    revised = False
    for a in domains[x][:]:
        if not [b for b in domains[y] if csp.allows(x, a, y, b)]:
            domains[x].remove(a)
            revised = True
    return revised


def forward_check(csp, variable, value, domains):
    domains = copy.deepcopy(domains)
    domains[variable] = [value]
    for other in csp.neighbours[variable]:
        revise(csp, domains, other, variable)
    return domains if all(domains.values()) else None


def ac3(csp, domains):
    domains = {variable: values[:] for variable, values in domains.items()}
    queue = [(x, y) for x in domains for y in csp.neighbours[x]]
    while queue:
        x, y = queue.pop(0)
        if revise(csp, domains, x, y):
            if len(domains[x]) == 0:
                return None
            for z in csp.neighbours[x]:
                queue.append((z, x))
    return domains


def select_variable(csp, assignment, domains):
    unassigned = [variable for variable in reversed(csp.variables) if variable not in assignment]
    fewest = min(len(domains[variable]) for variable in unassigned)
    tied = [variable for variable in unassigned if len(domains[variable]) == fewest]
    return max(tied, key=lambda variable: len(set(csp.neighbours[variable]) - set(assignment)))


def order_values(csp, variable, assignment, domains):
    def left(value):
        others = set(csp.neighbours[variable]) - set(assignment)
        return sum(csp.allows(y, b, variable, value) for y in others for b in domains[y])

    return sorted(domains[variable], key=left)[::-1]


def solve(csp):
    assignment = {}

    def backtrack(domains):
        if len(assignment) == len(csp.variables):
            return True
        variable = select_variable(csp, assignment, domains)
        for value in order_values(csp, variable, assignment, domains):
            assignment[variable] = value
            inferred = ac3(csp, {**domains, variable: [value]})
            if inferred and backtrack(inferred):
                return True
            del assignment[variable]
        return False

    return assignment if backtrack(csp.domains) else None


def min_conflicts(csp, start, steps, rng):
    """Changes `start` itself, and breaks ties by shuffling."""
    while steps > 0:
        conflicted = [x for x in start if conflicts(csp, x, start[x], start)]
        if not conflicted:
            return start
        variable = conflicted[rng.randrange(len(conflicted))]
        values = csp.domains[variable]
        rng.shuffle(values)
        start[variable] = min(values, key=lambda value: conflicts(csp, variable, value, start))
        steps -= 1
    return start
