"""Tests of Star1. The order in which children are searched is the submission's to choose."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, permutations, product
from random import Random
from typing import Any, TypeAlias

from plygrade.suite import Case, Code, Failure, Input, family, inputs, show, trees
from plylab.trees import Chance, Max, Min, Node

from .common import MAGNITUDES, tied

Valued: TypeAlias = trees.ValuedNode

GAMBLE = Max(sure=7, gamble=Chance((0.5, 2), (0.5, 9)))
WINDOW = Max(sure=7, gamble=Chance((0.5, Min(3, 1)), (0.5, 9)))
_MOST_ORDERS = 64
_BOUNDS = ((0, 20), (-10, 10), (-30, -10))
_TREES = inputs.game_trees(chance=True, labels=trees.ANY_LABELS, in_turn=0)


class Star1(trees.WatchedSearch):
    """What is read must be part of what the reference reads, with the children in some order.

    The fact about a node is those sequences of leaves. For a tree with too many orders there is
    only the game's own, and a search in any other order is judged on its answer alone.
    """

    def facts(self, reference: Code) -> trees.Facts:
        return {moves: self._sequences(reference, node) for moves, node in trees.walk(self.tree)}

    def _sequences(self, reference: Code, tree: Node) -> list[tuple[int, ...]]:
        low, high = self.arguments.values()
        numbers = {moves: number for number, moves in enumerate(_leaves(tree))}

        def reads(tree: Node, room: float) -> list[Any]:
            call = self.call(low=low - room, high=high + room)._replace(game=tree)
            return [at for method, at in reference.run(trees.trace, call) if method == "utility"]

        # Where a nudge changes what is read, a cut depends on a tie; then any cut is optional.
        step = 1e-9 * (high - low)
        found = set()
        for up, down in zip(
            _orders(_nudged(tree, step)), _orders(_nudged(tree, -step)), strict=True
        ):
            read = reads(up, 100 * step)
            found.add(
                tuple(map(numbers.get, read if read == reads(down, 100 * step) else _leaves(up)))
            )
        return sorted(found)  # type: ignore[arg-type]

    def judge_reads(self, code: Code, root: Valued, reads: list[Valued]) -> None:
        paths = [leaf.path for leaf in reads]
        if not _has_few_orders(self.tree) and not _left_to_right(paths):
            return
        leaves = [at for at in root.walk() if not at.children]
        excused = max(_matched(reads, [leaves[n] for n in each]) for each in root.fact)
        if excused < len(reads):
            why = "The notes show what was known before that leaf. Whatever the leaf holds, it "
            why += "cannot change the value at the root."
            ranges = partial(self._ranges, code, root, reads[:excused], reads[excused])
            raise self.needless(root, reads, reads[excused], why, sorted(paths), ranges)

    def _ranges(self, code: Code, root: Valued, known: list[Valued], leaf: Valued) -> Iterator[Any]:
        """The range of each value on the way to `leaf`, worked out by the submission itself."""

        def filled(at: Valued, bound: float) -> Node:
            utility = at.node.utility if at.children or at in known else bound
            children = tuple(filled(child, bound) for child in at.children)
            return at.node._replace(children=children, utility=utility)

        for at in (
            at for at in root.walk() if at.children and at.path == leaf.path[: len(at.path)]
        ):
            calls = [self.call()._replace(game=filled(at, end)) for end in self.arguments.values()]
            with suppress(Failure):
                low, high = (self.read(self.results(code, call)[0])[0] for call in calls)
                yield at.path, "known to be " + " to ".join(dict.fromkeys(map(show, (low, high))))


def _leaves(tree: Node) -> list[Any]:
    return [moves for moves, node in trees.walk(tree) if not node.children]


def _nudged(tree: Node, step: float) -> Node:
    """Square roots are added, so that no two sums of nudges cancel."""
    nudges = (step * math.sqrt(number + 1.37) for number in count())
    return trees.changed(tree, lambda x: x if x.children else trees.scaled(x, 1, next(nudges)))


def _has_few_orders(tree: Node) -> bool:
    widths = (len(node.children) for node in trees.nodes_of(tree))
    return math.prod(map(math.factorial, widths)) <= _MOST_ORDERS


def _orders(tree: Node) -> list[Node]:
    """`tree` with its children in every order, at every level. The states stay the same."""
    if not _has_few_orders(tree):
        return [tree]
    return [
        trees.keeping(tree._replace(children=children), order)
        for children in product(*map(_orders, tree.children))
        for order in permutations(range(len(children)))
    ]


def _left_to_right(reads: list[tuple[int, ...]]) -> bool:
    """Whether each node's children were entered in the game's order, with none passed over."""
    entered = {leaf[:length] for leaf in reads for length in range(1, len(leaf) + 1)}
    none_passed = all(path[-1] == 0 or (*path[:-1], path[-1] - 1) in entered for path in entered)
    return none_passed and reads == sorted(reads)


def _matched(reads: Sequence[Valued], allowed: Sequence[Valued]) -> int:
    """How many of the first `reads` occur in `allowed`, in that order."""
    remaining = iter(allowed)
    return next((count for count, leaf in enumerate(reads) if leaf not in remaining), len(reads))


def star1(tree: Node, low: float, high: float, title: str = "") -> Case:
    return Star1("star1", tree, title=title, low=low, high=high)


def _gamble(rng: Random, index: int, height: int, factor: float = 1) -> Case:
    """A good sure thing, then a gamble with poor leaves: the kind of tree that Star1 cuts."""
    low, high = _BOUNDS[index % len(_BOUNDS)]
    choose, good, poor = (Max, high, low) if index % 2 else (Min, low, high)

    def near(bound: float) -> float:
        return round(bound + (low + high - 2 * bound) * rng.uniform(0.01, 0.33), 2)

    numbers = Input(lambda rng, scale: near(poor if rng.random() < 0.7 else good))
    below = _TREES.but(numbers=[numbers], widths=(2,), early_end=0.4, heights=(0, height))
    odds = trees.uneven(rng, rng.choice((2, 2, 3)))
    tree = choose(near(good), Chance(*[(p, below.draw(rng, rng.random())) for p in odds]))
    return star1(trees.scaled(tree, factor), low * factor, high * factor)


def chance_cuts(rng: Random, hidden: bool) -> Iterator[Case]:
    yield star1(GAMBLE, 0, 10, "The handout's gamble")
    yield star1(trees.mirrored(GAMBLE), -10, 0, "The same for MIN")
    yield star1(Max(5, Chance((0.5, 1), (0.5, 12))), 0, 20, "A gamble that starts badly and wins")
    yield star1(tied(Max), 0, 10)
    yield from (_gamble(rng, index, 0) for index in range(6))
    for factor in MAGNITUDES if hidden else ():
        yield from (_gamble(rng, index, 1, factor) for index in range(4))


def windows(rng: Random, hidden: bool) -> Iterator[Case]:
    yield star1(WINDOW, 0, 10, "The handout's window")
    yield star1(trees.mirrored(WINDOW), -10, 0, "The same for MIN")
    yield from (_gamble(rng, index, 1 + index // 12) for index in range(18 if hidden else 8))
    numbers = Input(lambda rng, scale: round(rng.uniform(-9.9, 9.9), 2))
    kind = _TREES.but(numbers=[numbers], widths=(2, 3), heights=(3, 4))
    yield from (star1(tree, -10, 10) for tree in kind.sample(rng, 12 if hidden else 4, small=0))


family("star1", "Cuts at chance nodes", generate=chance_cuts)
family("star1", "Windows below chance nodes", generate=windows)
