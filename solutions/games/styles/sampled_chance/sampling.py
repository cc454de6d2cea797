"""Random play, on a generator of its own that is seeded from the caller's."""

import random

from plylab import CHANCE


def fork(rng):
    return random.Random(rng.random())


def settle(game, state, rng):
    """Play out chance's turns, by rejection sampling."""
    while not game.is_terminal(state) and game.player(state) == CHANCE:
        outcomes = game.chance_outcomes(state)
        action, p = rng.choice(outcomes)
        if rng.random() * max(p for _, p in outcomes) < p:
            state = game.result(state, action)
    return state


def finish(game, state, rng):
    while not game.is_terminal(state := settle(game, state, rng)):
        state = game.result(state, rng.choice(game.actions(state)))
    return game.utility(state)
