"""The textbook's pairs of functions. Alpha-beta is fail-soft and cuts on equality."""

from plylab import CHANCE, MAX, MIN, Decision

INF = float("inf")


def expected_value(outcomes):
    total = 0
    for v, p in outcomes:
        total += v * p
    return total


def minimax(game, state, depth=None, evaluate=None):
    return expectiminimax(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None):
    def search(s, d, alpha, beta):
        if game.is_terminal(s):
            return game.utility(s), None
        if d == 0:
            return evaluate(s), None
        return (max_value if game.player(s) == MAX else min_value)(s, d, alpha, beta)

    def max_value(s, d, alpha, beta):
        v, move = -INF, None
        for a in game.actions(s):
            v2, _ = search(game.result(s, a), d - 1, alpha, beta)
            if v2 > v:
                v, move = v2, a
                alpha = max(alpha, v)
            if v >= beta:
                return v, move
        return v, move

    def min_value(s, d, alpha, beta):
        v, move = INF, None
        for a in game.actions(s):
            v2, _ = search(game.result(s, a), d - 1, alpha, beta)
            if v2 < v:
                v, move = v2, a
                beta = min(beta, v)
            if v <= alpha:
                return v, move
        return v, move

    return Decision(*search(state, INF if depth is None else depth, -INF, INF))


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    if depth is None:
        depth = INF
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if game.player(state) == CHANCE:
        v = 0
        for a, p in game.chance_outcomes(state):
            v += p * expectimax(game, game.result(state, a), depth, evaluate, opponent)[0]
        return Decision(v, None)
    if depth == 0:
        return Decision(evaluate(state), None)
    values = {}
    for a in game.actions(state):
        values[a] = expectimax(game, game.result(state, a), depth - 1, evaluate, opponent)[0]
    if game.player(state) == MAX:
        a = max(values, key=values.get)
        return Decision(values[a], a)
    if opponent is None:
        return Decision(sum(values.values()) / len(values), None)
    return Decision(sum(p * values[a] for a, p in opponent(state)), None)


def value(game, state, depth=None, evaluate=None):
    return expectiminimax(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    if depth is None:
        depth = INF
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if game.player(state) == CHANCE:
        v = 0
        for a, p in game.chance_outcomes(state):
            v += p * value(game, game.result(state, a), depth, evaluate)
        return Decision(v, None)
    if depth == 0:
        return Decision(evaluate(state), None)
    v, move = None, None
    for a in game.actions(state):
        v2 = value(game, game.result(state, a), depth - 1, evaluate)
        if v is None or (v2 < v if game.player(state) == MIN else v2 > v):
            v, move = v2, a
    return Decision(v, move)
