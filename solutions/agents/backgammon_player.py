"""A backgammon player: an evaluation, a search to a fixed depth, and an agent that plays matches.

Every value is MAX's. A `Position` holds each player's checkers as the points that they stand on,
counted from that player's own side, so each number is also the distance left to go.
"""

from __future__ import annotations

from collections import Counter

from plylab import CHANCE, MAX, Decision, Evaluate
from plylab.games.backgammon import BAR, Backgammon, Checkers, Play, Position


# BEGIN QUESTION backgammon_evaluation
def features(checkers: Checkers) -> tuple[int, int, int]:
    """One player's `(pips, blots, made_points)`.

    Pips are the distance that all the checkers have left to go. A blot is a point with exactly
    one checker, and a made point has two or more. The bar is not a point.

    >>> features((25, 13, 6, 6, 6, 2))
    (58, 2, 1)
    """
    # BEGIN SOLUTION
    stacks = Counter(point for point in checkers if point != BAR).values()
    return sum(checkers), sum(stack == 1 for stack in stacks), sum(stack > 1 for stack in stacks)
    # END SOLUTION


def appraise(state: Position) -> float:
    """An estimate of MAX's value that lies strictly between a loss, -1, and a win, 1.

    A player's standing is `-pips - 4 * blots + 6 * made_points`. With `lead` for MAX's standing
    minus MIN's, the estimate is `lead / (abs(lead) + 50)`.

    >>> appraise(Position((6, 6), (25, 23)))
    0.4791666666666667
    """
    # BEGIN SOLUTION

    def standing(checkers: Checkers) -> int:
        pips, blots, made_points = features(checkers)
        return -pips - 4 * blots + 6 * made_points

    lead = standing(state.max_checkers) - standing(state.min_checkers)
    return lead / (abs(lead) + 50)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION backgammon_search
def best_play(game: Backgammon, state: Position, depth: int, evaluate: Evaluate) -> Decision:
    """The value of `state` when `depth` plays are searched, and any best play for the mover.

    A terminal state is always worth its utility. A player's state with `depth == 0` is worth
    `evaluate(state)`. A chance state is always expanded, and uses no depth. The action is None
    in those three kinds of state. A forced pass, `()`, is a play like any other.

    >>> race = Position((6, 1), (2,), MAX, (6, 1))
    >>> best_play(Backgammon(), race, 1, lambda state: 0)
    Decision(value=1, action=((6, 0), (1, 0)))
    """
    # BEGIN SOLUTION
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if game.player(state) == CHANCE:
        value = 0.0
        for roll, p in game.chance_outcomes(state):
            value += p * best_play(game, game.result(state, roll), depth, evaluate).value
        return Decision(value, None)
    if depth == 0:
        return Decision(evaluate(state), None)
    options = []
    for play in game.actions(state):
        reply = best_play(game, game.result(state, play), depth - 1, evaluate)
        options.append(Decision(reply.value, play))
    best = max if game.player(state) == MAX else min
    return best(options, key=lambda option: option.value)
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION backgammon_agent
def choose_play(game: Backgammon, state: Position) -> Play:
    """Your play for `state.mover`, who may be MAX or MIN: one of `game.actions(state)`.

    >>> choose_play(Backgammon(), Position((6, 1), (2,), MAX, (6, 1)))
    ((6, 0), (1, 0))
    """
    # BEGIN SOLUTION

    def worth(play: Play) -> float:
        # `appraise` ignores the dice, so this is `best_play` to depth 1 at a 21st of the cost.
        after = game.result(state, play)
        return game.utility(after) if game.is_terminal(after) else appraise(after)

    best = max if state.mover == MAX else min
    return best(game.actions(state), key=worth)
    # END SOLUTION


# END QUESTION
