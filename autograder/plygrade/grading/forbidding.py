"""`forbid:`. A question whose code uses a forbidden name earns nothing, and is told where."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from plygrade.grading.patterns import token
from plygrade.grading.trials import Tally, TestRun
from plygrade.model.cases import Case
from plygrade.model.code import Failure, Halted
from plygrade.model.settings import Question
from plygrade.model.steps import Steps
from plygrade.worker.errors import FORBIDDEN, forbidden_text


def check_source(question: Question, folder: Path, cases: Sequence[Case]) -> None:
    """Raises `Halted` at the first forbidden module or built-in. The worker notices methods."""
    if not question.forbid:
        return
    from plygrade.grading.uses import Uses

    try:
        uses = Uses(folder, question.forbid).of(
            question.file, question.functions, _methods(question, cases)
        )
    except (RecursionError, MemoryError):
        raise Halted("error", "Your code is nested too deeply to be checked.") from None
    for use in uses:
        # Modules such as heapq have a twin in C, whose name starts with an underscore.
        dotted = f"{use.name.removeprefix('builtins.').removeprefix('_')}."
        for name in question.forbid:
            if any(each.startswith(f"{name}.") for each in (dotted, f"{use.name}.")):
                frames = [(use.file, use.line, "")]
                text = forbidden_text(name, frames, str(folder))
                raise Halted("wrong", text, name, frames, FORBIDDEN)


def _methods(question: Question, cases: Sequence[Case]) -> set[str] | None:
    """Those that the cases call, or None if they may call any."""
    if question.is_program:
        return set()
    if not cases or not all(isinstance(case, Steps) for case in cases):
        return None
    steps = [case for case in cases if isinstance(case, Steps)]
    return {name for case in steps for name in (*case.view, *(c.function for c in case.calls))}


def breach(runs: Iterable[TestRun]) -> Failure | None:
    """Its signature stands for the forbidden name, so that a listed mistake can be recognised."""
    for run in runs:
        if run.tally.halt and run.tally.halt.exception == FORBIDDEN:
            return run.tally.halt
        for failed in run.tally.failed:
            if (found := failed.failure).exception == FORBIDDEN:
                return Halted("wrong", found.reason, failed.token, found.frames, FORBIDDEN)
    return None


def forfeited(run: TestRun, failure: Failure) -> TestRun:
    cases = run.tally.cases
    return replace(run, tally=Tally(cases, tokens=[token(failure)] * cases, halt=failure))
