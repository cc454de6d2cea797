"""A backgammon player: an evaluation, a search to a fixed depth, and an agent that plays matches.

Every value is MAX's. A `Position` holds each player's checkers as the points that they stand on,
counted from that player's own side, so each number is also the distance left to go.
"""

from __future__ import annotations

from collections import Counter

from plylab import CHANCE, MAX, Decision, Evaluate
from plylab.games.backgammon import BAR, Backgammon, Checkers, Play, Position


def features(checkers: Checkers) -> tuple[int, int, int]:
    """One player's `(pips, blots, made_points)`.

    Pips are the distance that all the checkers have left to go. A blot is a point with exactly
    one checker, and a made point has two or more. The bar is not a point.

    >>> features((25, 13, 6, 6, 6, 2))
    (58, 2, 1)
    """
    raise NotImplementedError


def appraise(state: Position) -> float:
    """An estimate of MAX's value that lies strictly between a loss, -1, and a win, 1.

    A player's standing is `-pips - 4 * blots + 6 * made_points`. With `lead` for MAX's standing
    minus MIN's, the estimate is `lead / (abs(lead) + 50)`.

    >>> appraise(Position((6, 6), (25, 23)))
    0.4791666666666667
    """
    raise NotImplementedError


def best_play(game: Backgammon, state: Position, depth: int, evaluate: Evaluate) -> Decision:
    """The value of `state` when `depth` plays are searched, and any best play for the mover.

    A terminal state is always worth its utility. A player's state with `depth == 0` is worth
    `evaluate(state)`. A chance state is always expanded, and uses no depth. The action is None
    in those three kinds of state. A forced pass, `()`, is a play like any other.

    >>> race = Position((6, 1), (2,), MAX, (6, 1))
    >>> best_play(Backgammon(), race, 1, lambda state: 0)
    Decision(value=1, action=((6, 0), (1, 0)))
    """
    raise NotImplementedError


def choose_play(game: Backgammon, state: Position) -> Play:
    """Your play for `state.mover`, who may be MAX or MIN: one of `game.actions(state)`.

    >>> choose_play(Backgammon(), Position((6, 1), (2,), MAX, (6, 1)))
    ((6, 0), (1, 0))
    """
    raise NotImplementedError
