"""Tests of uct_score and uct_select."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import (
    Call,
    Case,
    Code,
    Explanation,
    Failure,
    Judge,
    Wrong,
    as_number,
    close,
    family,
    frozen,
    show,
    table,
    trees,
)
from plylab import Action, Stats

_CONSTANTS = (None, 4, 0, 0.25, None, 10, 1, 2.5)  # None leaves c out


def _with_c(c: float | None, by_name: bool) -> tuple[tuple[float, ...], dict[str, float]]:
    return ((), {}) if c is None else ((), {"c": c}) if by_name else ((c,), {})


def _size_of_terms(child: Stats) -> float:
    return abs(child.total_reward) / max(1, child.visits)


def _terms(score: float, mean: float) -> list[str]:
    return [f"{number:.7g}" for number in (mean, score - mean, score)]


class Score(Call):
    size = 1

    def __init__(
        self, child: Stats, parent: int, c: float | None = None, by_name: bool = False, **more: Any
    ) -> None:
        rest, named = _with_c(c, by_name)
        more |= {"scale": _size_of_terms(child), "title": "the score of one child"}
        super().__init__("uct_score", *child, parent, *rest, kwargs=named, **more)

    def explain(self, code: Code, expected: float) -> Explanation:
        shown, (total, visits, parent, *_) = super().explain(code, expected), self.args
        if not visits:
            return replace(shown, details="A child with no visits scores math.inf, whatever c is.")
        rows = [["", "mean reward", "bonus", "score"], ["right", *_terms(expected, total / visits)]]
        with suppress(Failure):  # with no reward, all that is left of a score is its bonus
            score = as_number(self.run(code))
            bonus = as_number(code.call("uct_score", 0, *self.args[1:], **self.kwargs))
            rows.append(["yours", *_terms(score, score - bonus)])
        details = f"The child has n = {visits} visits, and its parent has N = {parent}."
        return replace(shown, drawing=table(rows), details=details)


class HighestScore(Judge):
    """The stored answer is the score of each child."""

    def answer(self, call: Call, reference: Code) -> list[float]:
        children, *rest = call.args
        return [reference.call("uct_score", *c, *rest, **call.kwargs) for c in children.values()]

    def _best(self, call: Call, scores: list[float]) -> list[Action]:
        pairs = zip(call.args[0], scores, strict=True)
        return [action for action, score in pairs if close(score, max(scores), call.scale)]

    def accepts(self, call: Call, got: Any, expected: list[float]) -> bool:
        if (action := frozen(got)) in self._best(call, expected):
            return True
        signature = call.args[0].get(action, "none" if got is None else "no action")
        raise Wrong(f"{call.gave(got)}; it should choose {self.right(call, expected)}.", signature)

    def right(self, call: Call, expected: list[float]) -> str:
        return " or ".join(map(ascii, self._best(call, expected)))

    def picture(self, call: Call, expected: list[float]) -> Explanation:
        rows = [["action", "total_reward", "visits", "mean", "bonus", "score"]]
        for (action, (total, visits)), score in zip(call.args[0].items(), expected, strict=True):
            terms = _terms(score, total / visits) if visits else ["-", "-", "inf"]
            rows.append([ascii(action), show(total), str(visits), *terms])
        return Explanation(table(rows))


def choice(
    children: dict[Any, Stats],
    parent: int,
    c: float | None = None,
    by_name: bool = False,
    **more: Any,
) -> Case:
    rest, named = _with_c(c, by_name)
    more |= {"judge": HighestScore(), "scale": max(map(_size_of_terms, children.values()))}
    return Call("uct_select", children, parent, *rest, kwargs=named, mutates=False, **more)


def lecture(rng: Random, hidden: bool) -> Iterator[Case]:
    """Scaling the rewards and c alike scales the scores; a shift of each reward shifts them."""
    for factor in (0.01, 3, 1000) if hidden else (1,):
        shift, (first, second) = rng.randint(-5, 5) * hidden, trees.odd_labels(rng, 2, 0)
        a, b = Stats(factor * (14 + 20 * shift), 20), Stats(factor * (3 + 5 * shift), 5)
        for c in [factor * math.sqrt(2)] if hidden else [None, math.sqrt(2)]:
            yield Score(a, 20, c, expect=factor * (1.24733283051 + shift))
            yield Score(b, 20, c, expect=factor * (1.69466566102 + shift))
            children = {first: b, second: a} if hidden else {"A": a, "B": b}
            yield choice(children, 20, c, expect=first if hidden else "B")


def scores(rng: Random, hidden: bool) -> Iterator[Case]:
    for parent, constant in ((10, None), (0, None), (1, 4), (10, 0)):
        yield Score(Stats(0, 0), parent, constant)
    for child, parent in ((Stats(0, 3), 9), (Stats(1, 1), 1), (Stats(-3, 4), 2)):
        yield Score(child, parent, 4)
    for index, c in zip(range(40 if hidden else 8), cycle(_CONSTANTS)):
        visits = rng.choice((1, 2, rng.randint(3, 30), rng.randint(31, 5000)))
        total = round(visits * rng.uniform(-1, 1) * rng.choice((1, 1, 1, 100)), 1)
        parent = visits + rng.choice((0, 1, rng.randint(2, 50), rng.randint(51, 10**5)))
        yield Score(Stats(total, visits), parent, c, by_name=index % 3 == 0)
    yield Score(Stats(7e8, 10**9), 10**10)
    yield from (Score(Stats(rng.randint(1, 9) * size, 4), 9, size) for size in (1e-15, 1e15))


def choices(rng: Random, hidden: bool) -> Iterator[Case]:
    tried, untried, b = Stats(5, 5), Stats(0, 0), Stats(3, 5)
    yield choice({"A": tried, "B": untried}, 5)
    yield choice({"A": untried, "B": Stats(1e20, 1)}, 1, 0)
    yield choice({"A": untried, "B": untried}, 0)
    yield choice({"A": Stats(-4, 4), "B": Stats(-1, 4)}, 8, 0)
    yield choice({"A": Stats(-4e30, 4), "B": Stats(-1e30, 4)}, 8)
    yield choice({"A": Stats(18, 20), "B": Stats(1, 2)}, 22, 0.1)
    yield choice({"A": Stats(22, 20), "B": b}, 2)
    yield choice({"A": Stats(1e-30, 4), "B": Stats(4e-30, 4)}, 8, 0)
    yield choice({0: tried, "pass": tried}, 10)
    yield choice({"pass": untried, 0: untried}, 0)
    yield choice({"": untried, 0: untried, 1: tried}, 5)
    yield choice({0: tried, 1: b}, 10)
    yield choice({"only": b}, 5)
    for total in (22.9466, 22.9467):  # on either side of a tie with B
        yield choice({"A": Stats(total, 20), "B": b}, 20)
    for index, c in zip(range(60 if hidden else 12), cycle(_CONSTANTS)):
        shift, children = rng.choice((0, 0, -9)), {}
        for action in rng.choice(trees.ANY_LABELS)(rng, rng.randint(2, 6), 0):
            visits = rng.randint(2, 40) if rng.random() < 0.96 else 0
            children[action] = Stats(round(visits * (rng.random() + shift), 1) + 0.0, visits)
        total = max(1, sum(child.visits for child in children.values()))
        parent = rng.choice((total, total + 1, total * 10**4, 2))
        yield choice(children, parent, c, by_name=index % 3 == 0)


family("uct", "The lecture's A and B", generate=lecture)
family("uct", "Scores for every c", generate=scores)
family("uct", "Choices among many children", generate=choices)
