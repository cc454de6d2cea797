"""A leaf is rolled out on its first visit, and gets all of its children on its second.

The root is no exception, so its children's visits sum to one less than the iterations.
Totals are MAX's throughout, and are turned round where MIN chooses.
"""

import math
import statistics
from collections import OrderedDict

from plylab import CHANCE, MIN, Stats


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    if visits == 0:
        return float("inf")
    exploit = total_reward / visits
    explore = math.sqrt(c * c * math.log(parent_visits) / visits)
    return exploit + explore


def uct_select(children, parent_visits, c=2**0.5):
    unvisited = [a for a, (_, n) in children.items() if n == 0]
    if unvisited:
        return unvisited[-1]
    return min(children, key=lambda a: -uct_score(*children[a], parent_visits, c))


def spin(outcomes, rng):
    """An exponential race: the first clock to ring wins."""
    clocks = [(rng.expovariate(p), i) for i, (_, p) in enumerate(outcomes) if p > 0]
    return outcomes[min(clocks)[1]][0]


def rollout(game, state, rng):
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            action = spin(game.chance_outcomes(state), rng)
        else:
            actions = list(game.actions(state))
            rng.shuffle(actions)
            action = actions[0]
        state = game.result(state, action)
    return game.utility(state)


def monte_carlo_value(game, state, n, rng):
    return statistics.fmean(rollout(game, state, rng) for _ in range(n))


class Tree:
    def __init__(self, state):
        self.state, self.total, self.n, self.kids = state, 0.0, 0, None

    def view(self, game):
        side = -1 if game.player(self.state) == MIN else 1
        return OrderedDict((a, Stats(side * k.total, k.n)) for a, k in self.kids.items())

    def descend(self, game, rng, c):
        odds = game.chance_outcomes(self.state) if game.player(self.state) == CHANCE else None
        if self.kids is None:
            actions = [a for a, _ in odds] if odds else game.actions(self.state)
            self.kids = {a: Tree(game.result(self.state, a)) for a in actions}
        return self.kids[spin(odds, rng) if odds else uct_select(self.view(game), self.n, c)]


def mcts(game, state, iterations, rng, c=2**0.5):
    root = Tree(state)
    while root.n < iterations:
        line = [root]
        while line[-1].n > 0 and not game.is_terminal(line[-1].state):
            line.append(line[-1].descend(game, rng, c))
        reward = rollout(game, line[-1].state, rng)
        for tree in line:
            tree.n += 1
            tree.total += reward
    return sorted(root.kids, key=lambda a: root.kids[a].n)[-1], root.view(game)
