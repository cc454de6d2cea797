"""Constraint satisfaction problems to try your solver on. You do not hand in this file."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

Variable: TypeAlias = Any  # a string, a number or a tuple; it may be 0
Value: TypeAlias = Any  # a string or a number; it may be 0
Assignment: TypeAlias = dict[Variable, Value]
Domains: TypeAlias = dict[Variable, list[Value]]
Constraint: TypeAlias = tuple[Variable, str, Variable]

RELATIONS: dict[str, Callable[[Value, Value], bool]] = {
    "!=": operator.ne,
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
}


class CSP:
    """Variables, the values that each may take, and constraints between pairs of variables.

    >>> csp = CSP({"A": [1, 2], "B": [1, 2]}, [("A", "<", "B")])
    >>> csp.variables, csp.domains["A"], csp.neighbours["A"]
    (['A', 'B'], [1, 2], ['B'])
    >>> csp.allows("A", 1, "B", 2), csp.allows("B", 1, "A", 2)
    (True, False)
    """

    def __init__(
        self, domains: Mapping[Variable, Iterable[Value]], constraints: Iterable[Constraint]
    ) -> None:
        self.variables = list(domains)
        self.domains: Domains = {variable: list(values) for variable, values in domains.items()}
        self.constraints = list(constraints)
        self.neighbours: dict[Variable, list[Variable]] = {variable: [] for variable in domains}
        self._relations: dict[tuple[Variable, Variable], Callable[[Value, Value], bool]] = {}
        for x, relation, y in self.constraints:
            if relation not in RELATIONS:
                raise ValueError(f"a relation is one of {list(RELATIONS)}, not {relation!r}")
            if x == y or x not in domains or y not in domains:
                raise ValueError(f"{(x, relation, y)} must join two different variables")
            if y in self.neighbours[x]:
                raise ValueError(f"there are two constraints between {x!r} and {y!r}")
            self._relations[x, y] = RELATIONS[relation]
            self.neighbours[x].append(y)
            self.neighbours[y].append(x)

    def allows(self, x: Variable, a: Value, y: Variable, b: Value) -> bool:
        """Whether x = a and y = b can hold together. If x and y are not neighbours, they can."""
        if (x, y) in self._relations:
            return self._relations[x, y](a, b)
        if (y, x) in self._relations:
            return self._relations[y, x](b, a)
        if x not in self.domains or y not in self.domains:
            raise ValueError(f"allows(x, a, y, b) needs two variables, not {x!r} and {y!r}")
        return True

    def __repr__(self) -> str:
        return f"CSP({self.domains}, {self.constraints})"


class Queens(CSP):
    """n queens, none attacking another. A variable is a column, and its value is the queen's row.

    >>> Queens(4).allows(0, 0, 2, 2)
    False
    """

    def __init__(self, n: int) -> None:
        pairs = itertools.combinations(range(n), 2)
        super().__init__(dict.fromkeys(range(n), range(n)), [(x, "!=", y) for x, y in pairs])

    def allows(self, x: Variable, a: Value, y: Variable, b: Value) -> bool:
        return bool(x == y or (a != b and abs(a - b) != abs(x - y)))

    def __repr__(self) -> str:
        return f"Queens({len(self.variables)})"


class Sudoku(CSP):
    """A 4 by 4 or 9 by 9 puzzle, with "/" between rows and "." for an empty cell.

    A variable is a cell, as (row, column).

    >>> Sudoku("1.../..2./.3../....").domains[1, 2]
    [2]
    """

    def __init__(self, text: str) -> None:
        self.text, rows = text, text.split("/")
        size, box = len(rows), math.isqrt(len(rows))
        if size not in (4, 9) or any(len(row) != size for row in rows):
            raise ValueError('a Sudoku has 4 rows of 4 cells or 9 rows of 9, with "/" between them')
        domains = {
            (row, column): range(1, size + 1) if mark == "." else [int(mark)]
            for row, marks in enumerate(rows)
            for column, mark in enumerate(marks)
        }

        def share_a_group(x: Variable, y: Variable) -> bool:
            same_box = (x[0] // box, x[1] // box) == (y[0] // box, y[1] // box)
            return bool(x[0] == y[0] or x[1] == y[1] or same_box)

        pairs = itertools.combinations(domains, 2)
        super().__init__(domains, [(x, "!=", y) for x, y in pairs if share_a_group(x, y)])

    def __repr__(self) -> str:
        return f"Sudoku({self.text!r})"


def colouring(borders: str, colours: Iterable[Value] = "rgb") -> CSP:
    """A map on which regions that share a border need different colours.

    >>> colouring("A-B B-C", "rg")
    CSP({'A': ['r', 'g'], 'B': ['r', 'g'], 'C': ['r', 'g']}, [('A', '!=', 'B'), ('B', '!=', 'C')])
    """
    pairs = [border.split("-") for border in borders.split()]
    regions = dict.fromkeys(itertools.chain(*pairs), tuple(colours))
    return CSP(regions, [(x, "!=", y) for x, y in pairs])


AUSTRALIA = "WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V"  # the mainland's borders
