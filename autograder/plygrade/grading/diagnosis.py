"""Recognising a mistake from its pattern of answers over many cases."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from zlib import crc32

from plygrade.grading.key import KnownMistake
from plygrade.model.code import Failure
from plygrade.model.results import Mistake
from plygrade.model.values import is_number

PASSED, UNKNOWN = ".", "?"

# A wrong diagnosis is worse than none: nearly every failure must be the mistake's own.
_FITS = 0.9
_CLEAR_LEAD = 0.05
_MOST_NAMED = 3


def token(failure: Failure) -> str:
    if failure.signature is None:
        return UNKNOWN
    text = f"{failure.outcome} {_canonical(failure.signature)}"
    return f"{crc32(text.encode('utf-8', 'replace')) & 0xFFFFF:05x}"


def _canonical(value: Any) -> str:
    """The same text for answers that differ only by rounding, order or kind of container."""
    if is_number(value):
        return f"{value + 0.0:.8g}"
    if isinstance(value, (list, tuple)):
        return f"[{' '.join(map(_canonical, value))}]"
    if isinstance(value, (dict, set, frozenset)):
        items = value.items() if isinstance(value, dict) else value
        return f"{{{' '.join(sorted(map(_canonical, items)))}}}"
    return repr(value)


def agreement(patterns: Mapping[str, Sequence[str]], known: KnownMistake) -> float:
    """Of the cases that either fails, the share that both fail in the same way."""
    alike = [
        theirs == its
        for number, tokens in patterns.items()
        for theirs, its in zip(tokens, known.patterns.get(number, "").split(), strict=False)
        if UNKNOWN not in (theirs, its) and not theirs == its == PASSED
    ]
    return sum(alike) / len(alike) if alike else 0.0


def suspects(
    patterns: Mapping[str, Sequence[str]], mistakes: Iterable[KnownMistake], exact: bool = False
) -> tuple[Mistake, ...]:
    """The mistakes that fit best: none if none fits well, or if too many fit to be of use."""
    scored = [(agreement(patterns, known), known.mistake) for known in mistakes]
    best = max((score for score, _ in scored), default=0.0)
    if best < (1.0 if exact else _FITS):
        return ()
    floor = 1.0 if best == 1.0 else best - _CLEAR_LEAD
    fitting = tuple(mistake for score, mistake in scored if score >= floor)
    return fitting if len(fitting) <= _MOST_NAMED else ()
