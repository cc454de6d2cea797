"""The lecture's distributions, and random ones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

Distribution = dict[Any, float]

DIE: Distribution = dict.fromkeys(range(1, 7), 1 / 6)
TWO_DICE: Distribution = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
DRIVE: Distribution = {20: 0.8, 40: 0.15, 60: 0.05}
BLACKJACK: dict[str, Distribution] = {"hit": {100: 20 / 52, -100: 32 / 52}, "stand": {0: 1.0}}
WHEEL: dict[str, Distribution] = {"pass": {0: 1.0}, "play": {8: 0.3, -2: 0.7}}

NUMBERS = range(-9, 21)
WORDS = ("", "fog", "hail", "rain", "sleet", "snow", "sun")
PAIRS = [(first, second) for first in range(1, 5) for second in range(1, 5)]


def draw(rng: Random, outcomes: Sequence[Any], most: int = 5, parts: int = 20) -> Distribution:
    """Two to `most` outcomes, shuffled. Probabilities are multiples of 1 / `parts`, 0 included."""
    chosen = rng.sample(outcomes, rng.randint(2, most))
    cuts = [0, *sorted(rng.randint(0, parts) for _ in chosen[1:]), parts]
    return {x: (high - low) / parts for x, (low, high) in zip(chosen, pairwise(cuts), strict=True)}
