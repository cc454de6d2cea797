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


# BEGIN QUESTION unlikely
def drop_unlikely(
    outcomes: Sequence[tuple[Action, float]], threshold: float
) -> list[tuple[Action, float]]:
    """The outcomes with a probability of at least `threshold`, rescaled to sum to 1.

    If there are none, keep the likeliest outcome, or all that tie for it.

    >>> drop_unlikely([("sun", 0.6), ("rain", 0.2), ("snow", 0.1), ("fog", 0.1)], 0.5)
    [('sun', 1.0)]
    """
    # BEGIN SOLUTION
    cutoff = min(threshold, max(p for _, p in outcomes))
    kept = [(action, p) for action, p in outcomes if p >= cutoff]
    total = sum(p for _, p in kept)
    return [(action, p / total) for action, p in kept]
    # END SOLUTION


def likely_search(game: Game, state: State, threshold: float) -> Decision:
    """The value of `state` if only the outcomes that `drop_unlikely` keeps could happen.

    Do not search the others. The action is any best one, and None in a terminal or chance state.

    >>> from plylab.trees import Chance, Max, TreeGame
    >>> game = TreeGame(Max(walk=4, jump=Chance((0.99, 5), (0.01, -900))))
    >>> likely_search(game, game.initial_state(), 0.05)
    Decision(value=5.0, action='jump')
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)

    def value_after(action: Action) -> float:
        return likely_search(game, game.result(state, action), threshold).value

    if game.player(state) == CHANCE:
        likely = drop_unlikely(game.chance_outcomes(state), threshold)
        return Decision(sum(p * value_after(action) for action, p in likely), None)
    options = [Decision(value_after(action), action) for action in game.actions(state)]
    best = max if game.player(state) == MAX else min
    return best(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION unpromising
def promising_actions(game: Game, state: State, evaluate: Evaluate, margin: float) -> list[Action]:
    """The moves whose prediction is at most `margin` worse, for the mover, than the best one.

    A move's prediction is the utility of the state it leads to if that is terminal, and
    otherwise `evaluate` of that state.

    >>> from plylab.trees import Min, TreeGame
    >>> game = TreeGame(Min(a=3, b=9, c=5))
    >>> promising_actions(game, game.initial_state(), game.evaluate, 2)
    ['a', 'c']
    """
    # BEGIN SOLUTION

    def predict(after: State) -> float:
        return game.utility(after) if game.is_terminal(after) else evaluate(after)

    sign = 1 if game.player(state) == MAX else -1
    promise = {action: sign * predict(game.result(state, action)) for action in game.actions(state)}
    cutoff = max(promise.values()) - margin
    return [action for action in promise if promise[action] >= cutoff]
    # END SOLUTION


def selective_search(game: Game, state: State, evaluate: Evaluate, margin: float) -> Decision:
    """The value of `state` if both players made only promising moves, in a game without chance.

    Do not search the other moves. The action is any best promising one; None in a terminal state.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(obvious=Min(4, 5, estimate=6), subtle=Min(8, 9, estimate=1)))
    >>> selective_search(game, game.initial_state(), game.evaluate, 2)
    Decision(value=4, action='obvious')
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    options = []
    for action in promising_actions(game, state, evaluate, margin):
        reply = selective_search(game, game.result(state, action), evaluate, margin)
        options.append(Decision(reply.value, action))
    best = max if game.player(state) == MAX else min
    return best(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION star1
def star1(game: Game, state: State, low: float, high: float) -> Decision:
    """The exact value of `state`, pruned at MAX, MIN and chance states alike.

    Every utility lies between `low` and `high`, and every probability is above 0. The action is
    any best one, and None in a terminal or chance state.

    >>> from plylab.trees import Chance, Max, TreeGame
    >>> game = TreeGame(Max(sure=7, gamble=Chance((0.5, 2), (0.5, 9))))
    >>> star1(game, game.initial_state(), 0, 10)  # and the 9 is never read
    Decision(value=7, action='sure')
    """
    # BEGIN SOLUTION

    def search(state: State, alpha: float, beta: float) -> Decision:
        """Exact strictly inside the window; outside it, only the side is right."""
        if game.is_terminal(state):
            return Decision(game.utility(state), None)
        if game.player(state) == CHANCE:
            return Decision(average(state, alpha, beta), None)
        return choose(state, alpha, beta)

    def choose(state: State, alpha: float, beta: float) -> Decision:
        maximising = game.player(state) == MAX
        best = None
        for action in game.actions(state):
            value = search(game.result(state, action), alpha, beta).value
            if maximising and value > alpha:
                alpha, best = value, action
            elif not maximising and value < beta:
                beta, best = value, action
            if alpha >= beta:
                break
        return Decision(alpha if maximising else beta, best)

    def average(state: State, alpha: float, beta: float) -> float:
        seen, unseen = 0.0, 1.0  # the sum of p * value so far, and the probability still to come
        for outcome, p in game.chance_outcomes(state):
            unseen -= p
            too_low = (alpha - seen - unseen * high) / p
            too_high = (beta - seen - unseen * low) / p
            value = search(game.result(state, outcome), too_low, too_high).value
            if value <= too_low:
                return alpha
            if value >= too_high:
                return beta
            seen += p * value
        return seen

    return search(state, -math.inf, math.inf)
    # END SOLUTION


# END QUESTION
