"""Games for mcts that are built so that its table shows how it spent its visits."""

from __future__ import annotations

from plygrade.suite import Code, Wrong, counted, margins, show, trees
from plylab import Action, Stats

from .mcts_case import Table, TreeSearch, between


def _reference_tables(case: TreeSearch, reference: Code, band: float) -> list[Table]:
    """The reference's tables with c up to a share `band` off, for other ways to count visits."""
    c = 2**0.5 if case.arguments["c"] is None else case.arguments["c"]
    calls = [case.call(c=c * (1 + band * step)) for step in (-1, -0.5, 0, 0.5, 1)]
    return [case.read(result)[1] for call in calls for result in case.results(reference, call, 2)]


def _pooled_mean(children: Table) -> float:
    totals, visits = zip(*children.values(), strict=True)
    return float(sum(totals) / max(1, sum(visits)))


class GrowsATree(TreeSearch):
    """After the only move, a player chooses between 1 and -1. Random play would average 0."""

    later = 1

    def judge_search(self, action: Action, children: Table, expected: None) -> None:
        self.check_reward(self.tree.actions[0], *children[self.tree.actions[0]])
        if abs(mean := _pooled_mean(children)) < 0.5:
            raise Wrong(
                f"The mean reward is {mean:.3g}, as if the choice below the root were random. When "
                "that choice is in the tree, UCT takes the better move nearly every time.",
                "no tree",
            )

    def expectation(self, move: Action, child: Stats, expected: None) -> str:
        return f"mean near {self.sign * (-1 if self.tree.children[0].player else 1)}"


class Bandit(TreeSearch):
    """Every move ends the game, so UCT fixes the visits. The answer is each move's range."""

    def answer(self, reference: Code) -> dict[Action, tuple[int, int]]:
        tables = _reference_tables(self, reference, 0.01)
        counts = {move: [table[move].visits for table in tables] for move in self.tree.actions}
        slack = len(counts)  # a visit more or less for each move, which the others make up for
        return {
            move: (max(1, min(each) - slack), min(max(each) + slack, self.iterations - 1))
            for move, each in counts.items()
        }

    def check_spending(self, children: Table, expected: dict[Action, tuple[int, int]]) -> None:
        for move in sorted(children, key=self.rewards.__getitem__):
            visits, (low, high) = children[move].visits, expected[move]
            if not low <= visits <= high:
                raise Wrong(
                    f"mcts visited {move!a} {counted(visits, 'time')}; with this c, UCT visits it "
                    f"{between(low, high)} times.",
                    "once" if visits == 1 else "few" if visits < low else "many",
                )

    def expectation(
        self, move: Action, child: Stats, expected: dict[Action, tuple[int, int]]
    ) -> str:
        return f"{between(*expected[move])} visits; {super().expectation(move, child, expected)}"


class InnerBandit(TreeSearch):
    """All moves at the root are alike, so the mean reward shows how visits are spent further down.

    The answer is that mean's range.
    """

    def answer(self, reference: Code) -> tuple[float, float]:
        means = [_pooled_mean(table) for table in _reference_tables(self, reference, 0.04)]
        low, high = self.rewards[self.tree.actions[0]]
        # A node's first few visits may be rollouts, in place of choices by UCT.
        free_visits = 6 + 3 * sum(bool(node.children) for node in trees.nodes_of(self.tree))
        slack = free_visits * (high - low) / self.iterations
        return max(min(means) - slack, low), min(max(means) + slack, high)

    def check_spending(self, children: Table, expected: tuple[float, float]) -> None:
        (low, high), mean = expected, _pooled_mean(children)
        if not low - 1e-9 <= mean <= high + 1e-9:
            raise Wrong(
                f"The mean reward over all visits is {mean:.3g}. It would be "
                f"{between(low, high, 3)} if, below the root too, each player chose by UCT on "
                "their own rewards and with this c.",
                "low" if mean < low else "high",
            )

    def expectation(self, move: Action, child: Stats, expected: tuple[float, float]) -> str:
        return f"mean {between(*expected, 3)}" + " over all moves" * (len(self.tree.actions) > 1)


class Gambles(TreeSearch):
    """Nobody has a choice below the root, and each move has one or two possible rewards."""

    def check_spending(self, children: Table, expected: None) -> None:
        for move, (total, visits) in children.items():
            (low, high), (worst, best) = self._mean_range(move, visits), self.rewards[move]
            if visits and not low <= (mean := total / visits) <= high:
                stuck = min(mean - worst, best - mean) <= 4 * (best - worst) / visits
                raise Wrong(
                    f"After {visits} visits, the mean reward of {move!a} is {mean:.3g}. When each "
                    f"visit draws by the probabilities, it is {between(low, high, 3)}.",
                    "stuck" if stuck else "low" if mean < low else "high",
                )

    def _mean_range(self, move: Action, visits: int) -> tuple[float, float]:
        below, (worst, best) = self.tree.children[self.tree.actions.index(move)], self.rewards[move]
        chance = sum(p for utility, p in trees.leaf_chances(below) if self.sign * utility == best)
        # The search decides when to stop visiting, so the bound has to hold at every count.
        looks = self.iterations * len(self.tree.actions) * self.times
        counts = margins.allowed(min(visits, self.iterations), min(1.0, chance), looks)
        forced = (
            len(trees.nodes_of(below)) - 1
        )  # a search may try each outcome once before it draws
        shares = [(counts.start - forced) / (visits or 1), (counts[-1] + forced) / (visits or 1)]
        low, high = (worst + (best - worst) * min(1, max(0, share)) for share in shares)
        return low - 1e-9 * abs(low), high + 1e-9 * abs(high)

    def expectation(self, move: Action, child: Stats, expected: None) -> str:
        return f"mean {between(*self._mean_range(move, child.visits), 3)}"


class FirstVisits(TreeSearch):
    """The moves are alike and each is visited once. Far below, luck gives MAX 0 or 1."""

    def check_spending(self, children: Table, expected: None) -> None:
        chance = sum(p for utility, p in trees.leaf_chances(self.tree) if utility == 1)
        wins, visits = map(sum, zip(*children.values(), strict=True))
        if round(wins) not in (counts := margins.allowed(visits, chance)):
            raise Wrong(
                f"Each of {visits} moves was tried once, and a rollout after any of them ends in 1 "
                f"with probability {chance:.2g}. {show(wins)} of yours did; that should be "
                f"{margins.span(counts)}.",
                "rollouts",
            )
