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


# BEGIN QUESTION expected_value
def expected_value(outcomes: Sequence[tuple[float, float]]) -> float:
    """The expectation of `(value, probability)` pairs.

    >>> expected_value([(8, 0.25), (4, 0.75)])
    5.0
    """
    # BEGIN SOLUTION
    return sum(worth * probability for worth, probability in outcomes)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION minimax
def minimax(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> Decision:
    """The value of `state` and a best move for whoever is to play, in a game without chance.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(left=Min(3, 9), right=Min(2, 7)))
    >>> minimax(game, game.initial_state()).action
    'left'
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if depth == 0:
        return Decision(estimate(state, evaluate), None)
    options = []
    for action in game.actions(state):
        reply = minimax(game, game.result(state, action), one_less(depth), evaluate)
        options.append(Decision(reply.value, action))
    best = max if game.player(state) == MAX else min
    return best(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION alpha_beta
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
    # BEGIN SOLUTION
    return search_window(game, state, depth, evaluate, -math.inf, math.inf)
    # END SOLUTION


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
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if depth == 0:
        return Decision(estimate(state, evaluate), None)
    maximising = game.player(state) == MAX
    best = Decision(-math.inf if maximising else math.inf, None)
    for action in game.actions(state):
        child = game.result(state, action)
        worth = search_window(game, child, one_less(depth), evaluate, alpha, beta).value
        # Only a strictly better move replaces the best: an equal value may be just a bound.
        if maximising and worth > best.value:
            best = Decision(worth, action)
            alpha = max(alpha, worth)
        if not maximising and worth < best.value:
            best = Decision(worth, action)
            beta = min(beta, worth)
        if alpha >= beta:
            break
    return best
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION expectimax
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
    # BEGIN SOLUTION

    def after(action: Action, depth_left: int | None) -> float:
        return expectimax(game, game.result(state, action), depth_left, evaluate, opponent).value

    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    player = game.player(state)
    if player == CHANCE:
        outcomes = game.chance_outcomes(state)
        return Decision(expected_value([(after(event, depth), p) for event, p in outcomes]), None)
    if depth == 0:
        return Decision(estimate(state, evaluate), None)
    if player == MIN:
        moves = uniform(game.actions(state)) if opponent is None else opponent(state)
        replies = [(after(move, one_less(depth)), p) for move, p in moves]
        return Decision(expected_value(replies), None)
    options = [Decision(after(action, one_less(depth)), action) for action in game.actions(state)]
    return max(options, key=lambda option: option.value)
    # END SOLUTION


def uniform(actions: Sequence[Action]) -> list[tuple[Action, float]]:
    """A helper, if you want it: each action paired with the same probability."""
    # BEGIN SOLUTION
    return [(action, 1 / len(actions)) for action in actions]
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION value
def value(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> float:
    """The value of any state: terminal, MAX's, MIN's or chance's. MIN plays its best.

    >>> from plylab.trees import Chance, Max, Min, TreeGame
    >>> game = TreeGame(Max(1, Chance((0.5, Min(2, 9)), (0.5, 4))))
    >>> value(game, game.initial_state())
    3.0
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return game.utility(state)
    player = game.player(state)
    if player == CHANCE:
        return chance_value(game, state, depth, evaluate)
    if depth == 0:
        return estimate(state, evaluate)
    if player == MAX:
        return max_value(game, state, depth, evaluate)
    return min_value(game, state, depth, evaluate)
    # END SOLUTION


def max_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a state in which MAX moves."""
    # BEGIN SOLUTION
    best = -math.inf
    for action in game.actions(state):
        best = max(best, value(game, game.result(state, action), one_less(depth), evaluate))
    return best
    # END SOLUTION


def min_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a state in which MIN moves."""
    # BEGIN SOLUTION
    best = math.inf
    for action in game.actions(state):
        best = min(best, value(game, game.result(state, action), one_less(depth), evaluate))
    return best
    # END SOLUTION


def chance_value(game: Game, state: State, depth: int | None, evaluate: Evaluate | None) -> float:
    """A helper, if you want it: the value of a chance state."""
    # BEGIN SOLUTION
    outcomes = [
        (value(game, game.result(state, event), depth, evaluate), probability)
        for event, probability in game.chance_outcomes(state)
    ]
    return expected_value(outcomes)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION expectiminimax
def expectiminimax(
    game: Game, state: State, depth: int | None = None, evaluate: Evaluate | None = None
) -> Decision:
    """The value of `state` and a best move for whoever is to play, in a game with chance.

    >>> from plylab.trees import Chance, Max, Min, TreeGame
    >>> game = TreeGame(Max(stay=1, flip=Chance((0.5, Min(2, 9)), (0.5, 4))))
    >>> expectiminimax(game, game.initial_state())
    Decision(value=3.0, action='flip')
    """
    # BEGIN SOLUTION
    if game.is_terminal(state) or game.player(state) == CHANCE or depth == 0:
        return Decision(value(game, state, depth, evaluate), None)
    options = [
        Decision(value(game, game.result(state, action), one_less(depth), evaluate), action)
        for action in game.actions(state)
    ]
    best = max if game.player(state) == MAX else min
    return best(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
