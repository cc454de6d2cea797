"""Tests of the two ways to drop branches in pruning.py."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Wrong,
    as_sequence,
    family,
    frozen,
    show,
    trees,
)
from plylab import CHANCE, MAX, MIN
from plylab.trees import Chance, Leaf, Max, Min, Node

from .common import TREES, Probabilities, some_trees, tied

JUMP = Max(walk=4, jump=Chance((0.6, 8), (0.35, 2), (0.05, -90)))
HUNCHES = Max(a=Min(4, 6, estimate=7), b=Min(5, 9, estimate=6), c=Min(8, 9, estimate=1))
_THRESHOLDS = (0.25, 0.1, 0.35, 0.2, 0.6, 0.3, 0)  # some outcomes have just these probabilities
_MARGINS = (2, 0, 5, 3, 1, 30)


class Dropping(trees.GameSearch):
    """The fact about a node is its children's weights, with None for those that are dropped."""

    def facts(self, reference: Code) -> trees.Facts:
        inner = ((moves, node) for moves, node in trees.walk(self.tree) if node.children)
        return {moves: self._weigh(reference, node) for moves, node in inner}

    def _weigh(self, reference: Code, node: Node) -> list[float | None]:
        kept = dict.fromkeys(node.actions, 1.0)
        if self.function == "selective_search":
            kept = dict.fromkeys(promising(node, self.arguments["margin"]).answer(reference), 1.0)
        elif node.player == CHANCE:
            outcomes = list(zip(node.actions, node.probabilities, strict=True))
            kept = dict(reference.call("drop_unlikely", outcomes, self.arguments["threshold"]))
        return [kept.get(action) for action in node.actions]

    def weights(self, at: trees.ValuedNode) -> Sequence[float | None]:
        return at.fact or ()


class WatchedDropping(Dropping, trees.WatchedSearch):
    def judge_reads(
        self, code: Code, root: trees.ValuedNode, reads: list[trees.ValuedNode]
    ) -> None:
        dropped = {
            child.path
            for at in root.walk()
            for child in set(at.children) - set(self.kept(at))
            # A move that ends the game has to be read in order to be predicted.
            if at.node.player == CHANCE or child.children
        }
        for leaf in reads:
            if any(leaf.path[:length] in dropped for length in range(len(leaf.path) + 1)):
                why = "Dropping a branch saves time only if the search never goes into it."
                raise self.needless(root, reads, leaf, why)


class PromisingActions(trees.GameCase):
    @property
    def size(self) -> int:  # type: ignore[override]
        return super().size - 1  # ahead of the search that calls this function

    def answer(self, reference: Code) -> Any:
        return self.results(reference, self.call())[0]

    def check(self, code: Code, expected: Any) -> Pass:
        [got] = self.results(code, self.call())
        listed = list(got) if isinstance(got, frozenset) else got
        theirs = frozen(as_sequence(listed, "What promising_actions returns", "a list of moves"))
        if len(theirs) != len(expected) or set(theirs) != set(expected):
            reason = f"promising_actions kept {show(got)}; the right moves are {show(expected)}."
            raise Wrong(reason, sorted(map(show, theirs)))
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        notes = {(n,): "keep" if x in expected else "drop" for n, x in enumerate(self.tree.actions)}
        lines = self.lines(self.call(), f"print(CALL)  # should be {show(expected)}")
        return self.shown(f"The margin is {show(self.arguments['margin'])}.", lines, notes)


def _guided(kind: Any, function: str, tree: Node, margin: float, title: str) -> Any:
    tree = tree._replace(estimate=tree.estimate or 0)  # it is not needed, but code may ask for it
    return kind(function, tree, title=title, evaluate=trees.ESTIMATES, margin=margin)


def promising(tree: Node, margin: float, title: str = "") -> Any:
    return _guided(PromisingActions, "promising_actions", tree, margin, title)


def likely(tree: Node, threshold: float, title: str = "", kind: Any = WatchedDropping) -> Any:
    return kind("likely_search", tree, title=title, threshold=threshold)


def selective(tree: Node, margin: float, title: str = "", kind: Any = WatchedDropping) -> Any:
    return _guided(kind, "selective_search", tree, margin, title)


