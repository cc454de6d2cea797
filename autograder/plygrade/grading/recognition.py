"""Recognising known mistakes from patterns: alone, two at once, or in part.

A false name is worse than none. benchmarks/diagnosis.py measures what these numbers give.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from plygrade.grading.key import KnownMistake
from plygrade.grading.patterns import PASSED, UNKNOWN

Patterns = Mapping[str, Sequence[str]]  # by test number
Place = tuple[str, int]  # a test's number, and a case's place in it
Failures = Mapping[Place, str]  # the submission's, each with its token

_SURE = 0.75  # the least probability at which a mistake is named
_NEARLY = 0.9
_CLEAR_LEAD = 0.05
_MANY_ANSWERS = 8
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

    def agreement(self, failures: Failures) -> float:
        return len(self.matches) / max(1, len({*failures, *self.fails} - self.unknown))


def recognise(
    patterns: Patterns,
    mistakes: Iterable[KnownMistake],
    exact: bool = False,
    in_code: Collection[KnownMistake] = (),
) -> Recognition:
    """`exact` accepts only a mistake that gives the same result on every case.

    `in_code` are the mistakes whose sign is in the submission's code.
    """
    tokens = {place: token for place, token in _by_place(patterns).items() if token != UNKNOWN}
    failures = {place: token for place, token in tokens.items() if token != PASSED}
    overlaps = [_overlap(known, tokens) for known in mistakes]
    fitting = [each for each in overlaps if each.agreement(failures) == 1]
    # A sign alone proves nothing, as the code may make up for it somewhere else.
    seen = [each for each in overlaps if each.known in in_code and each.fails & failures.keys()]
    if exact or (fitting and not seen):
        return _one_of(fitting, explains_all=True)
    if len(seen) == 1 and seen[0] in fitting:
        return _one_of(seen, explains_all=True)
    if len(seen) > 1 or len(fitting) > 1:
        return _all_of(seen)
    if found := [*dict.fromkeys(seen + (fitting or _likely(overlaps, failures)))]:
        return _all_of(found)
    return _one_of(_nearest(overlaps, failures), explains_all=False)


def _nearest(overlaps: list[_Overlap], failures: Failures) -> list[_Overlap]:
    """Those that nearly fit. One alone would be named, so it must share many different answers."""
    best = max((each.agreement(failures) for each in overlaps), default=0.0)
    near = [each for each in overlaps if each.agreement(failures) >= best - _CLEAR_LEAD]
    answers = {failures[place] for each in near for place in each.matches}
    return near if best >= _NEARLY and (len(near) > 1 or len(answers) >= _MANY_ANSWERS) else []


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


def _likely(overlaps: list[_Overlap], failures: Failures) -> list[_Overlap]:
    """Weigh every explanation against the others: no known mistake, one, or two."""
    overlaps = [each for each in overlaps if each.matches]
    givers = Counter(place for each in overlaps for place in each.matches)
    unique = {place for place, count in givers.items() if count == 1}
    pairs = [
        (one, other)
        for one, other in combinations(overlaps, 2)
        if one.matches - other.matches and other.matches - one.matches
    ]
    groups = [*combinations(overlaps, 1), *pairs]
    odds = {group: math.exp(_log_odds(group, unique, failures)) for group in groups}
    enough = _SURE * (1 + sum(odds.values()))
    likely = [m for m in overlaps if sum(odds[group] for group in groups if m in group) > enough]
    return likely + [each for each in overlaps if _is_clear(each, unique, failures)]


def _log_odds(group: Sequence[_Overlap], unique: set[Place], failures: Failures) -> float:
    """That these mistakes are there, against none of the known ones. The weights were fitted.

    Where two mistakes would each fail a case, any wrong answer is possible.
    """
    failed = set(failures)
    new = _amount(failed.difference(*(each.fails | each.unknown for each in group)))
    if len(group) == 1:  # the new failures may come from a bug that is not listed
        score = -0.4 - 0.4 * new - 0.5 * _is_one_answer(group[0].matches, failures)
    else:
        score = -0.5 - 1.8 * new - 1.7 * _amount((group[0].fails & group[1].fails) - failed)
    for member in group:
        others = [each for each in group if each is not member]
        alone = member.fails.difference(*(each.fails | each.unknown for each in others))
        score += 0.85 * _amount(alone & member.matches)
        score -= 1.2 * _amount(alone - failed) + 0.3 * _amount((alone & failed) - member.matches)
        own = member.matches.difference(*(each.matches for each in others))
        score += len(own & unique) / len(own)
    return score


def _amount(cases: set[Place]) -> float:
    """A test's cases are alike, so each further one says less."""
    return math.log1p(len(cases))


def _is_one_answer(cases: set[Place], failures: Failures) -> bool:
    """One answer, given again and again, is too easily shared with an unrelated bug."""
    return len({failures[place] for place in cases}) < 2


def _is_clear(overlap: _Overlap, unique: set[Place], failures: Failures) -> bool:
    """Whether the mistake is there whole beside several other bugs, or in one branch only."""
    matches, fails, own = overlap.matches, overlap.fails, overlap.matches & unique
    if len(own) < _LEAST_UNIQUE or _is_one_answer(own, failures):
        return False
    whole = fails <= failures.keys() and len(matches) >= max(0.9 * len(fails), 0.2 * len(failures))
    in_part = matches >= failures.keys() - overlap.unknown and len(own) >= 0.25 * len(failures)
    return whole or in_part
