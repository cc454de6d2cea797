"""Lay the tree out breadth first, then fold it from the bottom. It prints as it goes.

Alpha-beta takes the moves in the order of their names, and tests for a cut before each.
"""

import copy
import sys
from types import SimpleNamespace

from plylab import CHANCE, MAX, MIN, Decision


def expected_value(outcomes):
    outcomes = list(outcomes)
    print("averaging", len(outcomes), "outcomes")
    return sum(outcomes[i][0] * outcomes[i][1] for i in range(len(outcomes)))


def fold(game, state, depth, evaluate, model=None):
    rows = [SimpleNamespace(state=copy.deepcopy(state), ply=0, action=None, p=None)]
    for row in rows:
        row.children, row.move = [], None
        if game.is_terminal(row.state):
            row.value = game.utility(row.state)
            continue
        row.player = game.player(row.state)
        if row.player == CHANCE:
            edges = game.chance_outcomes(row.state)
        elif row.ply == depth:
            row.value = evaluate(row.state)
            continue
        elif row.player == MIN and model:
            edges = model(row.state)
        else:
            edges = [(a, None) for a in game.actions(row.state)]
        ply = row.ply + (row.player != CHANCE)
        for a, p in edges:
            child = SimpleNamespace(state=game.result(row.state, a), ply=ply, action=a, p=p)
            row.children.append(child)
        rows.extend(row.children)
    for row in reversed(rows):
        if row.children and row.children[0].p is not None:
            row.value = sum(child.p * child.value for child in row.children)
        elif row.children:
            best = (max if row.player == MAX else min)(row.children, key=lambda r: r.value)
            row.value, row.move = best.value, best.action
    print("searched", len(rows), "states", file=sys.stderr)
    return Decision(rows[0].value, rows[0].move)


def minimax(game, state, depth=None, evaluate=None):
    return fold(game, state, depth, evaluate)


def alpha_beta(game, state, depth=None, evaluate=None, window=(-float("inf"), float("inf"))):
    if game.is_terminal(state):
        return Decision(game.utility(state), None)
    if depth == 0:
        return Decision(evaluate(state), None)
    (alpha, beta), found = window, []
    pick = max if game.player(state) == MAX else min
    for action in sorted(game.actions(state), key=repr):
        if alpha > beta:
            break
        below = None if depth is None else depth - 1
        v = alpha_beta(game, game.result(state, action), below, evaluate, (alpha, beta)).value
        found.append(Decision(v, action))
        alpha, beta = (max(alpha, v), beta) if pick is max else (alpha, min(beta, v))
    return pick(found, key=lambda decision: decision.value)


def expectimax(game, state, depth=None, evaluate=None, opponent=None):
    def uniform(s):
        return [(a, 1 / len(game.actions(s))) for a in game.actions(s)]

    return fold(game, state, depth, evaluate, opponent or uniform)


def value(game, state, depth=None, evaluate=None):
    return fold(game, state, depth, evaluate).value


def expectiminimax(game, state, depth=None, evaluate=None):
    return fold(game, state, depth, evaluate)


if __name__ == "__main__":
    print(input("This line runs only as a script: "))
