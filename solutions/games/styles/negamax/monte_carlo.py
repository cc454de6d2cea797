"""Recursive MCTS over nested dicts, which carries both players' utilities back up."""

import math

from plylab import CHANCE, MAX, MIN


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    try:
        return total_reward / visits + c * (math.log(parent_visits) / visits) ** 0.5
    except ZeroDivisionError:
        return math.inf


def uct_select(children, parent_visits, c=2**0.5):
    ranked = sorted(children.items(), key=lambda item: uct_score(*item[1], parent_visits, c))
    return ranked[-1][0]


def random_action(game, state, rng):
    if game.player(state) != CHANCE:
        return rng.sample(list(game.actions(state)), 1)[0]
    outcomes = game.chance_outcomes(state)
    return rng.choices(outcomes, weights=[p for _, p in outcomes], k=1)[0][0]


def play_out(game, state, rng):
    if game.is_terminal(state):
        return {MAX: game.utility(state, MAX), MIN: game.utility(state, MIN)}
    return play_out(game, game.result(state, random_action(game, state, rng)), rng)


def rollout(game, state, rng):
    return play_out(game, state, rng)[MAX]


def monte_carlo_value(game, state, n, rng):
    return math.fsum([rollout(game, state, rng) / n for _ in range(n)])


def simulate(game, state, tree, rng, c):
    if game.is_terminal(state) or not tree:
        tree.update(below={}, edges={})
        return play_out(game, state, rng)
    mover = game.player(state)
    if mover == CHANCE:
        action = random_action(game, state, rng)
    else:
        edges = {a: tree["edges"].setdefault(a, [0, 0]) for a in game.actions(state)}
        action = uct_select(edges, sum(n for _, n in edges.values()), c)
    below = tree["below"].setdefault(action, {})
    payoffs = simulate(game, game.result(state, action), below, rng, c)
    if mover != CHANCE:
        edges[action][0] += payoffs[mover]
        edges[action][1] += 1
    return payoffs


def mcts(game, state, iterations, rng, c=2**0.5):
    tree = {}
    for _ in range(iterations):  # the first is a rollout from the root
        simulate(game, state, tree, rng, c)
    edges = tree["edges"]
    return [max(edges, key=lambda a: (edges[a][1], edges[a][0])), edges]
