"""Finding out whether a case fails only because of state that an earlier call left behind."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from plygrade.grading.trials import FailedCase, attempt
from plygrade.model.cases import Case
from plygrade.model.code import Failure, Halted
from plygrade.sandbox.runner import Runner

Answered = tuple[Case, Any]  # a case and its expected answer

_MOST_TRIED = 5  # each costs a new worker


@dataclass(frozen=True)
class Replay:
    """A failed case, and what it takes to make it fail in a fresh worker."""

    failed: FailedCase
    fails_alone: bool = True
    after: Answered | None = None  # the one case to run first, if such a case was found


def replay(failed: FailedCase, others: Sequence[Answered], code: Runner) -> Replay:
    """`others` are the cases that ran before it."""
    if not code.restart():
        return Replay(failed)
    if again := _fails(failed, None, code):
        return Replay(again)
    smallest = sorted(others, key=lambda each: each[0].size)
    alike = failed.case.lookalikes(failed.expected)
    tried = [*alike, (failed.case, failed.expected), *smallest[:2], *others[:-3:-1]]
    for first in list({id(each[0]): each for each in tried}.values())[:_MOST_TRIED]:
        if code.restart() and (again := _fails(failed, first, code)):
            # Code that draws its own random numbers could do all of that by chance.
            repeated = code.restart() and _fails(failed, first, code)
            if repeated and repeated.failure.reason == again.failure.reason:
                return Replay(again, fails_alone=False, after=first)
            break
    return Replay(failed, fails_alone=False)


def start_again(found: Replay, code: Runner) -> bool:
    """Put the code in the state in which the case failed."""
    if not code.restart():
        return False
    if found.after:
        attempt(found.after[0], code, found.after[1])
    return True


def _fails(failed: FailedCase, first: Answered | None, code: Runner) -> FailedCase | None:
    if first:
        attempt(first[0], code, first[1])
    verdict = attempt(failed.case, code, failed.expected)
    if isinstance(verdict, Halted):
        return None if first else failed
    return replace(failed, failure=verdict) if isinstance(verdict, Failure) else None
