"""The `games` reference and its styles as modules, and random trees with a slow, sure oracle."""

import importlib.util
import sys
from pathlib import Path
from unittest import mock

from plylab import CHANCE, MAX, MIN, TreeGame
from plylab.trees import Chance, Leaf, Turn

SOLUTIONS = Path(__file__).parents[1] / "solutions" / "games"


def load(path):
    """A solution file as a module. It may import its neighbours, which are then forgotten."""
    spec = importlib.util.spec_from_file_location(f"{path.parent.name}_{path.stem}", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    neighbours = {neighbour.stem for neighbour in path.parent.iterdir()}
    before = set(sys.modules)
    with (
        mock.patch("sys.path", [str(path.parent), *sys.path]),
        mock.patch("sys.dont_write_bytecode", True),
    ):
        spec.loader.exec_module(module)
    for name in set(sys.modules) - before:
        if name.split(".")[0] in neighbours:
            del sys.modules[name]
    return module


search = load(SOLUTIONS / "game_search.py")
monte_carlo = load(SOLUTIONS / "monte_carlo.py")


def random_tree(rng, height, players=(MAX, MIN, CHANCE)):
    """Uneven, with ties, falsy actions, impossible outcomes and turns in any order."""
    estimate = rng.randint(-9, 9) + 0.5
    if height == 0 or rng.random() < 0.15:
        return Leaf(rng.randint(-6, 6), estimate=estimate)
    actions = rng.sample([0, "", "a", 7, (1, 2)], rng.randint(1, 3))
    children = {action: random_tree(rng, height - 1, players) for action in actions}
    player = rng.choice(players)
    if player != CHANCE:
        return Turn(player, children, estimate=estimate)
    weights = [rng.randint(1, 5)] + [rng.randint(0, 5) for _ in actions[1:]]
    odds = {a: (w / sum(weights), children[a]) for a, w in zip(actions, weights, strict=True)}
    return Chance(odds, estimate=estimate)


def mean(values):
    return sum(values) / len(values)


def oracle(node, depth=None, at_max=max, at_min=min):
    """The contract's rules, applied to the nodes themselves and not through a game."""
    if node.player is None:
        return node.utility
    if node.player == CHANCE:
        pairs = zip(node.probabilities, node.children, strict=True)
        return sum(p * oracle(child, depth, at_max, at_min) for p, child in pairs)
    if depth == 0:
        return node.estimate
    values = [oracle(child, depth and depth - 1, at_max, at_min) for child in node.children]
    return at_max(values) if node.player == MAX else at_min(values)


class CountingGame(TreeGame):
    """Notes which leaves are read."""

    def __init__(self, tree):
        super().__init__(tree)
        self.read = set()

    def utility(self, state, player=MAX):
        self.read.add(state)
        return super().utility(state, player)
