"""One question's tests of one release, taken through the stages: run, score, diagnose, explain."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from plygrade.grading import forbidding, running, scoring
from plygrade.grading.key import KeyedTest
from plygrade.grading.kit import Kit
from plygrade.grading.trials import FailedCase, TestRun
from plygrade.model.results import TestResult, Walkthrough
from plygrade.model.settings import Question
from plygrade.sandbox.runner import Runner

_WALKTHROUGHS = 2


@dataclass(frozen=True)
class Options:
    feedback: bool = True
    walkthroughs: bool = False
    fail_fast: bool = False  # stop at the first failed case, to learn only whether there is one
    suspect_lines: bool = False  # search for the lines to look at, which takes a few seconds


@dataclass
class Record:
    """What has been found about one submission so far."""

    runs: list[TestRun] = field(default_factory=list)
    results: dict[str, TestResult] = field(default_factory=dict)  # by test number
    faults: list[str] = field(default_factory=list)
    columns: dict[str, float | str] = field(default_factory=dict)
    walkthroughs: dict[str, list[Walkthrough]] = field(default_factory=dict)
    work_on_suspects: int = 0

    def of(self, question: str) -> list[TestRun]:
        return [run for run in self.runs if run.test.question == question]

    def failed(self, question: str) -> list[TestRun]:
        return [run for run in self.of(question) if run.outcome != "passed"]


class QuestionRun:
    """Only this class writes to the record. Each stage takes data and gives data.

    The stages after scoring are imported late, so that a correct submission does not wait for them.
    """

    def __init__(
        self, kit: Kit, question: Question, code: Runner, record: Record, options: Options
    ) -> None:
        self.kit, self.question, self.code = kit, question, code
        self.record, self.options = record, options
        self.runs: list[TestRun] = []
        self._is_named = False  # whether a known mistake explains every failure

    def run(self, tests: Sequence[KeyedTest]) -> None:
        try:
            for test in tests:
                self._run(test)
                if self.options.fail_fast and self.runs[-1].outcome != "passed":
                    return
        finally:  # a grader that is told to stop keeps what it has found
            self._score()
        try:
            failed = [run for run in self.runs if run.outcome != "passed"]
            shown = self._give_feedback(failed) if failed and self.options.feedback else None
            if self.options.walkthroughs:
                self._walk_through(shown)
            if failed and self.options.feedback and self.options.suspect_lines:
                self._point_at_lines(failed[0].test)
        except Exception:  # help that fails must not change a score
            self.record.faults.append(f"Feedback on {self.question.id}:\n{traceback.format_exc()}")

    def _run(self, test: KeyedTest) -> None:
        record, question = self.record, self.question
        before = record.of(question.id)
        run = running.run_test(self.kit, test, self.code, before, self.options.fail_fast)
        self.runs.append(run)
        record.runs.append(run)
        record.faults += run.faults
        if breach := forbidding.breach([run]):  # the tests of this release that passed lose too
            self.runs[:] = [forbidding.forfeited(each, breach) for each in self.runs]
            record.runs[-len(self.runs) :] = self.runs
        record.columns.update(self.runs[-1].tally.columns)

    def _score(self) -> None:
        results = scoring.score(self.record.of(self.question.id), self.question)
        for result in results[len(results) - len(self.runs) :]:
            self.record.results[result.number] = result

    def _give_feedback(self, failed: list[TestRun]) -> FailedCase | None:
        """Put the question's one message on its first failing test. Gives the case shown."""
        from plygrade.grading import diagnosis, feedback

        first, results = failed[0], self.record.results
        found = diagnosis.diagnose(self.kit, first, self.record.runs, self.code.files)
        self._is_named = bool(found.suspects) and found.explains_all
        message, shown = feedback.explain(first, self.runs, found, self.code, self.question)
        results[first.test.number] = replace(results[first.test.number], feedback=message)
        for run in failed if message.mistakes else ():
            if run.outcome in ("wrong", "error"):
                number = run.test.number
                results[number] = replace(results[number], mistake=message.mistakes[0].id)
        return shown

    def _point_at_lines(self, first: KeyedTest) -> None:
        record, result = self.record, self.record.results[first.number]
        message = result.feedback
        is_first = record.failed(self.question.id)[0].test is first
        is_wanted = self.kit.settings.suspect_lines and first.visibility == "visible" and is_first
        if not (is_wanted and message) or message.earlier:
            return
        from plygrade.grading import suspects

        seen = [run for run in record.runs if run.test.visibility == "visible"]
        found, spent = suspects.find(
            self.kit, self.question, seen, self.code, record.work_on_suspects, self._is_named
        )
        record.work_on_suspects += spent
        lines = tuple((each.file, each.line) for each in found) or message.lines
        message = replace(message, suspect_lines=found, lines=lines)
        record.results[first.number] = replace(result, feedback=message)

    def _walk_through(self, shown: FailedCase | None) -> None:
        from plygrade.grading import feedback

        if not self.code.renew():
            return
        found = self.record.walkthroughs.setdefault(self.question.id, [])
        if shown:
            found += feedback.walk_through([(shown.case, shown.expected)], self.code, 1)
        public = [case for run in self.runs if run.test.public for case in run.cases]
        found += feedback.walk_through(public, self.code, _WALKTHROUGHS)
        found[:] = dict.fromkeys(found)
