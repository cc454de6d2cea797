"""Solving constraint satisfaction problems.

An `Assignment` is a dict from variables to their values. `Domains` is a dict from every variable
to a list of the values that it may still take. The problems are in constraints.py.
"""

from __future__ import annotations

import random
from collections import deque

from constraints import CSP, Assignment, Domains, Value, Variable


def conflicts(csp: CSP, variable: Variable, value: Value, assignment: Assignment) -> int:
    """How many assigned neighbours of `variable` would be in conflict with `variable = value`.

    >>> from constraints import colouring
    >>> conflicts(colouring("A-B A-C A-D"), "A", "r", {"B": "r", "C": "g"})
    1
    """
    raise NotImplementedError


def backtracking(csp: CSP) -> Assignment | None:
    """Any solution, found by assigning one variable at a time; None if there is no solution.

    >>> backtracking(CSP({"A": [2, 1], "B": [1, 2]}, [("A", "<", "B")])) == {"A": 1, "B": 2}
    True
    """

    raise NotImplementedError


def forward_check(csp: CSP, variable: Variable, value: Value, domains: Domains) -> Domains | None:
    """New domains in which `variable` has only `value`, and its neighbours only what allows that.

    The answer is None if a neighbour has no value left. `domains` itself must not change.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2], "C": [1, 2]}, [("A", "<", "B"), ("B", "!=", "C")])
    >>> forward_check(csp, "A", 1, csp.domains) == {"A": [1], "B": [2], "C": [1, 2]}
    True
    """
    raise NotImplementedError


def ac3(csp: CSP, domains: Domains) -> Domains | None:
    """New domains in which every value has a support in every neighbour's domain.

    The answer is None if a variable has no value left. `domains` itself must not change.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2], "C": [1, 2]}, [("A", "<", "B"), ("B", "!=", "C")])
    >>> ac3(csp, csp.domains) == {"A": [1], "B": [2], "C": [1]}
    True
    """
    raise NotImplementedError


def select_variable(csp: CSP, assignment: Assignment, domains: Domains) -> Variable:
    """An unassigned variable with the fewest values, and of those the most unassigned neighbours.

    >>> from constraints import colouring
    >>> csp = colouring("A-B B-C")
    >>> select_variable(csp, {}, csp.domains)
    'B'
    """

    raise NotImplementedError


def order_values(
    csp: CSP, variable: Variable, assignment: Assignment, domains: Domains
) -> list[Value]:
    """`domains[variable]`, sorted by how many values of unassigned neighbours each one rules out.

    >>> csp = CSP({"A": [3, 1, 2], "B": [1, 2, 3]}, [("A", "<", "B")])
    >>> order_values(csp, "A", {}, csp.domains)
    [1, 2, 3]
    """
    raise NotImplementedError


def solve(csp: CSP) -> Assignment | None:
    """Any solution, found by backtracking with ordering and pruning; None if there is none.

    >>> from constraints import Sudoku
    >>> solve(Sudoku("1.34/.4.2/2..3/43.1"))[0, 1]
    2
    """

    raise NotImplementedError


def min_conflicts(csp: CSP, start: Assignment, steps: int, rng: random.Random) -> Assignment:
    """The assignment after `steps` repairs of `start`, or after fewer if it becomes a solution.

    A repair picks a variable that is in a conflict, and gives it a value with the fewest conflicts.
    Both choices are made at random with `rng`.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2]}, [("A", "<", "B")])
    >>> min_conflicts(csp, {"A": 2, "B": 1}, 100, random.Random(0)) == {"A": 1, "B": 2}
    True
    """
    raise NotImplementedError
