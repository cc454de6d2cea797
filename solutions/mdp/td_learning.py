"""Extra credit: learning an evaluation by self-play, in the manner of TD-Gammon.

The evaluation is MAX's chance of winning, from 0 to 1. No function here may change its arguments,
apart from drawing from `rng`.
"""

import math
import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from plylab import CHANCE, MAX, MIN, State
from plylab.games import DiceRace

Vector = NDArray[np.float64]


def win_chance(weights: Vector, features: Vector | Sequence[float]) -> float:
    """The logistic function of a weighted sum: 1 / (1 + exp(-weights . features))."""
    return 0.5 + 0.5 * math.tanh(0.5 * float(np.dot(weights, features)))  # cannot overflow


def estimate(game: DiceRace, state: State, weights: Vector) -> float:
    """MAX's chance of winning from `state`: 1 or 0 once the game is over, else a guess."""
    if game.is_terminal(state):
        return 1.0 if game.utility(state) > 0 else 0.0
    return win_chance(weights, game.features(state))


# BEGIN QUESTION td_update self_play
def td_update(
    weights: Vector, positions: Vector, outcome: float, alpha: float, lam: float
) -> Vector:
    """New weights after TD(lambda) has gone through one game, position by position.

    `positions` has a row of features for each position, in order, and at least one row.
    `outcome` is 1 if MAX then won and 0 if MAX lost. `alpha` is the learning rate.

    >>> td_update(np.zeros(2), np.eye(2), outcome=1, alpha=0.8, lam=0.5).round(3).tolist()
    [0.05, 0.1]
    """
    # BEGIN SOLUTION
    trace = np.zeros_like(weights)
    for t, features in enumerate(positions):
        guess = win_chance(weights, features)
        target = win_chance(weights, positions[t + 1]) if t + 1 < len(positions) else outcome
        trace = lam * trace + guess * (1 - guess) * features
        weights = weights + alpha * (target - guess) * trace
    return weights
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION self_play
def self_play(game: DiceRace, weights: Vector, rng: random.Random) -> list[State]:
    """Every state of one game, from the initial state to the terminal one.

    `rng` rolls the die. Each player moves to a state whose `estimate` is best for that player.

    >>> game = DiceRace(1, die={2: 1})
    >>> [game.player(state) for state in self_play(game, np.zeros(8), random.Random(0))[:-1]]
    [-1, 0, -1, 1, -1, 0]
    """
    # BEGIN SOLUTION
    state = game.initial_state()
    states = [state]
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            faces, probabilities = zip(*game.chance_outcomes(state), strict=True)
            state = game.result(state, rng.choices(faces, probabilities)[0])
        else:
            best = {MAX: max, MIN: min}[game.player(state)]
            options = [game.result(state, action) for action in game.actions(state)]
            state = best(options, key=lambda option: estimate(game, option, weights))
        states.append(state)
    return states
    # END SOLUTION


def train(
    game: DiceRace, weights: Vector, games: int, alpha: float, lam: float, rng: random.Random
) -> Vector:
    """New weights after `games` games of self-play, each followed by `td_update`.

    A game's positions are its CHANCE states, where a player is about to roll.

    >>> game = DiceRace(1, die={2: 1})
    >>> learned = train(game, np.zeros(8), 50, alpha=0.5, lam=0.7, rng=random.Random(0))
    >>> estimate(game, game.initial_state(), learned) > 0.9
    True
    """
    # BEGIN SOLUTION
    for _ in range(games):
        *states, end = self_play(game, weights, rng)
        positions = [game.features(state) for state in states if game.player(state) == CHANCE]
        weights = td_update(weights, np.array(positions), estimate(game, end, weights), alpha, lam)
    return weights
    # END SOLUTION


# END QUESTION
