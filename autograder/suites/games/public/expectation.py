"""Tests of expected_value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from plygrade.suite import (
    Call,
    Case,
    Explanation,
    Input,
    Judge,
    Wrong,
    as_number,
    close,
    family,
    trees,
)

from .common import EVERYDAY, EXTREME, NOT_FIVE

Outcomes = Sequence[tuple[float, float]]

_TAUGHT: dict[str, tuple[Outcomes, float]] = {
    'the left gamble of "5 vs 4"': ([(3, 0.4), (7, 0.6)], 5.4),
    'the right gamble of "5 vs 4"': ([(2, 0.5), (6, 0.5)], 4),
    'the left gamble of "5 vs 4" at even odds': ([(3, 0.5), (7, 0.5)], 5),
    "playing the 8 in Closest Number": ([(-6, 1 / 3), (0, 2 / 3)], -2),
    "one die": ([(face, 1 / 6) for face in range(1, 7)], 3.5),
    "two dice": ([(total, (6 - abs(total - 7)) / 36) for total in range(2, 13)], 7),
    "hitting on 15 in blackjack": ([(100, 20 / 52), (-100, 32 / 52)], -300 / 13),
    "the wheel": ([(8, 0.3), (-2, 0.7)], 1),
    "the drive": ([(20, 0.8), (40, 0.15), (60, 0.05)], 25),
}
_EDGES: list[Outcomes] = [
    [(4, 0.75), (4, 0.25)],
    [(4, 0.25), (4, 0.25), (10, 0.5)],
    [(1e13, 1e-12), (0, 1 - 1e-12)],
    [(5, 0.0), (1, 0.5), (2, 0.5)],
    [(0.25, 0.75), (0.5, 0.25)],
    [(-7, 1.0), (0, 0.0)],
    [(6, 1.0)],
]


class WeightedSum(Judge):
    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        as_number(got, "What expected_value() returns")
        if close(expected, 5.4) and close(got, 5):
            raise Wrong(f"{call.gave(got)}; the right answer is 5.4. {NOT_FIVE}", [got])
        return close(got, expected, call.scale)

    def picture(self, call: Call, expected: Any) -> Explanation:
        total = trees.weighted_sum(call.args[0], expected)
        return Explanation(details=f"Each pair is (value, probability): {total}.")


class Expectation(Call):
    def __init__(self, outcomes: Outcomes, **options: Any) -> None:
        options["scale"] = max(abs(worth * p) for worth, p in outcomes)
        super().__init__("expected_value", outcomes, judge=WeightedSum(), mutates=False, **options)

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(self.args[0]) if len(self.args[0]) > 1 else 3  # one term would explain nothing


def lecture(rng: Random, hidden: bool) -> Iterator[Case]:
    for title, (outcomes, expect) in _TAUGHT.items():
        factor, offset = rng.choice((-3, 0.5, 7, 1000)), rng.randint(-50, 50)
        moved = [(worth * factor + offset, p) for worth, p in rng.sample(outcomes, len(outcomes))]
        yield Expectation(moved) if hidden else Expectation(outcomes, expect=expect, title=title)


def lottery(rng: Random, scale: float) -> Outcomes:
    numbers, width = rng.choice((*EVERYDAY, *EXTREME)), rng.choice((2, 2, 3, 3, 4, 5, 6, 40))
    outcomes = [(numbers.draw(rng, 1), p) for p in rng.choice(trees.ANY_ODDS)(rng, width)]
    return tuple(outcomes) if rng.random() < 0.2 else outcomes


lotteries = Input(lottery, lambda: _EDGES)
family("expected_value", "The lecture's gambles", generate=lecture)
family(
    "expected_value", "Other gambles", lotteries, case=Expectation, public=18, hidden=55, small=7
)
