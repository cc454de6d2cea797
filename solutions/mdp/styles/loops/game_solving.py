"""Depth first with a stack, synchronous sweeps over a set, and a wrapper that binds MAX."""

from plylab import CHANCE, MIN


def reachable_states(game):
    found, stack = set(), [game.initial_state()]
    while stack:
        state = stack.pop()
        if state in found:
            continue
        found.add(state)
        if game.is_terminal(state):
            continue
        if game.player(state) == CHANCE:
            moves = dict(game.chance_outcomes(state))
        else:
            moves = game.actions(state)
        for move in moves:
            stack.append(game.result(state, move))
    return found


def game_backup(game, state, values):
    if game.is_terminal(state):
        return -game.utility(state, MIN)
    if game.player(state) == CHANCE:
        total = 0
        for outcome, probability in reversed(game.chance_outcomes(state)):
            total += values[game.result(state, outcome)] * probability
        return total
    sign = -1 if game.player(state) == MIN else 1
    return sign * max(sign * values[game.result(state, a)] for a in game.actions(state))


def sweep_until_still(game, states, tolerance):
    old = {s: game.utility(s) if game.is_terminal(s) else 0 for s in states}
    while True:
        new = {s: game_backup(game, s, old) for s in states}
        if all(abs(new[s] - old[s]) < tolerance / 1000 for s in states):
            return new
        old = new


def solve_game(game, tolerance=1e-6):
    return sweep_until_still(game, reachable_states(game), tolerance)


class Bound:
    def __init__(self, game, strategy):
        self.game, self.strategy = game, strategy

    def actions(self, state):
        return [self.strategy[state]] if state in self.strategy else self.game.actions(state)

    def __getattr__(self, name):
        return getattr(self.game, name)


def best_response(game, strategy, tolerance=1e-6):
    return sweep_until_still(Bound(game, strategy), reachable_states(game), tolerance)


def strategy_iteration(game, strategy):
    values = best_response(game, strategy)
    better = dict(strategy)
    for state in strategy:
        for move in reversed(game.actions(state)):
            if values[game.result(state, move)] > values[game.result(state, better[state])] + 1e-6:
                better[state] = move
    return [strategy] + ([] if better == strategy else strategy_iteration(game, better))
