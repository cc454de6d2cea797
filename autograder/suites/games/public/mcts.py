"""The cases that judge mcts: by what always holds, and by how it spends its visits."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plygrade.suite import PASS, Code, Explanation, Failure, Pass, Submitted, Wrong, show
from plylab import MAX, Action, Stats
from plylab.trees import Node

from ..fixtures.sampling import Trial, run
from .margins import allowed, span
from .sampled import Sampled, read_stats
from .spots import leaf_chances, nodes_of
from .telling import count_of, table

Table = dict[Action, Stats]
_UNTRIED = Stats(0, 0)
_SQRT_2 = 2**0.5
_C_FACTORS = (0.96, 0.98, 1.0, 1.02, 1.04)  # for the ways to count a parent's visits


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
        visits = {move: children.get(move, _UNTRIED).visits for move in self.tree.actions}
        most, least = max(visits, key=visits.__getitem__), min(visits, key=visits.__getitem__)
        if visits[action] < visits[most]:
            raise Wrong(
                f"mcts chose {action!a}, which has {count_of(visits[action], 'visit')}; it should "
                f"choose a most-visited move, and {most!a} has {visits[most]}.",
                "not most visited",
            )
        if visits[least] == 0 and visits[most] > 1:
            raise Wrong(
                f"mcts visited {most!a} {visits[most]} times and never tried {least!a}; "
                "a move without visits comes before any second visit.",
                "untried",
            )

    def _check_rewards(self, children: Table) -> None:
        who = "MAX" if self.sign == 1 else "MIN"
        for move, (low, high) in self._reward_ranges():
            total, visits = children.get(move, _UNTRIED)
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

    def _reward_ranges(self) -> Iterator[tuple[Action, tuple[float, float]]]:
        for move, child in zip(self.tree.actions, self.tree.children, strict=True):
            rewards = [self.sign * utility for utility, _ in leaf_chances(child)]
            yield move, (min(rewards), max(rewards))

    def check_spending(self, children: Table, expected: Any) -> None:
        """For subclasses that know what the table should look like."""

    def expectation(self, move: Action, child: Stats, expected: Any) -> str:
        """The last column of the table of visits."""
        low, high = dict(self._reward_ranges())[move]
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
            total, visits = child = children.get(move, _UNTRIED)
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

    def reference_tables(self, reference: Code) -> list[Table]:
        """The reference's tables, for values of c close to this case's."""
        c = _SQRT_2 if self.trial.c is None else self.trial.c
        trials = [self.trial._replace(c=c * factor, times=2) for factor in _C_FACTORS]
        runs = [reference.run(run, Submitted("mcts"), trial) for trial in trials]
        return [read_stats(result)[1] for results in runs for result in results]


def _reward_mark(total: float, visits: int, reward: float) -> Any:
    marks = {0: "nothing", reward: "one reward", -reward * visits: "negated"}
    return next((word for at, word in marks.items() if abs(total - at) <= 1e-9 * abs(at)), "other")


class Bandit(TreeSampling):
    """Every move ends the game, so UCT fixes the visits. The answer is each move's range."""

    def answer(self, reference: Code) -> list[list[int]]:
        tables = self.reference_tables(reference)
        counts = [[table[move].visits for table in tables] for move in self.tree.actions]
        slack = len(counts)  # a visit more or less for each move, which the others make up for
        return [[max(1, min(each) - slack), max(each) + slack] for each in counts]

    def _range(self, move: Action, expected: list[list[int]]) -> range:
        low, high = expected[self.tree.actions.index(move)]
        return range(low, min(high, self.iterations - 1) + 1)

    def check_spending(self, children: Table, expected: list[list[int]]) -> None:
        worst_first = sorted(self._reward_ranges(), key=lambda each: each[1])
        for move, _ in worst_first:
            visits, counts = children.get(move, _UNTRIED).visits, self._range(move, expected)
            if visits not in counts:
                c = "the default c" if self.trial.c is None else f"c = {self.trial.c}"
                raise Wrong(
                    f"mcts visited {move!a} {count_of(visits, 'time')}; with {c}, UCT visits it "
                    f"{span(counts)} times.",
                    "once" if visits == 1 else "few" if visits < counts.start else "many",
                )

    def expectation(self, move: Action, child: Stats, expected: list[list[int]]) -> str:
        mean = super().expectation(move, child, expected)
        return f"{span(self._range(move, expected))} visits; {mean}"


