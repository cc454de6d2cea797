"""Alpha-beta as principal variation search: later moves are probed with an empty window first.

The other functions find the value, and then search again for a move that has it.
"""

import math

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    mean = mass = 0.0
    for v, p in outcomes:
        if p:
            mean, mass = (mean * mass + v * p) / (mass + p), mass + p
    return mean * mass


def alpha_beta(game, state, depth=None, evaluate=None):
    def search(s, d, alpha, beta):
        if game.is_terminal(s):
            return Decision(game.utility(s), None)
        if d == 0:
            return Decision(evaluate(s), None)
        is_max, best = game.player(s) == MAX, None
        for action in game.actions(s):
            child, v = game.result(s, action), None
            if best is not None:
                above, below = math.nextafter(alpha, math.inf), math.nextafter(beta, -math.inf)
                probe = (alpha, above) if is_max else (below, beta)
                v = search(child, d and d - 1, *probe).value
            if v is None or alpha < v < beta:
                v = search(child, d and d - 1, alpha, beta).value
            if best is None or (v > best.value if is_max else v < best.value):
                best = Decision(v, action)
            alpha, beta = (max(alpha, v), beta) if is_max else (alpha, min(beta, v))
            if alpha >= beta:
                break
        return best

    return search(state, depth, -math.inf, math.inf)


def value(game, state, depth=None, evaluate=None, model=None):
    if game.is_terminal(state):
        return game.utility(state)
    if game.player(state) == CHANCE:
        odds = game.chance_outcomes(state)
    elif depth == 0:
        return evaluate(state)
    elif game.player(state) == MIN and model:
        odds, depth = model(state), depth and depth - 1
    else:
        children = [game.result(state, a) for a in game.actions(state)]
        values = [value(game, child, depth and depth - 1, evaluate, model) for child in children]
        return max(values) if game.player(state) == MAX else min(values)
    return expected_value(
        (value(game, game.result(state, a), depth, evaluate, model), p) for a, p in odds
    )


def with_move(game, state, depth, evaluate, choosers, model=None):
    target = value(game, state, depth, evaluate, model)
    if not game.is_terminal(state) and depth != 0 and game.player(state) in choosers:
        for a in game.actions(state):
            if value(game, game.result(state, a), depth and depth - 1, evaluate, model) == target:
                return Decision(target, a)
    return Decision(target, None)


def minimax(game, state, depth=None, evaluate=None):
    return with_move(game, state, depth, evaluate, (MAX, MIN))


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    model = opponent or (lambda s: [(a, 1 / len(game.actions(s))) for a in game.actions(s)])
    return with_move(game, state, depth, evaluate, (MAX,), model)


def expectiminimax(game, state, depth=None, evaluate=None):
    return with_move(game, state, depth, evaluate, (MAX, MIN))
