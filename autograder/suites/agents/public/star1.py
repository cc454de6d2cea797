"""Tests of Star1. The order in which children are searched is the submission's to choose."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import Any

from plygrade.suite import Case, Code, Explanation, Failure, Submitted, show, test
from plylab import CHANCE, MAX, MIN
from plylab.trees import Chance, Max, Min, Node, TreeGame

from ..fixtures import leaves_read
from .searching import Worked, rounded
from .tree_searching import PrunedSearch
from .trees import Path, Trees, leaves, path_of, scaled, walk, with_leaves

MOST_ORDERS = 64
BOUNDS = ((0, 20), (-10, 10), (-30, -10))


class Star1(PrunedSearch):
    """What is read must be part of what the reference reads, with the children in some order.

    `Worked.extra` holds those sequences of leaves, by number. For a tree with too many orders it
    holds only the game's own, and a search in any other order is judged on its answer alone.
    """

    function = "star1"

    def __init__(self, tree: Node, low: float, high: float, title: str = "") -> None:
        super().__init__(tree, title)
        self.low, self.high = low, high

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        return self.low, self.high

    def has_few_orders(self) -> bool:
        orders = math.prod(math.factorial(len(node.children)) for _, node in walk(self.tree))
        return orders <= MOST_ORDERS

    def answer(self, reference: Code) -> Worked:
        numbers = {path: number for number, path in enumerate(leaves(self.tree))}

        def reads(nudge: float) -> tuple[list[Node], list[list[Any]]]:
            # Square roots, so that no two sums of nudges cancel.
            step = nudge * (self.high - self.low)
            tree = with_leaves(self.tree, lambda at, u: u + step * math.sqrt(numbers[at] + 1.37))
            orders = list(_orders(tree)) if self.has_few_orders() else [tree]
            bounds = self.low - 100 * abs(step), self.high + 100 * abs(step)
            return orders, reference.run(leaves_read, Submitted("star1"), orders, *bounds)

        # Where a nudge changes what is read, a cut hangs on a tie; then any cut is optional.
        (orders, up), (_, down) = reads(1e-9), reads(-1e-9)
        allowed = (
            a if a == b else _states(tree) for tree, a, b in zip(orders, up, down, strict=True)
        )
        sequences = {tuple(numbers[path_of(self.tree, s)] for s in each) for each in allowed}
        return super().answer(reference)._replace(extra=sorted(sequences))

    def needless(self, reads: list[Path], worked: Worked) -> Path | None:
        if not self.has_few_orders() and not _left_to_right(reads):
            return None
        paths = list(leaves(self.tree))
        excused = max(_matched(reads, [paths[n] for n in each]) for each in worked.extra)
        return reads[excused] if excused < len(reads) else None

    def waste_signature(self, reads: list[Path]) -> Any:
        return "reads", sorted(reads)

    def explain_waste(
        self, code: Code, worked: Worked, earlier: list[Path], leaf: Path
    ) -> Explanation:
        notes = {path: f"read #{n}" for n, path in enumerate(earlier, 1)}
        notes[leaf] = "you read this too"
        for path, node in walk(self.tree):
            if node.children and path[:-1] == leaf[: len(path[:-1])]:
                known = [each[len(path) :] for each in earlier if each[: len(path)] == path]
                if known and (span := self.span(code, node, known)):
                    notes[path] = span
        details = (
            f"Every leaf lies between {show(self.low)} and {show(self.high)}. The notes show what "
            "was known before the last leaf. Whatever that holds, it cannot change "
            "the value at the root."
        )
        return self.explanation(worked, notes, leaf, details)

    def span(self, code: Code, tree: Node, known: list[Path]) -> str:
        """The range of a node's value given some leaves, worked out by the submission itself."""
        ends = []
        for bound in (self.low, self.high):
            filled = with_leaves(tree, lambda at, u, b=bound: u if at in known else b)  # type: ignore[misc]
            try:
                reply = code.call("star1", TreeGame(filled), (), self.low, self.high)
                ends.append(rounded(self.read(reply)[0]))
            except Failure:
                return ""
        return f"worth {ends[0]}" if ends[0] == ends[1] else f"between {ends[0]} and {ends[1]}"

    def arithmetic(self, worked: Worked) -> str:
        return (
            f"The bounds are {show(self.low)} and {show(self.high)}. {super().arithmetic(worked)}"
        )


