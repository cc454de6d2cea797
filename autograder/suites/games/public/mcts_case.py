"""The case that judges mcts by what always holds, and by the move that it ends on."""

from __future__ import annotations

from functools import cached_property, partial
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Code,
    Explanation,
    Pass,
    Wrong,
    counted,
    show,
    table,
    trees,
)
from plylab import MAX, Action, Stats, TreeGame

from .sampled import Repeatable, Sampled

Table = dict[Action, Stats]  # with every legal move


class TreeSearch(Sampled):
    """What holds for any correct search, whatever it draws; and the `best` move, if given."""

    def __init__(self, rng: Random, game: Any, iterations: int, best: Action = None, **more: Any):
        super().__init__("mcts", rng, game, iterations=iterations, **more)
        self.iterations, self.best = iterations, best
        self.sign = 1 if self.tree.player == MAX else -1

    def read(self, result: Any) -> tuple[Action, Table]:
        return self.read_stats(result)

    def check(self, code: Code, expected: Any) -> Pass:
        for action, children in self.sample(code):
            try:
                self.judge_search(action, children, expected)
            except Wrong as wrong:
                explain = partial(self._with_visits, action, children, expected)
                raise Wrong(wrong.reason, wrong.signature, explain=explain) from None
        return PASS

    def judge_search(self, action: Action, children: Table, expected: Any) -> None:
        self._check_visits(action, {move: child.visits for move, child in children.items()})
        for move, child in children.items():
            self.check_reward(move, *child)
        self.check_spending(children, expected)
        if self.best is not None and action != self.best:
            raise Wrong(f"mcts chose {action!a}; the best move is {self.best!a}.", "move")

    def _check_visits(self, action: Any, visits: dict[Action, int]) -> None:
        if action not in visits:
            raise Wrong(f"mcts chose {show(action, 80)}, which is not a legal move.", "illegal")
        total, most = sum(visits.values()), max(visits, key=visits.__getitem__)
        if total not in (self.iterations, self.iterations - 1):
            raise Wrong(
                f"The children's visits sum to {total}; after {self.iterations} iterations they "
                f"should sum to {self.iterations} or {self.iterations - 1}.",
                ("sum", total > self.iterations),
            )
        if visits[action] < visits[most]:
            raise Wrong(
                f"mcts chose {action!a}, which has {counted(visits[action], 'visit')}; it should "
                f"choose a most-visited move, and {most!a} has {visits[most]}.",
                "not most visited",
            )
        if visits[most] > 1 and 0 in visits.values() and (untried := self._untried(visits)):
            raise Wrong(
                f"mcts visited {most!a} {visits[most]} times and never tried {untried[0]!a}; "
                "a move without visits comes before any second visit.",
                "untried",
            )

    def _untried(self, visits: dict[Action, int]) -> list[Action]:
        """A search that keeps statistics by state has tried all the moves that lead to one."""
        after = partial((TreeGame(self.game) if self.is_tree else self.game).result, self.state)
        reached = {after(move) for move, count in visits.items() if count}
        return [move for move in visits if after(move) not in reached]

    def check_reward(self, move: Action, total: float, visits: int) -> None:
        low, high = self.rewards[move]
        slack = 1e-9 * visits * max(abs(low), abs(high))
        if low * visits - slack <= total <= high * visits + slack:
            return
        kinds = {0: "nothing", low: "one reward", -low * visits: "negated"}
        kind = next((word for x, word in kinds.items() if abs(total - x) <= 1e-9 * abs(x)), "other")
        raise Wrong(
            f"After {counted(visits, 'visit')}, the move {move!a} has a total_reward of "
            f"{show(total)}. Each visit is worth {between(low, high)} to the player who moves at "
            f"the root, so that should be {between(low * visits, high * visits)}.",
            kind if low == high else None,
        )

    @cached_property
    def rewards(self) -> dict[Action, tuple[float, float]]:
        """The least and the most that a visit to each move can bring."""
        below = zip(self.whole.actions, map(trees.leaf_chances, self.whole.children), strict=True)
        found = {move: [self.sign * utility for utility, _ in leaves] for move, leaves in below}
        return {move: (min(each), max(each)) for move, each in found.items()}

    def check_spending(self, children: Table, expected: Any) -> None:
        """For subclasses that know what the table should look like."""

    def expectation(self, move: Action, child: Stats, expected: Any) -> str:
        """The last column of the table of visits."""
        return f"mean {between(*self.rewards[move])}"

    def _with_visits(self, action: Action, children: Table, expected: Any) -> Explanation:
        rows = [["action", "your visits", "your total_reward", "your mean", "expected"]]
        for move, (total, visits) in list(children.items())[:12]:
            name = ascii(move) + " (chosen)" * (move == action)
            mean = f"{total / visits:.4g}" if visits else "-"
            right = self.expectation(move, children[move], expected)
            right = f"most visits; {right}" if move == self.best else right
            rows.append([name, str(visits), show(total), mean, right])
        note = "MIN moves at the root, so a reward is minus the leaf's utility."
        return self.with_table(table(rows), note if self.sign < 0 else "")


def between(low: float, high: float, digits: int = 12) -> str:
    return " to ".join(dict.fromkeys(f"{end + 0.0:.{digits}g}" for end in (low, high)))


class RandomTreeSearch(TreeSearch):
    """Many mistakes fail such a case only by luck, so it takes no part in naming them."""

    later = 10

    def check(self, code: Code, expected: Any) -> Pass:
        try:
            return super().check(code, expected)
        except Wrong as wrong:
            wrong.signature = None
            raise


class RepeatableSearch(Repeatable, TreeSearch):
    pass
