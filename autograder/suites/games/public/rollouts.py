"""Tests of rollout and monte_carlo_value, judged by how often each result comes up."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, cycle, product
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Input,
    Pass,
    Wrong,
    close,
    family,
    inputs,
    margins,
    show,
    table,
    trees,
)
from plylab.games import ClosestNumber, Halving, TicTacToe
from plylab.trees import Chance, Leaf, Max, Min, Node

from ..fixtures import Corridor
from .common import ANY_SIZE, DECIMALS, MID_GAME, nested
from .sampled import Repeatable, Sampled, Varies

Chances = dict[float, float]  # each result that is possible, with its probability
_FAR_OUT = 45  # a surprise so large that the same mistake would fail with any luck
_TREES = inputs.game_trees(chance=True, heights=(2, 3), labels=trees.ANY_LABELS)


def _chances_of(pairs: Iterable[tuple[float, float]]) -> Chances:
    chances: Chances = defaultdict(float)
    for result, chance in pairs:
        if chance > 0:
            chances[float(f"{result:.13g}")] += chance
    return {result: min(1.0, chances[result]) for result in sorted(chances)}


def _counts(results: list[float], chances: Chances) -> Counter[float]:
    """Results that differ from a possible one only by rounding count as that one."""
    scale = max(map(abs, chances))
    counts: Counter[float] = Counter()
    for result, times in Counter(results).items():
        counts[next((each for each in chances if close(result, each, scale)), result)] += times
    return counts


class Frequencies(Sampled):
    """Many calls to `rollout`, or to `monte_carlo_value` with a small n."""

    def chances(self, tree: Node) -> Chances:
        single, n = _chances_of(trees.leaf_chances(tree)), self.arguments.get("n", 1)
        draws = product(single, repeat=n)
        return _chances_of((sum(each) / n, math.prod(single[x] for x in each)) for each in draws)

    def _allowed(self, result: float, chances: Chances) -> range:
        return margins.allowed(self.times, chances.get(result, 0.0), len(chances))

    def _fits(self, results: list[float], chances: Chances) -> bool:
        counts = _counts(results, chances)
        return all(counts[each] in self._allowed(each, chances) for each in {*chances, *counts})

    def check(self, code: Code, expected: None) -> Pass:
        results, chances = self.sample(code), self.chances(self.whole)
        if self._fits(results, chances):
            return PASS
        counts = _counts(results, chances)
        surprises = {x: margins.surprise(counts[x], self.times, p) for x, p in chances.items()}
        worst = max(surprises, key=surprises.__getitem__)
        if impossible := [result for result, _ in counts.most_common() if result not in chances]:
            fault = f"{show(impossible[0])}, which cannot happen here. It can only give "
            fault += " or ".join(map(show, list(chances)[:8]))
        else:
            fault = f"{show(worst)} in {counts[worst]} of {self.times} calls. Its probability is "
            fault += f"{chances[worst]:.4g}, so that should be "
            fault += margins.span(self._allowed(worst, chances))
        signature = self._signature(results, chances) or surprises[worst] > _FAR_OUT or None
        explain = partial(self._with_counts, counts, chances)
        raise Wrong(f"{self.function} gave {fault}.", signature, explain=explain)

    def _signature(self, results: list[float], chances: Chances) -> Any:
        """One that does not depend on luck, or None."""
        even = trees.changed(self.whole, lambda node: node._replace(probabilities=()))
        if self._fits(results, self.chances(even)):
            return "even odds"
        counts = _counts(results, chances)
        if len(chances) == 1:
            return sorted(counts)[:3]
        if len(counts) == 1 and self.times >= 50:
            return "always the same"
        seen = sorted(result for result, times in counts.items() if times >= self.times / 50)
        if len(chances) <= 4 and self.times >= 50 and seen != list(chances):
            return "only", seen[:5], max(counts.values()) > 0.7 * self.times
        return None

    def ending(self) -> str:
        calls = f"print(Counter(CALL for _ in range({self.times})))"
        return f"from collections import Counter\n{calls}"

    def _with_counts(self, counts: Counter[float], chances: Chances) -> Explanation:
        rows = [["result", "probability", "your count", "expected count"]]
        for result in sorted({*chances, *dict(counts.most_common(8))}):
            cells = [str(counts[result]), margins.span(self._allowed(result, chances))]
            rows.append([show(result), f"{chances.get(result, 0):.4g}", *cells])
        return self.with_table(table(rows))


class LongMean(Sampled):
    """One call with a large n, on a game with two results. The mean tells how often each came up.

    Since n is prime, a mean of fewer rollouts does not stand for a whole count.
    """

    later = 2

    def check(self, code: Code, expected: None) -> Pass:
        n, [got] = self.arguments["n"], self.sample(code)
        (low, _), (high, chance) = _chances_of(trees.leaf_chances(self.tree)).items()
        counts, wins = margins.allowed(n, chance), (got - low) / (high - low) * n
        gave = f"monte_carlo_value gave {show(got)}"
        if not counts.start - 0.5 < wins < counts[-1] + 0.5:
            ends = [f"{low + (high - low) * k / n:.4g}" for k in (counts.start, counts[-1])]
            raise Wrong(f"{gave}; the mean of {n} rollouts lies between {ends[0]} and {ends[1]}.")
        if abs(wins - round(wins)) > 1e-6:
            raise Wrong(
                f"{gave}, which cannot be the mean of exactly {n} results that are each "
                f"{show(low)} or {show(high)}: {wins:.2f} of them would have to be {show(high)}."
            )
        return PASS


def _frequencies(rng: Random, game: Any, n: int | None = None, **options: Any) -> Case:
    if n is None:
        return Frequencies("rollout", rng, game, **options)
    return Frequencies("monte_carlo_value", rng, game, n=n, **options)


def random_moves(rng: Random, hidden: bool) -> Iterator[Case]:
    for player in (Max, Min, Max):
        yield Varies("rollout", rng, player(*rng.sample(range(-9, 10), 5)), times=20)


def certain_results(rng: Random, hidden: bool) -> Iterator[Case]:
    """However the dice fall, there is one right answer."""
    forms = [Leaf(3), Max(a=2.5), Min(a=2.5), Max(a=Min(b=-4)), Min({0: Max({"": 0})})]
    forms += [Min(a=Chance((1.0, 1e-200))), Chance((0.0, 100), (1.0, 7), (0.0, -100))]
    for _ in range(10 * hidden):
        only = inputs.choices(rng.choice((ANY_SIZE, DECIMALS, DECIMALS)).draw(rng, 1))
        forms.append(_TREES.but(numbers=[only]).draw(rng, 1))
    for tree, n in zip(forms, cycle((3, 1, 2))):
        yield from (_frequencies(rng, tree, times=20), _frequencies(rng, tree, n, times=5))
    for few in (None, 2):
        yield _frequencies(rng, nested(Min(a=6)), few, state=MID_GAME, times=20)
    yield _frequencies(rng, Corridor(Leaf(rng.randint(1, 9)), 205), title="a game of 205 moves")


def frequencies(rng: Random, hidden: bool) -> Iterator[Case]:
    moved = partial(trees.scaled, factor=1, offset=rng.randint(5, 40) * hidden)
    forms = [
        Chance((0.5, Chance((0.5, 1), (0.5, 2))), (0.5, Max(a=3, b=4))),
        Max(a=1, b=2, c=3),
        Min({0: -1, "": 0, (1, 0.5): 1}),
        Chance((0.9, 0), (0.1, 1)),
        Chance({"x": (0.5, 1), 0: (0.4, 2), (): (0.1, 3)}),
        Max(a=5, b=Min(c=Chance((0.99, -1), (0.01, 2)), d=0)),
        Max(a=Max(c=-1, d=-2), b=Min(c=3, d=4)),
        Max(a=Chance((0.15, -1), (0.85, -2)), b=-3),
    ]
    numbers = count(1)
    distinct = _TREES.but(heights=(2, 2), numbers=[Input(lambda rng, scale: next(numbers))])
    forms += [distinct.draw(rng, 1) for _ in range(2 * hidden)]
    yield from (_frequencies(rng, moved(tree), times=800 if hidden else 400) for tree in forms)
    yield _frequencies(rng, moved(Chance((0.5, 0), *[(0.004, 1)] * 125)), times=80)
    yield _frequencies(rng, moved(Max(*[0] * 20, *[1] * 20)), times=80)
    yield _frequencies(rng, Min(*[Leaf(1, name="s")] * 9, 0), times=150)  # moves meet in one state
    yield Repeatable("rollout", rng, forms[0], times=40)
    if hidden:
        yield _frequencies(rng, TicTacToe(), state="XO..X..O.", times=300)
        yield _frequencies(rng, ClosestNumber(), times=300)
        yield _frequencies(rng, Halving(6), times=200)


def means(rng: Random, hidden: bool) -> Iterator[Case]:
    offset = rng.randint(-40, -10) * hidden
    coin, bet = Max(a=offset, b=offset + 6), Min(a=Chance((0.9, offset - 3), (0.1, offset + 9)))
    for tree, n in ((coin, 1), (coin, 2), (coin, 3), (bet, 2)):
        yield _frequencies(rng, tree, n, times=200)
    yield LongMean("monte_carlo_value", rng, bet, n=211)
    yield LongMean("monte_carlo_value", rng, Max(a=-2, b=5, c=5), n=2003 if hidden else 307)
    yield Repeatable("monte_carlo_value", rng, coin, n=2, times=45)


family("rollouts", "Moves are random", generate=random_moves, weight=0.25, essential=True)
family("rollouts", "Games with one possible result", generate=certain_results)
family("rollouts", "How often each result comes up", generate=frequencies)
family("rollouts", "Means of n rollouts", generate=means)
