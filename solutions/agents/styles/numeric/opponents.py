"""Exact fractions for the fallible opponent, and vectors for several players."""

from fractions import Fraction

import numpy as np

from plylab import CHANCE, MIN


def fallible_policy(actions, best, skill=0.9):
    skill = Fraction(skill)
    odds = {action: (1 - skill) / len(actions) + skill * (action == best) for action in actions}
    return [(action, p) for action, p in odds.items() if p]


def exploit(game, state, minimax_moves, skill=0.9):
    def after(action):
        return exploit(game, game.result(state, action), minimax_moves, skill)[0]

    if game.is_terminal(state):
        return Fraction(game.utility(state)), None
    if game.player(state) == MIN:
        policy = fallible_policy(game.actions(state), minimax_moves[state], skill)
        return sum(p * after(action) for action, p in policy), None
    return sorted(((after(action), action) for action in game.actions(state)), key=lambda o: o[0])[
        -1
    ]


def max_n(game, state, players):
    def table(actions):
        return np.array([max_n(game, game.result(state, a), players)[0] for a in actions])

    if game.is_terminal(state):
        return np.array([game.utility(state, player) for player in range(players)], float), None
    if game.player(state) == CHANCE:
        actions, odds = zip(*game.chance_outcomes(state), strict=True)
        return np.array(odds) @ table(actions), None
    rows = table(game.actions(state))
    best = np.lexsort((rows.sum(axis=1), rows[:, game.player(state)]))[-1]  # generous in a tie
    return rows[best], game.actions(state)[best]
