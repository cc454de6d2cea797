"""numpy wherever it can go, so the answers are numpy scalars."""

import numpy as np

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    table = np.array(list(outcomes), dtype=float).reshape(-1, 2)
    return table[:, 0] @ table[:, 1]


def search(game, state, depth, evaluate, adversary=True, opponent=None):
    if game.is_terminal(state):
        return Decision(np.float64(game.utility(state)), None)
    player = game.player(state)
    if player != CHANCE and depth == 0:
        return Decision(np.float64(evaluate(state)), None)
    weights = None
    if player == CHANCE:
        actions, weights = zip(*game.chance_outcomes(state), strict=True)
    elif player == MIN and opponent is not None:
        actions, weights = zip(*opponent(state), strict=True)
    else:
        actions = game.actions(state)
    if player != CHANCE and depth is not None:
        depth = depth - 1
    children = [game.result(state, a) for a in actions]
    values = np.array([search(game, s, depth, evaluate, adversary, opponent)[0] for s in children])
    if weights is not None:
        return Decision(np.dot(values, weights), None)
    if player == MIN and not adversary:
        return Decision(values.mean(), None)
    index = values.argmax() if player == MAX else values.argmin()
    return Decision(values[index], actions[index])


def minimax(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None, alpha=-np.inf, beta=np.inf):
    if game.is_terminal(state) or depth == 0:
        return search(game, state, depth, evaluate)
    is_max, actions, values = game.player(state) == MAX, game.actions(state), []
    for action in actions:
        below = None if depth is None else depth - 1
        values.append(alpha_beta(game, game.result(state, action), below, evaluate, alpha, beta)[0])
        if is_max:
            alpha = np.maximum(alpha, values[-1])
        else:
            beta = np.minimum(beta, values[-1])
        if alpha >= beta:
            break
    index = np.argmax(values) if is_max else np.argmin(values)
    return Decision(values[index], actions[index])


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    return search(game, state, depth, evaluate, False, opponent)


def value(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return search(game, state, depth, evaluate)
