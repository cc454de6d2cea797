"""The trace as a sum over past gradients, and numpy's generator seeded from the given one."""

import numpy as np

from plylab import CHANCE, MIN


def logistic(z):
    return 1 / (1 + np.exp(-z))


def td_update(weights, positions, outcome, alpha, lam):
    w, gradients = np.array(weights), np.zeros_like(positions)
    for t in range(len(positions)):
        guesses = np.append(logistic(positions @ w), outcome)
        gradients[t] = guesses[t] * (1 - guesses[t]) * positions[t]
        decay = float(lam) ** np.arange(t, -1, -1)
        w += alpha * np.diff(guesses)[t] * (decay @ gradients[: t + 1])
    return w


def self_play(game, weights, rng):
    dice = np.random.default_rng(rng.getrandbits(64))

    def score(state):
        if game.is_terminal(state):
            return np.inf * game.utility(state)
        return weights @ game.features(state)

    def play(state):
        yield state
        if game.is_terminal(state):
            return
        if game.player(state) == CHANCE:
            move = dice.choice(list(game.die), p=list(game.die.values()))
        else:
            scores = np.array([score(game.result(state, a)) for a in game.actions(state)])
            move = game.actions(state)[np.argmax(-scores if game.player(state) == MIN else scores)]
        yield from play(game.result(state, move))

    return list(play(game.initial_state()))


def train(game, weights, games, alpha, lam, rng):
    for _ in range(games):
        states = self_play(game, weights, rng)
        boards = np.array([game.features(state) for state in states[:-1] if not state[3]])
        weights = td_update(weights, boards, max(0, game.utility(states[-1])), alpha, lam)
    return weights
