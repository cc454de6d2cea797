"""Choosing a test's cases so that no answer is right for more than half of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

from plygrade.model.source import source_of

CANDIDATES = 8  # for each case that is wanted


def balanced_places(answers: Sequence[Any], stated: int, number: int) -> list[int]:
    """The first `stated` cases and `number` of the others, which come smallest first.

    Where the other answers are too few, their cases count more than once.
    """
    texts = [source_of(answer) for answer in answers]
    drawn = range(stated, len(texts))
    usual = _commonest(texts[stated:] or texts)
    common = [place for place in drawn if texts[place] == usual]
    rare = [place for place in drawn if texts[place] != usual]
    share = max(0.5, len(rare) / max(1, len(drawn)))
    rare = _spread(rare, round(share * number))
    places = [*range(stated), *sorted(rare + _spread(common, number - len(rare)))]
    usual = _commonest([texts[place] for place in places])
    others = [place for place in places if texts[place] != usual]
    return [*places, *islice(cycle(others), max(0, len(places) - 2 * len(others)))]


def _commonest(texts: Sequence[str]) -> str:
    return Counter(texts).most_common(1)[0][0]


def _spread(places: list[int], number: int) -> list[int]:
    """A third are the first ones, and the rest are evenly spaced up to the last."""
    if len(places) <= number:
        return places
    first = number // 3
    rest, steps = places[first:], number - first
    return places[:first] + [rest[(step + 1) * len(rest) // steps - 1] for step in range(steps)]
