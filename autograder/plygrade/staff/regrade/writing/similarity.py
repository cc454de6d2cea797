"""Pairs of submissions that share unusual code, by copydetect's fingerprints. Leads, no more."""

from __future__ import annotations

import heapq
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from copydetect import CodeFingerprint

from plygrade.grading import Kit
from plygrade.staff.regrade.submissions import Submission
from plygrade.staff.regrade.writing.csv_text import Cell

_RUN = 25  # characters in a fingerprint, once names and comments are gone: copydetect's default
_LEAST_SHARED = 50  # fingerprints; about five lines
_LEAST_SHARE = 0.5
_MOST_LEADS = 200


@dataclass(frozen=True, order=True)
class Lead:
    share: float  # the larger of the two
    shared: int
    pair: tuple[int, int]
    shares: tuple[float, float]


def similarity_rows(
    submissions: Sequence[Submission], code: Callable[[Submission], dict[str, str]], kit: Kit
) -> Iterator[list[Cell]]:
    starter = _fingerprints(kit.stubs.values())
    prints = [_fingerprints(code(each).values()) - starter for each in submissions]
    yield [
        *("submission_a", "students_a", "submission_b", "students_b"),
        *("percent_of_a", "percent_of_b", "shared_fingerprints"),
    ]
    for lead in heapq.nlargest(_MOST_LEADS, leads(prints)):
        row: list[Cell] = []
        for each in (submissions[index] for index in lead.pair):
            row += [each.id, ", ".join(map(str, each.students))]
        yield [*row, *(round(100 * share) for share in lead.shares), lead.shared]


def leads(prints: Sequence[set[int]]) -> Iterator[Lead]:
    """What much of the class wrote is the textbook's, and is evidence of nothing."""
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for index, own in enumerate(prints):
        for each in own:
            holders[each].append(index)
    common = max(5, len(prints) // 10)
    unusual = [[each for each in own if len(holders[each]) <= common] for own in prints]
    for a, rare in enumerate(unusual):
        sharers = [b for each in rare for b in holders[each]]
        counts = np.bincount(np.array(sharers, dtype=int))
        for b in map(int, np.flatnonzero(counts[:a] >= _LEAST_SHARED)):
            shared = int(counts[b])
            shares = (shared / len(unusual[b]), shared / len(rare))
            if max(shares) >= _LEAST_SHARE:
                yield Lead(max(shares), shared, (b, a), shares)


def _fingerprints(sources: Iterable[str]) -> set[int]:
    found: set[int] = set()
    for source in filter(str.strip, sources):
        file = CodeFingerprint("", _RUN, 1, language="python", fp=io.StringIO(source))
        found.update(map(int, file.hashes))
    return found
