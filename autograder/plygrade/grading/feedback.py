"""The fourth stage: choose a failed case, shrink it, and have it explain itself."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from plygrade.grading import leftovers
from plygrade.grading.diagnosis import Diagnosis
from plygrade.grading.oddities import NOTHING_RETURNED
from plygrade.grading.trials import NOT_RUN, FailedCase, TestRun, attempt, failed_case
from plygrade.model.cases import Case, Explanation
from plygrade.model.code import Failure, Halted
from plygrade.model.results import Feedback, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.runner import Runner
from plygrade.worker.cells import is_notebook

_SHRINK_TRIES = 300  # a count, not a time, so that every machine shows the same case
_WHERE_STATE_HIDES = (
    "Look for a global variable, a cache, a variable of a class that its objects share, "
    "or a default argument such as `visited=set()`, which Python makes only once."
)
_STATE_KEPT = (
    "Your code keeps state between calls. This case passes when it is the first call, and fails "
    f"after another call. {_WHERE_STATE_HIDES}"
)
_PASSES_ALONE = (
    "This case failed after other cases, but passed when it was run alone. Your code keeps state "
    f"between calls, or its answer depends on chance. {_WHERE_STATE_HIDES}"
)
_PRINTED = (
    "Your function printed something and returned None. The tests see only what it returns. "
    "Did you write `print` in place of `return`?"
)


def explain(
    first: TestRun, runs: Sequence[TestRun], found: Diagnosis, code: Runner, question: Question
) -> tuple[Feedback, FailedCase | None]:
    """The message for the failing test `first`, and the case of `runs` that it shows."""
    failure = first.tally.failure
    assert failure
    message = Feedback(case="", reason=failure.reason, lines=failure.lines)
    if shown := _choose(first, runs, found):
        replay = leftovers.Replay(shown)
        if isinstance(shown.failure, Halted):
            code.close()  # the case would only stop it again
        elif code.renew() or code.restart():
            before = _before(shown, runs)
            # The key cannot say which bug fails a case that shrinking makes up.
            shown = shrink(shown, code) if found.explains_all else shown
            replay = leftovers.replay(shown, before, code)
        message, shown = _describe(replay, code, question), replay.failed
    return replace(message, **_causes(found, message, shown)), shown


def _causes(found: Diagnosis, message: Feedback, shown: FailedCase | None) -> dict[str, Any]:
    # None fits many mistakes. The right answer on the screen rules out those that print nothing.
    if _prints_the_answer(shown, message) and not any(each.prints for each in found.suspects):
        found = Diagnosis(earlier=found.earlier, oddity=NOTHING_RETURNED)
    printed = found.oddity == NOTHING_RETURNED and message.printed.strip()
    return {
        "earlier": found.earlier,
        "suspects": tuple(each.mistake for each in found.suspects),
        "together": found.together,
        "observation": message.observation or (_PRINTED if printed else found.observation),
    }


def _prints_the_answer(shown: FailedCase | None, message: Feedback) -> bool:
    if not (shown and shown.answers and NOTHING_RETURNED in shown.oddities):
        return False
    _, right = shown.answers
    return right in message.printed.splitlines()


def _choose(first: TestRun, runs: Sequence[TestRun], found: Diagnosis) -> FailedCase | None:
    """The smallest case that the hint is about, or else that fails as `first` does."""
    if first.outcome in NOT_RUN:
        return None
    if isinstance(first.tally.halt, Halted) and not found.suspects:
        return first.tally.smallest
    failed = [(run.test.number, each) for run in runs for each in run.tally.failed]
    alike = [each for _, each in failed if each.failure.outcome == first.outcome]
    hinted = [each for number, each in failed if found.is_about(number, each)]
    stopped = [each for each in first.tally.failed if each.failure is first.tally.halt]
    candidates = [each for each in hinted if not isinstance(each.failure, Halted)]
    return min(candidates or stopped or alike, key=lambda each: each.size, default=None)


def _before(shown: FailedCase, runs: Sequence[TestRun]) -> list[leftovers.Answered]:
    cases = [each for run in runs for each in run.cases]
    return cases[: next(place for place, each in enumerate(cases) if each[0] is shown.case)]


def shrink(failed: FailedCase, code: Runner) -> FailedCase:
    """A smaller case that fails in the same way."""
    tries = 0
    while True:
        for case, expected in failed.case.smaller(failed.expected):
            tries += 1
            verdict = attempt(case, code, expected)
            if isinstance(verdict, Halted) or tries > _SHRINK_TRIES:
                return failed
            smaller = failed_case(case, expected, verdict) if isinstance(verdict, Failure) else None
            if smaller and smaller.kind == failed.kind:
                failed = smaller
                break
        else:
            return failed


def _describe(replay: leftovers.Replay, code: Runner, question: Question) -> Feedback:
    failed, printed = replay.failed, ""
    if code.has_printed:
        code.take_prints()
        attempt(failed.case, code, failed.expected)
        printed = code.take_prints()
    explanation = _explanation(replay, code)
    lines = explanation.reproduce
    if replay.after and lines:
        first = _ask(*replay.after, code).reproduce.strip("\n")
        lines = first and f"{first}\n\n# The second call fails, because of the first.\n{lines}"
    imports = f"from {question.file.removesuffix('.py')} import {', '.join(question.functions)}\n"
    if is_notebook(str(code.files / question.file)):
        imports = "# Run this in a new cell of your notebook.\n"
    return Feedback(
        case=failed.case.title,
        reason=failed.failure.reason,
        drawing=explanation.drawing,
        svg=explanation.svg,
        details=explanation.details,
        reproduce=lines and (imports if question.functions else "") + lines,
        printed=printed,
        size=failed.case.size,
        lines=failed.failure.lines,
        answers=failed.answers,
        observation="" if replay.fails_alone else _STATE_KEPT if replay.after else _PASSES_ALONE,
    )


def _explanation(replay: leftovers.Replay, code: Runner) -> Explanation:
    """It may run the code again, and must then show the same numbers as the reason does."""
    failed = replay.failed
    if failed.failure.explain:
        explanation: Explanation = failed.failure.explain()
        repeats = True
    else:
        repeats = _repeats(failed, code) or _can_be_repeated(replay, code)
        explanation = _ask(failed.case, failed.expected, code)
    if not (replay.fails_alone or replay.after):
        explanation = replace(explanation, reproduce="")  # the lines would show no failure
    return explanation if repeats else replace(explanation, details="")


def _repeats(failed: FailedCase, code: Runner) -> bool:
    if isinstance(failed.failure, Halted):
        return True
    again = attempt(failed.case, code, failed.expected)
    if isinstance(again, Halted):  # too slow to try again, so there will be no second run
        return True
    return isinstance(again, Failure) and again.reason == failed.failure.reason


def _can_be_repeated(replay: leftovers.Replay, code: Runner) -> bool:
    """Whether a fresh worker fails in the same words. If so, it is left ready to do that again."""
    fails = leftovers.start_again(replay, code) and _repeats(replay.failed, code)
    return fails and leftovers.start_again(replay, code)


def _ask(case: Case, expected: Any, code: Runner) -> Explanation:
    with suppress(Failure):
        return case.explain(code, expected)
    return Explanation()


def walk_through(cases: list[tuple[Case, Any]], code: Runner, most: int) -> list[Walkthrough]:
    found: list[Walkthrough] = []
    for case, expected in cases:
        with suppress(Failure):
            if len(found) < most and (walkthrough := case.walkthrough(code, expected)):
                found.append(walkthrough)
    return found
