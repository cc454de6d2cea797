"""AlphaGo's search: a tree search that is guided by a prior and a value function."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from plylab import MAX, Game, Stats

State = Any  # whatever the game uses; only the game looks inside
Action = Hashable


def puct_score(
    total_reward: float, visits: int, parent_visits: int, prior: float, c: float
) -> float:
    """A move's mean reward (0 before its first visit) plus a bonus in proportion to its prior.

    >>> puct_score(total_reward=1.5, visits=3, parent_visits=16, prior=0.25, c=2)
    1.0
    """
    raise NotImplementedError


def alphago_search(
    game: Game,
    state: State,
    simulations: int,
    prior: Callable[[State], Mapping[Action, float]],
    value: Callable[[State], float],
    playout: Callable[[State], float],
    mix: float = 0.5,
    c: float = 1.0,
) -> tuple[Action, dict[Action, Stats]]:
    """`(action, children)` after `simulations` descents from `state`, in a game without chance.

    `prior(state)` maps each move to its probability. `value(state)` and `playout(state)` estimate
    MAX's value, and `mix` is the playout's share in a new node's worth. `children` maps the root's
    moves to their `Stats`, with the rewards of the player who moves at the root; moves that were
    never tried may be left out. `action` is a most visited move. The handout gives each step.

    >>> from plylab.trees import Max, TreeGame
    >>> game = TreeGame(Max(lose=-1, win=1))
    >>> hunch = lambda state: {"lose": 0.8, "win": 0.2}
    >>> alphago_search(game, game.initial_state(), 5, hunch, game.evaluate, game.evaluate)[0]
    'win'
    """
    raise NotImplementedError
