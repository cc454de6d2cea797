"""Walking through a tree, and making other trees from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from plylab import MAX, MIN, Action
from plylab.trees import Node

Moves = tuple[Action, ...]  # from the root to a node
Path = tuple[int, ...]  # the same as child indices, which is what drawings take


def walk(tree: Node, moves: Moves = ()) -> Iterator[tuple[Moves, Node]]:
    yield moves, tree
    for action, child in zip(tree.actions, tree.children, strict=True):
        yield from walk(child, (*moves, action))


def nodes_of(tree: Node) -> list[Node]:
    found = [tree]
    for node in found:
        found.extend(node.children)
    return found


def path_of(tree: Node, moves: Moves) -> Path:
    path = []
    for move in moves:
        path.append(tree.actions.index(move))
        tree = tree.children[path[-1]]
    return tuple(path)


def leaf_chances(tree: Node, chance: float = 1.0) -> Iterator[tuple[Any, float]]:
    """Each leaf's utility, with the probability that random play ends there."""
    if tree.player is None:
        yield tree.utility, chance
    for index, child in enumerate(tree.children):
        share = tree.probabilities[index] if tree.probabilities else 1 / len(tree.children)
        yield from leaf_chances(child, chance * share)


def changed(tree: Node, change: Callable[[Node], Node]) -> Node:
    """`change` is applied to every node, from the leaves upwards."""
    if tree.children:
        tree = tree._replace(children=tuple([changed(each, change) for each in tree.children]))
    return change(tree)


def scaled(tree: Node, factor: float, offset: float = 0) -> Node:
    """Every utility and estimate is multiplied by `factor`, and then `offset` is added."""

    def moved(number: Any) -> Any:
        if isinstance(number, tuple):
            return tuple(map(moved, number))
        return None if number is None else number * factor + offset

    children = tuple([scaled(child, factor, offset) for child in tree.children])
    numbers = moved(tree.utility), moved(tree.estimate)
    return Node(tree.player, tree.actions, children, tree.probabilities, *numbers, tree.name)


def mirrored(tree: Node) -> Node:
    """The same game with MAX's and MIN's roles exchanged."""
    other: dict[int | None, int] = {MAX: MIN, MIN: MAX}
    swapped = changed(tree, lambda node: node._replace(player=other.get(node.player, node.player)))
    return scaled(swapped, -1)


def keeping(node: Node, places: Sequence[int]) -> Node:
    """`node` with these children, in this order. Each keeps its action and its probability."""
    return node._replace(
        actions=tuple(node.actions[place] for place in places),
        children=tuple(node.children[place] for place in places),
        probabilities=tuple(node.probabilities[place] for place in places if node.probabilities),
    )


def backwards(tree: Node) -> Node:
    return changed(tree, lambda node: keeping(node, range(len(node.actions))[::-1]))


def shuffled(tree: Node, rng: Random) -> Node:
    def shuffle(node: Node) -> Node:
        return keeping(node, rng.sample(range(len(node.actions)), len(node.actions)))

    return changed(tree, shuffle)
