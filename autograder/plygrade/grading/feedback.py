"""Turning a lost case into help: shrink it, run it once more, and have it explain itself."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from plygrade.grading.trials import Loss, attempt
from plygrade.model.cases import Case, Explanation
from plygrade.model.code import Failure
from plygrade.model.results import Feedback, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.budget import Halted
from plygrade.sandbox.runner import Runner

_SHRINK_TRIES = 300  # a count, not a time, so that every machine shows the same case


def shrink(loss: Loss, code: Runner) -> Loss:
    tries = 0
    while True:
        for case, expected in loss.case.smaller(loss.expected):
            tries += 1
            verdict = attempt(case, code, expected)
            if isinstance(verdict, Halted) or tries > _SHRINK_TRIES:
                return loss
            if isinstance(verdict, Failure) and verdict.outcome == loss.failure.outcome:
                loss = Loss(case, expected, verdict)
                break
        else:
            return loss


def explain(loss: Loss, code: Runner, question: Question) -> Feedback:
    printed = ""
    if code.has_printed:
        code.take_prints()
        attempt(loss.case, code, loss.expected)
        printed = code.take_prints()
    explanation = Explanation()
    with suppress(Failure):
        explanation = loss.case.explain(code, loss.expected)
    imports = f"from {question.file.removesuffix('.py')} import {', '.join(question.functions)}\n"
    return Feedback(
        case=loss.case.title,
        reason=loss.failure.reason,
        drawing=explanation.drawing,
        svg=explanation.svg,
        details=explanation.details,
        reproduce=explanation.reproduce and imports + explanation.reproduce,
        printed=printed,
        size=loss.case.size,
    )


def walk_through(cases: list[tuple[Case, Any]], code: Runner, most: int) -> list[Walkthrough]:
    found: list[Walkthrough] = []
    for case, expected in cases:
        with suppress(Failure):
            if len(found) < most and (walkthrough := case.walkthrough(code, expected)):
                found.append(walkthrough)
    return found
