"""The case that judges an exact search by its value and its move."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Submitted,
    Walkthrough,
    Wrong,
    as_number,
    as_sequence,
    close,
    frozen,
    is_number,
    show,
)
from plylab import CHANCE, MIN, Action
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Node, unfold

from ..fixtures.searching import Prepared, Problem, solve, solve_often, values_below
from .growing import nested
from .pasting import search_lines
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


class Lesson(NamedTuple):
    """A result from the lectures, which the reference is held to as well."""

    value: float
    action: Action = None  # None leaves the move to the reference
    slip: tuple[float, str] | None = None  # a famous wrong value, and what to say about it


class Search(Case):
    """`function` on any game. The answer has the values of the start and of its children."""

    levels = 1

    def __init__(
        self, function: str, problem: Problem, title: str = "", lesson: Lesson | None = None
    ) -> None:
        self.function, self.problem, self.lesson = function, problem, lesson
        self.title = title
        self.size = 200
        self.min_averages = function == "expectimax"

    def start(self) -> Node:
        """The searched state as a node, with its children at least."""
        prepared = Prepared(self.problem)
        return unfold(prepared.game, prepared.state, 1, lambda state: 0)

    def answer(self, reference: Code) -> Known:
        known: Known = reference.run(
            values_below, Submitted(self.function), self.problem, self.levels
        )
        return [self.lesson.value, *known[1:]] if self.lesson else known

    def check(self, code: Code, expected: Known) -> Pass:
        return self.judge(code, self.problem, expected)

    def judge(self, code: Code, problem: Problem, known: Known) -> Pass:
        reply = code.run(solve, Submitted(self.function), problem)
        answer, drew_lots = as_sequence(reply, "The reply", "a pair", 2)
        worth, action = self._read(answer)
        if not self._agrees(worth, known[0]):
            if drew_lots:
                self._check_steady(code, problem, known[0])
            raise self._wrong_value(worth, known[0])
        if self.function != "value":
            self._check_action(action, known)
        return PASS

    def _read(self, answer: Any) -> tuple[float, Any]:
        if self.function == "value":
            return as_number(answer, "What value() returns"), None
        what = f"What {self.function}() returns"
        worth, action = as_sequence(answer, what, "a Decision(value, action)", 2)
        if not is_number(worth):
            due = "a Decision(value, action), with a number first"
            reason = f"{what} should be {due}, but it is {show(answer)}."
            raise Wrong(reason, "swapped" if is_number(action) else None)
        return float(worth), action

    def _agrees(self, got: float, right: float) -> bool:
        return close(got, right) or close(got, right, self.scale())

    def scale(self) -> float:
        """The size of the terms that are added up, since rounding errors go by that."""
        return 1.0

    def _wrong_value(self, got: float, right: float) -> Wrong:
        reason = f"{self.function} gave the value {show(got)}; the right value is {show(right)}."
        if self.lesson and self.lesson.slip and close(got, self.lesson.slip[0]):
            reason += f" {self.lesson.slip[1]}"
        return Wrong(reason, got)

    def _check_steady(self, code: Code, problem: Problem, right: float) -> None:
        reply = code.run(solve_often, Submitted(self.function), problem, 12)
        values = sorted(self._read(each)[0] for each in as_sequence(reply, "The reply", "12", 12))
        if not self._agrees(values[0], values[-1]):
            raise Wrong(
                f"{self.function} gave values from {show(values[0])} to {show(values[-1])} for "
                f"one and the same game; the right value is always {show(right)}.",
                "varies",
            )

    def _check_action(self, action: Any, known: Known) -> None:
        node, values = self.start(), [part[0] for part in known[1:]]
        gave = f"{self.function} gave the right value, {show(known[0])}, with the action"
        gave += f" {show(action, 80)}"
        if why := self._why_no_move(node):
            if action is not None:
                raise Wrong(f"{gave}. The action should be None: {why}.", "needless move")
            return
        best = self._best(node, known)
        due = f"the best move is {best[0]!a}" if len(best) == 1 else f"the best moves are {best!a}"
        if action is None:
            raise Wrong(f"{gave}. A move is due here: {due}.", "no move")
        if (move := frozen(action)) not in node.actions:
            raise Wrong(f"{gave}, which is not a legal move here; {due}.", "illegal move")
        if move not in best:
            index = node.actions.index(move)
            raise Wrong(f"{gave}, which is worth {show(values[index])}; {due}.", ("move", index))

    def _best(self, node: Node, known: Known) -> list[Action]:
        if self.lesson and self.lesson.action is not None:
            return [self.lesson.action]
        moves = zip(node.actions, known[1:], strict=True)
        return [action for action, part in moves if self._agrees(part[0], known[0])]

    def _why_no_move(self, node: Node) -> str:
        if node.player is None:
            return "the game is over"
        if node.player == CHANCE:
            return "chance moves here, and nobody chooses"
        if self.problem.depth == 0:
            return "at depth 0 no move is searched"
        if node.player == MIN and self.min_averages:
            return "MIN moves here, and in expectimax only MAX chooses"
        return ""

    def _reproduce(self, known: Known) -> str:
        right = f"the value should be {show(known[0])}"
        if self.function != "value":
            node = self.start()
            moves = [None] if self._why_no_move(node) else self._best(node, known)
            right += f", the action {' or '.join(map(ascii, moves[:4]))}"
        return "\n".join(search_lines(self.function, self.problem)) + f"  # {right}"

    def explain(self, code: Code, expected: Known) -> Explanation:
        root = locate(self.start(), expected, self.problem.depth)
        details = arithmetic(root, self.min_averages, "at the start")
        return Explanation(details=details, reproduce=self._reproduce(expected))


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
            details = [arithmetic(root, self.min_averages, "at the start")]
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
