"""The smallest repair of one question that can be found."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import combinations

from plygrade.model.settings import Question
from plygrade.repair.evidence import Evidence
from plygrade.repair.search import Node, Search
from plygrade.repair.tester import Check, OutOfWork, Tester
from plygrade.repair.version import Version, differences
from plygrade.staff.repair.borrowing import Borrower, Change, Donor, Transplant, applied

WORK = 14_000_000  # steps, at the very most

SMALL = 3  # lines
_TRANSPLANT_WORK, _SEARCH_WORK = 3_000_000, 8_000_000
_AFTER_A_SMALL_ONE = 1_200_000  # steps spent on looking for a still smaller repair
_NEAREST = 3  # donors
_MOST_SUBSETS = 300
_MOST_GRADES = 12


class QuestionRepair:
    """`is_right` gives a real grade. The tester only says which versions are worth one."""

    def __init__(
        self,
        tester: Tester,
        question: Question,
        stubs: dict[str, str],
        is_right: Callable[[Version], bool],
    ) -> None:
        self.tester, self.question, self.stubs = tester, question, stubs
        self.start, self._is_right = tester.original, is_right
        self.best: Version | None = None
        self.size = math.inf
        self._evidence: Evidence | None = None
        self._grades: dict[tuple[str, ...], bool] = {}

    def find(self, checks: Sequence[Check], donors: Sequence[Donor], is_blank: bool) -> None:
        """If the question `is_blank`, there is nothing of the student's to edit."""
        with suppress(OutOfWork):
            evidence = Evidence(self.tester, self.start, checks)
            self._evidence = evidence if evidence.results else None
        transplants = [Transplant(self.start, donor, self.question) for donor in donors]
        nearest = sorted(transplants, key=lambda each: each.size)[:_NEAREST]
        for transplant in dict.fromkeys([*nearest, *transplants[:1]]):
            self.tester.budget = self.tester.spent + _TRANSPLANT_WORK // _NEAREST
            if self.size > 1 and not (is_blank and self.best):
                self._try(transplant.changes)
        if self._evidence and self.size > 1 and not is_blank:
            self._search(self._evidence, [text for each in nearest for text in each.texts])

    def _search(self, evidence: Evidence, borrowed: list[str]) -> None:
        search = Search(evidence, self.stubs, 4, Borrower(borrowed))
        search.wanted = self._is_smaller
        self._allow(_AFTER_A_SMALL_ONE if self.size <= SMALL else _SEARCH_WORK)
        for node in search.fixes():
            before, budget = self.size, self.tester.budget
            self._allow(_AFTER_A_SMALL_ONE)
            self._try(_changes(node.version))
            if self.size == 1:
                return
            if self.size > SMALL or before <= SMALL:
                self.tester.budget = budget

    def _allow(self, steps: int) -> None:
        self.tester.budget = self.tester.spent + steps

    def _is_smaller(self, node: Node) -> bool:
        if self.size == math.inf:
            return True
        self.tester.spend(100)
        return node.version.size < self.size

    def _try(self, changes: list[Change]) -> None:
        """Keep the fewest of these changes that repair the code, if that is the best so far."""
        for passes in (self._seems_right, self._graded):
            if passes(applied(self.start, changes)):
                version = applied(self.start, self._fewest(changes, passes))
                if version.size >= self.size:
                    return
                if self._graded(version):
                    self.best, self.size = version, version.size
                    return
            elif self.best:
                return

    def _fewest(self, changes: list[Change], passes: Callable[[Version], bool]) -> list[Change]:
        kept = fewest(self.start, changes, passes)
        for count in range(1, min(SMALL + 1, len(kept))):
            is_cheap = self._evidence and passes == self._seems_right
            if is_cheap and count < self.size and math.comb(len(changes), count) <= _MOST_SUBSETS:
                for subset in combinations(changes, count):
                    if passes(version := applied(self.start, subset)) and version.size < SMALL + 1:
                        return list(subset)
        return kept

    def _seems_right(self, version: Version) -> bool:
        if self._evidence is None:
            return self._graded(version)
        with suppress(OutOfWork):
            self.tester.load(version)
            return self._evidence.passes(version, {})
        return False

    def _graded(self, version: Version) -> bool:
        if version.texts not in self._grades and len(self._grades) < _MOST_GRADES:
            self._grades[version.texts] = self._is_right(version)
        return self._grades.get(version.texts, False)


def fewest(
    start: Version, changes: list[Change], passes: Callable[[Version], bool]
) -> list[Change]:
    """Leave out runs of changes, the longest first, for as long as the rest `passes`."""
    kept = list(changes)
    for length in dict.fromkeys((len(kept) // 2, 2, 1)):
        place = 0
        while length and place < len(kept):
            fewer = kept[:place] + kept[place + length :]
            if fewer and passes(applied(start, fewer)):
                kept = fewer
            else:
                place += 1 if length < 3 else length
    return kept


def _changes(version: Version) -> list[Change]:
    return [
        Change(part, start, end, "".join(lines))
        for part, text in version.changes.items()
        for start, end, lines in differences(version.parts[part].text, text)
    ]
