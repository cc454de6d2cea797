"""Running the cases of one test, and what they add up to."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from plygrade.grading.key import KeyedTest
from plygrade.grading.oddities import NOTHING_RETURNED, Oddity, of_answer
from plygrade.grading.patterns import PASSED, UNKNOWN, token
from plygrade.model.cases import Case, Pass
from plygrade.model.code import Code, Failure, Halted, Wrong
from plygrade.model.results import Outcome
from plygrade.model.values import show

NOT_RUN: tuple[Outcome, ...] = ("not_implemented", "missing", "grader_fault")


def rounded_down(points: float, places: int = 2) -> float:
    scale = 10.0**places
    return math.floor(points * scale + 1e-7) / scale


@dataclass(frozen=True)
class FailedCase:
    """A case that was not passed."""

    case: Case
    expected: Any
    failure: Failure
    place: int = 0  # among its test's cases
    token: str = UNKNOWN
    kind: tuple[str, ...] = ()  # what a smaller case must share with it
    oddities: tuple[Oddity, ...] = ()
    answers: tuple[str, ...] = ()  # theirs and a right one, as they are shown

    @cached_property
    def size(self) -> int:
        return self.case.size if self.failure.size is None else self.failure.size


def failed_case(case: Case, expected: Any, failure: Failure, place: int = 0) -> FailedCase:
    """Keep what later stages need of the answer, which may be huge, and drop the answer."""
    signature, odd = failure.signature, _oddities(failure)
    label = signature[:100] if isinstance(failure, Wrong) and isinstance(signature, str) else ""
    kind = (failure.outcome, failure.exception, label)
    answers = tuple(map(show, failure.compared or ())) if isinstance(failure, Wrong) else ()
    failed = FailedCase(case, expected, failure, place, token(failure), kind, odd, answers)
    failure.signature = failure.__context__ = None
    if isinstance(failure, Wrong):
        failure.compared = None
    return failed


def _oddities(failure: Failure) -> tuple[Oddity, ...]:
    if isinstance(failure, Wrong) and failure.compared:
        return of_answer(*failure.compared)
    return (NOTHING_RETURNED,) if failure.signature in ([None], ("shape", "NoneType")) else ()


@dataclass
class Tally:
    cases: int
    passed: int = 0
    credit: float = 0.0  # that failed cases earned all the same
    failed: list[FailedCase] = field(default_factory=list)
    tokens: list[str] = field(default_factory=list)
    columns: dict[str, float | str] = field(default_factory=dict)
    halt: Failure | None = None  # what ended the test early

    @property
    def share(self) -> float:
        """Half of the cases right earns nothing, as guessing would; any failure costs a tenth."""
        if self.cases and self.passed == self.cases:
            return 1.0
        cases = max(1, self.cases)
        return 0.9 * max(0.0, 2 * self.passed / cases - 1) + self.credit / cases

    def score(self, points: float, places: int = 2) -> float:
        return points if self.share >= 1 else rounded_down(points * self.share, places)

    @property
    def smallest(self) -> FailedCase | None:
        if self.halt:
            return next((each for each in self.failed if each.failure is self.halt), None)
        return min(self.failed, key=lambda each: each.size, default=None)

    @property
    def failure(self) -> Failure | None:
        return self.halt or (self.smallest.failure if self.smallest else None)

    @property
    def pattern(self) -> tuple[str, ...]:
        return (*self.tokens, *[UNKNOWN] * (self.cases - len(self.tokens)))


@dataclass
class TestRun:
    """All that happened in one test."""

    __test__ = False

    test: KeyedTest
    tally: Tally
    cases: Sequence[tuple[Case, Any]] = ()  # with their expected answers
    cpu_seconds: float = 0.0
    printed: str = ""
    hides_prints: bool = False
    faults: list[str] = field(default_factory=list)  # for staff

    @property
    def outcome(self) -> Outcome:
        failure = self.tally.failure
        return failure.outcome if failure else "passed"


def attempt(case: Case, code: Code, expected: Any) -> Pass | Failure:
    try:
        verdict = case.check(code, expected)
    except Failure as failure:
        return failure.with_traceback(None)
    if not isinstance(verdict, Pass):
        raise TypeError(f"{type(case).__name__}.check must return PASS or raise Wrong")
    return verdict


def run_cases(
    tally: Tally, cases: Sequence[tuple[Case, Any]], code: Code, fail_fast: bool = False
) -> None:
    """`fail_fast` stops at the first failed case."""
    for case, expected in cases:
        verdict = attempt(case, code, expected)
        if isinstance(verdict, (Pass, Wrong)):
            tally.columns.update(verdict.columns)
        if isinstance(verdict, Pass):
            tally.passed += 1
            tally.tokens.append(PASSED)
            continue
        failed = failed_case(case, expected, verdict, len(tally.tokens))
        tally.failed.append(failed)
        tally.tokens.append(failed.token)
        if isinstance(verdict, Wrong):
            tally.credit += min(1.0, max(0.0, verdict.credit))
        if isinstance(verdict, Halted):
            tally.halt = verdict
        if tally.halt or fail_fast:
            return
