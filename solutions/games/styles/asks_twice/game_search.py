"""Searches a child once to compare it and again to keep its value, which doubles at every level."""

import math

from plylab import CHANCE, MAX, Decision


def expected_value(outcomes):
    return sum(outcomes[i][0] * outcomes[i][1] for i in range(len(outcomes)))


def less(depth):
    return None if depth is None else depth - 1


def search(game, state, depth, evaluate, policy=None):
    def worth(action, left):
        return search(game, game.result(state, action), left, evaluate, policy).value

    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if game.player(state) == CHANCE:
        return Decision(sum(p * worth(a, depth) for a, p in game.chance_outcomes(state)), None)
    if depth == 0:
        return Decision(evaluate(state), None)
    if policy and game.player(state) != MAX:
        return Decision(sum(p * worth(a, less(depth)) for a, p in policy(state)), None)
    pick = max if game.player(state) == MAX else min
    best = pick(game.actions(state), key=lambda action: worth(action, less(depth)))
    return Decision(worth(best, less(depth)), best)


def minimax(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None, alpha=-math.inf, beta=math.inf):
    def worth(action):
        return alpha_beta(game, game.result(state, action), less(depth), evaluate, alpha, beta)[0]

    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if depth == 0:
        return Decision(evaluate(state), None)
    maximising = game.player(state) == MAX
    best = Decision(-math.inf if maximising else math.inf, None)
    for action in game.actions(state):
        if maximising and worth(action) > best.value:
            best = Decision(worth(action), action)
            alpha = max(alpha, best.value)
        elif not maximising and worth(action) < best.value:
            best = Decision(worth(action), action)
            beta = min(beta, best.value)
        if alpha >= beta:
            break
    return best


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(state):
        return [(action, 1 / len(game.actions(state))) for action in game.actions(state)]

    return search(game, state, depth, evaluate, opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate)
