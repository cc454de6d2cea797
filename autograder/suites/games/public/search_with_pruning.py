"""Tests of alpha_beta's pruning, judged by the leaves that it reads, in the order that it chose.

A branch is needless if, among the branches that the search started on earlier, one gives MAX more
than another lets MIN concede. No two leaves are equal, so cutting on equality makes no difference.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple, TypeAlias

from plygrade.suite import Code, Input, family, inputs, show, trees
from plylab import MAX, MIN
from plylab.trees import Leaf, Max, Min, Node

from .common import and_mirrors
from .search_case import Search

Valued: TypeAlias = trees.ValuedNode

_WIDTHS = {2: (3, 4), 3: (3,), 4: (2, 3, 3), 5: (2,), 6: (2, 2, 2, 1)}  # by height
_CUTS = [
    Max(2, Min(1, 3)),
    Max(5, Min(Max(Min(1, 3), 7), 9)),  # the bound passes through turns of both players
    Max(5, Max(Min(1, 3))),  # and through a second turn of MAX's
    Max(0, Min(-1, 3, 4)),
    Max(Min(6, 5), Min(7, 4, 8)),
    Min(Max(2, Min(1, 3))),
    Max(5, 2, Min(3, 9)),  # it comes from the best move so far, not from the last
    Max(5, Min(Max(1, Min(3, 9)), 7)),  # a poorer move further down does not weaken it
    Max(5, Min(Max(1, 2), Max(3, 4))),  # a subtree causes the cut, and a subtree is cut
]


class Miss(NamedTuple):
    """`branch` was entered, though MAX could already play to `alpha`, and MIN to `beta`."""

    parent: Valued
    branch: Valued
    alpha: Valued
    beta: Valued


class Reading:
    """What one search has read."""

    def __init__(self, reads: list[Valued]) -> None:
        self.started: dict[tuple[int, ...], int] = {}  # how many leaves were read before a branch
        for count, leaf in enumerate(reads):
            for length in range(len(leaf.path) + 1):
                self.started.setdefault(leaf.path[:length], count)

    def entered(self, at: Valued) -> list[Valued]:
        children = [child for child in at.children if child.path in self.started]
        return sorted(children, key=lambda child: self.started[child.path])

    def first_miss(self, root: Valued) -> Miss | None:
        """The earliest needless branch, unless a sound search could have read just the same."""
        misses = list(self._misses(root, None, None))
        # To sort a node's moves by `evaluate`, a search has to look at all of its children.
        first = next((miss for miss in misses if not miss.branch.is_cut_off), None)
        lax = {miss.parent.node.player for miss in misses}
        return None if first and self._fits_fail_hard(root, -math.inf, math.inf, lax) else first

    def _misses(self, at: Valued, alpha: Valued | None, beta: Valued | None) -> Iterator[Miss]:
        for child in self.entered(at):
            if alpha and beta and alpha.value > beta.value:
                yield Miss(at, child, alpha, beta)
                return
            yield from self._misses(child, alpha, beta)
            if at.node.player == MAX:
                alpha = alpha if alpha and alpha.value > child.value else child
            else:
                beta = beta if beta and beta.value < child.value else child

    def _fits_fail_hard(self, at: Valued, low: float, high: float, lax: set[int | None]) -> bool:
        """Whether this is how a search reads that is fail-hard and also cuts only strictly.

        Its values never leave the window, so a subtree can only tie with a bound, and it is sure
        to cut only after a leaf. The `lax` players did miss a cut, and so must be like this.
        """
        entered = self.entered(at)
        for child in entered:
            if not self._fits_fail_hard(child, low, high, lax):
                return False
            beyond = child.value > high if at.node.player == MAX else child.value < low
            if child is not entered[-1]:
                if beyond and not child.children:
                    return False
            elif len(entered) < len(at.children) and at.node.player in lax:
                return bool(beyond)
            inside = min(max(child.value, low), high)
            low, high = (inside, high) if at.node.player == MAX else (low, inside)
        return True


class Pruning(Search, trees.WatchedSearch):
    """The right answer from no needless leaf."""

    may_miss_cuts = False

    def judge_reads(self, code: Code, root: Valued, reads: list[Valued]) -> None:
        reading = Reading(reads)
        if not (miss := reading.first_miss(root)):
            return
        read_all = len(reading.started) == len(list(root.walk()))
        if self.may_miss_cuts and not read_all:
            return
        parent, branch, alpha, beta = miss
        low, high = show(alpha.value), show(beta.value)
        why = (
            f"You had already searched {trees.place_of(alpha.moves)}, which gives MAX at least "
            f"{low} (alpha). You had also searched {trees.place_of(beta.moves)}, which lets MIN "
            f"hold MAX to {high} (beta). Since {low} > {high}, the search of "
            f"{trees.place_of(parent.moves)} should have stopped before {branch.moves[-1]!a}."
        )
        # Where a cut was first missed, and for how long: the rest depends on style.
        entered = [child.path for child in reading.entered(parent)]
        signature = branch.path, len(entered) - entered.index(branch.path), read_all
        remarks = [(alpha.path, "sets alpha"), (beta.path, "sets beta")]
        leaf = reads[reading.started[branch.path]]
        raise self.needless(root, reads, leaf, why, signature, lambda: remarks)


class SomePruning(Pruning):
    """Only a search that reads every leaf, though it could have skipped one, fails."""

    may_miss_cuts = True


def _distinct(rng: Random, height: int, **options: object) -> Node:
    numbers = iter(rng.sample(range(-99, 151), 250))
    kind = inputs.game_trees(heights=(height, height), widths=_WIDTHS[height], in_turn=1)
    kind = kind.but(early_end=0, numbers=[Input(lambda rng, scale: next(numbers))])
    return kind.but(**options).draw(rng, 1)


def _continued(node: Node) -> Node:
    """A leaf becomes a state in which play goes on."""
    return node if node.children else Max(z=Leaf(0, estimate=0), estimate=node.estimate)


def some_cuts(rng: Random, hidden: bool) -> Iterator[Pruning]:
    return (SomePruning("alpha_beta", _distinct(rng, 4, widths=(2, 3))) for _ in range(5))


def cuts(rng: Random, hidden: bool) -> Iterator[Pruning]:
    forms = [*and_mirrors(_CUTS), *map(trees.backwards, _CUTS[:2])]
    forms.append(Max(Min(3, 12, 8), Min(2, 4, 6), Min(14, 5, 1)))
    for tree in () if hidden else forms:
        yield Pruning("alpha_beta", trees.relabelled(tree, trees.letters, rng))
    for index, height in zip(range(21 if hidden else 4), cycle((3, 4, 5, 4, 2, 6, 4))):
        untidy = {"in_turn": 0, "early_end": 0.15} if index % 3 == 2 else {}
        yield Pruning("alpha_beta", _distinct(rng, height, **untidy))
    # No game ends above the depth limit, so a search may sort its moves by looking ahead. Only
    # the player who moves second shows a missed cut both at the limit and above it.
    for depth, player in [(3, rng.choice((MAX, MIN))), (4, MAX), (4, MIN)] * (1 + hidden):
        tree = _distinct(rng, depth, estimates=True, widths=(3,))
        tree = tree if tree.player == player else trees.mirrored(tree)
        yield Pruning("alpha_beta", trees.changed(tree, _continued), depth=depth)


family("alpha_beta", "Some leaves are skipped", generate=some_cuts, weight=0.5, essential=True)
family("alpha_beta", "No needless leaf is read", generate=cuts, weight=3.5)
