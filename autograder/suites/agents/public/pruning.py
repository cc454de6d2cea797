"""Tests of the two ways to drop branches in pruning.py."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Wrong,
    as_sequence,
    frozen,
    show,
    test,
)
from plylab import CHANCE, MAX, MIN
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Chance, Leaf, Max, Min, Node

from .distributions import Distribution
from .searching import Worked
from .tree_searching import PrunedSearch
from .trees import Path, Trees, lopsided, small_number

THRESHOLDS = (0.25, 0.1, 0.35, 0.2, 0.6, 0.3, 0)  # twentieths, so that some outcomes sit on them
MARGINS = (2, 0, 5, 3, 1, 30)
WITH_CHANCE = Trees((MAX, MIN, CHANCE, CHANCE), odds=lopsided, widths=(1, 2, 2, 3, 3, 4))
WITH_ESTIMATES = Trees(estimate=small_number, widths=(1, 2, 3, 3))


class LikelySearch(PrunedSearch):
    function = "likely_search"

    def __init__(self, tree: Node, threshold: float, title: str = "") -> None:
        super().__init__(tree, title)
        self.threshold = threshold

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        return (self.threshold,)

    def weigh(self, reference: Code, below: list[Worked]) -> list[float | None]:
        if self.mover() != CHANCE:
            return super().weigh(reference, below)
        kept = dict(reference.call("drop_unlikely", self.branches(), self.threshold))
        return [kept.get(action) for action in self.tree.actions]

    def arithmetic(self, worked: Worked) -> str:
        return f"The threshold is {self.threshold}. {super().arithmetic(worked)}"


class SelectiveSearch(PrunedSearch):
    function = "selective_search"

    def __init__(self, tree: Node, margin: float, title: str = "") -> None:
        super().__init__(tree, title)
        self.margin = margin

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        return self.game.evaluate, self.margin

    def argument_source(self, worked: Worked) -> str:
        return f"game.evaluate, {self.margin!r}"

    def promising(self, code: Code) -> Any:
        return code.call("promising_actions", self.game, (), *self.arguments(Worked(None)))

    def weigh(self, reference: Code, below: list[Worked]) -> list[float | None]:
        kept = self.promising(reference) if below else ()
        return [1 if action in kept else None for action in self.tree.actions]

    def arithmetic(self, worked: Worked) -> str:
        return f"The margin is {show(self.margin)}. {super().arithmetic(worked)}"


class PromisingActions(Case):
    def __init__(self, tree: Node, margin: float, title: str = "") -> None:
        self.search = SelectiveSearch(tree, margin)
        self.size, self.title = self.search.size - 1, title

    def answer(self, reference: Code) -> Any:
        return self.search.promising(reference)

    def check(self, code: Code, expected: Any) -> Pass:
        got = self.search.promising(code)
        listed = sorted(got, key=repr) if isinstance(got, frozenset) else got
        theirs = frozen(as_sequence(listed, "What promising_actions returns", "a list of moves"))
        if len(theirs) != len(expected) or set(theirs) != set(expected):
            reason = f"promising_actions kept {show(got)}; the right moves are {show(expected)}."
            raise Wrong(reason, sorted(map(show, theirs)))
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        tree, search = self.search.tree, self.search
        notes: dict[Path, str] = {
            (index,): "keep" if action in expected else "drop"
            for index, action in enumerate(tree.actions)
        }
        call = f"promising_actions(game, state, {search.argument_source(Worked(None))})"
        return Explanation(
            drawing=draw_text(tree, notes),
            details=f"The margin is {show(search.margin)}.",
            reproduce=f"{search.set_up()}\nprint({call})  # should be {show(expected)}",
            svg=draw_svg(tree, notes),
        )


def distributions(rng: random.Random, count: int) -> Iterator[Case]:
    for index in range(count):
        outcomes = list(zip([0, "", "c", "d", "e"], lopsided(rng, 2 + index % 4), strict=False))
        yield Distribution("drop_unlikely", outcomes, THRESHOLDS[index % len(THRESHOLDS)])


def likely_searches(trees: Iterator[Node]) -> Iterator[Case]:
    return (LikelySearch(tree, THRESHOLDS[n % len(THRESHOLDS)]) for n, tree in enumerate(trees))


def choices(rng: random.Random, count: int) -> Iterator[Case]:
    """One choice among moves of which some end the game, with a misleading estimate."""
    for index in range(count):
        children = [
            Leaf(small_number(rng), estimate=small_number(rng))
            if rng.random() < 0.4
            else Max(small_number(rng), estimate=small_number(rng))
            for _ in range(2 + index % 3)
        ]
        tree = rng.choice((Max, Min))(*children, estimate=small_number(rng))
        yield PromisingActions(tree, MARGINS[index % len(MARGINS)])


def selective_searches(trees: Iterator[Node], factor: float = 1) -> Iterator[Case]:
    for index, tree in enumerate(trees):
        yield SelectiveSearch(tree, factor * MARGINS[index % len(MARGINS)])


@test("unlikely", "Which outcomes stay")
def some_distributions(rng: random.Random) -> Iterator[Case]:
    odds = [("a", 0.5), ("b", 0.3), ("c", 0.2)]
    yield Distribution("drop_unlikely", odds, 0.25, expect=[("a", 0.625), ("b", 0.375)])
    yield Distribution("drop_unlikely", odds, 0.3, title="An outcome on the threshold")
    yield Distribution("drop_unlikely", odds, 0.9, title="Every outcome is unlikely")
    tied = [("a", 0.4), ("b", 0.2), ("c", 0.4)]
    yield Distribution("drop_unlikely", tied, 0.5, title="Two tie for likeliest")
    yield from distributions(rng, 8)


@test("unlikely", "Searching the likely outcomes", weight=2)
def some_likely_searches(rng: random.Random) -> Iterator[Case]:
    jump = Chance((0.6, 8), (0.35, 2), (0.05, -90))
    yield LikelySearch(Max(walk=4, jump=jump), 0.1, "The handout's jump")
    yield LikelySearch(Min(Max(-2, -1), Max(3, 1)), 0.1, "No chance at all")
    yield from likely_searches(WITH_CHANCE.several(rng, 18, (1, 2, 3)))


@test("unpromising", "Which moves stay")
def some_choices(rng: random.Random) -> Iterator[Case]:
    yield PromisingActions(Max(5, 3, 2, estimate=0), 2, "A move on the margin")
    yield PromisingActions(Min(5, 3, 2, estimate=0), 2, "MIN's choice")
    yield PromisingActions(Max(Leaf(9, estimate=0), 4, estimate=0), 1, "A move that ends the game")
    yield from choices(rng, 10)


@test("unpromising", "Searching the promising moves", weight=2)
def some_selective_searches(rng: random.Random) -> Iterator[Case]:
    moves = {"a": Min(4, 6, estimate=7), "b": Min(5, 9, estimate=6), "c": Min(8, 9, estimate=1)}
    yield SelectiveSearch(Max(moves, estimate=0), 2, "The handout's tree")
    below = Max(Min(1, 2, estimate=8), Min(6, 7, estimate=0), estimate=5)
    yield SelectiveSearch(Min(below, 4, estimate=0), 2, "A good move is dropped below the root")
    yield from selective_searches(WITH_ESTIMATES.several(rng, 18, (2, 2, 3)))
