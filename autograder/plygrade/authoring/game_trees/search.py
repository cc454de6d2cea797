"""The case that judges a search of a game by its value and its move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from plygrade.authoring.game_trees import explaining
from plygrade.authoring.game_trees.calling import GameCall, solve, values_below
from plygrade.authoring.game_trees.editing import nodes_of
from plygrade.authoring.game_trees.game_case import GameCase
from plygrade.authoring.game_trees.generating import MOST_DRAWN, drawn
from plygrade.authoring.game_trees.steps import steps_of
from plygrade.authoring.game_trees.valued import Facts, ValuedNode, Values, simpler
from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Failure, Wrong
from plygrade.model.results import Walkthrough
from plygrade.model.values import as_number, as_sequence, frozen, is_number, same, show
from plylab import CHANCE, Action
from plylab.trees import Node

Expected = tuple[Values, Facts]
S = TypeVar("S", bound="GameSearch")

_ALL_LEVELS = 50


class GameSearch(GameCase):
    """The search must give the reference's value, and any move that has this value.

    An argument called `depth` counts the players' moves. The reference is asked at every node of a
    tree, so that a failure can be shrunk and explained without it.
    """

    paired = True  # whether the answer is (value, action), and not only a value
    stated: tuple[Any, ...] = ()

    def worth(self: S, value: Any, *action: Action) -> S:
        """State the answer, which holds the reference to it."""
        self.stated = (value, *action)
        return self

    # A question with other rules overrides some of the next five methods.

    def facts(self, reference: Code) -> Facts:
        """At build time: anything else to store about a node, under the moves that lead to it."""
        return {}

    def request(self, facts: Facts) -> GameCall:
        return self.call()

    def chooses(self, node: Node) -> bool:
        """Whether the best child counts at this inner node, and not an average."""
        return node.player != CHANCE

    def weights(self, at: ValuedNode) -> Sequence[float | None]:
        """How much each child counts in an average. None is for a child that is dropped."""
        return at.node.probabilities or [1 / len(at.children) for _ in at.children]

    def read_value(self, value: Any) -> Any:
        return as_number(value, f"The value from {self.function}()")

    def answer(self, reference: Code) -> Expected:
        super().answer(reference)
        facts = self.facts(reference)
        call = self.request(facts)
        expected = self._values(reference, call), facts
        root = self.valued(expected)
        if any(each.value is None for each in root.walk()):
            self.results(reference, call)  # for its error
            raise ValueError(f"The reference's {self.function} fails somewhere in {self.title}.")
        if self.stated and not (
            self.agrees(self.stated[0], root.value)
            and all(action in self.best_moves(root) for action in self.stated[1:])
        ):
            raise ValueError(f"On {self.title}, the reference does not give {self.stated}.")
        return expected

    def _values(self, code: Code, call: GameCall) -> Any:
        return code.run(values_below, call, _ALL_LEVELS if self.is_tree else 1, self.paired)

    def valued(self, expected: Expected) -> ValuedNode:
        return ValuedNode(self.tree, *expected, self.arguments.get("depth"))

    def check(self, code: Code, expected: Expected) -> Pass:
        return self.judge(code, self.request(expected[1]), self.valued(expected))

    def judge(self, code: Code, call: GameCall, root: ValuedNode) -> Pass:
        answer, used_random = as_sequence(code.run(solve, call), "The reply", "a pair", 2)
        value, action = self.read(answer)
        best = self.best_moves(root) if self.paired else {}
        right = best.get(action, root.value)
        if not self.agrees(value, right):
            if used_random:
                self._check_steady(code, call, right)
            raise self.wrong_value(value, right)
        if action not in (best or [None]):
            raise explaining.wrong_move(self, root, action)
        return PASS

    def read(self, answer: Any) -> tuple[Any, Any]:
        if not self.paired:
            return self.read_value(answer), None
        what, pair = f"What {self.function}() returns", "a pair (value, action)"
        value, action = as_sequence(answer, what, pair, 2)
        if value is None or isinstance(value, str):
            reason = f"{what} should be {pair}, with the value first, but it is {show(answer)}."
            raise Wrong(reason, "swapped" if is_number(action) else None)
        return self.read_value(value), frozen(action)

    def wrong_value(self, got: Any, right: Any) -> Wrong:
        gave = f"{self.function} gave the value {show(got)}"
        return Wrong(f"{gave}; the right value is {show(right)}.", got, compared=(got, right))

    def _check_steady(self, code: Code, call: GameCall, right: Any) -> None:
        low, *_, high = sorted(self.read(each)[0] for each in self.results(code, call, 12))
        if not self.agrees(low, high):
            gave = f"{self.function} gave values from {show(low)} to {show(high)} for one game"
            raise Wrong(f"{gave}; the right value is always {show(right)}.", "varies")

    def best_moves(self, at: ValuedNode) -> dict[Action, Any]:
        """Each best move with its value. There are none where nobody chooses."""
        kept = self.kept(at) if at.children and self.chooses(at.node) else ()
        return {child.moves[-1]: child.value for child in kept if self.is_as_good(child, at)}

    def kept(self, at: ValuedNode) -> list[ValuedNode]:
        weights = self.weights(at) if at.facts and at.children else at.children
        return [c for c, weight in zip(at.children, weights, strict=True) if weight is not None]

    def is_as_good(self, child: ValuedNode, parent: ValuedNode) -> bool:
        return self.agrees(child.value, parent.value)

    def agrees(self, got: Any, right: Any) -> bool:
        return same(got, right, 0.0) or same(got, right, self.scale)

    @cached_property
    def scale(self) -> float:
        """The largest term of any average, since rounding errors are in proportion to it."""
        largest, waiting = 0.0 if self.is_tree else 1.0, [(self.tree, 1.0, False)]
        for node, weight, averaged in waiting:
            if node.children:
                shares = node.probabilities or (1.0,) * len(node.children)
                below = averaged or not self.chooses(node)
                waiting += [
                    (c, weight * p, below) for c, p in zip(node.children, shares, strict=True)
                ]
            if averaged:
                payoffs = node.utility if isinstance(node.utility, tuple) else (node.utility,)
                largest = max(largest, *(weight * abs(x or 0) for x in (*payoffs, node.estimate)))
        return largest

    def started_at(self: S, at: ValuedNode) -> tuple[S, Expected]:
        """The same search, on a part of the tree."""
        arguments: dict[str, Any] = self.arguments | (
            {} if at.depth is None else {"depth": at.depth}
        )
        case = type(self)(self.function, at.node, keywords=self.keywords, **arguments)
        return case, (at.values, at.as_root().facts)

    def smaller(self, expected: Expected) -> Iterator[tuple[Case, Expected]]:
        root = self.valued(expected)
        parts = list(root.walk())[0 if self.in_mid_game else 1 :] if self.is_tree else []
        if parts and not root.facts:  # a change could make a fact untrue
            changes = simpler(root, lambda at: self.chooses(at.node))
            parts += [ValuedNode(*change, {}, root.depth) for change in changes]
        return map(self.started_at, sorted(parts, key=lambda part: len(nodes_of(part.node))))

    def lookalikes(self, expected: Expected) -> Iterator[tuple[Case, Expected]]:
        """The same states, with every number 100 larger."""
        root = self.valued(expected)
        if self.is_tree and not self.in_mid_game and not root.facts and is_number(root.value):
            yield self.started_at(root.shifted(100))

    def explain(self, code: Code, expected: Expected) -> Explanation:
        root, call, theirs = self.valued(expected), self.request(expected[1]), None
        with suppress(Failure):
            theirs = self._values(code, call)
        return explaining.first_wrong_node(self, call, root, theirs)

    def arithmetic(self, at: ValuedNode, where: str) -> str:
        return explaining.arithmetic(self, at, where)

    def walkthrough(self, code: Code, expected: Expected) -> Walkthrough | None:
        nodes = nodes_of(self.tree) if self.is_tree else []
        # A state with a name may have several places in the picture.
        if not 3 <= len(nodes) <= MOST_DRAWN or any(each.name is not None for each in nodes):
            return None
        steps = steps_of(code, self.request(expected[1]), self.tree)
        title, picture = f"Your {self.function} on {self.title}", drawn(self.tree, title=self.title)
        return Walkthrough(title, picture.svg, steps) if steps else None
