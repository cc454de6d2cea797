"""No tree: MAX's totals are kept by state, so moves that lead to one state share their visits."""

import math
from collections import Counter

from plylab import CHANCE, MAX, Stats


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    try:
        return total_reward / visits + c * (math.log(parent_visits) / visits) ** 0.5
    except ZeroDivisionError:
        return math.inf


def uct_select(children, parent_visits, c=2**0.5):
    return max(children, key=lambda action: uct_score(*children[action], parent_visits, c))


def random_action(game, state, rng):
    if game.player(state) != CHANCE:
        return rng.choice(game.actions(state))
    actions, weights = zip(*game.chance_outcomes(state), strict=True)
    return rng.choices(actions, weights)[0]


def rollout(game, state, rng):
    while not game.is_terminal(state):
        state = game.result(state, random_action(game, state, rng))
    return game.utility(state)


def monte_carlo_value(game, state, n, rng):
    return sum(rollout(game, state, rng) for _ in range(n)) / n


def mcts(game, state, iterations, rng, c=2**0.5):
    totals, visits, children = Counter(), Counter(), {}

    def sign(here):
        return 1 if game.player(here) == MAX else -1

    def choose(here):
        if game.player(here) == CHANCE:
            return random_action(game, here, rng)
        after = {action: game.result(here, action) for action in game.actions(here)}
        table = {action: (sign(here) * totals[s], visits[s]) for action, s in after.items()}
        return uct_select(table, max(1, visits[here]), c)

    for _ in range(iterations):
        first = choose(state)
        path = [state, game.result(state, first)]
        while visits[path[-1]] and not game.is_terminal(path[-1]):
            path.append(game.result(path[-1], choose(path[-1])))
        reward = rollout(game, path[-1], rng)
        for each in path:
            totals[each] += reward
            visits[each] += 1
        total, count = children.get(first, (0, 0))
        children[first] = Stats(total + sign(state) * reward, count + 1)
    return max(children, key=lambda action: children[action].visits), children
