"""Trees on which there is something to prune."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from plylab import MAX, MIN
from plylab.games import two_ply
from plylab.trees import Max, Min, Node

from .growing import Recipe, backwards, lettered, mirrored, relabelled
from .pruning import Pruning

_WIDTHS = {2: (3, 4), 3: (3,), 4: (2, 3, 3), 5: (2,), 6: (2, 2, 2, 1)}  # by height


def small_cuts(rng: Random) -> Iterator[Pruning]:
    """One cut each, for either player and whichever end a search begins at."""
    trees = [
        Max(2, Min(1, 3)),
        Max(0, Min(-1, 3, 4)),
        Max(Min(6, 5), Min(7, 4, 8)),
        Min(Max(2, Min(1, 3))),
        Max(5, Max(Min(1, 3))),  # the bound passes through a second turn of MAX's
        Max(5, Min(Max(Min(1, 3), 7), 9)),  # and through turns of both players
        Max(5, 2, Min(3, 9)),  # it comes from the best move so far, not from the last
        Max(5, Min(Max(1, 2), Max(3, 4))),  # a subtree brings the cut about, and is cut
    ]
    for tree in trees:
        for form in (tree, mirrored(tree)):
            yield Pruning("alpha_beta", relabelled(form, lettered, rng))
    for tree in (trees[0], trees[5]):
        yield Pruning("alpha_beta", relabelled(backwards(tree), lettered, rng))
    textbook = two_ply().root._replace(children=(Min(3, 12, 8), Min(2, 4, 6), Min(14, 5, 1)))
    yield Pruning("alpha_beta", textbook, "the two-ply tree, with its last leaf changed to 1")


def random_cuts(rng: Random, count: int) -> Iterator[Pruning]:
    for index, height in zip(range(count), cycle((3, 4, 5, 4, 2, 6, 4))):
        recipe = _distinct(rng, height)
        if index % 3 == 2:
            recipe = replace(recipe, in_turn=False, early=0.15)
        yield Pruning("alpha_beta", recipe.tree(rng))


def limited_cuts(rng: Random, count: int) -> Iterator[Pruning]:
    """No game ends above the depth limit, so a search may sort its moves by looking ahead."""
    # Only the player who moves second shows a missed cut both at the limit and above it.
    kinds = cycle(((3, None), (4, (MAX, MIN)), (4, (MIN, MAX))))
    for _, (depth, players) in zip(range(count), kinds, strict=False):
        recipe = replace(_distinct(rng, depth), estimates=True, widths=(3,))
        recipe = replace(recipe, players=players or recipe.players)
        yield Pruning("alpha_beta", _continued(recipe.tree(rng)), depth=depth)


def _distinct(rng: Random, height: int) -> Recipe:
    numbers = iter(rng.sample(range(-99, 151), 250))
    players = rng.choice(((MAX, MIN), (MIN, MAX)))
    return Recipe(players, True, height, _WIDTHS[height], 0.0, lambda rng: next(numbers))


def _continued(node: Node) -> Node:
    """Each leaf becomes a state in which play goes on."""
    if node.player is None:
        return Max(z=node, estimate=node.estimate)
    return node._replace(children=tuple(map(_continued, node.children)))
