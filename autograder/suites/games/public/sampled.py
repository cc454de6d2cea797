"""What the cases for rollouts and tree search have in common."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from plygrade.suite import PASS, Code, Explanation, Pass, Wrong, as_number, counted, trees
from plylab import State
from plylab.trees import Node, unfold


class Sampled(trees.GameCase):
    """`times` calls that share one generator."""

    later = 0  # added to the size, so that a more basic failure is shown first

    def __init__(
        self,
        function: str,
        rng: Random,
        game: Any,
        state: State = None,
        times: int = 1,
        **more: Any,
    ) -> None:
        c = more.pop("c", None)
        super().__init__(function, game, state, **more, rng=trees.RNG, c=c)
        self.seed, self.times = rng.randrange(10**6), times

    @property
    def title(self) -> str:  # type: ignore[override]
        given = [f"{name}={x}" for name, x in self.arguments.items() if x not in (None, trees.RNG)]
        settings = f" with {' and '.join(given)}" if given else ""
        return f"{counted(self.times, 'call')} to {self.function}{settings}, on {super().title}"

    @property
    def size(self) -> int:  # type: ignore[override]
        return super().size + self.later + ("n" in self.arguments)

    @cached_property
    def whole(self) -> Node:
        """All of the game from `state` on."""
        return self.tree if self.is_tree else unfold(self.game, self.state)

    def call(self, **more: Any) -> trees.GameCall:
        return super().call(**more)._replace(seed=self.seed)

    def sample(self, code: Code) -> list[Any]:
        return [self.read(each) for each in self.results(code, self.call(), self.times)]

    def read(self, result: Any) -> Any:
        return as_number(result, f"What {self.function}() returns")

    def ending(self) -> str:
        """The last of the lines to paste."""
        return f"for _ in range({self.times}): " * (self.times > 1) + "print(CALL)"

    def explain(self, code: Code, expected: Any) -> Explanation:
        return self.with_table("")

    def with_table(self, table: str, details: str = "") -> Explanation:
        shown = self.shown(details, self.lines(self.call(), self.ending()))
        # A picture would stand in for the whole drawing, and the table would be lost.
        drawing = f"{shown.drawing}\n\n{table}".strip("\n")
        return replace(shown, drawing=drawing, svg="" if table else shown.svg)


class Varies(Sampled):
    """Chance has a part in the result, so the calls must not all give the same."""

    later = 50

    def check(self, code: Code, expected: None) -> Pass:
        return self.judge(self.sample(code))

    def judge(self, results: list[Any]) -> Pass:
        if all(result == results[0] for result in results):
            raise Wrong(
                f"{self.function} gave the very same result {self.times} times, although chance "
                "has a part in it. Each call should draw new numbers from `rng`.",
                "always the same",
            )
        return PASS


class Repeatable(Varies):
    """The randomness comes from `rng`: which numbers are drawn from it, and how, is free."""

    def check(self, code: Code, expected: None) -> Pass:
        if (results := self.sample(code)) != self.sample(code):
            raise Wrong(
                f"{self.function} gave different results for two generators with the same seed, "
                "so some of its randomness does not come from `rng`.",
                "not repeatable",
            )
        return self.judge(results)

    def ending(self) -> str:
        calls = "print([CALL for _ in range(8)])"
        return f"{calls}\nrng = random.Random({self.seed})\n{calls}  # should be the same"
