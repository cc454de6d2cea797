"""Search by sampling: the UCT rule, random rollouts and Monte Carlo tree search.

Draw every random number from the `rng` that you are given, and never seed it.
"""

from __future__ import annotations

import math
import random
from collections.abc import Mapping

from plylab import CHANCE, MAX, Action, Game, State, Stats

SQRT_2 = math.sqrt(2)

Tally = tuple[float, int]  # (total_reward, visits): a `Stats`, or a plain pair


# BEGIN QUESTION uct
def uct_score(total_reward: float, visits: int, parent_visits: int, c: float = SQRT_2) -> float:
    """A child's mean reward plus its bonus for exploration; infinite if it has no visits.

    >>> round(uct_score(14, 20, 20), 3)
    1.247
    """
    # BEGIN SOLUTION
    if visits == 0:
        return math.inf
    return total_reward / visits + c * math.sqrt(math.log(parent_visits) / visits)
    # END SOLUTION


def uct_select(children: Mapping[Action, Tally], parent_visits: int, c: float = SQRT_2) -> Action:
    """An action whose child has the highest score. Use `parent_visits` as it is given.

    >>> uct_select({"A": Stats(14, 20), "B": Stats(3, 5)}, 20)
    'B'
    """
    # BEGIN SOLUTION
    best_action, best_score = None, -math.inf
    for action, (total_reward, visits) in children.items():
        score = uct_score(total_reward, visits, parent_visits, c)
        if score > best_score:
            best_action, best_score = action, score
    return best_action
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION rollouts mcts
def draw_outcome(game: Game, state: State, rng: random.Random) -> Action:
    """A helper, if you want it: one outcome of a chance state, drawn by its probability."""
    # BEGIN SOLUTION
    events, probabilities = zip(*game.chance_outcomes(state), strict=True)
    return rng.choices(events, probabilities)[0]
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION rollouts
def rollout(game: Game, state: State, rng: random.Random) -> float:
    """MAX's utility at the end of one random game from `state`.

    The players move uniformly at random, and chance follows its probabilities.

    >>> from plylab.trees import Max, Min, TreeGame
    >>> game = TreeGame(Max(1, Min(2, 3)))
    >>> rollout(game, game.initial_state(), random.Random()) in (1, 2, 3)
    True
    """
    # BEGIN SOLUTION
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            action = draw_outcome(game, state, rng)
        else:
            action = rng.choice(game.actions(state))
        state = game.result(state, action)
    return game.utility(state)
    # END SOLUTION


def monte_carlo_value(game: Game, state: State, n: int, rng: random.Random) -> float:
    """The mean of `n` rollouts from `state`.

    >>> from plylab.trees import Max, TreeGame
    >>> game = TreeGame(Max(0, 10))
    >>> round(monte_carlo_value(game, game.initial_state(), 10_000, random.Random()))
    5
    """
    # BEGIN SOLUTION
    return sum(rollout(game, state, rng) for _ in range(n)) / n
    # END SOLUTION


# END QUESTION
# BEGIN QUESTION mcts
class Node:
    """A helper, if you want it: a state in the search tree, and the results of its actions."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.visits = 0
        self.children: dict[Action, Node] = {}  # only those that are in the tree so far
        self.stats: dict[Action, Tally] = {}  # rewards are those of the player who moves here


Path = list[tuple[Node, Action]]  # the steps of one iteration, from the root down


def mcts(
    game: Game, state: State, iterations: int, rng: random.Random, c: float = SQRT_2
) -> tuple[Action, dict[Action, Stats]]:
    """A most-visited action in `state`, where MAX or MIN moves, and the `Stats` of the actions.

    The rewards are those of the player who moves in `state`. The visits sum to `iterations`
    (which is at least 2), or to one less. Chance states may come anywhere below.

    >>> from plylab.trees import Min, TreeGame
    >>> game = TreeGame(Min(lose=1, win=-1))
    >>> action, children = mcts(game, game.initial_state(), 100, random.Random())
    >>> action, children[action].total_reward / children[action].visits
    ('win', 1.0)
    """
    # BEGIN SOLUTION
    root = Node(state)
    for _ in range(iterations):
        path = select(game, root, rng, c)
        leaf = expand(game, *path[-1])
        reward = rollout(game, leaf.state, rng)
        backpropagate(game, path, reward)
    children = {action: Stats(*tally) for action, tally in root.stats.items()}
    return max(children, key=lambda action: children[action].visits), children
    # END SOLUTION


def select(game: Game, root: Node, rng: random.Random, c: float) -> Path:
    """A helper, if you want it: the steps from `root` until one leaves the tree or ends play."""
    # BEGIN SOLUTION
    path = []
    node: Node | None = root
    while node is not None and not game.is_terminal(node.state):
        if game.player(node.state) == CHANCE:
            action = draw_outcome(game, node.state, rng)
        else:
            if not node.stats:
                node.stats = dict.fromkeys(game.actions(node.state), (0.0, 0))
            action = uct_select(node.stats, node.visits, c)
        path.append((node, action))
        node = node.children.get(action)
    return path
    # END SOLUTION


def expand(game: Game, parent: Node, action: Action) -> Node:
    """A helper, if you want it: the child that `action` leads to, added to the tree if new."""
    # BEGIN SOLUTION
    if action not in parent.children:
        parent.children[action] = Node(game.result(parent.state, action))
    return parent.children[action]
    # END SOLUTION


def backpropagate(game: Game, path: Path, reward: float) -> None:
    """A helper, if you want it: count one visit, which gave MAX `reward`, at every step."""
    # BEGIN SOLUTION
    for node, action in path:
        node.visits += 1
        player = game.player(node.state)
        if player != CHANCE:
            total_reward, visits = node.stats[action]
            own_reward = reward if player == MAX else -reward
            node.stats[action] = (total_reward + own_reward, visits + 1)
    # END SOLUTION


# END QUESTION
