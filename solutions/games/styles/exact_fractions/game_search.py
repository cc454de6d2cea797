"""Exact arithmetic: every number becomes a Fraction, and the answers stay Fractions."""

from fractions import Fraction

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    return sum((Fraction(v) * Fraction(p) for v, p in outcomes if p), Fraction(0))


def leaf_value(game, state, depth, evaluate):
    if game.is_terminal(state):
        return Fraction(game.utility(state))
    if depth == 0 and game.player(state) != CHANCE:
        return Fraction(evaluate(state))
    return None


def solve(game, state, depth, evaluate, model=None):
    if (known := leaf_value(game, state, depth, evaluate)) is not None:
        return Decision(known, None)
    player = game.player(state)
    if player != CHANCE and depth is not None:
        depth -= 1

    def q(action):
        return solve(game, game.result(state, action), depth, evaluate, model).value

    if player == CHANCE or (player == MIN and model):
        odds = game.chance_outcomes(state) if player == CHANCE else model(state)
        return Decision(expected_value((q(a), p) for a, p in odds if p), None)
    actions = game.actions(state)
    best, index = (max if player == MAX else min)((q(a), i) for i, a in enumerate(actions))
    return Decision(best, actions[index])


def minimax(game, state, depth=None, evaluate=None):
    return solve(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None):
    """Fail-hard, with a loop of its own at the root and values alone below it."""

    def bounded(s, d, alpha, beta):
        if (known := leaf_value(game, s, d, evaluate)) is not None:
            return min(max(known, alpha), beta)
        is_max = game.player(s) == MAX
        for a in game.actions(s):
            v = bounded(game.result(s, a), d and d - 1, alpha, beta)
            alpha, beta = (v, beta) if is_max else (alpha, v)
            if alpha == beta:
                break
        return alpha if is_max else beta

    if (known := leaf_value(game, state, depth, evaluate)) is not None:
        return Decision(known, None)
    window, side, move = [float("-inf"), float("inf")], game.player(state), None
    for action in game.actions(state):
        v = bounded(game.result(state, action), depth and depth - 1, *window)
        if v != window[side]:
            window[side], move = v, action
    return Decision(window[side], move)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return [(a, Fraction(1, len(game.actions(s)))) for a in game.actions(s)]

    return solve(game, state, depth, evaluate, opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return solve(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return solve(game, state, depth, evaluate)
