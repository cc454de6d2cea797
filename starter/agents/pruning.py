"""Searching less of the tree: two ways that risk a wrong value, and one that does not.

Every value is MAX's, and MIN plays its best. The searches go to the end of the game. Turns need
not alternate: ask `game.player(state)`. An action may be 0 or "", so compare with `is None`.
Actions may have no order, so never compare them to break a tie.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from plylab import CHANCE, MAX, Decision, Game

State = Any  # whatever the game uses; only the game looks inside
Action = Hashable
Evaluate = Callable[[State], float]  # an estimate of MAX's value


def drop_unlikely(
    outcomes: Sequence[tuple[Action, float]], threshold: float
) -> list[tuple[Action, float]]:
    """The outcomes with a probability of at least `threshold`, rescaled to sum to 1.

    If there are none, keep the likeliest outcome, or all that tie for it.

    >>> drop_unlikely([("sun", 0.6), ("rain", 0.2), ("snow", 0.1), ("fog", 0.1)], 0.5)
    [('sun', 1.0)]
    """
    raise NotImplementedError


def likely_search(game: Game, state: State, threshold: float) -> Decision:
    """The value of `state` if only the outcomes that `drop_unlikely` keeps could happen.

    Do not search the others. The action is any best one, and None in a terminal or chance state.

    >>> from plylab.trees import Chance, Max, TreeGame
    >>> game = TreeGame(Max(walk=4, jump=Chance((0.99, 5), (0.01, -900))))
    >>> likely_search(game, game.initial_state(), 0.05)
    Decision(value=5.0, action='jump')
    """
    raise NotImplementedError


def promising_actions(game: Game, state: State, evaluate: Evaluate, margin: float) -> list[Action]:
    """The moves whose prediction is at most `margin` worse, for the mover, than the best one.

    A move's prediction is the utility of the state it leads to if that is terminal, and
    otherwise `evaluate` of that state.

    >>> from plylab.trees import Min, TreeGame
    >>> game = TreeGame(Min(a=3, b=9, c=5))
    >>> promising_actions(game, game.initial_state(), game.evaluate, 2)
    ['a', 'c']
    """
    raise NotImplementedError


def selective_search(game: Game, state: State, evaluate: Evaluate, margin: float) -> Decision:
    """The value of `state` if both players made only promising moves, in a game without chance.

    Do not search the other moves. The action is any best promising one; None in a terminal state.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(obvious=Min(4, 5, estimate=6), subtle=Min(8, 9, estimate=1)))
    >>> selective_search(game, game.initial_state(), game.evaluate, 2)
    Decision(value=4, action='obvious')
    """
    raise NotImplementedError


def star1(game: Game, state: State, low: float, high: float) -> Decision:
    """The exact value of `state`, pruned at MAX, MIN and chance states alike.

    Every utility lies between `low` and `high`, and every probability is above 0. The action is
    any best one, and None in a terminal or chance state.

    >>> from plylab.trees import Chance, Max, TreeGame
    >>> game = TreeGame(Max(sure=7, gamble=Chance((0.5, 2), (0.5, 9))))
    >>> star1(game, game.initial_state(), 0, 10)  # and the 9 is never read
    Decision(value=7, action='sure')
    """
    raise NotImplementedError
