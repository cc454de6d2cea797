"""The one grading loop. The pytest plugin, the bundle and the commands all drive it."""

from __future__ import annotations

import math
import time
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from plygrade.grading.hosts import Host, SandboxHost
from plygrade.grading.key import KeyedTest
from plygrade.grading.kit import Kit
from plygrade.grading.question_run import Options, QuestionRun, Record
from plygrade.grading.scoring import not_run
from plygrade.model.results import Column, Report
from plygrade.model.settings import Question

Questions = Collection[str] | None  # their ids; None is all of them


class Grader:
    """Grades one submission. It holds what it has found, so there is a report at any moment."""

    def __init__(self, kit: Kit, options: Options | None = None) -> None:
        self.kit, self.options = kit, options or Options()
        self.record = Record()
        self._host: Host | None = None
        self._notes: tuple[str, ...] = ()
        self._began = time.monotonic()

    def grade(
        self, host: Host, questions: Questions = None, progress: Callable[[], None] = lambda: None
    ) -> None:
        """Run the tests of `questions` that have not run yet."""
        self._host, self._notes = host, host.notes()
        for question, tests in self._waiting(questions):
            with closing(host.runner(question)) as code:
                QuestionRun(self.kit, question, code, self.record, self.options).run(tests)
            if tests[0].visibility == "visible":  # notes are shown at once
                self._notes = host.notes()
            progress()
            if self.options.fail_fast and self.record.failed(question.id):
                return

    def run(
        self,
        submission: Path,
        conceal: Iterable[Path] = (),
        progress: Callable[[], None] = lambda: None,
        questions: Questions = None,
    ) -> Report:
        """Grade in a sandbox. This gives a report even if the grader itself fails."""
        try:
            with SandboxHost(self.kit, submission, conceal) as host:
                self.grade(host, questions, progress)
        except Exception:
            self.record.faults.append(traceback.format_exc())
        return self.report(questions)

    def report(self, questions: Questions = None) -> Report:
        """Tests that have not run count as the grader's fault."""
        settings, record = self.kit.settings, self.record
        tests = (
            record.results.get(test.number) or not_run(test, settings.question(test.question))
            for test in self._tests(questions)
        )
        columns = (
            Column(name, value, order)
            for name, order in settings.leaderboard.items()
            if isinstance(value := record.columns.get(name, math.nan), str) or math.isfinite(value)
        )
        return Report(
            assignment=settings.name,
            title=settings.title,
            tests=tuple(tests),
            titles={each.id: each.title for each in settings.questions},
            pending=self._pending(questions),
            manual={each.id: each.points for each in settings.questions if each.manual},
            notes=self._notes,
            staff_notes=tuple(record.faults),
            guards_off=self._host.guards_off() if self._host else (),
            leaderboard=tuple(columns),
            walkthroughs={name: tuple(each) for name, each in record.walkthroughs.items() if each},
            seconds=round(time.monotonic() - self._began, 2),
        )

    def _tests(self, questions: Questions) -> list[KeyedTest]:
        return [t for t in self.kit.key.entries if questions is None or t.question in questions]

    def _waiting(self, questions: Questions) -> list[tuple[Question, list[KeyedTest]]]:
        """The tests still to run, grouped by release and then by question."""
        grouped: dict[tuple[tuple[bool, int], str], list[KeyedTest]] = {}
        for test in sorted(self._tests(questions), key=lambda each: each.release):
            if test.number not in self.record.results:
                grouped.setdefault((test.release, test.question), []).append(test)
        return [(self.kit.settings.question(name), group) for (_, name), group in grouped.items()]

    def _pending(self, questions: Questions) -> dict[str, float]:
        """The hidden points that this kit cannot test, by question."""
        entries = self.kit.key.entries
        tested = {test.question for test in entries if not test.public}
        shown = {test.question for test in self._tests(questions)}
        whole = shown == {test.question for test in entries}
        return {
            each.id: each.hidden_points
            for each in self.kit.settings.tested
            if each.id not in tested and (each.id in shown or (whole and not each.extra_credit))
        }


def grade(
    kit: Kit,
    submission: Path,
    *,
    conceal: Sequence[Path] = (),
    walkthroughs: bool = False,
    questions: Questions = None,
    progress: Callable[[], None] = lambda: None,
    suspect_lines: bool = False,
) -> Report:
    """Grade a folder, zip or file on the kit's tests. Workers cannot read `conceal`.

    What `questions` build on is run too, because it may be the cause of a failure.
    """
    grader = Grader(kit, Options(walkthroughs=walkthroughs, suspect_lines=suspect_lines))
    needed = None if questions is None else kit.settings.with_prerequisites(questions)
    grader.run(submission, conceal, progress, needed)
    return grader.report(questions)
