"""Exact search in games: minimax, alpha-beta, expectimax and expectiminimax.

Every value is MAX's. `depth` counts the players' moves that are left, and None means no limit.

- A terminal state is always worth its utility.
- A player's state with `depth == 0` is worth `evaluate(state)`.
- A chance state is always expanded, and uses no depth.

Turns need not alternate: ask `game.player(state)` who moves. A `Decision` holds a value and any
best action, or None where no move is chosen. An action may be 0 or "", so compare with `is None`.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from plylab import CHANCE, MAX, MIN, Action, Decision, Evaluate, Game, Policy, State


def one_less(depth: int | None) -> int | None:
    """The depth that is left after a player's move."""
    return None if depth is None else depth - 1


def estimate(state: State, evaluate: Evaluate | None) -> float:
    """`evaluate(state)`, with a clear error if there is no `evaluate`."""
    if evaluate is None:
        raise ValueError("the search reached its depth limit, but was given no `evaluate`")
    return evaluate(state)


def expected_value(outcomes: Sequence[tuple[float, float]]) -> float:
    """The expectation of `(value, probability)` pairs.

    >>> expected_value([(8, 0.25), (4, 0.75)])
    5.0
    """
    raise NotImplementedError


def minimax(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> Decision:
    """The value of `state` and a best move for whoever is to play, in a game without chance.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(left=Min(3, 9), right=Min(2, 7)))
    >>> minimax(game, game.initial_state()).action
    'left'
    """
    raise NotImplementedError


def alpha_beta(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> Decision:
    """What `minimax` gives, without reading the leaves that cannot change it.

    Prune at every level, the root included.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(left=Min(3, 9), right=Min(2, 7)))
    >>> alpha_beta(game, game.initial_state()).action  # and the 7 is never read
    'left'
    """
    raise NotImplementedError


def search_window(
    game: Game,
    state: State,
    depth: int | None,
    evaluate: Evaluate | None,
    alpha: float,
    beta: float,
) -> Decision:
    """A helper, if you want it: search when MAX can get `alpha` elsewhere, and MIN `beta`.

    A value between the two is exact. Any other is only a bound, since play will not come here.
    """
    raise NotImplementedError


def expectimax(
    game: Game,
    state: State,
    depth: int | None = None,
    evaluate: Evaluate | None = None,
    opponent: Policy | None = None,
) -> Decision:
    """The value of `state` and MAX's best move, when MIN plays at random.

    `opponent(state)` gives MIN's `(action, probability)` pairs, in any order, and may leave out
    moves that it never plays. Without it, MIN's moves are equally likely. They use depth either
    way. Only MAX chooses, so the action is None at any other state.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(left=Min(3, 5), right=Min(2, 8)))
    >>> expectimax(game, game.initial_state())
    Decision(value=5.0, action='right')
    """
    raise NotImplementedError


def uniform(actions: Sequence[Action]) -> list[tuple[Action, float]]:
    """A helper, if you want it: each action paired with the same probability."""
    raise NotImplementedError


def value(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> float:
    """The value of any state: terminal, MAX's, MIN's or chance's. MIN plays its best.

    >>> from plylab.trees import Chance, Max, Min, TreeGame
    >>> game = TreeGame(Max(1, Chance((0.5, Min(2, 9)), (0.5, 4))))
    >>> value(game, game.initial_state())
    3.0
    """
    raise NotImplementedError


def max_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a state in which MAX moves."""
    raise NotImplementedError


def min_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a state in which MIN moves."""
    raise NotImplementedError


def chance_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a chance state."""
    raise NotImplementedError


def expectiminimax(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> Decision:
    """The value of `state` and a best move for whoever is to play, in a game with chance.

    >>> from plylab.trees import Chance, Max, Min, TreeGame
    >>> game = TreeGame(Max(stay=1, flip=Chance((0.5, Min(2, 9)), (0.5, 4))))
    >>> expectiminimax(game, game.initial_state())
    Decision(value=3.0, action='flip')
    """
    raise NotImplementedError