def rare_disasters(rng: Random, hidden: bool) -> Iterator[Case]:
    for _ in range(3):
        gamble = Chance((0.95, rng.randint(2, 9)), (0.05, rng.randint(-99, -50)))
        yield likely(Max(stay=1, go=gamble), 0.1, kind=Dropping)


def distributions(rng: Random, hidden: bool) -> Iterator[Case]:
    odds = [("a", 0.5), ("b", 0.3), ("c", 0.2)]
    yield Probabilities("drop_unlikely", odds, 0.25, expect=[("a", 0.625), ("b", 0.375)])
    yield Probabilities("drop_unlikely", odds, 0.3, title="An outcome on the threshold")
    yield Probabilities("drop_unlikely", odds, 0.9, title="Every outcome is unlikely")
    two_best = [("a", 0.4), ("b", 0.2), (0, 0.4)]
    yield Probabilities("drop_unlikely", two_best, 0.5, title="Two tie for likeliest")
    yield Probabilities("drop_unlikely", [("rare", 1e-10), ("usual", 1 - 1e-10)], 1e-9)
    for index, threshold in zip(range(38 if hidden else 7), cycle(_THRESHOLDS)):
        width = 2 + index % 4
        labels, shares = trees.odd_labels(rng, width, 0), rng.choice(trees.ANY_ODDS)(rng, width)
        yield Probabilities("drop_unlikely", list(zip(labels, shares, strict=True)), threshold)


def likely_searches(rng: Random, hidden: bool) -> Iterator[Case]:
    yield likely(JUMP, 0.1, "The handout's jump")
    yield likely(Min(Max(-2, -1), Max(3, 1)), 0.1, "No chance at all")
    yield from (likely(tied(player), 0.1) for player in (Max, Min))
    kind = TREES.but(movers=(MAX, MIN, CHANCE, CHANCE), widths=(1, 2, 2, 3, 3, 4))
    for (tree, _), threshold in zip(some_trees(kind, rng, hidden), cycle(_THRESHOLDS)):
        yield likely(tree, threshold)


def hidden_treasures(rng: Random, hidden: bool) -> Iterator[Case]:
    for _ in range(3):
        low, high = sorted(rng.sample(range(1, 10), 2))
        yield selective(Max(a=Max(low, estimate=9), b=Max(high, estimate=0)), 2, kind=Dropping)


def choices(rng: Random, hidden: bool) -> Iterator[Case]:
    """Some of the moves end the game, and have a misleading estimate."""
    yield promising(Max(5, 3, 2), 2, "A move on the margin")
    yield promising(Min(5, 3, 2), 2, "MIN's choice")
    yield promising(Max(Leaf(9, estimate=0), 4), 1, "A move that ends the game")
    kind = TREES.but(heights=(2, 2), widths=(1, 1, 3, 4), early_end=0.4, estimates=True)
    yield from map(promising, kind.sample(rng, 40 if hidden else 10, small=0), cycle(_MARGINS))


def selective_searches(rng: Random, hidden: bool) -> Iterator[Case]:
    yield selective(HUNCHES, 2, "The handout's tree")
    below = Max(Min(1, 2, estimate=8), Min(6, 7, estimate=0), estimate=5)
    yield selective(Min(below, 4), 2, "A good move is dropped below the root")
    yield from (selective(tied(player), 1) for player in (Max, Min))
    kind = TREES.but(heights=(2, 3), estimates=True, widths=(1, 2, 3, 3))
    for (tree, factor), margin in zip(some_trees(kind, rng, hidden), cycle(_MARGINS)):
        yield selective(tree, factor * margin)


family(
    "unlikely", "Rare outcomes do not count", generate=rare_disasters, weight=0.25, essential=True
)
family("unlikely", "Which outcomes stay", generate=distributions)
family("unlikely", "Searching the likely outcomes", generate=likely_searches, weight=2.5)
family(
    "unpromising",
    "Dropped moves do not count",
    generate=hidden_treasures,
    weight=0.25,
    essential=True,
)
family("unpromising", "Which moves stay", generate=choices)
family("unpromising", "Searching the promising moves", generate=selective_searches, weight=2.5)
