"""Lists, a die rolled by inverting its distribution, and ties broken at random."""

import math

from plylab import CHANCE, MAX


def sigmoid(weights, features):
    return 1 / (1 + math.exp(-sum(w * x for w, x in zip(weights, features, strict=True))))


def td_update(weights, positions, outcome, alpha, lam):
    weights, trace = list(weights), [0] * len(weights)
    for t in range(len(positions)):
        now = sigmoid(weights, positions[t])
        later = outcome if t == len(positions) - 1 else sigmoid(weights, positions[t + 1])
        for i in range(len(weights)):
            trace[i] = trace[i] * lam + positions[t][i] * (now - now**2)
            weights[i] -= alpha * trace[i] * (now - later)
    return weights


def roll(outcomes, rng):
    left = rng.random()
    for face, probability in outcomes:
        left -= probability
        if left < 0:
            return face
    return outcomes[-1][0]


def self_play(game, weights, rng):
    def judge(state):
        if game.is_terminal(state):
            return (game.utility(state) + 1) / 2
        return sigmoid(weights, game.features(state))

    path = [game.initial_state()]
    while not game.is_terminal(path[-1]):
        here = path[-1]
        if game.player(here) == CHANCE:
            path.append(game.result(here, roll(game.chance_outcomes(here), rng)))
        else:
            options = [game.result(here, move) for move in game.actions(here)]
            rng.shuffle(options)
            options.sort(key=judge)
            path.append(options[-1 if game.player(here) == MAX else 0])
    return tuple(path)


def train(game, weights, games, alpha, lam, rng):
    while games > 0:
        path = self_play(game, weights, rng)
        boards = [game.features(state) for state in path[0:-1:2]]
        weights = td_update(weights, boards, game.utility(path[-1]) == 1, alpha, lam)
        games -= 1
    return weights
