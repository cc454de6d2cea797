"""Cases for rollout and monte_carlo_value, judged by how often each result comes up."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from typing import Any

from plygrade.suite import PASS, Code, Explanation, Failure, Pass, Wrong, as_number, close, show
from plylab.trees import Node

from ..fixtures.sampling import Trial
from .margins import allowed, span, surprise
from .sampled import Sampled
from .spots import leaf_chances
from .telling import count_of, table

Chances = dict[float, float]  # each result that is possible, with its probability
_FAR_OUT = 45  # a surprise so large that the same mistake would fail with any luck


def chances_of(pairs: Iterable[tuple[float, float]]) -> Chances:
    chances: Chances = defaultdict(float)
    for result, chance in pairs:
        if chance > 0:
            chances[float(f"{result:.13g}")] += chance
    return {result: min(1.0, chances[result]) for result in sorted(chances)}


def _at_even_odds(node: Node) -> Node:
    return node._replace(probabilities=(), children=tuple(map(_at_even_odds, node.children)))


class Frequencies(Sampled):
    """Many calls to `rollout`, or to `monte_carlo_value` with a small n."""

    def __init__(self, trial: Trial, title: str = "", chances: Chances | None = None) -> None:
        function = "rollout" if trial.repeats is None else "monte_carlo_value"
        with_n = "" if trial.repeats is None else f" with n = {trial.repeats}"
        calls = f"{count_of(trial.times, 'call')} to {function}{with_n}"
        super().__init__(function, trial, f"{calls} on {title}" if title else calls)
        self.known = chances
        self.size += trial.repeats is not None  # rollout is explained before what is built on it

    def chances(self, even_odds: bool = False) -> Chances:
        if self.known:
            return self.known
        single = chances_of(leaf_chances(_at_even_odds(self.tree) if even_odds else self.tree))
        n = self.trial.repeats or 1
        draws = product(single, repeat=n)
        return chances_of((sum(each) / n, math.prod(single[x] for x in each)) for each in draws)

    def tally(self, code: Code, chances: Chances) -> Counter[float]:
        what = f"What {self.function}() returns"
        results = Counter(as_number(each, what) for each in self.results(code))
        return _snapped(results, chances)

    def check(self, code: Code, expected: None) -> Pass:
        chances = self.chances()
        counts, times = self.tally(code, chances), self.trial.times
        if _fits(counts, chances, times):
            return PASS
        even = self.chances(even_odds=True)
        signature = "even odds" if _fits(_snapped(counts, even), even, times) else None
        if impossible := [result for result, _ in counts.most_common() if result not in chances]:
            raise Wrong(
                f"{self.function} gave {show(impossible[0])}, which cannot happen here. "
                f"It can only give {' or '.join(map(show, list(chances)[:8]))}.",
                signature or self._mark(counts, chances),
            )
        worst = max(chances, key=lambda result: surprise(counts[result], times, chances[result]))
        raise Wrong(
            f"{self.function} gave {show(worst)} in {counts[worst]} of {times} calls. Its "
            f"probability is {chances[worst]:.4g}, so that should be "
            f"{span(allowed(times, chances[worst], len(chances)))}.",
            signature or self._mark(counts, chances),
        )

    def _mark(self, counts: Counter[float], chances: Chances) -> Any:
        """A signature that does not hang on luck, or None."""
        if len(chances) == 1:
            return sorted(counts)[:3]
        if len(counts) == 1 and self.trial.times >= 50:
            return "always the same"
        times = self.trial.times
        seen = sorted(result for result, count in counts.items() if count >= times / 50)
        if len(chances) <= 4 and times >= 50 and seen != list(chances):
            return "only", seen[:5], max(counts.values()) > 0.7 * times
        worst = max(surprise(counts[result], times, chances[result]) for result in chances)
        return "skewed" if worst > _FAR_OUT else None

    def explain(self, code: Code, expected: None) -> Explanation:
        chances, times = self.chances(), self.trial.times
        lines = (
            "from collections import Counter",
            f"print(Counter({self.call_source()} for _ in range({times})))",
        )
        try:
            counts = self.tally(code, chances)
        except Failure:
            return self.explained("", "", *lines)
        rows = [["result", "probability", "your count", "expected count"]]
        for result in sorted({*chances, *list(counts)[:8]}):
            chance = chances.get(result, 0.0)
            counted = [str(counts[result]), span(allowed(times, chance, len(chances)))]
            rows.append([show(result), f"{chance:.4g}", *counted])
        return self.explained(table(rows), "", *lines)


def _snapped(counts: Counter[float], chances: Chances) -> Counter[float]:
    """Results that differ from a possible one only by rounding count as that one."""
    scale = max(map(abs, chances))
    snapped: Counter[float] = Counter()
    for result, count in counts.items():
        snapped[next((each for each in chances if close(result, each, scale)), result)] += count
    return snapped


def _fits(counts: Counter[float], chances: Chances, times: int) -> bool:
    return counts.keys() <= chances.keys() and all(
        counts[result] in allowed(times, chance, len(chances)) for result, chance in chances.items()
    )


class LongMean(Sampled):
    """One call with a large n, on a game with two results. The mean tells how often each came up.

    A mean of fewer rollouts gives itself away as no whole count, since n is prime.
    """

    def __init__(self, trial: Trial) -> None:
        super().__init__("monte_carlo_value", trial, f"the mean of {trial.repeats} rollouts")
        self.size += 2

    def check(self, code: Code, expected: None) -> Pass:
        n = self.trial.repeats or 1
        got = as_number(self.results(code)[0], "What monte_carlo_value() returns")
        (low, _), (high, chance) = chances_of(leaf_chances(self.tree)).items()
        counts, count = allowed(n, chance), (got - low) / (high - low) * n
        gave = f"monte_carlo_value gave {show(got)}"
        if not counts.start - 0.5 < count < counts[-1] + 0.5:
            ends = [f"{low + (high - low) * k / n:.4g}" for k in (counts.start, counts[-1])]
            raise Wrong(f"{gave}; the mean of {n} rollouts lies between {ends[0]} and {ends[1]}.")
        if abs(count - round(count)) > 1e-6:
            raise Wrong(
                f"{gave}, which is no mean of exactly {n} results that are each {show(low)} or "
                f"{show(high)}: it would take {count:.2f} of the latter."
            )
        return PASS

    def explain(self, code: Code, expected: None) -> Explanation:
        return self.explained("", "", f"print({self.call_source()})")
