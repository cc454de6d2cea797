"""The case that judges an exact search by its value and its move."""

from __future__ import annotations

from typing import Any, NamedTuple

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Submitted,
    Wrong,
    as_number,
    as_sequence,
    close,
    frozen,
    is_number,
    show,
)
from plylab import CHANCE, MIN, Action
from plylab.trees import Node, unfold

from ..fixtures.searching import Prepared, Problem, solve, solve_often, values_below
from .pasting import search_lines
from .spots import Known, locate
from .telling import arithmetic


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
        details = arithmetic(root, self.min_averages, "at the root")
        return Explanation(details=details, reproduce=self._reproduce(expected))
