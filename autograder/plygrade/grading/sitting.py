"""A sitting: one question's tests of one stage, in one worker."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from plygrade.grading import diagnosis, feedback, suites
from plygrade.grading.key import Entry
from plygrade.grading.kit import Kit
from plygrade.grading.trials import Loss, Tally, run_cases
from plygrade.model.cases import Case
from plygrade.model.code import Failure
from plygrade.model.results import Feedback, Outcome, TestResult, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.budget import Halted
from plygrade.sandbox.runner import Runner
from plygrade.worker.plain import from_json

FAULT = (
    "The grader itself failed here. This is not your doing: tell the course staff, "
    "who can see the details and grade it again."
)
_CUT_SHORT = "Not run, because this question had already timed out twice."
_SHARE_AFTER_TIMEOUT = 0.2  # still twice what a plain solution needs
_WALKTHROUGHS = 2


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
        self._losses: list[Loss] = []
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
        if tally.smallest:
            self._losses.append(tally.smallest)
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
        [test] = [
            each
            for each in self.kit.tests(entry.public)
            if (each.question, each.title) == (entry.question, entry.title)
        ]
        generated = suites.generate(test, "" if entry.public else self.kit.settings.seed)
        cases = list(zip(generated, map(from_json, entry.answers), strict=True))
        if entry.public:
            self._public_cases += cases
        return cases

    def _help(self, failed: list[int]) -> None:
        results = self.record.results
        shown: list[tuple[Case, Any]] = []
        if failed and self.options.feedback:
            lead = results[failed[0]]
            message, shown = self._lead_message(lead)
            message = self._diagnosed(message, lead.outcome)
            results[failed[0]] = replace(lead, feedback=message)
            if len(message.suspects) == 1:
                for index in failed:
                    if results[index].outcome in ("wrong", "error"):
                        results[index] = replace(results[index], mistake=message.suspects[0].id)
        if self.options.walkthroughs and self.code.renew():
            found = self.record.walkthroughs.setdefault(self.question.id, [])
            found += feedback.walk_through(shown, self.code, 1)
            found += feedback.walk_through(self._public_cases, self.code, _WALKTHROUGHS)
            found[:] = dict.fromkeys(found)

    def _lead_message(self, lead: TestResult) -> tuple[Feedback, list[tuple[Case, Any]]]:
        alike = [loss for loss in self._losses if loss.failure.outcome == lead.outcome]
        if not alike or lead.outcome in ("not_implemented", "missing"):
            return Feedback(case="", reason=lead.message), []
        loss = min(alike, key=lambda each: each.case.size)
        if isinstance(loss.failure, Halted):
            self.code.close()  # the case would only stop it again
        elif self.code.renew():
            loss = feedback.shrink(loss, self.code)
        return feedback.explain(loss, self.code, self.question), [(loss.case, loss.expected)]

    def _diagnosed(self, message: Feedback, outcome: Outcome) -> Feedback:
        if outcome in ("missing", "grader_fault"):
            return message
        earlier = next((each for each in self.question.builds_on if self.record.failed(each)), "")
        if outcome == "not_implemented":
            # Only if it is the earlier question's stub that was reached.
            names = self.kit.settings.question(earlier).functions if earlier else ()
            reached = message.reason.partition("()")[0] in names
            return replace(message, earlier=earlier if reached else "")
        mine = [each for each in self.record.results if each.question == self.question.id]
        known = [each for each in self.kit.key.mistakes if each.question == self.question.id]
        # An earlier question's bug can pass for a mistake of this one.
        fits = diagnosis.suspects({r.number: r.pattern for r in mine}, known, exact=bool(earlier))
        return replace(message, earlier=earlier, suspects=fits)
