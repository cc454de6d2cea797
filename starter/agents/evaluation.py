"""Evaluation functions: quick guesses at MAX's value, for states that are not searched."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def open_lines(board: str) -> int:
    """The tic-tac-toe lines still open to X, minus those still open to O.

    `board` has the nine cells row by row, each "X", "O" or ".". A line is open to a player
    if the other player has no mark in it.

    >>> open_lines("....X....")
    4
    """
    raise NotImplementedError


PIECE_VALUES = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 8}


def weighted_sum(
    state: Any, features: Sequence[Callable[[Any], float]], weights: Sequence[float]
) -> float:
    """Each feature of `state` times its weight, added up.

    >>> weighted_sum((4, 1, 7), [max, len], [2, -1])
    11
    """
    raise NotImplementedError


def material(board: str, values: Mapping[str, float] = PIECE_VALUES) -> float:
    """White's lead in chess material.

    In `board`, capital letters are White's pieces and small letters are Black's. `values` has
    capital letters as keys. Any other character, and any piece not in `values`, counts for nothing.

    >>> material("4k3/2r5/8/8/8/8/PP6/3QK3")
    5
    """
    raise NotImplementedError
