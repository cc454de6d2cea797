"""Cases for uct_score and uct_select."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Submitted,
    Wrong,
    as_number,
    as_sequence,
    close,
    frozen,
    show,
)
from plylab import Action, Stats

from ..fixtures.sampling import twice
from . import growing
from .telling import table

_CONSTANTS = (None, 4, 0, 0.25, None, 10, 1, 2.5)


def _arguments(c: float | None, keyword: bool) -> tuple[tuple[float, ...], dict[str, float]]:
    if c is None:
        return (), {}
    return ((), {"c": c}) if keyword else ((c,), {})


def _c_words(c: float | None) -> str:
    return "the default c, sqrt(2)" if c is None else f"c = {show(c)}"


def _c_source(c: float | None) -> str:
    return "" if c is None else f", c={c!r}"


def _size_of_terms(child: Stats) -> float:
    return abs(child.total_reward) / max(1, child.visits)


class Score(Case):
    title = "the score of one child"

    def __init__(
        self,
        child: Stats,
        parent_visits: int,
        c: float | None = None,
        keyword: bool = False,
        expect: float | None = None,
    ) -> None:
        self.child, self.parent_visits, self.c = child, parent_visits, c
        self.keyword, self.expect = keyword, expect
        self.size = 1 if expect is not None else 2
        total, visits = child
        self.source = f"uct_score({total!r}, {visits}, {parent_visits}{_c_source(c)})"

    def call(self, code: Code) -> Any:
        args, named = _arguments(self.c, self.keyword)
        return code.call("uct_score", *self.child, self.parent_visits, *args, **named)

    def answer(self, reference: Code) -> float:
        return float(self.call(reference)) if self.expect is None else self.expect

    def check(self, code: Code, expected: float) -> Pass:
        got = as_number(self.call(code), "What uct_score() returns")
        tolerance = 1e-9 if self.expect is None else 1e-7  # the lecture's have 7 places
        if not close(got, expected, _size_of_terms(self.child), tolerance):
            raise Wrong(f"{self.source} gave {show(got)}; it should be {show(expected)}.", got)
        return PASS

    def explain(self, code: Code, expected: float) -> Explanation:
        total, visits = self.child
        line = f"print({self.source})  # should be {show(expected)}"
        if not visits:
            why = "A child that has no visits scores infinity (math.inf), whatever c is."
            return Explanation(details=why, reproduce=line)
        right = [total / visits, expected - total / visits, expected]
        rows = [["", "mean reward", "bonus", "score"], ["right", *(f"{x:.7g}" for x in right)]]
        with suppress(Failure):  # with no reward, all that is left of a score is its bonus
            score = as_number(self.call(code))
            bonus = as_number(Score(Stats(0, visits), self.parent_visits, self.c).call(code))
            rows.append(["yours", *(f"{x:.7g}" for x in (score - bonus, bonus, score))])
        details = (
            f"The child has a total reward of {show(total)} from n = {visits} visits, and its "
            f"parent has N = {self.parent_visits}. The call uses {_c_words(self.c)}."
        )
        return Explanation(table(rows), details, line)


class Selection(Case):
    """The answer is the score of each child."""

    def __init__(
        self,
        children: dict[Action, Stats],
        parent_visits: int,
        c: float | None = None,
        keyword: bool = False,
        expect: Action = None,
    ) -> None:
        self.children, self.parent_visits, self.c = children, parent_visits, c
        self.keyword, self.expect = keyword, expect
        self.size = 1 + len(children)
        self.title = f"a choice with parent_visits = {parent_visits} and {_c_words(c)}"

    def answer(self, reference: Code) -> list[float]:
        children = self.children.values()
        return [Score(child, self.parent_visits, self.c).answer(reference) for child in children]

    def check(self, code: Code, expected: list[float]) -> Pass:
        args, named = _arguments(self.c, self.keyword)
        function = Submitted("uct_select")
        reply = code.run(twice, function, self.children, self.parent_visits, *args, **named)
        first, second = map(frozen, as_sequence(reply, "The reply", "a pair", 2))
        best = self._best(expected)
        due = f"it should choose {' or '.join(map(ascii, best))}"
        if first not in self.children:
            kind = "none" if first is None else "no action"
            raise Wrong(f"uct_select gave {show(first, 80)}, which is no action here; {due}.", kind)
        if first not in best:
            raise Wrong(f"uct_select chose {first!a}; {due}.", tuple(self.children[first]))
        if second not in best:
            again = f"and then {show(second, 80)} when it was called again with the same dict"
            raise Wrong(f"uct_select chose {first!a}, rightly, {again}.", "second call")
        return PASS

    def _best(self, scores: list[float]) -> list[Action]:
        if self.expect is not None:
            return [self.expect]
        scale = max(map(_size_of_terms, self.children.values()))
        pairs = zip(self.children, scores, strict=True)
        return [action for action, score in pairs if close(score, max(scores), scale)]

    def explain(self, code: Code, expected: list[float]) -> Explanation:
        rows = [["action", "total_reward", "visits", "mean", "bonus", "score"]]
        for (action, (total, visits)), score in zip(self.children.items(), expected, strict=True):
            terms = [total / visits, score - total / visits] if visits else []
            cells = [f"{each:.7g}" for each in terms] or ["-", "-"]
            rows.append([ascii(action), show(total), str(visits), *cells, f"{score:.7g}"])
        children = ", ".join(f"{a!a}: Stats{tuple(child)}" for a, child in self.children.items())
        call = f"uct_select({{{children}}}, {self.parent_visits}{_c_source(self.c)})"
        best = " or ".join(map(ascii, self._best(expected)))
        return Explanation(
            table(rows), reproduce=f"from plylab import Stats\nprint({call})  # {best}"
        )


def as_taught() -> Iterator[Case]:
    a, b = Stats(14, 20), Stats(3, 5)
    for c in (None, math.sqrt(2)):
        yield Score(a, 20, c, expect=1.2473328)
        yield Score(b, 20, c, expect=1.6946657)
        yield Selection({"A": a, "B": b}, 20, c, expect="B")


def disguised(rng: Random) -> Iterator[Case]:
    """Scaling the rewards and c alike scales the scores; a shift of each reward shifts them."""
    for factor in (0.01, 3, 1000):
        shift, c = rng.randint(-5, 5), factor * math.sqrt(2)
        a, b = Stats(factor * (14 + 20 * shift), 20), Stats(factor * (3 + 5 * shift), 5)
        yield Score(a, 20, c, expect=factor * (1.2473328305 + shift))
        yield Score(b, 20, c, expect=factor * (1.6946656610 + shift))
        first, second = growing.odd(rng, 2, 0)
        yield Selection({first: b, second: a}, 20, c, expect=first)
        yield Selection({first: a, second: b}, 20, c, expect=second)


def scores(rng: Random, count: int) -> Iterator[Case]:
    for parent_visits, constant in ((10, None), (0, None), (1, 4), (10, 0)):
        yield Score(Stats(0, 0), parent_visits, constant)
    for child, parent_visits in ((Stats(0, 3), 9), (Stats(1, 1), 1), (Stats(-3, 4), 2)):
        yield Score(child, parent_visits, 4)
    yield Score(Stats(7e8, 10**9), 10**10)
    for index, c in zip(range(count), cycle(_CONSTANTS)):
        visits = rng.choice((1, 2, rng.randint(3, 30), rng.randint(31, 5000)))
        total = round(visits * rng.uniform(-1, 1) * rng.choice((1, 1, 1, 100)), 1)
        parent_visits = visits + rng.choice((0, 1, rng.randint(2, 50), rng.randint(51, 10**5)))
        yield Score(Stats(total, visits), parent_visits, c, keyword=index % 3 == 0)
    for size in (1e-15, 1e15):
        yield Score(Stats(rng.randint(1, 9) * size, 4), 9, size)


def selections(rng: Random, count: int) -> Iterator[Case]:
    tried, untried, b = Stats(5, 5), Stats(0, 0), Stats(3, 5)
    yield Selection({"A": tried, "B": untried}, 5)
    yield Selection({"A": untried, "B": Stats(1e20, 1)}, 1, 0)
    yield Selection({"A": untried, "B": untried}, 0)
    yield Selection({"A": Stats(-4, 4), "B": Stats(-1, 4)}, 8, 0)
    yield Selection({"A": Stats(-4e30, 4), "B": Stats(-1e30, 4)}, 8)
    yield Selection({"A": Stats(18, 20), "B": Stats(1, 2)}, 22, 0.1)
    yield Selection({"A": Stats(22, 20), "B": b}, 2)
    yield Selection({"A": Stats(1e-30, 4), "B": Stats(4e-30, 4)}, 8, 0)
    yield Selection({0: tried, "pass": tried}, 10)
    yield Selection({"pass": untried, 0: untried}, 0)
    yield Selection({"": untried, 0: untried, 1: tried}, 5)
    yield Selection({0: tried, 1: b}, 10)
    yield Selection({"only": b}, 5)
    for total in (22.9466, 22.9467):  # on either side of a tie with B
        yield Selection({"A": Stats(total, 20), "B": b}, 20)
    labels = cycle((growing.lettered, growing.odd, growing.shuffled))
    for index, c in zip(range(count), cycle(_CONSTANTS)):
        shift = rng.choice((0, 0, -9))
        children = {}
        for action in next(labels)(rng, rng.randint(2, 6), 0):
            visits = rng.randint(2, 40) if rng.random() < 0.96 else 0
            children[action] = Stats(round(visits * (rng.random() + shift), 1) + 0.0, visits)
        total = max(1, sum(child.visits for child in children.values()))
        parent_visits = rng.choice((total, total + 1, total * 10**4, 2))
        yield Selection(children, parent_visits, c, keyword=index % 3 == 0)
