"""A state is searched once for each depth. Alpha-beta keeps a table of bounds."""

from functools import cache
from math import inf

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    mass = {}
    for v, p in outcomes:
        mass[v] = mass.get(v, 0) + p
    return sum(v * p for v, p in mass.items())


def solver(game, evaluate, policy=None):
    @cache
    def solve(state, depth):
        if game.is_terminal(state):
            return Decision(game.utility(state), None)
        player = game.player(state)
        if player == CHANCE:
            return mix(state, game.chance_outcomes(state), depth)
        if depth == 0:
            return Decision(evaluate(state), None)
        depth = None if depth is None else depth - 1
        if player == MIN and policy:
            return mix(state, policy(state), depth)
        pick = max if player == MAX else min
        action = pick(game.actions(state), key=lambda a: solve(game.result(state, a), depth).value)
        return Decision(solve(game.result(state, action), depth).value, action)

    def mix(state, odds, depth):
        pairs = [(solve(game.result(state, a), depth).value, p) for a, p in odds]
        return Decision(expected_value(pairs), None)

    return solve


def minimax(game, state, depth=None, evaluate=None):
    return solver(game, evaluate)(state, depth)


def alpha_beta(game, state, depth=None, evaluate=None):
    bounds = {}

    def search(s, d, alpha, beta):
        low, high = bounds.get((s, d), (-inf, inf))
        if low == high or low >= beta:
            return Decision(low, None)
        if high <= alpha:
            return Decision(high, None)
        if game.is_terminal(s) or d == 0:
            v = game.utility(s) if game.is_terminal(s) else evaluate(s)
            bounds[s, d] = v, v
            return Decision(v, None)
        is_max, best, a, b = game.player(s) == MAX, None, alpha, beta
        for action in game.actions(s):
            v = search(game.result(s, action), None if d is None else d - 1, a, b).value
            if best is None or (v > best.value if is_max else v < best.value):
                best = Decision(v, action)
            a, b = (max(a, v), b) if is_max else (a, min(b, v))
            if a >= b:
                break
        v = best.value
        bounds[s, d] = (v if v > alpha else low), (v if v < beta else high)
        return best

    return search(state, depth, -inf, inf)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        actions = game.actions(s)
        return [(a, 1 / len(actions)) for a in actions]

    return solver(game, evaluate, opponent or uniform)(state, depth)


def value(game, state, depth=None, evaluate=None):
    return solver(game, evaluate)(state, depth).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return solver(game, evaluate)(state, depth)
