"""The case that judges mcts by what always holds, and by the move that it ends on."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plygrade.suite import PASS, Code, Explanation, Failure, Pass, Wrong, show
from plylab import MAX, Action, Stats

from ..fixtures.bare import as_game, state_after
from ..fixtures.sampling import Trial
from .sampled import Sampled, read_stats
from .spots import leaf_chances
from .telling import count_of, table

Table = dict[Action, Stats]
UNTRIED = Stats(0, 0)


class TreeSampling(Sampled):
    """What holds for any correct search, whatever it draws; and the `best` move, if one is named.

    A `random` case fails or passes by luck under many mistakes, so it takes no part in diagnosis.
    """

    def __init__(
        self, trial: Trial, title: str = "", best: Action = None, random: bool = False
    ) -> None:
        self.iterations = trial.repeats or 0
        calls = f"{self.iterations} iterations" + (
            "" if trial.c is None else f" with c = {trial.c}"
        )
        super().__init__("mcts", trial, f"{calls} on {title}" if title else calls)
        self.best, self.random = best, random
        self.size += 10 * random

    @property
    def sign(self) -> int:
        return 1 if self.tree.player == MAX else -1

    def check(self, code: Code, expected: Any) -> Pass:
        for result in self.results(code):
            self._judge(*read_stats(result), expected)
        return PASS

    def _judge(self, action: Any, children: Table, expected: Any) -> None:
        self._check_books(action, children)
        try:
            self._check_choice(action, children)
            self._check_rewards(children)
            self.check_spending(children, expected)
            if self.best is not None and action != self.best:
                raise Wrong(f"mcts chose {action!a}; the best move is {self.best!a}.", "move")
        except Wrong as wrong:
            if self.random:
                wrong.signature = None
            raise

    def _check_books(self, action: Any, children: Table) -> None:
        legal = self.tree.actions
        for move in children:
            if move not in legal:
                what = f"`children` has the key {show(move, 80)}"
                raise Wrong(f"{what}; its keys should be the actions {show(legal)}.", "keys")
        if action not in legal:
            raise Wrong(
                f"mcts chose {show(action, 80)}, which is not a legal move here.", "illegal"
            )
        total = sum(child.visits for child in children.values())
        if total not in (self.iterations, self.iterations - 1):
            raise Wrong(
                f"The children's visits sum to {total}; after {self.iterations} iterations they "
                f"should sum to {self.iterations} or {self.iterations - 1}.",
                None if self.random else ("sum", total > self.iterations),
            )

    def _check_choice(self, action: Action, children: Table) -> None:
        visits = {move: children.get(move, UNTRIED).visits for move in self.tree.actions}
        most = max(visits, key=visits.__getitem__)
        if visits[action] < visits[most]:
            raise Wrong(
                f"mcts chose {action!a}, which has {count_of(visits[action], 'visit')}; it should "
                f"choose a most-visited move, and {most!a} has {visits[most]}.",
                "not most visited",
            )
        if visits[most] > 1 and (untried := self._untried(visits)):
            raise Wrong(
                f"mcts visited {most!a} {visits[most]} times and never tried {untried[0]!a}; "
                "a move without visits comes before any second visit.",
                "untried",
            )

    def _untried(self, visits: dict[Action, int]) -> list[Action]:
        """A search that keeps statistics by state has tried all the moves that lead to one."""
        game = as_game(self.trial.game)
        state = state_after(game, self.trial.moves)
        reached = {game.result(state, move) for move, count in visits.items() if count}
        return [move for move in visits if game.result(state, move) not in reached]

    def _check_rewards(self, children: Table) -> None:
        who = "MAX" if self.sign == 1 else "MIN"
        for move, (low, high) in self.reward_ranges():
            total, visits = children.get(move, UNTRIED)
            slack = 1e-9 * visits * max(abs(low), abs(high))
            if low * visits - slack <= total <= high * visits + slack:
                continue
            gives, due = (
                show(low * n) if low == high else f"{show(low * n)} to {show(high * n)}"
                for n in (1, visits)
            )
            raise Wrong(
                f"After {count_of(visits, 'visit')}, the move {move!a} has a total_reward of "
                f"{show(total)}. Each visit is worth {gives} to {who}, who moves at the root, so "
                f"that should be {due}.",
                _reward_mark(total, visits, low) if low == high else None,
            )

    def reward_ranges(self) -> Iterator[tuple[Action, tuple[float, float]]]:
        for move, child in zip(self.tree.actions, self.tree.children, strict=True):
            rewards = [self.sign * utility for utility, _ in leaf_chances(child)]
            yield move, (min(rewards), max(rewards))

    def check_spending(self, children: Table, expected: Any) -> None:
        """For subclasses that know what the table should look like."""

    def expectation(self, move: Action, child: Stats, expected: Any) -> str:
        """The last column of the table of visits."""
        low, high = dict(self.reward_ranges())[move]
        mean = f"mean {show(low)}" + ("" if low == high else f" to {show(high)}")
        return f"most visits; {mean}" if move == self.best else mean

    def explain(self, code: Code, expected: Any) -> Explanation:
        line = f"for _ in range({self.trial.times}): " * (self.trial.times > 1)
        line += f"print({self.call_source()})"
        try:
            runs = [read_stats(result) for result in self.results(code)]
        except Failure:
            return self.explained("", "", line)
        action, children = next((each for each in runs if self._fails(*each, expected)), runs[0])
        rows = [["action", "your visits", "your total_reward", "your mean", "expected"]]
        for move in self.tree.actions[:12]:
            total, visits = child = children.get(move, UNTRIED)
            name = ascii(move) + " (chosen)" * (move == action)
            mean = f"{total / visits:.4g}" if visits else "-"
            rows.append(
                [name, str(visits), show(total), mean, self.expectation(move, child, expected)]
            )
        details = "MIN moves at the root, so a reward is minus the leaf's utility." * (
            self.sign < 0
        )
        return self.explained(table(rows), details, line)

    def _fails(self, action: Any, children: Table, expected: Any) -> bool:
        try:
            self._judge(action, children, expected)
        except Wrong:
            return True
        return False


def _reward_mark(total: float, visits: int, reward: float) -> Any:
    marks = {0: "nothing", reward: "one reward", -reward * visits: "negated"}
    return next((word for at, word in marks.items() if abs(total - at) <= 1e-9 * abs(at)), "other")
