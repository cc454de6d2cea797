"""A maze on a grid, written as text."""

from __future__ import annotations

import math
import re

from plylab.problems.problem import Reversible, Successor

Cell = tuple[int, int]  # (row, column), counted from the top left

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
WALL = "#"


class Maze(Reversible):
    """Rows are separated by "/" or white space: S start, G goal, # wall, . floor, 1-9 mud.

    Stepping into mud costs its digit, and any other step costs 1.

    >>> Maze("S5G/#..").successors((0, 0))
    [Successor(action='right', state=(0, 1), cost=5)]
    """

    def __init__(self, text: str) -> None:
        self.rows = tuple(text.replace("/", " ").split())
        if strange := re.search(r"[^SG#.1-9]", "".join(self.rows)):
            raise ValueError(f"a maze is made of S, G, #, . and 1 to 9, not {strange.group()!r}")
        if text.count("S") != 1:
            raise ValueError(f"a maze needs exactly one S, but this one has {text.count('S')}")
        if len({len(row) for row in self.rows}) > 1:
            raise ValueError("the rows of a maze must all have the same length")
        self._marks = {
            (row, column): mark
            for row, marks in enumerate(self.rows)
            for column, mark in enumerate(marks)
            if mark != WALL
        }
        self.states = tuple(self._marks)

    def initial_state(self) -> Cell:
        return next(cell for cell, mark in self._marks.items() if mark == "S")

    def is_goal(self, state: Cell) -> bool:
        return self._mark(state) == "G"

    def successors(self, state: Cell) -> list[Successor]:
        return [Successor(move, cell, self._cost(cell)) for move, cell in self._around(state, 1)]

    def goal_states(self) -> list[Cell]:
        return [cell for cell, mark in self._marks.items() if mark == "G"]

    def predecessors(self, state: Cell) -> list[Successor]:
        return [Successor(move, cell, self._cost(state)) for move, cell in self._around(state, -1)]

    def straight_line(self, state: Cell) -> float:
        """A consistent heuristic: the distance to the nearest goal, straight through the walls."""
        return min((math.dist(state, goal) for goal in self.goal_states()), default=0.0)

    def _around(self, state: Cell, sign: int) -> list[tuple[str, Cell]]:
        self._mark(state)
        row, column = state
        cells = {move: (row + sign * r, column + sign * c) for move, (r, c) in MOVES.items()}
        return [(move, cell) for move, cell in cells.items() if cell in self._marks]

    def _mark(self, state: Cell) -> str:
        if state not in self._marks:
            raise ValueError(f"{state!r:.80} is not an open cell of this maze")
        return self._marks[state]

    def _cost(self, state: Cell) -> int:
        mark = self._mark(state)
        return int(mark) if mark.isdigit() else 1

    def __repr__(self) -> str:
        return f"Maze({'/'.join(self.rows)!r})"
