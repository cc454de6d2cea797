"""A search on an explicit tree, which can be shrunk, drawn and stepped through."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from typing import Any

from plygrade.suite import (
    Case,
    Code,
    Explanation,
    Failure,
    Submitted,
    Walkthrough,
    show,
)
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Node

from ..fixtures.searching import Problem, values_below
from .growing import nested
from .pasting import search_lines
from .search import Lesson, Search
from .shrinking import smaller_problems
from .spots import Known, Path, Spot, locate, nodes_of
from .steps import walk_through
from .telling import arithmetic, count_of, departures, value_notes

MAX_DRAWN = 45  # nodes
_ALL_LEVELS = 50
_CHILDREN_ARE_RIGHT = (
    "Your search is right when it starts at any of the children, so look at what you pass down "
    "to them, and at how you combine their values."
)
_ONLY_AFTER_ANOTHER_GAME = (
    "Your search is right on this tree when its states are new to you. Here an earlier test's "
    "game had the same states, and you gave a value from that game."
)


class TreeSearch(Search):
    """`function` on an explicit tree. The answer has the value of every node."""

    levels = _ALL_LEVELS

    def __init__(
        self,
        function: str,
        tree: Node,
        title: str = "",
        lesson: Lesson | None = None,
        *,
        inside: bool = False,
        **options: Any,
    ) -> None:
        """With `inside`, the tree is only part of the game. `options` are `Problem`'s."""
        game, moves = (nested(tree), ("play",)) if inside else (tree, ())
        super().__init__(function, Problem(game, moves, **options), title, lesson)
        self.tree, self.options = tree, options
        self.size = len(nodes_of(tree))
        if not title:
            self.title = f"a tree of {count_of(self.size, 'node')}"
            if self.problem.depth is not None:
                self.title += f", searched with depth={self.problem.depth}"

    def start(self) -> Node:
        return self.tree

    def scale(self) -> float:
        if self.function in ("minimax", "alpha_beta"):
            return 0.0
        return _largest_term(self.tree)

    def smaller(self, expected: Known) -> Iterator[tuple[Case, Known]]:
        if self.lesson and self.lesson.slip:
            return  # what is said about the slip belongs to this very tree
        for problem, tree, known in smaller_problems(
            self.problem, self.tree, expected, self.min_averages
        ):
            options = {name: getattr(problem, name) for name in self.options}
            yield type(self)(self.function, tree, inside=bool(problem.moves), **options), known

    def explain(self, code: Code, expected: Known) -> Explanation:
        root = locate(self.tree, expected, self.problem.depth)
        notes, marked, details = value_notes(root), [], []
        reproduce = self._reproduce(expected)
        if found := self._deepest_departure(code, root):
            spot, got = found
            worth = notes.get(spot.path, f"worth {show(spot.value)}")
            notes[spot.path], marked = f"{worth}; you say {show(got)}", [spot.path]
            details = [f"Your value first goes wrong at {spot.place}."]
            details.append(arithmetic(spot, self.min_averages))
            if any(child.node.children for child in spot.children):
                details.append(_CHILDREN_ARE_RIGHT)
        else:
            details = [arithmetic(root, self.min_averages, "at the root")]
        if self.problem.moves:
            details.append("This search starts in mid-game: the tree lies below the move 'play'.")
        if self.problem.again:
            details.append("The same game object was searched just before, with other arguments.")
        elif self._needs_an_earlier_game(code, expected):
            details = [_ONLY_AFTER_ANOTHER_GAME]
            twin = search_lines(self.function, self.problem._replace(game=_shifted(self.tree)))
            reproduce = "\n".join(twin) + f"  # an earlier game with the same states\n{reproduce}"
        return self.drawn(notes, marked, " ".join(details), reproduce)

    def drawn(
        self, notes: dict[Path, str], marked: list[Path], details: str, reproduce: str
    ) -> Explanation:
        if self.size > MAX_DRAWN:
            return Explanation(details=details, reproduce=reproduce)
        svg = draw_svg(self.tree, notes, marked, label=self.title)
        return Explanation(draw_text(self.tree, notes), details, reproduce, svg)

    def _deepest_departure(self, code: Code, root: Spot) -> tuple[Spot, float] | None:
        try:
            theirs = code.run(values_below, Submitted(self.function), self.problem, self.levels)
        except Failure:
            return None
        found = departures(root, theirs, lambda spot, got: self._agrees(got, spot.value))
        return max(found, key=lambda each: len(each[0].path), default=None)

    def _needs_an_earlier_game(self, code: Code, known: Known) -> bool:
        """Whether the code is right on states that are new to it, until it has met them."""
        if any(node.name is not None for node in nodes_of(self.tree)) or self.problem.moves:
            return False
        name = f"{zlib.crc32(repr(self.problem).encode()):x}"
        fresh = self.problem._replace(game=_renamed(self.tree, name))
        twin = self.problem._replace(game=_renamed(_shifted(self.tree), name))
        try:
            for _ in range(8):  # code that fails by luck should not pass by luck
                self.judge(code, fresh, known)
            self.judge(code, twin, known)  # its value is another, so this passes only from memory
        except Failure:
            return False
        return True

    def walkthrough(self, code: Code, expected: Known) -> Walkthrough | None:
        if not 3 <= self.size <= MAX_DRAWN:
            return None
        root = locate(self.tree, expected, self.problem.depth)
        return walk_through(code, self.function, self.problem, root, self.title)


def _largest_term(node: Node) -> float:
    """No number in the tree adds more than this to the root's value."""
    largest, waiting = 0.0, [(node, 1.0)]
    for each, weight in waiting:
        for number in (each.utility, each.estimate):
            if isinstance(number, (int, float)):
                largest = max(largest, weight * abs(number))
        shares = each.probabilities or (1.0,) * len(each.children)
        waiting += [(child, weight * p) for child, p in zip(each.children, shares, strict=True)]
    return largest


def _renamed(node: Node, name: str) -> Node:
    children = [_renamed(child, f"{name}.{index}") for index, child in enumerate(node.children)]
    return node._replace(children=tuple(children), name=name)


def _shifted(node: Node) -> Node:
    """The same moves, with every number 100 larger."""
    utility = node.utility + 100 if isinstance(node.utility, (int, float)) else None
    estimate = None if node.estimate is None else node.estimate + 100
    children = tuple(map(_shifted, node.children))
    return node._replace(children=children, utility=utility, estimate=estimate)
