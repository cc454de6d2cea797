"""Running a gradescope-utils suite. The worker runs each test, and the score is settled here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from plygrade.grading.key import KeyedTest
from plygrade.grading.kit import Kit
from plygrade.grading.patterns import PASSED, token
from plygrade.grading.trials import TestRun
from plygrade.model.code import Code, Failure
from plygrade.model.results import Outcome
from plygrade.model.settings import Question
from plygrade.model.values import is_number
from plygrade.worker.unittests import run_test

_FAILURES: tuple[Outcome, ...] = ("wrong", "error", "memory", "not_implemented")
_MOST_AFTER_A_FAILURE = 0.9  # as in any other test


@dataclass(frozen=True)
class Method:
    """A test of such a suite. It is stored as its entry's one answer."""

    group: str  # its class
    name: str
    source: str  # of the suite, without the tests that are released later
    closes: str  # "class" or "module", if it is the last of one in its release
    weight: float
    partial: bool
    hide_errors: str
    column: str
    order: str

    @classmethod
    def of(cls, entry: KeyedTest) -> Method:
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
    except Failure as stopped:
        return Run(stopped)
    match reply:
        case [["passed", *_], score, value]:
            return _scored(method, None, _finite(score), _finite(value))
        case [[outcome, str(text), str(signature), int(line)], score, _] if outcome in _FAILURES:
            reason = text[:5000] + ("" if outcome == "not_implemented" else _quote(method, line))
            failure = Failure(outcome, reason, signature[:1000] or None)
            return _scored(method, failure, _finite(score), None)
    return Run(Failure("error", "Your code interfered with the running of the test."))


def _finite(value: Any) -> float | None:
    number = int(value) if isinstance(value, bool) else value
    return float(number) if is_number(number) and abs(number) < 1e300 else None


def _quote(method: Method, line: int) -> str:
    lines = method.source.split("\n")
    if not 0 < line <= len(lines):
        return ""
    return f"\nAt line {line} of the test:\n    {lines[line - 1].strip()[:200]}"


def _scored(
    method: Method, failure: Failure | None, score: float | None, value: float | None
) -> Run:
    if method.column and value is None and not failure:
        failure = Failure("wrong", f"The test gave no number for the column {method.column!r}.")
    if not method.partial:
        return Run(failure, 0.0 if failure else 1.0, value)
    if score is None:
        return Run(
            failure or Failure("wrong", "The test ended without giving a score.", "no score")
        )
    share = max(0.0, score / method.weight) if method.weight else 1.0
    excess = score > method.weight + 1e-9
    if failure:
        return Run(failure, min(share, _MOST_AFTER_A_FAILURE), None, excess)
    if share < 1 - 1e-9:
        reason = f"The test gave partial credit: {score:g} of {method.weight:g}."
        return Run(Failure("wrong", reason, score), share, value)
    return Run(None, 1.0, value, excess)


def run_into(run: TestRun, kit: Kit, code: Code) -> None:
    """Run the test as one case."""
    method, tally = Method.of(run.test), run.tally
    run.hides_prints = bool(method.hide_errors)
    ended = run_method(kit, kit.settings.question(run.test.question), method, code)
    if ended.excess:
        run.faults.append(f"{run.test.title!r} set a score above its weight.")
    if method.column and ended.value is not None:
        tally.columns[method.column] = ended.value
    tally.tokens.append(token(ended.failure) if ended.failure else PASSED)
    if ended.failure is None:
        tally.passed = 1
        return
    tally.credit = ended.share
    hidden = Failure(ended.failure.outcome, method.hide_errors)
    tally.halt = hidden if method.hide_errors else ended.failure
