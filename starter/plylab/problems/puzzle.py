"""The 8-puzzle."""

from __future__ import annotations

import random
from collections.abc import Sequence

from plylab.problems.problem import Reversible, Successor

Board = tuple[int, ...]  # nine numbers, row by row from the top left

BLANK = 0
GOAL: Board = (1, 2, 3, 4, 5, 6, 7, 8, BLANK)

_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
_LINES = [slice(0, 3), slice(3, 6), slice(6, 9), *(slice(first, 9, 3) for first in range(3))]

# For each square, the squares to which the blank can move from it.
_MOVES = [
    {"down": 3, "right": 1},
    {"down": 4, "left": 0, "right": 2},
    {"down": 5, "left": 1},
    {"up": 0, "down": 6, "right": 4},
    {"up": 1, "down": 7, "left": 3, "right": 5},
    {"up": 2, "down": 8, "left": 4},
    {"up": 3, "right": 7},
    {"up": 4, "left": 6, "right": 8},
    {"up": 5, "left": 7},
]


def parse_board(board: str | Sequence[int]) -> Board:
    """A board from text, with "_" for the blank, or from nine numbers.

    >>> parse_board("123/8_4/765")
    (1, 2, 3, 8, 0, 4, 7, 6, 5)
    """
    marks = "".join(board.replace("/", "").split()) if isinstance(board, str) else board
    digits = [str(mark).replace("_", "0") for mark in marks]
    if sorted(digits) != list("012345678"):
        raise ValueError(
            f"a board has the tiles 1 to 8 and a blank, once each, as in '123/456/78_': {board!r}"
        )
    return tuple(map(int, digits))


def board_text(board: Board) -> str:
    """The inverse of `parse_board`."""
    return "/".join("".join(str(tile or "_") for tile in board[row]) for row in _LINES[:3])


def slides(board: Board) -> list[Successor]:
    """The moves on any nine squares with one blank. An action says which way the *blank* goes."""
    blank = board.index(BLANK)
    steps = []
    for action, square in _MOVES[blank].items():
        after = list(board)
        after[blank], after[square] = after[square], BLANK
        steps.append(Successor(action, tuple(after), 1))
    return steps


class EightPuzzle(Reversible):
    """Slide tiles until `start` has become `goal`. A state is a `Board`; each move costs 1.

    >>> EightPuzzle("123/456/7_8").successors((1, 2, 3, 4, 5, 6, 7, 0, 8))[-1]
    Successor(action='right', state=(1, 2, 3, 4, 5, 6, 7, 8, 0), cost=1)
    """

    def __init__(self, start: str | Sequence[int], goal: str | Sequence[int] = GOAL) -> None:
        self.start, self.goal = parse_board(start), parse_board(goal)

    @classmethod
    def scrambled(cls, moves: int, rng: random.Random, goal: Board = GOAL) -> EightPuzzle:
        """Random moves from `goal`, none undoing the one before. The way back may be shorter."""
        before = board = goal
        for _ in range(moves):
            choices = [step.state for step in slides(board) if step.state != before]
            before, board = board, rng.choice(choices)
        return cls(board, goal)

    def initial_state(self) -> Board:
        return self.start

    def is_goal(self, state: Board) -> bool:
        return state == self.goal

    def successors(self, state: Board) -> list[Successor]:
        return slides(state)

    def goal_states(self) -> list[Board]:
        return [self.goal]

    def predecessors(self, state: Board) -> list[Successor]:
        return [step._replace(action=_OPPOSITE[step.action]) for step in slides(state)]

    def out_of_line(self, state: Board) -> int:
        """A consistent heuristic: tiles in the wrong row plus tiles in the wrong column."""
        return sum(len({*state[line]} - {*self.goal[line], BLANK}) for line in _LINES)

    def __repr__(self) -> str:
        return f"EightPuzzle({board_text(self.start)!r}, goal={board_text(self.goal)!r})"
