"""Running the cases of one test, and what they add up to."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from plygrade.grading.diagnosis import PASSED, UNKNOWN, token
from plygrade.model.cases import Case, Pass
from plygrade.model.code import Code, Failure, Wrong
from plygrade.sandbox.budget import Halted


@dataclass(frozen=True)
class Loss:
    """A case that was not passed."""

    case: Case
    expected: Any
    failure: Failure
    place: int = 0  # among its test's cases
    token: str = UNKNOWN


@dataclass
class Tally:
    cases: int
    passed: int = 0
    credit: float = 0.0  # that failed cases earned all the same
    losses: list[Loss] = field(default_factory=list)
    tokens: list[str] = field(default_factory=list)
    columns: dict[str, float] = field(default_factory=dict)
    halt: Failure | None = None  # what ended the test early

    @property
    def share(self) -> float:
        """Half of the cases right earns nothing, as guessing would; any failure costs a tenth."""
        if self.cases and self.passed == self.cases:
            return 1.0
        cases = max(1, self.cases)
        return 0.9 * max(0.0, 2 * self.passed / cases - 1) + self.credit / cases

    def score(self, points: float) -> float:
        return points if self.share >= 1 else math.floor(points * self.share * 100 + 1e-9) / 100

    @property
    def smallest(self) -> Loss | None:
        if self.halt:
            return next((loss for loss in self.losses if loss.failure is self.halt), None)
        return min(self.losses, key=lambda loss: loss.case.size, default=None)

    @property
    def failure(self) -> Failure | None:
        return self.halt or (self.smallest.failure if self.smallest else None)

    @property
    def pattern(self) -> tuple[str, ...]:
        return (*self.tokens, *[UNKNOWN] * (self.cases - len(self.tokens)))


def attempt(case: Case, code: Code, expected: Any) -> Pass | Failure:
    try:
        verdict = case.check(code, expected)
    except Failure as failure:
        return failure.with_traceback(None)
    if not isinstance(verdict, Pass):
        raise TypeError(f"{type(case).__name__}.check must return PASS or raise Wrong")
    return verdict


def run_cases(tally: Tally, cases: Sequence[tuple[Case, Any]], code: Code, hasty: bool) -> None:
    """`hasty` stops at the first loss."""
    for case, expected in cases:
        verdict = attempt(case, code, expected)
        if isinstance(verdict, (Pass, Wrong)):
            tally.columns.update(verdict.columns)
        if isinstance(verdict, Pass):
            tally.passed += 1
            tally.tokens.append(PASSED)
            continue
        loss = Loss(case, expected, verdict, len(tally.tokens), token(verdict))
        verdict.signature = verdict.__context__ = None  # either may hold a huge answer
        tally.losses.append(loss)
        tally.tokens.append(loss.token)
        if isinstance(verdict, Wrong):
            tally.credit += min(1.0, max(0.0, verdict.credit))
        if isinstance(verdict, Halted):
            tally.halt = verdict
        if tally.halt or hasty:
            return
