"""A sitting: one question's tests of one stage, in one worker."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from plygrade.grading import diagnosis, feedback
from plygrade.grading.key import Entry, KnownMistake
from plygrade.grading.kit import Kit
from plygrade.grading.trials import Loss, Tally, run_cases
from plygrade.model.cases import Case
from plygrade.model.code import Failure
from plygrade.model.results import Feedback, Outcome, TestResult, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.budget import Halted
from plygrade.sandbox.runner import Runner

FAULT = (
    "The grader itself failed here. This is not your doing: tell the course staff, "
    "who can see the details and grade it again."
)
_CUT_SHORT = "Not run, because this question had already timed out twice."
_SHARE_AFTER_TIMEOUT = 0.2  # still twice what a plain solution needs
_WALKTHROUGHS = 2
_DIAGNOSED = ("wrong", "error")
_NOT_RUN = ("not_implemented", "missing", "grader_fault")


@dataclass(frozen=True)
class Options:
    feedback: bool = True
    walkthroughs: bool = False
    hasty: bool = False  # stop at the first loss; for telling only whether there is one


@dataclass
class Record:
    """What the sittings of one submission have found so far."""

    results: list[TestResult] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    columns: dict[str, float] = field(default_factory=dict)
    walkthroughs: dict[str, list[Walkthrough]] = field(default_factory=dict)

    def failed(self, question: str) -> list[TestResult]:
        return [r for r in self.results if r.question == question and r.outcome != "passed"]


def result_for(
    entry: Entry, question: Question, outcome: Outcome, message: str = "", **facts: Any
) -> TestResult:
    return TestResult(
        question=entry.question,
        number=entry.number,
        title=entry.title,
        public=entry.public,
        visibility=entry.visibility,
        points=entry.points,
        outcome=outcome,
        cases=len(entry.answers),
        message=message,
        extra_credit=question.extra_credit,
        **{"score": 0.0, **facts},
    )


class Sitting:
    def __init__(
        self, kit: Kit, question: Question, code: Runner, record: Record, options: Options
    ) -> None:
        self.kit, self.question, self.code = kit, question, code
        self.record, self.options = record, options
        self._losses: dict[str, list[Loss]] = {}  # by test number
        self._public_cases: list[tuple[Case, Any]] = []

    def run(self, entries: Sequence[Entry]) -> None:
        results = self.record.results
        start = len(results)
        for entry in entries:
            results.append(self._test(entry))
            if self.options.hasty and results[-1].outcome != "passed":
                return
        try:
            self._help([i for i in range(start, len(results)) if results[i].outcome != "passed"])
        except Exception:  # help that fails must not change a score
            self.record.faults.append(f"Feedback on {self.question.id}:\n{traceback.format_exc()}")

    def _test(self, entry: Entry) -> TestResult:
        tally = Tally(len(entry.answers))
        used = 0.0
        try:
            self._begin()
            before = self.code.cpu_seconds()
            run_cases(tally, self._cases(entry), self.code, self.options.hasty)
            used = max(0.0, self.code.cpu_seconds() - before)
        except Halted as halt:
            tally.halt = halt
        except Exception:
            self.record.faults.append(f"Test {entry.number}:\n{traceback.format_exc()}")
            tally.halt = Failure("grader_fault", FAULT)
        self.record.columns.update(tally.columns)
        self._losses[entry.number] = tally.losses
        failure = tally.failure
        return result_for(
            entry,
            self.question,
            failure.outcome if failure else "passed",
            failure.reason if failure else "",
            score=tally.score(entry.points),
            passed=tally.passed,
            cpu_seconds=round(used, 3),
            printed=self.code.take_prints(),
            pattern=tally.pattern if failure else (diagnosis.PASSED,) * tally.cases,
        )

    def _begin(self) -> None:
        timeouts = sum(each.outcome == "timeout" for each in self.record.failed(self.question.id))
        if timeouts >= 2:
            raise Halted("timeout", _CUT_SHORT)
        self.code.begin(_SHARE_AFTER_TIMEOUT if timeouts else 1.0)

    def _cases(self, entry: Entry) -> list[tuple[Case, Any]]:
        cases = self.kit.cases(entry)
        if entry.public:
            self._public_cases += cases
        return cases

    def _help(self, failed: list[int]) -> None:
        shown = self._lead(failed) if failed and self.options.feedback else None
        if self.options.walkthroughs and self.code.renew():
            found = self.record.walkthroughs.setdefault(self.question.id, [])
            if shown:
                found += feedback.walk_through([(shown.case, shown.expected)], self.code, 1)
            found += feedback.walk_through(self._public_cases, self.code, _WALKTHROUGHS)
            found[:] = dict.fromkeys(found)

    def _lead(self, failed: list[int]) -> Loss | None:
        """Put the question's one message on its first failing test. Gives the case shown."""
        results = self.record.results
        first = results[failed[0]]
        earlier = self._earlier(first)
        suspects = self._suspects(first.outcome, exact=bool(earlier))
        loss = self._smallest(first.outcome, suspects)
        message = Feedback(case="", reason=first.message)
        if loss:
            if isinstance(loss.failure, Halted):
                self.code.close()  # the case would only stop it again
            elif self.code.renew():
                loss = feedback.shrink(loss, self.code)
            message = feedback.explain(loss, self.code, self.question)
        message = replace(message, earlier=earlier, suspects=tuple(s.mistake for s in suspects))
        results[failed[0]] = replace(first, feedback=message)
        for index in failed if len(suspects) == 1 else ():
            if results[index].outcome in _DIAGNOSED:
                results[index] = replace(results[index], mistake=suspects[0].mistake.id)
        return loss

    def _earlier(self, first: TestResult) -> str:
        """A question that this one builds on, whose failure could be the cause of `first`."""
        for name in self.question.builds_on:
            outcomes = {each.outcome for each in self.record.failed(name)}
            if first.outcome == "not_implemented":
                stub = first.message.partition("()")[0]
                if outcomes and stub in self.kit.settings.question(name).functions:
                    return name
            # Had it called an unwritten function, it would have failed as not implemented.
            elif first.outcome not in _NOT_RUN and outcomes - set(_NOT_RUN):
                return name
        return ""

    def _suspects(self, outcome: Outcome, exact: bool) -> list[KnownMistake]:
        """`exact` is for when an earlier question's bug could pass for a mistake of this one."""
        if outcome in _NOT_RUN:
            return []
        name = self.question.id
        patterns = {r.number: r.pattern for r in self.record.results if r.question == name}
        known = [each for each in self.kit.key.mistakes if each.question == name]
        fitting = diagnosis.suspects(patterns, known, exact)
        return [each for each in known if each.mistake in fitting]

    def _smallest(self, outcome: Outcome, suspects: list[KnownMistake]) -> Loss | None:
        """With two bugs at once, the case shown must be one that the hint is about."""
        alike, hinted = [], []
        for number, losses in {} if outcome in _NOT_RUN else self._losses.items():
            tokens = [each.patterns.get(number, "").split() for each in suspects]
            for loss in (each for each in losses if each.failure.outcome == outcome):
                alike.append(loss)
                own = (loss.token, diagnosis.UNKNOWN)
                if any(its[loss.place] in own for its in tokens if its):
                    hinted.append(loss)
        return min(hinted or alike, key=lambda each: each.case.size, default=None)
