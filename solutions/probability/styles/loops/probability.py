"""A beginner's loops. Ties go to the last candidate, and the median is its bare definition."""

from collections import defaultdict


def event_probability(event, distribution):
    missed = 0
    for outcome in distribution:
        if not event(outcome):
            missed = missed + distribution[outcome]
    return 1 - missed


def mean(distribution):
    total = 0
    while distribution:
        x, p = distribution.popitem()
        total += p * x
    return total


def median(distribution):
    for m in sorted(distribution, reverse=True):
        below = sum(distribution[x] for x in distribution if x < m)
        above = sum(distribution[x] for x in distribution if x > m)
        if below <= 0.5 and above <= 0.5:
            return m


def mode(distribution):
    best, highest = None, -1
    for outcome in distribution:
        if distribution[outcome] >= highest:
            best, highest = outcome, distribution[outcome]
    return best


def add_independent(first, second):
    sums = defaultdict(float)
    for y in second:
        for x in first:
            if first[x] > 0 and second[y] > 0:
                sums[x + y] += first[x] * second[y]
    return sums


def dice_sum(die, count):
    if count == 0:
        return {0: 1}
    return add_independent(die, dice_sum(die, count - 1))


def linear_mean(terms, constant):
    for a, distribution in terms:
        for x in distribution:
            constant += a * x * distribution[x]
    return constant


def best_choice(options, utility):
    best = None
    for name in options:
        worth = 0
        for outcome in options[name]:
            worth += options[name][outcome] * utility(outcome)
        if best is None or worth >= best[1]:
            best = [name, worth]
    return best
