"""What the cases of every search question share: a value, a best move, and the sum behind them."""

from __future__ import annotations

import copy
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Wrong,
    as_number,
    as_sequence,
    frozen,
    same,
    show,
)
from plylab import CHANCE, MAX, MIN, Action, State
from plylab.trees.notation import as_fraction

ROWS_SHOWN = 8
S = TypeVar("S", bound="Search")


class Worked(NamedTuple):
    """The reference's value of a state, and what it is made of."""

    value: Any
    weights: Sequence[float | None] = ()  # of the children; None for one that is dropped
    below: Sequence[Any] = ()  # each child's `Worked`
    extra: Any = None

    def children(self) -> list[Worked]:
        return [Worked(*each) for each in self.below]


class Search(Case):
    """`function(game, state, ...)` must give the reference's value and any best move."""

    function: str
    shape = "a Decision(value, action)"
    scale = 1.0  # the size of the numbers that a value is made of

    def __init__(self, game: Any, state: State, title: str = "") -> None:
        self.game, self.state, self.title = game, state, title

    @abstractmethod
    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        """What follows `game` and `state` in the call."""

    @abstractmethod
    def set_up(self) -> str:
        """Python that defines `game` and `state`."""

    def mover(self) -> int | None:
        """None where the search stops."""
        return None if self.game.is_terminal(self.state) else int(self.game.player(self.state))

    def chooses(self) -> bool:
        return self.mover() not in (None, CHANCE)

    def branches(self) -> list[tuple[Action, float]]:
        if self.mover() == CHANCE:
            return list(self.game.chance_outcomes(self.state))
        return [] if self.mover() is None else [(a, 1) for a in self.game.actions(self.state)]

    def child(self: S, action: Action) -> S:
        child = copy.copy(self)
        child.state, child.title = self.game.result(self.state, action), ""
        return child

    def parts(self: S, worked: Worked) -> Iterator[tuple[Action, S, Worked]]:
        for (action, _), below in zip(self.branches(), worked.children(), strict=True):
            yield action, self.child(action), below

    def weigh(self, reference: Code, below: list[Worked]) -> list[float | None]:
        return [p for _, p in self.branches()]

    def answer(self, reference: Code) -> Worked:
        below = [self.child(action).answer(reference) for action, _ in self.branches()]
        worked = Worked(None, self.weigh(reference, below), below)
        return worked._replace(value=self.ask(reference, worked)[0])

    def smaller(self, expected: Any) -> list[tuple[Case, Any]]:
        found: list[tuple[Case, Any]] = []
        for _, child, below in self.parts(Worked(*expected)):
            found += [(child, below), *child.smaller(below)]
        return sorted(found, key=lambda pair: pair[0].size)

    def ask(self, code: Code, worked: Worked) -> tuple[Any, Any]:
        return self.read(code.call(self.function, self.game, self.state, *self.arguments(worked)))

    def read(self, reply: Any) -> tuple[Any, Any]:
        value, action = as_sequence(reply, f"What {self.function} returns", self.shape, 2)
        return self.read_value(value), frozen(action)

    def read_value(self, value: Any) -> Any:
        return as_number(value, f"The value from {self.function}")

    def check(self, code: Code, expected: Any) -> Pass:
        worked = Worked(*expected)
        self.judge(*self.ask(code, worked), worked)
        return PASS

    def judge(self, value: Any, action: Any, worked: Worked) -> None:
        best = self.best_moves(worked)
        right = best.get(action, worked.value)
        if not same(value, right, self.scale):
            reason = (
                f"{self.function} gave the value {show(value)}; the right one is {show(right)}."
            )
            raise Wrong(reason, value)
        if best and action not in best:
            choices = " or ".join(map(show, list(best)[:3]))
            reason = (
                f"The value is right, but the move that earns it is {choices}, not {show(action)}."
            )
            raise Wrong(reason, "no move" if action is None else "wrong move")
        if not best and action is not None:
            reason = f"No move is chosen here, so the action should be None, not {show(action)}."
            raise Wrong(reason, "needless move")

    def best_moves(self, worked: Worked) -> dict[Action, Any]:
        """Each best move with its value."""
        if not self.chooses():
            return {}
        rows = zip(self.branches(), worked.weights, worked.children(), strict=True)
        return {
            action: child.value
            for (action, _), weight, child in rows
            if weight is not None and self.is_as_good(child.value, worked.value)
        }

    def is_as_good(self, value: Any, best: Any) -> bool:
        return same(value, best, self.scale)

    def explain(self, code: Code, expected: Any) -> Explanation:
        worked = Worked(*expected)
        return Explanation(
            drawing=self.game.render(self.state),
            details="\n".join([self.arithmetic(worked), *self.comparison(code, worked)]),
            reproduce=self.reproduce(worked),
        )

    def arithmetic(self, worked: Worked) -> str:
        mover, total = self.mover(), show(worked.value)
        if mover is None:
            return f"The game is over here, so the value is the utility, {total}."
        pairs = zip(worked.weights, worked.children(), strict=True)
        kept = [(weight, child.value) for weight, child in pairs if weight is not None]
        if self.chooses():
            values = _listed([rounded(value) for _, value in kept], ", ")
            return f"{self.choice(mover)}({values}) = {total}"
        terms = _listed(
            [
                f"{as_fraction(weight) or rounded(weight)} * {rounded(value)}"
                for weight, value in kept
            ],
            " + ",
        )
        return f"The expectation is {terms} = {total}"

    def choice(self, mover: int) -> str:
        return {MAX: "MAX chooses: max", MIN: "MIN chooses: min"}[mover]

    def comparison(self, code: Code, worked: Worked) -> list[str]:
        """Where one step down the code's values depart, if they do."""
        for action, child, below in self.parts(worked):
            try:
                theirs = child.ask(code, below)[0]
            except Failure:
                return []
            if not same(theirs, below.value, self.scale):
                values = f"you give {show(theirs)} for {show(below.value)}"
                return [f"One step down, after {show(action)}, {values}: look there first."]
        advice = (
            "Started one step down, you are right: check what this step passes on and combines."
        )
        return [advice] if worked.below else []

    def argument_source(self, worked: Worked) -> str:
        return ", ".join(map(repr, self.arguments(worked)))

    def reproduce(self, worked: Worked) -> str:
        call = f"{self.function}(game, state, {self.argument_source(worked)})"
        return f"{self.set_up()}\nprint({call})  # the value should be {show(worked.value)}"


