"""What the cases for rollouts and tree search have in common."""

from __future__ import annotations

from functools import cached_property
from typing import Any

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
    frozen,
    show,
    wrong_shape,
)
from plylab import Stats
from plylab.drawing import draw_svg, draw_text
from plylab.trees import Node, unfold

from ..fixtures.bare import state_after
from ..fixtures.sampling import Trial, run
from .pasting import game_lines
from .spots import nodes_of

MAX_DRAWN = 25  # nodes
_REAL_GAME = 100  # its size, so that a tree is explained first


class Sampled(Case):
    def __init__(self, function: str, trial: Trial, title: str) -> None:
        self.function, self.trial, self.title = function, trial, title
        self.size = len(nodes_of(self.tree)) if isinstance(trial.game, Node) else _REAL_GAME

    @cached_property
    def tree(self) -> Node:
        """The game from the state that the call starts in."""
        game = self.trial.game
        if isinstance(game, Node):
            for move in self.trial.moves:
                game = game.children[game.actions.index(move)]
            return game
        return unfold(game, state_after(game, self.trial.moves))

    def results(self, code: Code) -> tuple[Any, ...]:
        reply = code.run(run, Submitted(self.function), self.trial)
        return as_sequence(reply, "The reply", "a list of results", self.trial.times)

    def call_source(self) -> str:
        count = "" if self.trial.repeats is None else f"{self.trial.repeats}, "
        c = "" if self.trial.c is None else f", c={self.trial.c!r}"
        return f"{self.function}(game, state, {count}rng{c})"

    def explained(self, below: str, details: str, *calls: str) -> Explanation:
        """The tree, if it is small, with a table `below` it."""
        setup = game_lines(self.trial.game, self.trial.moves)
        lines = ["import random", *setup, f"rng = random.Random({self.trial.seed})", *calls]
        if self.trial.moves:
            details = f"The call starts in mid-game, not in the initial state. {details}".strip()
        if not isinstance(self.trial.game, Node) or len(nodes_of(self.tree)) > MAX_DRAWN:
            return Explanation(below, details, "\n".join(lines))
        drawing = f"{draw_text(self.tree)}\n\n{below}".rstrip()
        # A picture would stand in for the whole drawing, and the table would be lost.
        svg = "" if below else draw_svg(self.tree, label=self.title)
        return Explanation(drawing, details, "\n".join(lines), svg)


class Repeatable(Sampled):
    """The randomness comes from `rng`: which numbers are drawn from it, and how, is free."""

    def __init__(self, function: str, trial: Trial) -> None:
        super().__init__(function, trial, "two runs from the same seed")
        self.size = 50 + (trial.repeats is not None)  # any other fault is the better one to show

    def check(self, code: Code, expected: None) -> Pass:
        first, second = ([self._read(each) for each in self.results(code)] for _ in range(2))
        if first != second:
            raise Wrong(
                f"{self.function} gave different results for two generators with the same seed, "
                "so some of its randomness does not come from `rng`.",
                "not repeatable",
            )
        if all(result == first[0] for result in first):
            raise Wrong(
                f"{self.function} gave the very same result {len(first)} times running, though "
                "chance has a part in it. Each call should draw new numbers from `rng`.",
                "always the same",
            )
        return PASS

    def _read(self, result: Any) -> Any:
        if self.function == "mcts":
            return read_stats(result)
        return as_number(result, f"What {self.function}() returns")

    def explain(self, code: Code, expected: None) -> Explanation:
        calls = f"print([{self.call_source()} for _ in range({min(8, self.trial.times)})])"
        again = f"rng = random.Random({self.trial.seed})"
        return self.explained("", "", calls, again, f"{calls}  # should be the same")


def read_stats(result: Any) -> tuple[Any, dict[Any, Stats]]:
    """What mcts returned, checked for its shape only."""
    action, children = as_sequence(result, "What mcts() returns", "a pair (action, children)", 2)
    if not isinstance(children, dict):
        raise wrong_shape(children, "The second thing that mcts() returns", "a dict of Stats")
    table = {}
    for move, child in children.items():
        what = f"children[{show(move, 60)}]"
        total, visits = as_sequence(child, what, "Stats(total_reward, visits)", 2)
        total, count = as_number(total, f"{what}.total_reward"), as_number(visits, f"{what}.visits")
        if not 0 <= count < 1e15 or count != int(count):
            raise Wrong(f"{what}.visits should be a count, but it is {show(visits)}.", "no count")
        table[move] = Stats(total, int(count))
    return frozen(action), table
