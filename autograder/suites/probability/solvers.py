"""What the judges need to know at build time. Students do not get this file."""

from __future__ import annotations

from typing import Any

from .public.lecture import Distribution

_HALF = 0.5 + 1e-9  # however the sums round


def lowest_and_highest_median(distribution: Distribution) -> tuple[float, float]:
    medians = [
        x
        for x in distribution
        if sum(p for y, p in distribution.items() if y < x) <= _HALF
        and sum(p for y, p in distribution.items() if y > x) <= _HALF
    ]
    return min(medians), max(medians)


def all_modes(distribution: Distribution) -> list[Any]:
    return [outcome for outcome, p in distribution.items() if p == max(distribution.values())]
