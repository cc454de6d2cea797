"""Nodes with parent pointers and a list of untried moves; one random child is added at a time."""

from math import log, sqrt

from plylab import CHANCE, Stats


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    if not visits:
        return float("inf")
    return total_reward / visits + c * sqrt(log(parent_visits) / visits)


def uct_select(children, parent_visits, c=2**0.5):
    return max(children, key=lambda a: uct_score(*children[a], parent_visits, c))


def sample(outcomes, rng):
    r = rng.random()
    for action, p in outcomes:
        r -= p
        if r < 0:
            return action
    return max(outcomes, key=lambda outcome: outcome[1])[0]


def rollout(game, state, rng):
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            state = game.result(state, sample(game.chance_outcomes(state), rng))
        else:
            moves = game.actions(state)
            state = game.result(state, moves[rng.randint(0, len(moves) - 1)])
    return game.utility(state)


def monte_carlo_value(game, state, n, rng):
    total = 0
    for _ in range(n):
        total += rollout(game, state, rng)
    return total / n


class Node:
    def __init__(self, game, state, parent):
        self.state, self.parent = state, parent
        self.player = None if game.is_terminal(state) else game.player(state)
        self.untried = [] if self.player in (None, CHANCE) else list(game.actions(state))
        self.children = {}
        self.wins = self.visits = 0

    def stats(self):
        return {a: Stats(child.wins, child.visits) for a, child in self.children.items()}


def tree_policy(game, node, rng, c):
    while node.player is not None:
        if node.player == CHANCE:
            action = sample(game.chance_outcomes(node.state), rng)
        elif node.untried:
            action = node.untried.pop(rng.randrange(len(node.untried)))
        else:
            action = uct_select(node.stats(), node.visits, c)
        if action not in node.children:
            node.children[action] = Node(game, game.result(node.state, action), node)
            return node.children[action]
        node = node.children[action]
    return node


def mcts(game, state, iterations, rng, c=2**0.5):
    root = Node(game, state, None)
    for _ in range(iterations):
        node = tree_policy(game, root, rng, c)
        result = rollout(game, node.state, rng)
        while node is not None:
            node.visits += 1
            if node.parent is not None:
                node.wins += -result if node.parent.player == 1 else result
            node = node.parent
    return max(root.children, key=lambda a: root.children[a].visits), root.stats()