class InnerBandit(TreeSampling):
    """All moves at the root are alike, so the mean reward shows how visits are spent further down.

    The answer is that mean's range.
    """

    def answer(self, reference: Code) -> list[float]:
        means = [_pooled_mean(table) for table in self.reference_tables(reference)]
        rewards = [self.sign * utility for utility, _ in leaf_chances(self.tree)]
        # A node's first few visits may be rollouts, in place of choices by UCT.
        free_visits = 6 + 2 * sum(bool(node.children) for node in nodes_of(self.tree))
        slack = free_visits * (max(rewards) - min(rewards)) / self.iterations
        return [max(min(means) - slack, min(rewards)), min(max(means) + slack, max(rewards))]

    def check_spending(self, children: Table, expected: list[float]) -> None:
        (low, high), mean = expected, _pooled_mean(children)
        if not low - 1e-9 <= mean <= high + 1e-9:
            raise Wrong(
                f"The mean reward over all visits is {mean:.3g}. It would be {low:.3g} to "
                f"{high:.3g} if, below the root too, each player chose by UCT on their own "
                "rewards and with this c.",
                "low" if mean < low else "high",
            )

    def expectation(self, move: Action, child: Stats, expected: list[float]) -> str:
        overall = " over all moves" * (len(self.tree.actions) > 1)
        return f"mean {expected[0]:.3g} to {expected[1]:.3g}{overall}"


def _pooled_mean(children: Table) -> float:
    visits = sum(child.visits for child in children.values())
    return sum(child.total_reward for child in children.values()) / visits


class Gambles(TreeSampling):
    """Nobody has a choice below the root, and each move has one or two possible rewards."""

    def check_spending(self, children: Table, expected: None) -> None:
        for move, child in children.items():
            low, high = self._mean_range(move, child.visits)
            if child.visits and not low <= (mean := child.total_reward / child.visits) <= high:
                worst, best = dict(self._reward_ranges())[move]
                stuck = min(mean - worst, best - mean) <= 4 * (best - worst) / child.visits
                raise Wrong(
                    f"After {child.visits} visits, the mean reward of {move!a} is {mean:.3g}. When "
                    f"each visit draws by the probabilities, it is {low:.3g} to {high:.3g}.",
                    "stuck" if stuck else "low" if mean < low else "high",
                )

    def _mean_range(self, move: Action, visits: int) -> tuple[float, float]:
        below: Node = self.tree.children[self.tree.actions.index(move)]
        worst, best = dict(self._reward_ranges())[move]
        chance = sum(p for utility, p in leaf_chances(below) if self.sign * utility == best)
        # The search decides when to stop visiting, so the bound has to hold at every count.
        looks = self.iterations * len(self.tree.actions) * self.trial.times
        counts = allowed(visits, min(1.0, chance), looks)
        forced = len(nodes_of(below)) - 1  # a search may try each outcome once before it draws
        shares = [(counts.start - forced) / (visits or 1), (counts[-1] + forced) / (visits or 1)]
        low, high = (worst + (best - worst) * min(1, max(0, share)) for share in shares)
        return low - 1e-9 * abs(low), high + 1e-9 * abs(high)

    def expectation(self, move: Action, child: Stats, expected: None) -> str:
        low, high = (f"{end:.3g}" for end in self._mean_range(move, child.visits))
        mean = f"mean {low}" + ("" if low == high else f" to {high}")
        return f"most visits; {mean}" if move == self.best else mean


class FirstVisits(TreeSampling):
    """The moves are alike and each is visited once. Far below, luck gives MAX 0 or 1."""

    def check_spending(self, children: Table, expected: None) -> None:
        chance = sum(p for utility, p in leaf_chances(self.tree) if utility == 1)
        visits = sum(child.visits for child in children.values())
        wins = sum(child.total_reward for child in children.values())
        if round(wins) not in (counts := allowed(visits, chance)):
            raise Wrong(
                f"Each of {visits} moves was tried once, and a rollout after any of them ends in 1 "
                f"with probability {chance:.2g}. {show(wins)} of yours did; that should be "
                f"{span(counts)}.",
                "rollouts",
            )
