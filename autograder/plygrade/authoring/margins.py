"""How far a count of random events may stray before luck is ruled out.

By Chernoff's bound, a binomial count lies at k or further out with probability at most
exp(-n * KL(k/n, p)) on each side.
"""

from __future__ import annotations

import math

RISK = 1e-9  # that a correct solution fails one statistical case


def surprise(count: float, draws: int, chance: float) -> float:
    """n * KL(k/n, p)."""
    total = 0.0
    for seen, share in ((count, chance), (draws - count, 1 - chance)):
        if seen > 0:
            total += seen * math.log(seen / (draws * share)) if share > 0 else math.inf
    return total


def allowed(draws: int, chance: float, looks: int = 1) -> range:
    """The counts that pass, where one case looks at `looks` counts and they share the risk."""
    limit = math.log(2 * looks / RISK)
    low = high = round(draws * chance)
    while low > 0 and surprise(low - 1, draws, chance) <= limit:
        low -= 1
    while high < draws and surprise(high + 1, draws, chance) <= limit:
        high += 1
    return range(low, high + 1)


def span(counts: range) -> str:
    return str(counts.start) if len(counts) == 1 else f"{counts.start} to {counts[-1]}"
