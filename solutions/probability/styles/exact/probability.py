"""Fractions, the midpoint of a tied median, and dice by repeated doubling."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, product


def exact(distribution):
    return {x: Fraction(p).limit_denominator(10**9) for x, p in distribution.items()}


def expectation(function, distribution):
    return sum(Fraction(function(x)) * p for x, p in exact(distribution).items())


def event_probability(event, distribution):
    return expectation(event, distribution)


def mean(distribution):
    return expectation(Fraction, distribution)


def median(distribution):
    values, weights = zip(*sorted(exact(distribution).items()), strict=True)
    running = dict(zip(values, accumulate(weights), strict=True))
    low = min(x for x in values if 2 * running[x] >= 1)
    high = min(x for x in values if 2 * running[x] > 1)
    return (Fraction(low) + Fraction(high)) / 2


def mode(distribution):
    return Counter(distribution).most_common(1)[0][0]


def add_independent(first, second):
    sums = Counter()
    for x, y in product(first, second):
        sums[x + y] += first[x] * second[y]
    return sums


def dice_sum(die, count):
    if count < 2:
        return exact(die) if count else {0: Fraction(1)}
    half = dice_sum(die, count // 2)
    return add_independent(add_independent(half, half), dice_sum(die, count % 2))


def linear_mean(terms, constant):
    return sum((Fraction(a) * mean(each) for a, each in terms), Fraction(constant))


def best_choice(options, utility):
    worth, name = max((expectation(utility, each), name) for name, each in options.items())
    return name, worth
