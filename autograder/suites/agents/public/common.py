"""What the tests of several questions share."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Call,
    Pass,
    Wrong,
    as_number,
    as_sequence,
    frozen,
    inputs,
    same,
    trees,
)
from plylab.trees import Node

MAGNITUDES = (2.0**-40, 2.0**50)  # powers of two, so that equal things stay equal
TREES = inputs.game_trees(heights=(1, 3), labels=trees.ANY_LABELS, odds=trees.ANY_ODDS)


def some_trees(kind: trees.GameTrees, rng: Random, hidden: bool) -> Iterator[tuple[Node, float]]:
    """Each tree comes with the factor by which its numbers were multiplied."""
    yield from ((tree, 1) for tree in kind.sample(rng, 16, small=0 if hidden else 3))
    if hidden:
        yield from ((tree, 1) for tree in kind.but(heights=(0, 4)).sample(rng, 24, small=1))
        for tree, factor in zip(kind.sample(rng, 16, small=0), cycle(MAGNITUDES)):
            yield trees.scaled(tree, factor), factor


def tied(player: Any, value: Any = 5) -> Node:
    """Equally good moves, whose actions have no order."""
    return player({0: value, "pass": value, (): value})  # type: ignore[no-any-return]


class BoardSearch(trees.GameSearch):
    bare = False  # these games have more methods, which an evaluation needs


class Probabilities(Call):
    """(action, probability) pairs in any order. An action with probability 0 may be left out."""

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(self.args[0]) // 2  # ahead of the searches that call this function

    def judge(self, got: Any, expected: Any) -> Pass:
        theirs = self._totals(list(got.items()) if isinstance(got, dict) else got)
        if not same(theirs, self._totals(expected)):
            right = self.judged_by.right(self, expected)
            raise Wrong(f"{self.gave(got)}; the right answer is {right}.", sorted(theirs.values()))
        return PASS

    def _totals(self, pairs: Any) -> dict[Any, float]:
        totals: dict[Any, float] = {}
        for pair in as_sequence(pairs, "The answer", "a list of (action, probability) pairs"):
            action, p = as_sequence(pair, "Each item", "an (action, probability) pair", 2)
            totals[frozen(action)] = totals.get(frozen(action), 0) + as_number(p, "A probability")
        return {action: p for action, p in totals.items() if not abs(p) < 1e-12}
