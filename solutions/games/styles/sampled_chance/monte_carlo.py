"""The tree has no chance nodes: a move leads to whichever state the dice then settle on."""

import random
from dataclasses import dataclass, field
from math import inf, log, sqrt
from typing import NamedTuple

import sampling

from plylab import MAX


class Tally(NamedTuple):
    total_reward: float = 0.0
    visits: int = 0


@dataclass
class Choice:
    tallies: dict
    side: int
    seen: int = 0
    next: dict = field(default_factory=dict)


def uct_score(total_reward, visits, parent_visits, c=2**0.5):
    return total_reward / visits + c * sqrt(log(parent_visits) / visits) if visits else inf


def uct_select(children, parent_visits, c=2**0.5):
    actions = list(children.keys())
    scores = [uct_score(*children[a], parent_visits=parent_visits, c=c) for a in actions]
    # There is no rng here, so ties go to the random module.
    return random.choice([a for i, a in enumerate(actions) if scores[i] == max(scores)])


def rollout(game, state, rng):
    return sampling.finish(game, state, sampling.fork(rng))


def monte_carlo_value(game, state, n, rng):
    own = sampling.fork(rng)
    return sum(sampling.finish(game, state, own) for _ in range(n)) / float(n)


def choice_at(game, state):
    return Choice(dict.fromkeys(game.actions(state), Tally()), (-1, 1)[game.player(state) == MAX])


def iterate(game, state, choice, rng, c):
    action = uct_select(choice.tallies, choice.seen, c)
    after = sampling.settle(game, game.result(state, action), rng)
    if (action, after) in choice.next:
        reward = iterate(game, after, choice.next[action, after], rng, c)
    else:
        if not game.is_terminal(after):
            choice.next[action, after] = choice_at(game, after)
        reward = sampling.finish(game, after, rng)
    total, visits = choice.tallies[action]
    choice.tallies[action] = Tally(total + choice.side * reward, visits + 1)
    choice.seen += 1
    return reward


def mcts(game, state, iterations, rng, c=2**0.5):
    root, own = choice_at(game, state), sampling.fork(rng)
    for _ in range(iterations):
        iterate(game, state, root, own, c)
    return max(root.tallies.items(), key=lambda item: item[1].visits)[0], root.tallies
