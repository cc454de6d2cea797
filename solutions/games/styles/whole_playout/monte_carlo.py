"""Every state of a simulated game joins the tree, so selection and rollout are one loop.

Means are Fractions, and uct_score works in Decimals.
"""

import math
from decimal import Decimal
from fractions import Fraction

from plylab import CHANCE, MAX, Stats


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    if visits == 0:
        return Decimal("Infinity")
    bonus = (Decimal(parent_visits).ln() / visits).sqrt()
    return Decimal(total_reward) / visits + Decimal(c) * bonus


def uct_select(children, parent_visits, c=2**0.5):
    best = None
    for action in reversed(list(children)):
        score = uct_score(children[action][0], children[action][1], parent_visits, c)
        if best is None or score > best[0]:
            best = score, action
    return best[1]


def any_action(game, state, rng):
    if game.player(state) != CHANCE:
        return max(game.actions(state), key=lambda _: rng.random())
    odds = dict(game.chance_outcomes(state))
    [action] = rng.choices(list(odds), odds.values())
    return action


def rollout(game, state, rng):
    while not game.is_terminal(state):
        state = game.result(state, any_action(game, state, rng))
    return Fraction(game.utility(state))


def monte_carlo_value(game, state, n, rng):
    return sum(rollout(game, state, rng) for _ in range(n)) / n


def tree_action(game, state, node, rng, c):
    fresh = [a for a in game.actions(state) if a not in node]
    if fresh:
        return rng.choice(fresh)
    spread = math.log(sum(edge["n"] for edge in node.values()))
    return max(
        node, key=lambda a: node[a]["w"] / node[a]["n"] + c * math.sqrt(spread / node[a]["n"])
    )


def mcts(game, state, iterations, rng, c=2**0.5):
    root = {}
    for _ in range(iterations):
        s, node, taken = state, root, []
        while not game.is_terminal(s):
            player = game.player(s)
            if player == CHANCE:
                action = any_action(game, s, rng)
            else:
                action = tree_action(game, s, node, rng, c)
            edge = node.setdefault(action, {"w": 0, "n": 0, "node": {}})
            taken.append((edge, MAX if player == CHANCE else player))
            s, node = game.result(s, action), edge["node"]
        for edge, player in taken:
            edge["w"] += game.utility(s, player)
            edge["n"] += 1
    children = {a: Stats(visits=edge["n"], total_reward=edge["w"]) for a, edge in root.items()}
    return max(children, key=lambda a: children[a].visits), children
