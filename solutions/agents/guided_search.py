"""AlphaGo's search: a tree search that is guided by a prior and a value function."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from plylab import MAX, Game, Stats

State = Any  # whatever the game uses; only the game looks inside
Action = Hashable


# BEGIN QUESTION alphago
def puct_score(
    total_reward: float, visits: int, parent_visits: int, prior: float, c: float
) -> float:
    """A move's mean reward (0 before its first visit) plus a bonus in proportion to its prior.

    >>> puct_score(total_reward=1.5, visits=3, parent_visits=16, prior=0.25, c=2)
    1.0
    """
    # BEGIN SOLUTION
    mean = total_reward / visits if visits else 0.0
    return mean + c * prior * math.sqrt(parent_visits) / (1 + visits)
    # END SOLUTION


def alphago_search(
    game: Game,
    state: State,
    simulations: int,
    prior: Callable[[State], Mapping[Action, float]],
    value: Callable[[State], float],
    playout: Callable[[State], float],
    mix: float = 0.5,
    c: float = 1.0,
) -> tuple[Action, dict[Action, Stats]]:
    """`(action, children)` after `simulations` descents from `state`, in a game without chance.

    `prior(state)` maps each move to its probability. `value(state)` and `playout(state)` estimate
    MAX's value, and `mix` is the playout's share in a new node's worth. `children` maps the root's
    moves to their `Stats`, with the rewards of the player who moves at the root; moves that were
    never tried may be left out. `action` is a most visited move. The handout gives each step.

    >>> from plylab.trees import Max, TreeGame
    >>> game = TreeGame(Max(lose=-1, win=1))
    >>> hunch = lambda state: {"lose": 0.8, "win": 0.2}
    >>> alphago_search(game, game.initial_state(), 5, hunch, game.evaluate, game.evaluate)[0]
    'win'
    """
    # BEGIN SOLUTION

    def simulate(node: Node) -> float:
        """Go down from `node` to a new or terminal state, and bring back MAX's reward."""
        if game.is_terminal(node.state):
            reward = game.utility(node.state)
        elif node.visits == 0:
            reward = (1 - mix) * value(node.state) + mix * playout(node.state)
        else:
            reward = simulate(select(node))
        node.total += reward
        node.visits += 1
        return reward

    def select(node: Node) -> Node:
        if not node.children:
            node.children = {a: Node(game.result(node.state, a)) for a in game.actions(node.state)}
        priors, children = prior(node.state), statistics(node)
        best = max(children, key=lambda a: puct_score(*children[a], node.visits, priors[a], c))
        return node.children[best]

    def statistics(node: Node) -> dict[Action, Stats]:
        sign = 1 if game.player(node.state) == MAX else -1
        return {a: Stats(sign * child.total, child.visits) for a, child in node.children.items()}

    root = Node(state, visits=1)
    for _ in range(simulations):
        simulate(root)
    children = statistics(root)
    return max(children, key=lambda action: children[action].visits), children
    # END SOLUTION


# BEGIN SOLUTION
class Node:
    """A state in the search tree. `total` is the sum of MAX's rewards over its visits."""

    def __init__(self, state: State, visits: int = 0) -> None:
        self.state = state
        self.visits = visits
        self.total = 0.0
        self.children: dict[Action, Node] = {}


# END SOLUTION
# END QUESTION
