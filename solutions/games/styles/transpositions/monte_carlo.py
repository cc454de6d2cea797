"""No nodes: tables keyed by ply and state, so that paths which meet share their statistics."""

import math
from bisect import bisect
from collections import Counter, defaultdict
from itertools import accumulate

from plylab import CHANCE, MIN, Stats


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    if visits < 1:
        return math.inf
    return (total_reward + c * math.sqrt(visits * math.log(parent_visits))) / visits


def uct_select(children, parent_visits, c=2**0.5):
    scores = {uct_score(s[0], s[1], parent_visits, c): a for a, s in children.items()}
    return scores[max(scores)]


def step(game, state, rng):
    if game.player(state) == CHANCE:
        outcomes = game.chance_outcomes(state)
        edges = list(accumulate(p for _, p in outcomes))
        return game.result(state, outcomes[bisect(edges, rng.random() * edges[-1])][0])
    actions = game.actions(state)
    return game.result(state, actions[int(rng.random() * len(actions))])


def rollout(game, state, rng):
    while not game.is_terminal(state):
        state = step(game, state, rng)
    return game.utility(state)


def monte_carlo_value(game, state, n, rng):
    seen = Counter(rollout(game, state, rng) for _ in range(n))
    return sum(v * count for v, count in seen.items()) / n


def mcts(game, state, iterations, rng, c=2**0.5):
    totals, counts, visits = defaultdict(float), Counter(), Counter()

    def table(ply, s):
        return {a: Stats(totals[ply, s, a], counts[ply, s, a]) for a in game.actions(s)}

    for _ in range(iterations):
        s, trail = state, []
        while not game.is_terminal(s):
            if game.player(s) == CHANCE:
                s = step(game, s, rng)
                continue
            ply = len(trail)
            action = uct_select(table(ply, s), visits[ply, s], c)
            trail.append((ply, s, action))
            s = game.result(s, action)
            if counts[trail[-1]] == 0:
                break
        reward = rollout(game, s, rng)
        for ply, s, action in trail:
            visits[ply, s] += 1
            counts[ply, s, action] += 1
            totals[ply, s, action] += -reward if game.player(s) == MIN else reward
    children = table(0, state)
    return max(children, key=lambda a: children[a].visits), children
