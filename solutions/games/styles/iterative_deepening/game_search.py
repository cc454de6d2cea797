"""Alpha-beta deepens one move at a time, and tries each state's last best move first.

The other functions come from a module of the student's own.
"""

from math import inf

from exact import expected_value, expectimax, expectiminimax, minimax, value

from plylab import MAX, Decision

__all__ = ["alpha_beta", "expected_value", "expectimax", "expectiminimax", "minimax", "value"]


def alpha_beta(game, state, depth=None, evaluate=None):
    favourite = {}

    def search(s, d, alpha, beta):
        if game.is_terminal(s):
            return Decision(game.utility(s), None)
        if d == 0:
            return Decision(evaluate(s), None)
        side = 1 if game.player(s) == MAX else -1
        best = Decision(-side * inf, None)
        for action in sorted(game.actions(s), key=lambda a: a != favourite.get(s)):
            v = search(game.result(s, action), d - 1, alpha, beta).value
            if side * v > side * best.value:
                best = Decision(v, action)
                alpha, beta = (max(alpha, v), beta) if side == 1 else (alpha, min(beta, v))
            if alpha >= beta:
                break
        favourite[s] = best.action
        return best

    if depth is None:
        return search(state, inf, -inf, inf)
    for shallower in range(1, depth):
        search(state, shallower, -inf, inf)
    return search(state, depth, -inf, inf)
