"""The fourth stage: choose a failed case, shrink it, and have it explain itself."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from plygrade.grading.diagnosis import Diagnosis
from plygrade.grading.patterns import UNKNOWN
from plygrade.grading.trials import NOT_RUN, FailedCase, TestRun, attempt
from plygrade.model.cases import Case, Explanation
from plygrade.model.code import Failure, Halted
from plygrade.model.results import Feedback, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.runner import Runner

_SHRINK_TRIES = 300  # a count, not a time, so that every machine shows the same case


def explain(
    first: TestRun, runs: Sequence[TestRun], found: Diagnosis, code: Runner, question: Question
) -> tuple[Feedback, FailedCase | None]:
    """The message for the failing test `first`, and the case of `runs` that it shows."""
    failure = first.tally.failure
    assert failure
    message = Feedback(case="", reason=failure.reason, lines=failure.lines)
    if shown := _choose(first, runs, found):
        if isinstance(shown.failure, Halted):
            code.close()  # the case would only stop it again
        elif code.renew():
            shown = shrink(shown, code)
        message = _describe(shown, code, question)
    suspects = tuple(each.mistake for each in found.suspects)
    return replace(message, earlier=found.earlier, suspects=suspects), shown


def _choose(first: TestRun, runs: Sequence[TestRun], found: Diagnosis) -> FailedCase | None:
    """With two bugs at once, the case shown must be one that the hint is about."""
    alike, hinted = [], []
    for run in () if first.outcome in NOT_RUN else runs:
        tokens = [each.patterns.get(run.test.number, "").split() for each in found.suspects]
        for failed in run.tally.failed:
            if failed.failure.outcome == first.outcome:
                alike.append(failed)
                if any(its[failed.place] in (failed.token, UNKNOWN) for its in tokens if its):
                    hinted.append(failed)
    return min(hinted or alike, key=lambda each: each.case.size, default=None)


def shrink(failed: FailedCase, code: Runner) -> FailedCase:
    tries = 0
    while True:
        for case, expected in failed.case.smaller(failed.expected):
            tries += 1
            verdict = attempt(case, code, expected)
            if isinstance(verdict, Halted) or tries > _SHRINK_TRIES:
                return failed
            if isinstance(verdict, Failure) and verdict.outcome == failed.failure.outcome:
                failed = FailedCase(case, expected, verdict)
                break
        else:
            return failed


def _describe(failed: FailedCase, code: Runner, question: Question) -> Feedback:
    printed = ""
    if code.has_printed:
        code.take_prints()
        attempt(failed.case, code, failed.expected)
        printed = code.take_prints()
    explanation = Explanation()
    with suppress(Failure):
        explanation = failed.case.explain(code, failed.expected)
    imports = f"from {question.file.removesuffix('.py')} import {', '.join(question.functions)}\n"
    return Feedback(
        case=failed.case.title,
        reason=failed.failure.reason,
        drawing=explanation.drawing,
        svg=explanation.svg,
        details=explanation.details,
        reproduce=explanation.reproduce and imports + explanation.reproduce,
        printed=printed,
        size=failed.case.size,
        lines=failed.failure.lines,
    )


def walk_through(cases: list[tuple[Case, Any]], code: Runner, most: int) -> list[Walkthrough]:
    found: list[Walkthrough] = []
    for case, expected in cases:
        with suppress(Failure):
            if len(found) < most and (walkthrough := case.walkthrough(code, expected)):
                found.append(walkthrough)
    return found
