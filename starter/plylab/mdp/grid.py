"""Grid worlds: a robot that sometimes slips sideways."""

from __future__ import annotations

import math

from plylab.mdp.model import MDP

Cell = tuple[int, int]  # row from the top, column from the left

NORTH, EAST, SOUTH, WEST = ACTIONS = range(4)
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Grid:
    """A map, in rows split by `/` or line breaks: `.` is open, `#` a wall, a number an exit.

    A move goes as meant with probability `ahead`, else to its left or right; one that meets a wall
    or the edge stays put. Any action in an open square pays `living_reward`. Any action in an exit
    pays its number, and nothing follows. States are the non-wall squares, in reading order.

    >>> Grid(". . 1 / . # -1").cells
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 2))
    """

    def __init__(
        self, layout: str, living_reward: float = -0.04, ahead: float = 0.8, discount: float = 1.0
    ) -> None:
        self.rows = [row.split() for row in layout.replace("/", "\n").splitlines() if row.strip()]
        self.living_reward, self.ahead, self.discount = living_reward, ahead, discount
        if not 0 <= ahead <= 1:
            raise ValueError(f"ahead is a probability, so it cannot be {ahead!r}")
        widths = [len(row) for row in self.rows]
        if len(set(widths)) > 1:
            raise ValueError(f"the rows of a grid must be equally long, not {widths}")
        squares = {
            (row, column): mark
            for row, marks in enumerate(self.rows)
            for column, mark in enumerate(marks)
            if mark != "#"
        }
        if not squares:
            raise ValueError("a grid needs a square that is not a wall")
        self.cells = tuple(squares)
        self.states = {cell: state for state, cell in enumerate(self.cells)}
        self.exits = {cell: _payoff(mark, cell) for cell, mark in squares.items() if mark != "."}

    def mdp(self) -> MDP:
        return MDP(self.transitions(), self.rewards(), self.discount)

    def transitions(self) -> list[list[list[float]]]:
        """`MDP.transitions`, as lists."""
        return [[self._row(cell, action) for action in ACTIONS] for cell in self.cells]

    def rewards(self) -> list[list[float]]:
        """`MDP.rewards`, as lists."""
        return [[self.exits.get(cell, self.living_reward)] * len(ACTIONS) for cell in self.cells]

    def _row(self, cell: Cell, action: int) -> list[float]:
        row = [0.0] * len(self.cells)
        if cell not in self.exits:
            aside = (1 - self.ahead) / 2
            for turn, probability in ((0, self.ahead), (-1, aside), (1, aside)):
                down, right = _STEPS[(action + turn) % len(ACTIONS)]
                target = (cell[0] + down, cell[1] + right)
                row[self.states.get(target, self.states[cell])] += probability
        return [round(probability, 12) for probability in row]  # 0.1, not 0.09999999999999998

    def __repr__(self) -> str:
        layout = " / ".join(" ".join(row) for row in self.rows)
        return (
            f"Grid({layout!r}, living_reward={self.living_reward}, "
            f"ahead={self.ahead}, discount={self.discount})"
        )


def _payoff(mark: str, cell: Cell) -> float:
    try:
        payoff = float(mark)
    except ValueError:
        payoff = math.nan
    if not math.isfinite(payoff):
        raise ValueError(
            f"{mark!r} in row {cell[0]}, column {cell[1]} is not '.', '#' or a number; "
            "put spaces between the squares"
        )
    return payoff


def four_by_three(living_reward: float = -0.04, ahead: float = 0.8, discount: float = 1.0) -> Grid:
    """The textbook's world: eleven states, one wall and two exits."""
    return Grid(". . . +1 / . # . -1 / . . . .", living_reward, ahead, discount)
