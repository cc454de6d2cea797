"""Random trees, and small jobs on trees."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from plylab import CHANCE, MAX, MIN, Action
from plylab.trees import Node

Path = tuple[int, ...]  # child indices from the root

# 0 and "" are there for searches that test an action's truth.
ACTION_NAMES: tuple[tuple[Action, ...], ...] = ((0, 1, 2, 3), (0, 1, 2, 3), ("a", "b", "", "c"))
MAGNITUDES = (2.0**-40, 2.0**50)  # powers of two, so that equal things stay equal


def small_number(rng: random.Random) -> float:
    return rng.randint(-9, 9)


def twentieths(rng: random.Random, count: int) -> tuple[float, ...]:
    cuts = [0, *sorted(rng.sample(range(1, 20), count - 1)), 20]
    return tuple((b - a) / 20 for a, b in pairwise(cuts))


def lopsided(rng: random.Random, count: int) -> tuple[float, ...]:
    """Like `twentieths`, but now and then an outcome is very rare or impossible."""
    if count == 1 or rng.random() < 0.5:
        return twentieths(rng, count)
    rare = rng.choice((0.0, 1e-4))
    first, *rest = twentieths(rng, count - 1)
    odds = [rare, round(first - rare, 4), *rest]
    return tuple(rng.sample(odds, count))


@dataclass(frozen=True)
class Trees:
    """A recipe. Any kind of node may follow any other, and leaves lie at every depth."""

    players: Sequence[int] = (MAX, MIN)
    utility: Callable[[random.Random], Any] = small_number
    estimate: Callable[[random.Random], float] | None = None
    odds: Callable[[random.Random, int], tuple[float, ...]] = twentieths
    widths: Sequence[int] = (1, 2, 2, 2, 3, 3)
    early_end: float = 0.25

    def grow(self, rng: random.Random, height: int) -> Node:
        estimate = self.estimate(rng) if self.estimate else None
        if height == 0:
            return Node(None, utility=self.utility(rng), estimate=estimate)
        player, width = rng.choice(self.players), rng.choice(self.widths)
        heights = [0 if rng.random() < self.early_end else height - 1 for _ in range(width)]
        children = tuple(self.grow(rng, each) for each in heights)
        odds = self.odds(rng, width) if player == CHANCE else ()
        return Node(player, rng.choice(ACTION_NAMES)[:width], children, odds, estimate=estimate)

    def several(self, rng: random.Random, count: int, heights: Sequence[int]) -> Iterator[Node]:
        return (self.grow(rng, heights[index % len(heights)]) for index in range(count))


def walk(tree: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    yield path, tree
    for index, child in enumerate(tree.children):
        yield from walk(child, (*path, index))


def leaves(tree: Node) -> dict[Path, Any]:
    return {path: node.utility for path, node in walk(tree) if node.player is None}


def path_of(tree: Node, actions: Sequence[Action]) -> Path:
    path = []
    for action in actions:
        path.append(tree.actions.index(action))
        tree = tree.children[path[-1]]
    return tuple(path)


def with_leaves(tree: Node, utility: Callable[[Path, Any], Any], path: Path = ()) -> Node:
    """`tree` with `utility(path, old utility)` at each leaf."""
    if tree.player is None:
        return tree._replace(utility=utility(path, tree.utility))
    children = (with_leaves(child, utility, (*path, i)) for i, child in enumerate(tree.children))
    return tree._replace(children=tuple(children))


def scaled(tree: Node, factor: float) -> Node:
    """`tree` with every utility and estimate multiplied by `factor`."""

    def times(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(times, value))
        return None if value is None else value * factor

    children = tuple(scaled(child, factor) for child in tree.children)
    return tree._replace(
        children=children, utility=times(tree.utility), estimate=times(tree.estimate)
    )


def imports_for(tree: Node) -> str:
    names = [name for name in ("Chance", "Leaf", "Max", "Min", "Turn") if f"{name}(" in repr(tree)]
    return f"from plylab.trees import {', '.join(sorted([*names, 'TreeGame']))}"
