"""The second stage: from the runs of a question's tests to their points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from plygrade.grading.key import KeyedTest
from plygrade.grading.trials import Tally, TestRun, rounded_down
from plygrade.model.code import Failure, NotImported
from plygrade.model.results import ESSENTIAL_CAP, FAULT, TestResult
from plygrade.model.settings import Question


def score(runs: Sequence[TestRun], question: Question) -> list[TestResult]:
    """A result for each run. A test's score never depends on a test that is released later."""
    results: list[TestResult] = []
    for _, group in groupby(runs, lambda run: run.test.release):
        released = [_result(run, question) for run in group]
        so_far = runs[: len(results) + len(released)]
        if missed := next((run.test for run in so_far if _misses_the_idea(run)), None):
            released = _capped(released, results, missed)
        results += released
    return results


def not_run(test: KeyedTest, question: Question) -> TestResult:
    tally = Tally(len(test.answers), halt=Failure("grader_fault", FAULT))
    return _result(TestRun(test, tally), question)


def _result(run: TestRun, question: Question) -> TestResult:
    test, tally = run.test, run.tally
    return TestResult(
        question=test.question,
        number=test.number,
        title=test.title,
        public=test.public,
        visibility=test.visibility,
        points=test.points,
        score=tally.score(test.points, places=4 if question.existing_tests else 2),
        outcome=run.outcome,
        cases=tally.cases,
        passed=tally.passed,
        message=tally.failure.reason if tally.failure else "",
        printed=run.printed,
        extra_credit=question.extra_credit,
        pattern=tally.pattern,
        tags=test.tags,
        own_number=test.own_number,
        misses_the_idea=_misses_the_idea(run),
        import_failed=isinstance(tally.failure, NotImported),
        cpu_seconds=round(run.cpu_seconds, 3),
    )


def _misses_the_idea(run: TestRun) -> bool:
    """A small bug fails a few cases of an essential test. Skipping the idea fails most of them."""
    tally = run.tally
    right = tally.passed + tally.credit
    return run.test.essential and run.outcome != "grader_fault" and right <= tally.cases / 2


def _capped(
    released: list[TestResult], earlier: list[TestResult], missed: KeyedTest
) -> list[TestResult]:
    """Scale one release down to what the cap leaves. Earlier scores are already known, and stay."""
    cap = ESSENTIAL_CAP * sum(each.points for each in (*earlier, *released))
    room = max(0.0, cap - sum(each.score for each in earlier))
    earned = sum(each.score for each in released)
    if earned <= room + 1e-9:
        return released
    lowered = [rounded_down(each.score * room / earned) for each in released]
    return [
        replace(each, score=score, capped_by=missed.title, lost_to_cap=each.score - score)
        if each.score or each.number == missed.number
        else each
        for each, score in zip(released, lowered, strict=True)
    ]
