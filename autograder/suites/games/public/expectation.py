"""Cases for expected_value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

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
    close,
    show,
)

from ..fixtures.sampling import twice
from . import growing
from .lecture import SLIP_OF_FIVE
from .telling import count_of, weighted_sum

Outcomes = Sequence[tuple[float, float]]


class Expectation(Case):
    def __init__(self, outcomes: Outcomes, expect: float | None = None, title: str = "") -> None:
        self.outcomes, self.expect = outcomes, expect
        self.size = len(outcomes)
        self.title = title or count_of(self.size, "outcome")

    def answer(self, reference: Code) -> float:
        if self.expect is not None:
            return self.expect
        return float(reference.call("expected_value", self.outcomes))

    def check(self, code: Code, expected: float) -> Pass:
        reply = code.run(twice, Submitted("expected_value"), self.outcomes)
        first, second = as_sequence(reply, "The reply", "a pair", 2)
        scale = max(abs(worth * p) for worth, p in self.outcomes)
        got = as_number(first, "What expected_value() returns")
        if not close(got, expected, scale):
            slip = f" {SLIP_OF_FIVE}" if self.expect == 5.4 and close(got, 5) else ""
            raise Wrong(
                f"expected_value({show(self.outcomes, 120)}) gave {show(got)}; "
                f"the right answer is {show(expected)}.{slip}",
                got,
            )
        if not close(as_number(second, "What a second call returns"), expected, scale):
            raise Wrong(
                f"expected_value gave {show(got)}, rightly, and then {show(second)} when it was "
                "called again with the same list.",
                "second call",
            )
        return PASS

    def explain(self, code: Code, expected: float) -> Explanation:
        return Explanation(
            details="Each pair is (value, probability): "
            f"{weighted_sum(list(self.outcomes), expected)}.",
            reproduce=f"outcomes = {self.outcomes!r}\n"
            f"print(expected_value(outcomes), expected_value(outcomes))  # {show(expected)} twice",
        )


def _taught() -> list[tuple[str, Outcomes, float]]:
    two_dice = [(total, (6 - abs(total - 7)) / 36) for total in range(2, 13)]
    return [
        ('the left gamble of "5 vs 4"', [(3, 0.4), (7, 0.6)], 5.4),
        ('the right gamble of "5 vs 4"', [(2, 0.5), (6, 0.5)], 4),
        ('the left gamble of "5 vs 4" at even odds', [(3, 0.5), (7, 0.5)], 5),
        ("playing the 8 in Closest Number", [(-6, 1 / 3), (0, 2 / 3)], -2),
        ("one die", [(face, 1 / 6) for face in range(1, 7)], 3.5),
        ("two dice", two_dice, 7),
        ("hitting on 15 in blackjack", [(100, 20 / 52), (-100, 32 / 52)], -300 / 13),
        ("the wheel", [(8, 0.3), (-2, 0.7)], 1),
        ("the drive", [(20, 0.8), (40, 0.15), (60, 0.05)], 25),
    ]


def as_taught() -> Iterator[Expectation]:
    for title, outcomes, expect in _taught():
        yield Expectation(outcomes, expect, title)


def disguised(rng: Random) -> Iterator[Expectation]:
    for title, outcomes, expect in _taught():
        factor, offset = rng.choice((-3, 0.5, 7, 1000)), rng.randint(-50, 50)
        moved = [(worth * factor + offset, p) for worth, p in outcomes]
        rng.shuffle(moved)
        yield Expectation(moved, expect * factor + offset, f"{title}, reordered and rescaled")


def lotteries(rng: Random, count: int) -> Iterator[Expectation]:
    yield Expectation([(4, 0.75), (4, 0.25)])
    yield Expectation([(4, 0.25), (4, 0.25), (10, 0.5)])
    yield Expectation([(1e13, 1e-12), (0, 1 - 1e-12)])
    yield Expectation([(5, 0.0), (1, 0.5), (2, 0.5)])
    yield Expectation([(0.25, 0.75), (0.5, 0.25)])
    everyday = (growing.whole(-9, 9), growing.decimals, growing.whole(0, 2))
    numbers = cycle((*everyday, growing.any_size, *map(growing.scaled, (1e-200, 1e299, 1e-12))))
    odds = cycle((growing.uneven, growing.one_impossible, growing.uneven, growing.one_rare))
    for index, width in zip(range(count), cycle((2, 3, 4, 2, 5, 3, 40, 6, 3))):
        worth = next(numbers)
        outcomes = [(worth(rng), p) for p in next(odds)(rng, width)]
        yield Expectation(tuple(outcomes) if index % 5 == 4 else outcomes)
    yield Expectation([(rng.randint(-9, -1), 1.0), (0, 0.0)])
    certain = Expectation([(rng.randint(1, 9), 1.0)])
    certain.size = 3  # a sum of one term would explain nothing
    yield certain