def rounded(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return f"({', '.join(map(rounded, value))})"
    return f"{value + 0.0:.6g}"


def _listed(terms: list[str], joint: str) -> str:
    if len(terms) > ROWS_SHOWN:
        terms = [*terms[: ROWS_SHOWN - 1], f"... ({len(terms)} in all)"]
    return joint.join(terms)


class DepthLimited(Search):
    """A search of a real game, too large to store: only the root's children are worked out."""

    def __init__(self, game: Any, state: State, depth: int, evaluate: Any, title: str = "") -> None:
        super().__init__(game, state, title)
        self.depth, self.evaluate = depth, evaluate

    @property
    def size(self) -> int:  # type: ignore[override]
        levels = 0 if self.mover() is None else 2 * self.depth + (self.mover() == CHANCE)
        return 100 * levels + len(self.branches())

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        return self.depth, self.evaluate

    def mover(self) -> int | None:
        mover = super().mover()
        return None if self.depth == 0 and mover != CHANCE else mover

    def child(self, action: Action) -> DepthLimited:
        child = super().child(action)
        child.depth -= self.chooses()
        return child

    def answer(self, reference: Code) -> Worked:
        def value(case: DepthLimited) -> Any:
            return case.ask(reference, Worked(None))[0]

        below = [Worked(value(self.child(action))) for action, _ in self.branches()]
        return Worked(value(self), self.weigh(reference, below), below)

    def smaller(self, expected: Any) -> list[tuple[Case, Any]]:
        return []

    def arithmetic(self, worked: Worked) -> str:
        if self.mover() is None and not self.game.is_terminal(self.state):
            return f"No depth is left, so the value is evaluate(state), {show(worked.value)}."
        return f"The depth is {self.depth}. {super().arithmetic(worked)}"
