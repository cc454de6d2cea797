"""A 2048 player: a search to a fixed depth, and an agent that plays for the leaderboard.

You are MAX, and there is no MIN. `game.rows(state)` is the board, with 0 for an empty cell.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from plylab import CHANCE, Decision, Evaluate, State
from plylab.games import Game2048


def best_swipe(game: Game2048, state: State, depth: int, evaluate: Evaluate) -> Decision:
    """The value of `state` when `depth` swipes are searched, and any best swipe.

    A terminal state is always worth its utility, the score. MAX's state with `depth == 0` is
    worth `evaluate(state)`. A chance state is always expanded, and uses no depth, so the last
    swipe's new tile is placed before `evaluate`. The action is None in those three kinds of state.

    >>> game = Game2048()
    >>> state = game.from_rows("8 _ _ _ / 8 _ _ _ / _ _ _ _ / _ _ _ _")
    >>> round(best_swipe(game, state, 1, game.score).value, 6)
    16.0
    """
    raise NotImplementedError


def choose_swipe(game: Game2048, state: State) -> str:
    """Your swipe: one of `game.actions(state)`.

    >>> game = Game2048()
    >>> choose_swipe(game, game.from_rows("2 4 8 16 / _ _ _ _ / _ _ _ _ / _ _ _ _"))
    'down'
    """
    raise NotImplementedError
