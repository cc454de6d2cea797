"""Search by sampling: the UCT rule, random rollouts and Monte Carlo tree search.

Draw every random number from the `rng` that you are given, and never seed it.
"""

from __future__ import annotations

import math
import random
from collections.abc import Mapping

from plylab import CHANCE, MAX, Action, Game, State, Stats

SQRT_2 = math.sqrt(2)

Tally = tuple[float, int]  # (total_reward, visits): a `Stats`, or a plain pair


def uct_score(total_reward: float, visits: int, parent_visits: int, c: float = SQRT_2) -> float:
    """A child's mean reward plus its bonus for exploration; infinite if it has no visits.

    >>> round(uct_score(14, 20, 20), 3)
    1.247
    """
    raise NotImplementedError


def uct_select(children: Mapping[Action, Tally], parent_visits: int, c: float = SQRT_2) -> Action:
    """An action whose child has the highest score. Use `parent_visits` as it is given.

    >>> uct_select({"A": Stats(14, 20), "B": Stats(3, 5)}, 20)
    'B'
    """
    raise NotImplementedError


def draw_outcome(game: Game, state: State, rng: random.Random) -> Action:
    """A helper, if you want it: one outcome of a chance state, drawn by its probability."""
    raise NotImplementedError


def rollout(game: Game, state: State, rng: random.Random) -> float:
    """MAX's utility at the end of one random game from `state`.

    The players move uniformly at random, and chance follows its probabilities.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(1, Min(2, 3)))
    >>> rollout(game, game.initial_state(), random.Random()) in (1, 2, 3)
    True
    """
    raise NotImplementedError


def monte_carlo_value(game: Game, state: State, n: int, rng: random.Random) -> float:
    """The mean of `n` rollouts from `state`.

    >>> from plylab.trees import Max, TreeGame
    >>> game = TreeGame(Max(0, 10))
    >>> round(monte_carlo_value(game, game.initial_state(), 10_000, random.Random()))
    5
    """
    raise NotImplementedError


class Node:
    """A helper, if you want it: a state in the search tree, and the results of its actions."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.visits = 0
        self.children: dict[Action, Node] = {}  # only those that are in the tree so far
        self.stats: dict[Action, Tally] = {}  # rewards are those of the player who moves here


Path = list[tuple[Node, Action]]  # the steps of one iteration, from the root down


def mcts(
    game: Game, state: State, iterations: int, rng: random.Random, c: float = SQRT_2
) -> tuple[Action, dict[Action, Stats]]:
    """A most-visited action in `state`, where MAX or MIN moves, and the `Stats` of the actions.

    The rewards are those of the player who moves in `state`. The visits sum to `iterations`
    (which is at least 2), or to one less. Chance states may come anywhere below.

    >>> from plylab.trees import Min, TreeGame
    >>> game = TreeGame(Min(lose=1, win=-1))
    >>> action, children = mcts(game, game.initial_state(), 100, random.Random())
    >>> action, children[action].total_reward / children[action].visits
    ('win', 1.0)
    """
    raise NotImplementedError


def select(game: Game, root: Node, rng: random.Random, c: float) -> Path:
    """A helper, if you want it: the steps from `root` until one leaves the tree or ends play."""
    raise NotImplementedError


def expand(game: Game, parent: Node, action: Action) -> Node:
    """A helper, if you want it: the child that `action` leads to, added to the tree if new."""
    raise NotImplementedError


def backpropagate(game: Game, path: Path, reward: float) -> None:
    """A helper, if you want it: count one visit, which gave MAX `reward`, at every step."""
    raise NotImplementedError
