"""The game compiled to arrays once, then swept by numpy; exact fractions in the backup."""

import random
from collections import deque
from fractions import Fraction

import numpy as np

from plylab import CHANCE, MAX, MIN


def branches(game, state):
    if game.player(state) == CHANCE:
        return game.chance_outcomes(state)
    return [(move, 1) for move in game.actions(state)]


def reachable_states(game):
    number, queue = {game.initial_state(): 0}, deque([game.initial_state()])
    while queue:
        state = queue.popleft()
        for move, _ in () if game.is_terminal(state) else branches(game, state):
            if (onward := game.result(state, move)) not in number:
                number[onward] = len(number)
                queue.append(onward)
    return tuple(reversed(number))


def game_backup(game, state, values):
    if game.is_terminal(state):
        return np.float64(game.utility(state))
    terms = [
        Fraction(p) * Fraction(values[game.result(state, a)]) for a, p in branches(game, state)
    ]
    return {MAX: max, MIN: min, CHANCE: sum}[game.player(state)](terms)


def best_response(game, strategy, tolerance=1e-6):
    states = reachable_states(game)
    number = {state: i for i, state in enumerate(states)}
    inner = [state for state in states if not game.is_terminal(state)]
    values = np.array([game.utility(s) if game.is_terminal(s) else 0.5 for s in states], float)
    starts, targets, odds = [], [], []
    for state in inner:
        starts.append(len(targets))
        for move, p in [(strategy[state], 1)] if state in strategy else branches(game, state):
            targets.append(number[game.result(state, move)])
            odds.append(p)
    rows, who = [number[s] for s in inner], np.array([game.player(s) for s in inner])
    while inner:
        terms, old = values[targets] * odds, values[rows]
        folds = [fold.reduceat(terms, starts) for fold in (np.maximum, np.minimum, np.add)]
        values[rows] = np.select([who == MAX, who == MIN, who == CHANCE], folds)
        if abs(values[rows] - old).max() < tolerance * 1e-3:
            break
    return dict(zip(states, values, strict=True))


def solve_game(game, tolerance=1e-6):
    return best_response(game, {}, tolerance)


def strategy_iteration(game, strategy):
    way = [strategy.copy()]
    while True:
        values = best_response(game, way[-1], 1e-7)
        best = {}
        for state in strategy:
            worths = {move: values[game.result(state, move)] for move in game.actions(state)}
            best[state] = [move for move in worths if worths[move] > max(worths.values()) - 1e-6]
        if all(way[-1][state] in best[state] for state in best):
            return way
        way.append({state: random.choice(moves) for state, moves in best.items()})
