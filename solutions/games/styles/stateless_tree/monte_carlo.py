"""The tree holds no states: each iteration replays from the root, drawing chance afresh.

Nodes keep running means, and every tie is broken at random.
"""

import math
import random

import plylab


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    if visits > 0:
        return total_reward / visits + c * math.sqrt(math.log(parent_visits)) / math.sqrt(visits)
    return math.inf


def all_best(scores):
    top = max(scores.values())
    return [key for key, score in scores.items() if score == top]


def uct_select(children, parent_visits, c=2**0.5):
    scores = {a: uct_score(w, n, parent_visits, c) for a, (w, n) in children.items()}
    return random.choice(all_best(scores))


def reservoir(game, state, rng):
    """One pass over the options, each replacing the choice so far with its share of the weight."""
    if game.player(state) == plylab.CHANCE:
        options = game.chance_outcomes(state)
    else:
        options = [(a, 1) for a in game.actions(state)]
    mass, chosen = 0, None
    for action, weight in options:
        mass += weight
        if rng.uniform(0, mass) < weight:
            chosen = action
    return chosen


def rollout(game, state, rng):
    while True:
        if game.is_terminal(state):
            return float(game.utility(state, plylab.MAX))
        state = game.result(state, reservoir(game, state, rng))


def monte_carlo_value(game, state, n, rng):
    mean = 0.0
    for i in range(1, n + 1):
        mean += (rollout(game, state, rng) - mean) / i
    return mean


class Arm(dict):
    mean = count = 0

    def __missing__(self, action):
        self[action] = Arm()
        return self[action]


def mcts(game, state, iterations, rng, c=2**0.5):
    root = Arm()
    for _ in range(iterations):
        s, arm, pulled = state, root, [(root, plylab.MAX)]
        while not game.is_terminal(s) and (arm is root or arm.count):
            player = game.player(s)
            if player == plylab.CHANCE:
                action = reservoir(game, s, rng)
            else:
                scores = {
                    a: uct_score(arm[a].mean * arm[a].count, arm[a].count, arm.count, c)
                    for a in game.actions(s)
                }
                action = rng.choice(all_best(scores))
            s, arm = game.result(s, action), arm[action]
            pulled.append((arm, player))
        reward = rollout(game, s, rng)
        for arm, player in pulled:
            arm.count += 1
            arm.mean += ((-reward if player == plylab.MIN else reward) - arm.mean) / arm.count
    children = {a: (arm.mean * arm.count, arm.count) for a, arm in root.items() if arm.count}
    return rng.choice(all_best({a: arm.count for a, arm in root.items()})), children
