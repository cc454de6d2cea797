"""Pruning, judged by the distinct leaves that a search reads, in the order that it chose.

A branch is needless if, among the branches that the search started on earlier, one gives MAX more
than another lets MIN concede. No two leaves are equal, so cutting on equality makes no difference.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from plygrade.suite import Callback, Code, Explanation, Failure, Pass, Wrong, frozen, show
from plylab import MAX
from plylab.trees import Node

from .spots import Known, Path, Spot, locate
from .telling import count_of, value_notes
from .tree_search import TreeSearch


class Miss(NamedTuple):
    """`branch` was entered, though MAX could already play to `alpha`, and MIN to `beta`."""

    parent: Spot
    branch: Spot
    alpha: Spot
    beta: Spot


class Reading:
    """What one search has read. It stands behind the game's `utility` and `evaluate`."""

    def __init__(self, root: Spot) -> None:
        self.root = root
        self.spots = {spot.moves: spot for spot in root.walk()}
        self.leaves: list[Spot] = []
        self.started: dict[Path, int] = {}  # how many leaves had been read before any below it

    def read(self, method: Any, state: Any) -> Any:
        spot = self.spots.get(frozen(state))
        if spot is None:
            return 0  # beyond the depth limit, where nothing counts
        is_leaf = spot.node.player is None if method == "utility" else spot.is_cut_off
        if is_leaf and spot.path not in self.started:
            for length in range(len(spot.path) + 1):
                self.started.setdefault(spot.path[:length], len(self.leaves))
            self.leaves.append(spot)
        return spot.node.utility if method == "utility" else spot.node.estimate

    def entered(self, spot: Spot) -> list[Spot]:
        children = [child for child in spot.children if child.path in self.started]
        return sorted(children, key=lambda child: self.started[child.path])

    def first_miss(self) -> Miss | None:
        """The earliest needless branch, unless a sound search could have read just the same."""
        misses = list(self._misses(self.root, None, None))
        # To sort a node's moves by `evaluate`, a search has to look at all of its children.
        if all(miss.branch.is_cut_off for miss in misses):
            return None
        if self._fits_fail_hard(
            self.root, -math.inf, math.inf, {m.parent.node.player for m in misses}
        ):
            return None
        return next(miss for miss in misses if not miss.branch.is_cut_off)

    def mark(self, miss: Miss) -> tuple[Path, int, bool]:
        """Where a cut was first passed up, and for how long: the rest depends on style."""
        entered = self.entered(miss.parent)
        read_all = len(self.started) == len(self.spots)
        return miss.branch.path, len(entered) - entered.index(miss.branch), read_all

    def _misses(self, spot: Spot, alpha: Spot | None, beta: Spot | None) -> Iterator[Miss]:
        for child in self.entered(spot):
            if alpha and beta and alpha.value > beta.value:
                yield Miss(spot, child, alpha, beta)
                return
            yield from self._misses(child, alpha, beta)
            if spot.node.player == MAX:
                alpha = alpha if alpha and alpha.value > child.value else child
            else:
                beta = beta if beta and beta.value < child.value else child

    def _fits_fail_hard(self, spot: Spot, low: float, high: float, lax: set[int | None]) -> bool:
        """Whether this is how a search reads that is fail-hard and also cuts only strictly.

        Its values never leave the window, so a subtree can only tie with a bound, and it is sure
        to cut only after a leaf. The `lax` players did pass up a cut, and so must be like this.
        """
        entered = self.entered(spot)
        for child in entered:
            if not self._fits_fail_hard(child, low, high, lax):
                return False
            beyond = child.value > high if spot.node.player == MAX else child.value < low
            if child is not entered[-1]:
                if beyond and not child.children:
                    return False
            elif len(entered) < len(spot.children) and spot.node.player in lax:
                return beyond
            inside = min(max(child.value, low), high)
            low, high = (inside, high) if spot.node.player == MAX else (low, inside)
        return True


class Pruning(TreeSearch):
    """The right answer from no needless leaf. The tree has distinct values and unnamed nodes."""

    def check(self, code: Code, expected: Known) -> Pass:
        verdict, reading = self._observe(code, expected)
        if miss := reading.first_miss():
            leaves = sum(not spot.children for spot in reading.spots.values())
            leaf = reading.leaves[reading.started[miss.branch.path]]
            raise Wrong(
                f"{self.function} gave the right answer, but read the leaf worth "
                f"{show(leaf.value)}, which by then could not matter. It read "
                f"{len(reading.leaves)} of {count_of(leaves, 'leaf', 'leaves')}.",
                reading.mark(miss),
            )
        return verdict

    def _observe(self, code: Code, known: Known) -> tuple[Pass, Reading]:
        reading = Reading(locate(self.tree, known, self.problem.depth))
        problem = self.problem._replace(game=_blank(self.tree), read=Callback(reading.read))
        return self.judge(code, problem, known), reading

    def explain(self, code: Code, expected: Known) -> Explanation:
        try:
            _, reading = self._observe(code, expected)
        except Failure:
            return super().explain(code, expected)
        if not (miss := reading.first_miss()):
            return Explanation(reproduce=self._paste(expected))
        leaf = reading.leaves[reading.started[miss.branch.path]]
        notes = value_notes(reading.root)
        remarks = [(spot.path, f"read #{n}") for n, spot in enumerate(reading.leaves, 1)]
        remarks += [(miss.alpha.path, "sets alpha"), (miss.beta.path, "sets beta")]
        for path, remark in [*remarks, (leaf.path, "NEEDLESS")]:
            notes[path] = f"{notes[path]}, {remark}" if path in notes else remark
        alpha, beta = show(miss.alpha.value), show(miss.beta.value)
        details = (
            f"You had already searched {miss.alpha.place}, which gives MAX at least {alpha} "
            f"(alpha), and {miss.beta.place}, which lets MIN hold MAX to {beta} (beta). "
            f"As {alpha} > {beta}, the search of {miss.parent.place} should have stopped "
            f"before its move {miss.branch.moves[-1]!a}."
        )
        return self.drawn(notes, [leaf.path], details, self._paste(expected, leaf))

    def _paste(self, known: Known, needless: Spot | None = None) -> str:
        *setup, call = self._reproduce(known).splitlines()
        method = "evaluate" if needless and needless.is_cut_off else "utility"
        spy = f"lambda state, *rest: print('reads', state) or TreeGame.{method}(game, state, *rest)"
        note = f"  # {needless.moves!a} should not be among them" if needless else ""
        return "\n".join([*setup, f"game.{method} = {spy}{note}", call])


def _blank(node: Node) -> Node:
    """The tree's shape alone."""
    utility = 0 if node.player is None else None
    estimate = None if node.estimate is None else 0
    return Node(node.player, node.actions, tuple(map(_blank, node.children)), (), utility, estimate)
