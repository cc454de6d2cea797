"""A sitting of a gradescope-utils suite. The worker runs each test; the score is settled here."""

from __future__ import annotations

import math
import traceback
from dataclasses import dataclass, replace
from typing import Any

from plygrade.grading import diagnosis
from plygrade.grading.key import Entry
from plygrade.grading.kit import Kit
from plygrade.grading.sitting import FAULT, Sitting, result_for
from plygrade.model.code import Code, Failure
from plygrade.model.results import Outcome, TestResult
from plygrade.model.settings import Question
from plygrade.model.values import is_number
from plygrade.sandbox.budget import Halted
from plygrade.worker.unittests import run_test

_LOSSES: tuple[Outcome, ...] = ("wrong", "error", "memory", "not_implemented")
_MOST_AFTER_A_FAILURE = 0.9  # as in any other test


@dataclass(frozen=True)
class Method:
    """A test of such a suite. It is stored as its entry's one answer."""

    group: str  # its class
    name: str
    source: str  # of the suite, without the tests that are released later
    closes: str  # "class" or "module", if it is the last of one in its sitting
    weight: float
    partial: bool
    number: str
    tags: list[str]
    hide_errors: str
    column: str
    order: str

    @classmethod
    def of(cls, entry: Entry) -> Method:
        return cls(**entry.answers[0])


@dataclass(frozen=True)
class Run:
    failure: Failure | None
    share: float = 0.0
    value: float | None = None  # for the leaderboard
    excess: bool = False  # it set a score above its weight


def about(kit: Kit, question: Question, source: str) -> tuple[str, str, str, str]:
    return question.unittest, source, kit.package, question.file


def run_method(kit: Kit, question: Question, method: Method, code: Code) -> Run:
    suite = about(kit, question, method.source)
    try:
        reply = code.run(run_test, suite, method.group, method.name, method.closes)
    except Failure as failure:
        return Run(failure)
    match reply:
        case [["passed", *_], score, value]:
            return _scored(method, None, _finite(score), _finite(value))
        case [[outcome, str(text), str(signature), int(line)], score, _] if outcome in _LOSSES:
            reason = text[:5000] + ("" if outcome == "not_implemented" else _quote(method, line))
            loss = Failure(outcome, reason, signature[:1000] or None)
            return _scored(method, loss, _finite(score), None)
    return Run(Failure("error", "Your code interfered with the running of the test."))


def _finite(value: Any) -> float | None:
    number = int(value) if isinstance(value, bool) else value
    return float(number) if is_number(number) and abs(number) < 1e300 else None


def _quote(method: Method, line: int) -> str:
    lines = method.source.split("\n")
    if not 0 < line <= len(lines):
        return ""
    return f"\nAt line {line} of the test:\n    {lines[line - 1].strip()[:200]}"


def _scored(method: Method, loss: Failure | None, score: float | None, value: float | None) -> Run:
    if method.column and value is None and not loss:
        loss = Failure("wrong", f"The test gave no number for the column {method.column!r}.")
    if not method.partial:
        return Run(loss, 0.0 if loss else 1.0, value)
    if score is None:
        return Run(loss or Failure("wrong", "The test ended without giving a score.", "no score"))
    share = max(0.0, score / method.weight) if method.weight else 1.0
    excess = score > method.weight + 1e-9
    if loss:
        return Run(loss, min(share, _MOST_AFTER_A_FAILURE), None, excess)
    if share < 1 - 1e-9:
        reason = f"The test gave partial credit: {score:g} of {method.weight:g}."
        return Run(Failure("wrong", reason, score), share, value)
    return Run(None, 1.0, value, excess)


class UnittestSitting(Sitting):
    def _test(self, entry: Entry) -> TestResult:
        method = Method.of(entry)
        try:
            self._begin()
            before = self.code.cpu_seconds()
            run = run_method(self.kit, self.question, method, self.code)
            used = max(0.0, self.code.cpu_seconds() - before)
        except Halted as halt:  # before the test began, so there is nothing to hide
            return self._result(entry, replace(method, hide_errors=""), Run(halt))
        except Exception:
            self.record.faults.append(f"Test {entry.number}:\n{traceback.format_exc()}")
            return result_for(entry, self.question, "grader_fault", FAULT)
        if run.excess:
            self.record.faults.append(f"{entry.title!r} set a score above its weight.")
        if method.column and run.value is not None:
            self.record.columns[method.column] = run.value
        return replace(self._result(entry, method, run), cpu_seconds=round(used, 3))

    def _result(self, entry: Entry, method: Method, run: Run) -> TestResult:
        failure, printed = run.failure, self.code.take_prints()
        earned = math.floor(entry.points * run.share * 10_000 + 1e-6) / 10_000
        return result_for(
            entry,
            self.question,
            failure.outcome if failure else "passed",
            (method.hide_errors or failure.reason) if failure else "",
            score=earned if failure else entry.points,
            passed=0 if failure else 1,
            printed="" if method.hide_errors else printed,
            pattern=(diagnosis.token(failure) if failure else diagnosis.PASSED,),
            tags=tuple(method.tags),
            own_number=method.number,
        )
