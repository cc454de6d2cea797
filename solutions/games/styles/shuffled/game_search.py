"""Moves and outcomes in a new random order at every node, and ties broken at random."""

import random

from plylab import CHANCE, MAX, MIN

dice = random.Random(188)


def shuffled(items):
    items = list(items)
    dice.shuffle(items)
    return items


def expected_value(outcomes):
    return sum(v * p for v, p in shuffled(outcomes))


def search(game, state, ply, limit, evaluate, model=None):
    if game.is_terminal(state):
        return [game.utility(state), None]
    player = game.player(state)
    if player != CHANCE and ply == limit:
        return [evaluate(state), None]
    ply += player != CHANCE

    def q(action):
        return search(game, game.result(state, action), ply, limit, evaluate, model)[0]

    if player == CHANCE or (player == MIN and model):
        odds = game.chance_outcomes(state) if player == CHANCE else model(state)
        return [expected_value([(q(a), p) for a, p in shuffled(odds)]), None]
    scores = {a: q(a) for a in shuffled(game.actions(state))}
    best = (max if player == MAX else min)(scores.values())
    return [best, dice.choice([a for a in scores if scores[a] == best])]


def minimax(game, state, depth=None, evaluate=None):
    return search(game, state, 0, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None, alpha=None, beta=None):
    if game.is_terminal(state):
        return [game.utility(state), None]
    if depth == 0:
        return [evaluate(state), None]
    best = None
    for action in shuffled(game.actions(state)):
        below = None if depth is None else depth - 1
        v, _ = alpha_beta(game, game.result(state, action), below, evaluate, alpha, beta)
        if game.player(state) == MAX:
            best = [v, action] if best is None or v > best[0] else best
            alpha = v if alpha is None else max(alpha, v)
        else:
            best = [v, action] if best is None or v < best[0] else best
            beta = v if beta is None else min(beta, v)
        if alpha is not None and beta is not None and beta <= alpha:
            break
    return best


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return [(a, 1 / len(game.actions(s))) for a in game.actions(s)]

    return search(game, state, 0, depth, evaluate, opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return search(game, state, 0, depth, evaluate)[0]


def expectiminimax(game, state, depth=None, evaluate=None):
    return search(game, state, 0, depth, evaluate)
