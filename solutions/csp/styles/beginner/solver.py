"""Written from the handout alone: long loops, deep copies, and a list as the queue."""

import copy


def conflicts(csp, variable, value, assignment):
    count = 0
    for other in assignment:
        if not csp.allows(variable, value, other, assignment[other]):
            count = count + 1
    return count


def backtracking(csp):
    return backtrack(csp, {}, 0)


def backtrack(csp, assignment, i):
    if i == len(csp.variables):
        return assignment
    var = csp.variables[i]
    for val in csp.domains[var]:
        if conflicts(csp, var, val, assignment) == 0:
            assignment[var] = val
            result = backtrack(csp, assignment, i + 1)
            if result is not None:
                return result
            del assignment[var]
    return None


def forward_check(csp, variable, value, domains):
    new = copy.deepcopy(domains)
    new[variable] = [value]
    for n in csp.neighbours[variable]:
        for b in domains[n]:
            if not csp.allows(variable, value, n, b):
                new[n].remove(b)
        if len(new[n]) == 0:
            return None
    return new


def ac3(csp, domains):
    new = copy.deepcopy(domains)
    queue = []
    for x in csp.variables:
        for y in csp.neighbours[x]:
            queue.append((x, y))
    while len(queue) > 0:
        x, y = queue.pop(0)
        changed = False
        for a in list(new[x]):
            ok = False
            for b in new[y]:
                if csp.allows(x, a, y, b):
                    ok = True
            if not ok:
                new[x].remove(a)
                changed = True
        if new[x] == []:
            return None
        if changed:
            for z in csp.neighbours[x]:
                queue.append((z, x))
    return new


def select_variable(csp, assignment, domains):
    best, best_size, best_degree = None, 0, 0
    for v in csp.variables:
        if v in assignment:
            continue
        degree = len([n for n in csp.neighbours[v] if n not in assignment])
        wins_tie = len(domains[v]) == best_size and degree > best_degree
        if best is None or len(domains[v]) < best_size or wins_tie:
            best, best_size, best_degree = v, len(domains[v]), degree
    return best


def order_values(csp, variable, assignment, domains):
    pairs = []
    for a in domains[variable]:
        count = 0
        for n in csp.neighbours[variable]:
            if n not in assignment:
                for b in domains[n]:
                    if not csp.allows(variable, a, n, b):
                        count += 1
        pairs.append((count, a))
    pairs.sort()
    return [p[1] for p in pairs]


def solve(csp):
    return search(csp, {}, csp.domains)


def search(csp, assignment, domains):
    if len(assignment) == len(csp.variables):
        return assignment
    var = select_variable(csp, assignment, domains)
    for val in order_values(csp, var, assignment, domains):
        new_domains = forward_check(csp, var, val, domains)
        if new_domains is not None:
            new_assignment = copy.deepcopy(assignment)
            new_assignment[var] = val
            result = search(csp, new_assignment, new_domains)
            if result is not None:
                return result
    return None


def min_conflicts(csp, start, steps, rng):
    for _ in range(steps):
        bad = [v for v in csp.variables if conflicts(csp, v, start[v], start) > 0]
        if len(bad) == 0:
            break
        var = rng.choice(bad)
        counts = [conflicts(csp, var, val, start) for val in csp.domains[var]]
        best = [i for i in range(len(counts)) if counts[i] == min(counts)]
        start[var] = csp.domains[var][best[rng.randint(0, len(best) - 1)]]
    return start
