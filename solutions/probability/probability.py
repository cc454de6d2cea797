"""Probability: events, averages, sums of dice and choices under uncertainty.

A distribution is a dict from outcomes to probabilities that sum to 1, such as
{"heads": 0.5, "tails": 0.5}. Its keys come in any order, and a probability may be 0.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Outcome = Any  # anything that can be a dict's key
Distribution = dict[Outcome, float]


# BEGIN QUESTION event
def event_probability(event: Callable[[Outcome], bool], distribution: Distribution) -> float:
    """The probability of drawing an outcome for which `event(outcome)` is true.

    >>> event_probability(lambda x: x > 1, {1: 0.25, 2: 0.25, 3: 0.5})
    0.75
    """
    # BEGIN SOLUTION
    return sum(p for outcome, p in distribution.items() if event(outcome))
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION mean linearity
def mean(distribution: Distribution) -> float:
    """The expected value of a distribution over numbers.

    >>> mean({0: 0.75, 8: 0.25})
    2.0
    """
    # BEGIN SOLUTION
    return float(sum(x * p for x, p in distribution.items()))
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION median
def median(distribution: Distribution) -> float:
    """A number with at most half of the probability below it, and at most half above it.

    >>> median({9: 0.25, 1: 0.375, 2: 0.375})
    2.0
    """
    # BEGIN SOLUTION
    so_far = 0.0
    for x in sorted(distribution):
        so_far += distribution[x]
        if so_far >= 0.5:
            break
    return float(x)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION mode
def mode(distribution: Distribution) -> Outcome:
    """A most likely outcome.

    >>> mode({"rain": 0.25, "sun": 0.75})
    'sun'
    """
    # BEGIN SOLUTION
    return max(distribution, key=lambda outcome: distribution[outcome])
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION dice
def add_independent(first: Distribution, second: Distribution) -> Distribution:
    """The distribution of X + Y, for independent draws of whole numbers X and Y.

    >>> add_independent({0: 0.5, 1: 0.5}, {0: 0.5, 1: 0.5})
    {0: 0.25, 1: 0.5, 2: 0.25}
    """
    # BEGIN SOLUTION
    sums: Distribution = {}
    for x, p in first.items():
        for y, q in second.items():
            sums[x + y] = sums.get(x + y, 0) + p * q
    return sums
    # END SOLUTION


def dice_sum(die: Distribution, count: int) -> Distribution:
    """The distribution of the total of `count` rolls of `die`. No rolls make a total of 0.

    >>> dice_sum({1: 0.5, 2: 0.5}, 3)
    {3: 0.125, 4: 0.375, 5: 0.375, 6: 0.125}
    """
    # BEGIN SOLUTION
    totals: Distribution = {0: 1.0}
    for _ in range(count):
        totals = add_independent(totals, die)
    return totals
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION linearity
def linear_mean(terms: list[tuple[float, Distribution]], constant: float) -> float:
    """The mean of a1 * X1 + a2 * X2 + ... + constant, given the pairs (a, distribution of X).

    >>> linear_mean([(2, {0: 0.5, 1: 0.5}), (-1, {4: 1.0})], 10)
    7.0
    """
    # BEGIN SOLUTION
    return constant + sum(a * mean(distribution) for a, distribution in terms)
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION choice
def best_choice(
    options: dict[str, Distribution], utility: Callable[[Outcome], float]
) -> tuple[str, float]:
    """The name of an option with the highest expected utility, and that expected utility.

    >>> best_choice({"walk": {30: 1.0}, "bus": {10: 0.5, 40: 0.5}}, lambda minutes: -minutes)
    ('bus', -25.0)
    """
    # BEGIN SOLUTION
    worth = {}
    for name in options:
        worth[name] = sum(utility(outcome) * p for outcome, p in options[name].items())
    best = max(options, key=lambda name: worth[name])
    return best, worth[best]
    # END SOLUTION


# END QUESTION
