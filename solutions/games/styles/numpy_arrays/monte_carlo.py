"""A numpy generator seeded from `rng`, and each node's statistics in arrays."""

import numpy as np

from plylab import CHANCE, MAX, Stats

ROOT_2 = np.sqrt(2)


def uct_score(total_reward, visits, parent_visits, c=ROOT_2):
    if visits == 0:
        return np.inf
    return np.float64(total_reward) / visits + c * np.sqrt(np.log(parent_visits) / visits)


def uct_select(children, parent_visits, c=ROOT_2):
    scores = [uct_score(w, n, parent_visits, c) for w, n in children.values()]
    return list(children)[np.argmax(scores)]


def generator_from(rng):
    return np.random.default_rng(rng.getrandbits(64))


def draw(game, state, generator):
    if game.player(state) == CHANCE:
        actions, p = zip(*game.chance_outcomes(state), strict=True)
        return actions[generator.choice(len(actions), p=p)]
    actions = game.actions(state)
    return actions[generator.integers(len(actions))]


def play(game, state, generator):
    while not game.is_terminal(state):
        state = game.result(state, draw(game, state, generator))
    return np.float64(game.utility(state))


def rollout(game, state, rng):
    return play(game, state, generator_from(rng))


def monte_carlo_value(game, state, n, rng):
    generator = generator_from(rng)
    return np.mean([play(game, state, generator) for _ in range(n)])


class Table:
    def __init__(self, game, state):
        self.actions = game.actions(state)
        self.sign = 1 if game.player(state) == MAX else -1
        self.w = np.zeros(len(self.actions))
        self.n = np.zeros(len(self.actions), dtype=np.int64)

    def pick(self, c):
        if not self.n.all():
            return self.n.argmin()
        return (self.w / self.n + c * np.sqrt(np.log(self.n.sum()) / self.n)).argmax()


def mcts(game, state, iterations, rng, c=ROOT_2):
    generator, tables = generator_from(rng), {}
    for _ in range(iterations):
        s, history, picks = state, (), []
        while not game.is_terminal(s) and (not picks or picks[-1][0].n[picks[-1][1]]):
            if game.player(s) == CHANCE:
                action = draw(game, s, generator)
            else:
                if history not in tables:
                    tables[history] = Table(game, s)
                table = tables[history]
                picks.append((table, table.pick(c)))
                action = table.actions[picks[-1][1]]
            s, history = game.result(s, action), (*history, action)
        reward = play(game, s, generator)
        for table, index in picks:
            table.w[index] += table.sign * reward
            table.n[index] += 1
    root = tables[()]
    children = {a: Stats(root.w[i], root.n[i]) for i, a in enumerate(root.actions)}
    return root.actions[root.n.argmax()], children
