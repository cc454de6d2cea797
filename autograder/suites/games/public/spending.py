"""Games for mcts that are built so that its table shows how it spent its visits."""

from __future__ import annotations

from plygrade.suite import Code, Submitted, Wrong, show
from plylab import Action, Stats
from plylab.trees import Node

from ..fixtures.sampling import Trial, run
from .margins import allowed, span
from .mcts import UNTRIED, Table, TreeSampling
from .sampled import read_stats
from .spots import leaf_chances, nodes_of
from .telling import count_of


def _reference_tables(reference: Code, trial: Trial, band: float) -> list[Table]:
    """The reference's tables with c up to a share `band` off, for other ways to count visits."""
    c = 2**0.5 if trial.c is None else trial.c
    trials = [trial._replace(c=c * (1 + band * step), times=2) for step in (-1, -0.5, 0, 0.5, 1)]
    runs = [reference.run(run, Submitted("mcts"), each) for each in trials]
    return [read_stats(result)[1] for results in runs for result in results]


class Bandit(TreeSampling):
    """Every move ends the game, so UCT fixes the visits. The answer is each move's range."""

    def answer(self, reference: Code) -> list[list[int]]:
        tables = _reference_tables(reference, self.trial, 0.01)
        counts = [[table[move].visits for table in tables] for move in self.tree.actions]
        slack = len(counts)  # a visit more or less for each move, which the others make up for
        return [[max(1, min(each) - slack), max(each) + slack] for each in counts]

    def _range(self, move: Action, expected: list[list[int]]) -> range:
        low, high = expected[self.tree.actions.index(move)]
        return range(low, min(high, self.iterations - 1) + 1)

    def check_spending(self, children: Table, expected: list[list[int]]) -> None:
        worst_first = sorted(self.reward_ranges(), key=lambda each: each[1])
        for move, _ in worst_first:
            visits, counts = children.get(move, UNTRIED).visits, self._range(move, expected)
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
        means = [_pooled_mean(table) for table in _reference_tables(reference, self.trial, 0.04)]
        rewards = [self.sign * utility for utility, _ in leaf_chances(self.tree)]
        # A node's first few visits may be rollouts, in place of choices by UCT.
        free_visits = 6 + 3 * sum(bool(node.children) for node in nodes_of(self.tree))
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
                worst, best = dict(self.reward_ranges())[move]
                stuck = min(mean - worst, best - mean) <= 4 * (best - worst) / child.visits
                raise Wrong(
                    f"After {child.visits} visits, the mean reward of {move!a} is {mean:.3g}. When "
                    f"each visit draws by the probabilities, it is {low:.3g} to {high:.3g}.",
                    "stuck" if stuck else "low" if mean < low else "high",
                )

    def _mean_range(self, move: Action, visits: int) -> tuple[float, float]:
        below: Node = self.tree.children[self.tree.actions.index(move)]
        worst, best = dict(self.reward_ranges())[move]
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
