"""Alpha-beta sorts moves by `evaluate` where it can, and tries those that caused cuts first.

The other questions share one function, in which a rule for each player combines the children.
"""

from collections import Counter
from math import inf

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    return sum(sorted((v * p for v, p in outcomes), key=abs))


def alpha_beta(game, state, depth=None, evaluate=None):
    cuts = Counter()

    def ordered(s, d, side):
        def promise(action):
            child = game.result(s, action)
            is_inner = evaluate and d is not None and d > 1 and not game.is_terminal(child)
            return side * evaluate(child) if is_inner else 0, cuts[action]

        return sorted(game.actions(s), key=promise, reverse=True)

    def search(s, d, alpha, beta):
        if game.is_terminal(s):
            return game.utility(s), None
        if d == 0:
            return evaluate(s), None
        side = 1 if game.player(s) == MAX else -1
        best, move = -side * inf, None
        for action in ordered(s, d, side):
            v, _ = search(game.result(s, action), d and d - 1, alpha, beta)
            if side * v > side * best:
                best, move = v, action
            if best >= beta if side == 1 else best <= alpha:
                cuts[action] += 1
                break
            alpha, beta = (max(alpha, v), beta) if side == 1 else (alpha, min(beta, v))
        return best, move

    return Decision(*search(state, depth, -inf, inf))


def choose(game, pick):
    return lambda s, q: pick((Decision(q(a), a) for a in game.actions(s)), key=lambda d: d[0])


def blend(odds):
    return lambda s, q: Decision(expected_value((q(a), p) for a, p in odds(s) if p != 0), None)


def backup(game, state, depth, evaluate, at_min=None):
    rules = {
        MAX: choose(game, max),
        MIN: at_min or choose(game, min),
        CHANCE: blend(game.chance_outcomes),
    }

    def decide(s, d):
        if game.is_terminal(s):
            return Decision(game.utility(s), None)
        cost = int(game.player(s) != CHANCE)
        if d < cost:
            return Decision(evaluate(s), None)
        return rules[game.player(s)](s, lambda a: decide(game.result(s, a), d - cost).value)

    return decide(state, inf if depth is None else depth)


def minimax(game, state, depth=None, evaluate=None):
    return backup(game, state, depth, evaluate)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    odds = opponent or (lambda s: [(a, 1 / len(game.actions(s))) for a in game.actions(s)])
    return backup(game, state, depth, evaluate, blend(odds))


def value(game, state, depth=None, evaluate=None):
    return backup(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return backup(game, state, depth, evaluate)
