"""Negamax, in which each state is valued for its mover. Alpha-beta is fail-hard."""

import math

from plylab import CHANCE, MAX, MIN


def expected_value(outcomes):
    return math.fsum(p * v for v, p in outcomes)


def sign(player):
    return 1 if player == MAX else -1


def negamax(game, state, depth, evaluate, viewer, window=None):
    """(value for `viewer`, action). With a window, the value is clamped to it."""
    if game.is_terminal(state):
        return game.utility(state, viewer), None
    mover = game.player(state)
    if mover == CHANCE:
        return expected_value(
            (negamax(game, game.result(state, a), depth, evaluate, viewer)[0], p)
            for a, p in game.chance_outcomes(state)
        ), None
    if depth is not None and depth <= 0:
        return sign(viewer) * evaluate(state), None
    if mover != viewer:
        flipped = window and (-window[1], -window[0])
        score, action = negamax(game, state, depth, evaluate, mover, flipped)
        return -score, action
    alpha, beta = window or (-math.inf, math.inf)
    best = None
    for action in game.actions(state):
        child = game.result(state, action)
        below = depth and depth - 1
        score, _ = negamax(game, child, below, evaluate, mover, window and (alpha, beta))
        if score >= beta:
            return beta, action
        if score > alpha:
            alpha, best = score, action
    return alpha, best


def minimax(game, state, depth=None, evaluate=None):
    return negamax(game, state, depth, evaluate, MAX)


def alpha_beta(game, state, depth=None, evaluate=None):
    return negamax(game, state, depth, evaluate, MAX, (-math.inf, math.inf))


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    if game.is_terminal(state):
        return -game.utility(state, MIN), None
    mover = game.player(state)
    if mover != CHANCE and depth == 0:
        return evaluate(state), None
    below = depth if mover == CHANCE else depth and depth - 1

    def q(action):
        return expectimax(game, game.result(state, action), below, evaluate, opponent)[0]

    if mover == MAX:
        return max(((q(a), a) for a in game.actions(state)), key=lambda pair: pair[0])
    if mover == MIN and not opponent:
        return math.fsum(map(q, game.actions(state))) / len(game.actions(state)), None
    odds = game.chance_outcomes(state) if mover == CHANCE else opponent(state)
    return expected_value((q(a), p) for a, p in odds), None


def value(game, state, depth=None, evaluate=None):
    return -negamax(game, state, depth, evaluate, MIN)[0]


expectiminimax = minimax
