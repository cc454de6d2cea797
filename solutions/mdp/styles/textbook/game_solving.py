"""Layer by layer, in-place sweeps from the start, and a plain max until the strategy repeats."""

from collections import defaultdict

from plylab import CHANCE, MAX, MIN


def edges(game, state):
    if game.is_terminal(state):
        return []
    if game.player(state) == CHANCE:
        return [(game.result(state, a), p) for a, p in game.chance_outcomes(state)]
    return [(game.result(state, a), None) for a in game.actions(state)]


def reachable_states(game):
    known, layer = {}, {game.initial_state(): None}
    while layer:
        known |= layer
        layer = {t: None for s in layer for t, _ in edges(game, s) if t not in known}
    return known.keys()


def game_backup(game, state, values):
    def look_up(successor):
        return game.utility(successor) if game.is_terminal(successor) else values[successor]

    onward = edges(game, state)
    if not onward:
        return look_up(state)
    if game.player(state) == CHANCE:
        return sum(p * look_up(t) for t, p in onward)
    return {MAX: max, MIN: min}[game.player(state)](look_up(t) for t, _ in onward)


def best_response(game, strategy, tolerance=1e-6):
    states, values = reachable_states(game), defaultdict(float)
    while True:
        before = defaultdict(float, values)
        for s in states:
            if s in strategy:
                values[s] = values[game.result(s, strategy[s])]
            else:
                values[s] = game_backup(game, s, values)
        if max(abs(values[s] - before[s]) for s in states) <= tolerance / 1000:
            return values


def solve_game(game, tolerance=1e-6):
    return best_response(game, {}, tolerance)


def strategy_iteration(game, strategy):
    way = []
    while not way or strategy != way[-1]:
        way.append(strategy)
        values = best_response(game, strategy)
        strategy = {s: greedy(game, s, values) for s in strategy}
    return way


def greedy(game, state, values):
    return max(game.actions(state), key=lambda move: values[game.result(state, move)])
