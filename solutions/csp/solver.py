"""Solving constraint satisfaction problems.

An `Assignment` is a dict from variables to their values. `Domains` is a dict from every variable
to a list of the values that it may still take. The problems are in constraints.py.
"""

from __future__ import annotations

import random
from collections import deque

from constraints import CSP, Assignment, Domains, Value, Variable


# BEGIN QUESTION conflicts backtracking min_conflicts
def conflicts(csp: CSP, variable: Variable, value: Value, assignment: Assignment) -> int:
    """How many assigned neighbours of `variable` would be in conflict with `variable = value`.

    >>> from constraints import colouring
    >>> conflicts(colouring("A-B A-C A-D"), "A", "r", {"B": "r", "C": "g"})
    1
    """
    # BEGIN SOLUTION
    assigned = [other for other in csp.neighbours[variable] if other in assignment]
    return sum(not csp.allows(variable, value, other, assignment[other]) for other in assigned)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION backtracking
def backtracking(csp: CSP) -> Assignment | None:
    """Any solution, found by assigning one variable at a time; None if there is no solution.

    >>> backtracking(CSP({"A": [2, 1], "B": [1, 2]}, [("A", "<", "B")])) == {"A": 1, "B": 2}
    True
    """

    # BEGIN SOLUTION
    def extend(assignment: Assignment) -> Assignment | None:
        if len(assignment) == len(csp.variables):
            return assignment
        variable = csp.variables[len(assignment)]
        for value in csp.domains[variable]:
            if conflicts(csp, variable, value, assignment) == 0:
                solution = extend({**assignment, variable: value})
                if solution is not None:
                    return solution
        return None

    return extend({})
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION forward_check solve
def forward_check(csp: CSP, variable: Variable, value: Value, domains: Domains) -> Domains | None:
    """New domains in which `variable` has only `value`, and its neighbours only what allows that.

    The answer is None if a neighbour has no value left. `domains` itself must not change.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2], "C": [1, 2]}, [("A", "<", "B"), ("B", "!=", "C")])
    >>> forward_check(csp, "A", 1, csp.domains) == {"A": [1], "B": [2], "C": [1, 2]}
    True
    """
    # BEGIN SOLUTION
    pruned = {**domains, variable: [value]}
    for other in csp.neighbours[variable]:
        pruned[other] = [b for b in domains[other] if csp.allows(variable, value, other, b)]
        if not pruned[other]:
            return None
    return pruned
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION ac3
def ac3(csp: CSP, domains: Domains) -> Domains | None:
    """New domains in which every value has a support in every neighbour's domain.

    The answer is None if a variable has no value left. `domains` itself must not change.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2], "C": [1, 2]}, [("A", "<", "B"), ("B", "!=", "C")])
    >>> ac3(csp, csp.domains) == {"A": [1], "B": [2], "C": [1]}
    True
    """
    # BEGIN SOLUTION
    pruned = dict(domains)
    arcs = deque((x, y) for x in csp.variables for y in csp.neighbours[x])
    while arcs:
        x, y = arcs.popleft()
        supported = [a for a in pruned[x] if any(csp.allows(x, a, y, b) for b in pruned[y])]
        if not supported:
            return None
        if len(supported) < len(pruned[x]):
            pruned[x] = supported
            arcs.extend((z, x) for z in csp.neighbours[x] if z != y)
    return pruned
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION select_variable solve
def select_variable(csp: CSP, assignment: Assignment, domains: Domains) -> Variable:
    """An unassigned variable with the fewest values, and of those the most unassigned neighbours.

    >>> from constraints import colouring
    >>> csp = colouring("A-B B-C")
    >>> select_variable(csp, {}, csp.domains)
    'B'
    """

    # BEGIN SOLUTION
    def rank(variable: Variable) -> tuple[int, int]:
        degree = sum(other not in assignment for other in csp.neighbours[variable])
        return len(domains[variable]), -degree

    return min((each for each in csp.variables if each not in assignment), key=rank)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION order_values solve
def order_values(
    csp: CSP, variable: Variable, assignment: Assignment, domains: Domains
) -> list[Value]:
    """`domains[variable]`, sorted by how many values of unassigned neighbours each one rules out.

    >>> csp = CSP({"A": [3, 1, 2], "B": [1, 2, 3]}, [("A", "<", "B")])
    >>> order_values(csp, "A", {}, csp.domains)
    [1, 2, 3]
    """
    # BEGIN SOLUTION
    unassigned = [other for other in csp.neighbours[variable] if other not in assignment]

    def ruled_out(value: Value) -> int:
        return sum(not csp.allows(variable, value, y, b) for y in unassigned for b in domains[y])

    return sorted(domains[variable], key=ruled_out)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION solve
def solve(csp: CSP) -> Assignment | None:
    """Any solution, found by backtracking with ordering and pruning; None if there is none.

    >>> from constraints import Sudoku
    >>> solve(Sudoku("1.34/.4.2/2..3/43.1"))[0, 1]
    2
    """

    # BEGIN SOLUTION
    def extend(assignment: Assignment, domains: Domains) -> Assignment | None:
        if len(assignment) == len(csp.variables):
            return assignment
        variable = select_variable(csp, assignment, domains)
        for value in order_values(csp, variable, assignment, domains):
            pruned = forward_check(csp, variable, value, domains)
            if pruned is not None:
                solution = extend({**assignment, variable: value}, pruned)
                if solution is not None:
                    return solution
        return None

    return extend({}, csp.domains)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION min_conflicts
def min_conflicts(csp: CSP, start: Assignment, steps: int, rng: random.Random) -> Assignment:
    """The assignment after `steps` repairs of `start`, or after fewer if it becomes a solution.

    A repair picks a variable that is in a conflict, and gives it a value with the fewest conflicts.
    Both choices are made at random with `rng`.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2]}, [("A", "<", "B")])
    >>> min_conflicts(csp, {"A": 2, "B": 1}, 100, random.Random(0)) == {"A": 1, "B": 2}
    True
    """
    # BEGIN SOLUTION
    current = dict(start)
    for _ in range(steps):
        conflicted = [x for x in csp.variables if conflicts(csp, x, current[x], current) > 0]
        if not conflicted:
            break
        variable = rng.choice(conflicted)
        counts = {a: conflicts(csp, variable, a, current) for a in csp.domains[variable]}
        fewest = min(counts.values())
        current[variable] = rng.choice([a for a in counts if counts[a] == fewest])
    return current
    # END SOLUTION


# END QUESTION
