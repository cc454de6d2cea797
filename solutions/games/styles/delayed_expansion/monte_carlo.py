"""Four phases over flat lists. Fields are read by name, and the module's constants by `import *`.

A node stops being a leaf only once it has had three visits.
"""

from math import *  # noqa: F403

from plylab import *  # noqa: F403

# ruff: noqa: F405

PATIENCE = 3


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    assert visits >= 0
    if visits == 0:
        return inf
    return total_reward / visits + c * pow(log(parent_visits, e) / visits, 0.5)


def uct_select(children, parent_visits, c=2**0.5):
    best_action, best_score = None, None
    for action in children:
        stats = children[action]
        score = uct_score(stats.total_reward, stats.visits, parent_visits, c)
        if best_score is None or score >= best_score:
            best_action, best_score = action, score
    return best_action


def random_move(game, state, rng):
    if game.player(state) == CHANCE:
        possible = [(a, p) for a, p in game.chance_outcomes(state) if p > 0]
        threshold, cumulative = rng.random(), 0
        for action, p in possible:
            cumulative += p
            if threshold <= cumulative:
                return action
        return possible[-1][0]
    return rng.choice(list(game.actions(state)))


def rollout(game, state, rng):
    while game.is_terminal(state) is False:
        state = game.result(state, random_move(game, state, rng))
    return game.utility(state)


def monte_carlo_value(game, state, n, rng):
    results = []
    while len(results) < n:
        results.append(rollout(game, state, rng))
    return sum(results) / len(results)


def mcts(game, state, iterations, rng, c=2**0.5):
    states, parents, links, totals, counts = [state], [None], [{}], [0], [0]

    def table(i):
        known = {a: Stats(totals[j], counts[j]) for a, j in links[i].items()}
        return {a: known.get(a, Stats(0, 0)) for a in game.actions(states[i])}

    def expand(i, action):
        if action not in links[i]:
            links[i][action] = len(states)
            states.append(game.result(states[i], action))
            for column, item in (parents, i), (links, {}), (totals, 0), (counts, 0):
                column.append(item)
        return links[i][action]

    def select():
        i = 0
        while not game.is_terminal(states[i]) and (i == 0 or counts[i] >= PATIENCE):
            if game.player(states[i]) == CHANCE:
                i = expand(i, random_move(game, states[i], rng))
            else:
                i = expand(i, uct_select(table(i), counts[i], c))
        return i

    def backpropagate(i, reward):
        while i != 0:
            counts[i] += 1
            totals[i] += -reward if game.player(states[parents[i]]) == MIN else reward
            i = parents[i]
        counts[0] += 1

    for _ in range(iterations):
        leaf = select()
        backpropagate(leaf, rollout(game, states[leaf], rng))
    children = table(0)
    return max(children, key=lambda a: children[a].visits), children
