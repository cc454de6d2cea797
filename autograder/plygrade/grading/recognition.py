"""Recognising known mistakes from patterns: alone, two at once, or in part.

A false name is worse than none. benchmarks/diagnosis.py measures what these thresholds give.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from plygrade.grading.key import KnownMistake
from plygrade.grading.patterns import PASSED, UNKNOWN

Patterns = Mapping[str, Sequence[str]]  # by test number
Place = tuple[str, int]  # a test's number, and a case's place in it

_NEARLY = 0.9
_CLEAR_LEAD = 0.05
_MOST_NAMED = 3
_LEAST_UNIQUE = 4  # failures that no other known mistake gives


@dataclass(frozen=True)
class Recognition:
    mistakes: tuple[KnownMistake, ...] = ()
    together: bool = False  # they are all there, rather than one of them
    explains_all: bool = True  # there is no sign of another bug beside the first


@dataclass(frozen=True, eq=False)
class _Overlap:
    """How one mistake's failures compare with the submission's."""

    known: KnownMistake
    fails: set[Place]
    matches: set[Place]  # both fail, in the same way
    unknown: set[Place]


def recognise(
    patterns: Patterns, mistakes: Iterable[KnownMistake], exact: bool = False
) -> Recognition:
    """`exact` accepts only a mistake that gives the same result on every case."""
    tokens = {place: token for place, token in _by_place(patterns).items() if token != UNKNOWN}
    failures = {place: token for place, token in tokens.items() if token != PASSED}
    overlaps = [each for known in mistakes if (each := _overlap(known, tokens)).matches]
    agreement = {o: len(o.matches) / len({*failures, *o.fails} - o.unknown) for o in overlaps}
    best = max(agreement.values(), default=0.0)
    if best == 1 or exact:
        return _one_of([each for each in overlaps if agreement[each] == 1], explains_all=True)
    if pair := _two_at_once(overlaps, set(failures)):
        return _all_of(pair)
    if best >= _NEARLY:
        near = [each for each in overlaps if agreement[each] >= best - _CLEAR_LEAD]
        return _one_of(near, explains_all=False)
    return _all_of([each for each in overlaps if _is_clear(each, overlaps, failures)])


def _by_place(patterns: Patterns) -> dict[Place, str]:
    return {(n, i): token for n, tokens in patterns.items() for i, token in enumerate(tokens)}


def _overlap(known: KnownMistake, tokens: dict[Place, str]) -> _Overlap:
    its = _by_place({number: pattern.split() for number, pattern in known.patterns.items()})
    unknown = {place for place in tokens if its.get(place, UNKNOWN) == UNKNOWN}
    fails = {place for place in tokens.keys() - unknown if its[place] != PASSED}
    return _Overlap(known, fails, {each for each in fails if its[each] == tokens[each]}, unknown)


def _one_of(fitting: list[_Overlap], explains_all: bool) -> Recognition:
    if not 0 < len(fitting) <= _MOST_NAMED:
        return Recognition()
    return Recognition(tuple(each.known for each in fitting), False, explains_all)


def _all_of(found: list[_Overlap]) -> Recognition:
    ranked = sorted(found, key=lambda each: -len(each.matches))[:_MOST_NAMED]
    return Recognition(tuple(each.known for each in ranked), len(ranked) > 1, not ranked)


def _two_at_once(overlaps: list[_Overlap], failed: set[Place]) -> list[_Overlap]:
    """Those of the best pair of which there is no doubt."""
    most = max((len(each.matches) for each in overlaps), default=0)
    pairs = (_Pair(one, other, failed) for one, other in combinations(overlaps, 2))
    fitting = [pair for pair in pairs if pair.fits(most)]
    top = max((pair.score for pair in fitting), default=0)
    best = [pair for pair in fitting if pair.score == top]
    return [
        each
        for each in overlaps
        if best and all(each in pair.members and pair.shows(each, overlaps) for pair in best)
    ]


class _Pair:
    """Two mistakes at once. Where each alone would fail a case, any result is possible."""

    def __init__(self, one: _Overlap, other: _Overlap, failed: set[Place]) -> None:
        self.members, self.failed = (one, other), failed
        unknown = one.unknown | other.unknown
        self.explained = one.matches | other.matches
        self.shared = one.matches & other.matches
        self.missed = (one.fails ^ other.fails) - self.explained - unknown
        self.new = failed - one.fails - other.fails - unknown
        self.score = len(self.explained) - len(self.missed)

    def fits(self, explained_by_one: int) -> bool:
        explained = len(self.explained)
        return (
            explained - explained_by_one >= (2 if self.missed or self.new else 1)
            and len(self.shared) <= 0.15 * explained  # or they are two names for one bug
            and len(self.missed) <= 0.3 * explained
            and len(self.new) <= 0.5 * explained
            and all(
                len(self.missed & m.fails) <= len(m.matches - self.shared) for m in self.members
            )
        )

    def shows(self, member: _Overlap, overlaps: list[_Overlap]) -> bool:
        """A rough fit needs some answers that no other mistake gives."""
        [partner] = (each for each in self.members if each is not member)
        own, missed = member.matches - self.shared, self.missed & member.fails
        if len(missed - self.failed) > len(own) / 3:  # passed, though it should have failed
            return False
        is_rough = missed or member.fails <= partner.fails
        return not is_rough or len(_unique(member, overlaps)) >= 0.2 * len(own)


def _unique(overlap: _Overlap, overlaps: list[_Overlap]) -> set[Place]:
    return overlap.matches.difference(*(each.matches for each in overlaps if each is not overlap))


def _is_clear(overlap: _Overlap, overlaps: list[_Overlap], failures: dict[Place, str]) -> bool:
    """Whether the mistake is there beside a bug that is not listed, or in one branch only."""
    matches, fails = overlap.matches, overlap.fails
    unique = _unique(overlap, overlaps)
    # One answer, given again and again, is too easily shared with an unrelated bug.
    if len(unique) < _LEAST_UNIQUE or len({failures[place] for place in unique}) < 2:
        return False
    whole = len(matches) >= 0.8 * len(fails) and len(fails - failures.keys()) <= 0.05 * len(fails)
    in_part = len(matches) >= 0.85 * len(failures) and len(unique) >= 0.25 * len(failures)
    return whole or in_part
