"""Probability: events, averages, sums of dice and choices under uncertainty.

A distribution is a dict from outcomes to probabilities that sum to 1, such as
{"heads": 0.5, "tails": 0.5}. Its keys come in any order, and a probability may be 0.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Outcome = Any  # anything that can be a dict's key
Distribution = dict[Outcome, float]


def event_probability(event: Callable[[Outcome], bool], distribution: Distribution) -> float:
    """The probability of drawing an outcome for which `event(outcome)` is true.

    >>> event_probability(lambda x: x > 1, {1: 0.25, 2: 0.25, 3: 0.5})
    0.75
    """
    raise NotImplementedError


def mean(distribution: Distribution) -> float:
    """The expected value of a distribution over numbers.

    >>> mean({0: 0.75, 8: 0.25})
    2.0
    """
    raise NotImplementedError


def median(distribution: Distribution) -> float:
    """A number with at most half of the probability below it, and at most half above it.

    >>> median({9: 0.25, 1: 0.375, 2: 0.375})
    2.0
    """
    raise NotImplementedError


def mode(distribution: Distribution) -> Outcome:
    """A most likely outcome.

    >>> mode({"rain": 0.25, "sun": 0.75})
    'sun'
    """
    raise NotImplementedError


def add_independent(first: Distribution, second: Distribution) -> Distribution:
    """The distribution of X + Y, for independent draws of whole numbers X and Y.

    >>> add_independent({0: 0.5, 1: 0.5}, {0: 0.5, 1: 0.5})
    {0: 0.25, 1: 0.5, 2: 0.25}
    """
    raise NotImplementedError


def dice_sum(die: Distribution, count: int) -> Distribution:
    """The distribution of the total of `count` rolls of `die`. No rolls make a total of 0.

    >>> dice_sum({1: 0.5, 2: 0.5}, 3)
    {3: 0.125, 4: 0.375, 5: 0.375, 6: 0.125}
    """
    raise NotImplementedError


def linear_mean(terms: list[tuple[float, Distribution]], constant: float) -> float:
    """The mean of a1 * X1 + a2 * X2 + ... + constant, given the pairs (a, distribution of X).

    >>> linear_mean([(2, {0: 0.5, 1: 0.5}), (-1, {4: 1.0})], 10)
    7.0
    """
    raise NotImplementedError


def best_choice(
    options: dict[str, Distribution], utility: Callable[[Outcome], float]
) -> tuple[str, float]:
    """The name of an option with the highest expected utility, and that expected utility.

    >>> best_choice({"walk": {30: 1.0}, "bus": {10: 0.5, 40: 0.5}}, lambda minutes: -minutes)
    ('bus', -25.0)
    """
    raise NotImplementedError