def _orders(tree: Node) -> Iterator[Node]:
    """`tree` with its children in every order, at every level. The states stay the same."""
    for children in product(*map(_orders, tree.children)):
        for order in permutations(range(len(children))):
            yield tree._replace(
                actions=tuple(tree.actions[i] for i in order),
                children=tuple(children[i] for i in order),
                probabilities=tuple(tree.probabilities[i] for i in order if tree.probabilities),
            )


def _states(tree: Node) -> list[Any]:
    """The leaves' states, from left to right."""
    below = zip(tree.actions, tree.children, strict=True)
    return [(action, *rest) for action, child in below for rest in _states(child)] or [()]


def _left_to_right(reads: list[Path]) -> bool:
    """Whether each node's children were entered in the game's order, with none passed over."""
    entered = {leaf[:length] for leaf in reads for length in range(1, len(leaf) + 1)}
    none_passed = all(path[-1] == 0 or (*path[:-1], path[-1] - 1) in entered for path in entered)
    return none_passed and reads == sorted(reads)


def _matched(reads: Sequence[Path], allowed: Sequence[Path]) -> int:
    """How many of the first `reads` occur in `allowed`, in that order."""
    remaining = iter(allowed)
    return next((count for count, leaf in enumerate(reads) if leaf not in remaining), len(reads))


def _near(rng: random.Random, bound: float, other: float) -> float:
    """A number of hundredths in the third of the range that is next to `bound`."""
    return round(bound + (other - bound) * rng.uniform(0.01, 0.33), 2)


def gambles(rng: random.Random, count: int, height: int, factor: float = 1) -> Iterator[Case]:
    """A good sure thing, then a gamble with poor leaves: the kind of tree that Star1 cuts."""
    for index in range(count):
        low, high = BOUNDS[index % len(BOUNDS)]
        choose, good, poor = (Max, high, low) if index % 2 else (Min, low, high)

        def utility(rng: random.Random, good: float = good, poor: float = poor) -> float:
            return _near(rng, poor, good) if rng.random() < 0.7 else _near(rng, good, poor)

        below = Trees((MAX, MIN, CHANCE), utility, widths=(2,), early_end=0.4)
        gamble = Trees((CHANCE,), widths=(2, 2, 3)).grow(rng, 1)
        outcomes = [below.grow(rng, rng.randint(0, height)) for _ in gamble.children]
        tree = choose(_near(rng, good, poor), gamble._replace(children=tuple(outcomes)))
        yield Star1(scaled(tree, factor), low * factor, high * factor)


def mixed_trees(rng: random.Random, count: int) -> Iterator[Case]:
    recipe = Trees((MAX, MIN, CHANCE), lambda rng: round(rng.uniform(-9.9, 9.9), 2), widths=(2, 3))
    return (Star1(tree, -10, 10) for tree in recipe.several(rng, count, (3, 4, 3)))


@test("star1", "Cuts at chance nodes")
def chance_cuts(rng: random.Random) -> Iterator[Case]:
    yield Star1(Max(sure=7, gamble=Chance((0.5, 2), (0.5, 9))), 0, 10, "The handout's gamble")
    yield Star1(Min(sure=3, gamble=Chance((0.5, 8), (0.5, 1))), 0, 10, "The same for MIN")
    yield Star1(Max(5, Chance((0.5, 1), (0.5, 12))), 0, 20, "A gamble that starts badly and wins")
    yield from gambles(rng, 6, height=0)


@test("star1", "Windows below chance nodes")
def windows(rng: random.Random) -> Iterator[Case]:
    yield Star1(Max(7, Chance((0.5, Min(3, 1)), (0.5, 9))), 0, 10, "The handout's window")
    yield Star1(Min(3, Chance((0.5, Max(7, 9)), (0.5, 1))), 0, 10, "The same for MIN")
    yield from gambles(rng, 8, height=1)
    yield from mixed_trees(rng, 4)
