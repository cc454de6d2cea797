"""The worked examples of the lectures, with their values written out."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from plylab.games import (
    ClosestNumber,
    Halving,
    five_vs_four,
    five_vs_four_even,
    three_bins,
    two_ply,
)
from plylab.trees import Node, unfold

from ..fixtures.extras import subtracts_when_odd
from ..fixtures.searching import Problem
from . import growing
from .search import Lesson, Search
from .tree_search import TreeSearch

SLIP_OF_FIVE = (
    "The lecture shows 1.2 + 4.2 = 5, but that is a slip: the sum is 5.4. "
    "(5 is also the plain mean of 3 and 7, and 5.4 rounded.)"
)
HALVING_VALUES = (1, -1, 1, 1, 1, -1, 1, -1, 1, -1)  # from 1 to 10


class Example(NamedTuple):
    title: str
    tree: Node
    lesson: Lesson


def examples(function: str) -> list[Example]:
    gambles = [
        Example('the "5 vs 4" tree', five_vs_four().root, Lesson(5.4, "left", (5, SLIP_OF_FIVE))),
        Example('"5 vs 4" at even odds', five_vs_four_even().root, Lesson(5, "left")),
    ]
    if function == "expectimax":
        return [*gambles, Example("the three bins", three_bins().root, Lesson(5, "C"))]
    without_chance = [
        Example("the two-ply tree", two_ply().root, Lesson(3, "a")),
        Example("the three bins", three_bins().root, Lesson(1, "B")),
    ]
    if function in ("minimax", "alpha_beta"):
        return without_chance
    closest = Example("Closest Number as a tree", unfold(ClosestNumber()), Lesson(-2, 8))
    return [*gambles, closest, *without_chance]


def as_taught(function: str) -> Iterator[Search]:
    for title, tree, lesson in examples(function):
        yield TreeSearch(function, tree, title, lesson)
    if function in ("value", "expectiminimax"):
        yield Search(function, Problem(ClosestNumber()), "Closest Number", Lesson(-2, 8))
    if function == "expectimax":
        for n, lesson in ((5, Lesson(1, "halve")), (6, Lesson(1))):
            problem = Problem(Halving(n), opponent=subtracts_when_odd)
            yield Search(function, problem, f"halving from {n} against a known opponent", lesson)
        return
    for n in (2, 5, 6, 9):
        lesson = Lesson(HALVING_VALUES[n - 1], "halve" if n == 5 else None)
        yield Search(function, Problem(Halving(n)), f"halving from {n}", lesson)


def disguised(function: str, rng: Random) -> Iterator[Search]:
    """Each example with other labels, in another order and on another scale."""
    for title, tree, lesson in examples(function):
        yield TreeSearch(
            function, growing.backwards(tree), f"{title}, backwards", lesson._replace(slip=None)
        )
        for labels in (growing.shuffled, growing.odd):
            factor, offset = rng.choice((0.125, 0.5, 3, 20, 1000)), rng.randint(-60, 60)
            mixed = growing.jumbled(growing.rescaled(tree, factor, offset), rng)
            renamed = growing.relabelled(mixed, labels, rng)
            action = renamed.actions[mixed.actions.index(lesson.action)]
            result = Lesson(lesson.value * factor + offset, action)
            yield TreeSearch(function, renamed, f"{title}, relabelled and rescaled", result)
