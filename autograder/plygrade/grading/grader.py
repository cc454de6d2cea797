"""Grading one submission, stage by stage."""

from __future__ import annotations

import math
import time
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from plygrade.grading.key import Entry
from plygrade.grading.kit import Kit
from plygrade.grading.sitting import FAULT, Options, Record, Sitting, result_for
from plygrade.model.results import Column, Report
from plygrade.model.settings import Question
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.budget import Halted
from plygrade.sandbox.remote import RemoteRunner
from plygrade.sandbox.runner import Runner
from plygrade.uploads import Upload, prepare

# What a starter holds beside the stubs and the given files.
STARTER_NAMES = (
    *("plylab", "checks", "conftest.py", "test_public.py", "pytest.ini"),
    *("requirements.txt", "handout.html", "README.md"),
)


def prepare_upload(kit: Kit, submission: Path, into: Path, local: bool = False) -> Upload:
    """Write the files that the kit grades, and their helpers, to `into`."""
    settings = kit.settings
    wanted = {
        file: [name for q in settings.questions if q.file == file for name in q.functions]
        for file in settings.files
    }
    provided = (*STARTER_NAMES, *settings.given)
    return prepare(submission, into, wanted=wanted, stubs=kit.stubs, provided=provided, local=local)


class Grader:
    """Holds what has been found so far, so that there is a report at any moment."""

    def __init__(
        self, kit: Kit, options: Options, questions: Collection[str] | None = None
    ) -> None:
        self.kit, self.options = kit, options
        self.entries = [e for e in kit.key.entries if questions is None or e.question in questions]
        self.record = Record()
        self.notes: tuple[str, ...] = ()
        self.guards_off: tuple[str, ...] = ()
        self._began = time.monotonic()

    def admit(self, submission: Path, box: Sandbox, local: bool = False) -> None:
        """Find the submission's files and put them in the sandbox."""
        self.kit.compile()
        upload = prepare_upload(self.kit, submission, box.upload, local)
        self.notes = upload.notes
        box.unusable.update({file: Halted("missing", why) for file, why in upload.problems.items()})

    def sittings(self) -> list[tuple[Question, list[Entry]]]:
        grouped: dict[tuple[tuple[bool, int], str], list[Entry]] = {}
        for entry in sorted(self.entries, key=lambda each: each.stage):
            grouped.setdefault((entry.stage, entry.question), []).append(entry)
        return [(self.kit.settings.question(name), group) for (_, name), group in grouped.items()]

    def sit(self, question: Question, entries: Sequence[Entry], code: Runner) -> None:
        kind = Sitting
        if question.unittest:
            from plygrade.grading.unittests import UnittestSitting

            kind = UnittestSitting
        try:
            kind(self.kit, question, code, self.record, self.options).run(entries)
        finally:
            code.close()

    def report(self) -> Report:
        """Tests that have not run count as the grader's fault."""
        settings, record = self.kit.settings, self.record
        done = {result.number: result for result in record.results}
        tests = (
            done.get(entry.number)
            or result_for(entry, settings.question(entry.question), "grader_fault", FAULT)
            for entry in self.entries
        )
        hidden = {entry.question for entry in self.kit.key.entries if not entry.public}
        columns = (
            Column(name, record.columns[name], order)
            for name, order in settings.leaderboard.items()
            if math.isfinite(record.columns.get(name, math.nan))
        )
        return Report(
            assignment=settings.name,
            title=settings.title,
            tests=tuple(tests),
            titles={each.id: each.title for each in settings.questions},
            pending={q.id: q.hidden_points for q in settings.questions if q.id not in hidden},
            notes=self.notes,
            staff_notes=tuple(record.faults),
            guards_off=self.guards_off,
            leaderboard=tuple(columns),
            walkthroughs={name: tuple(each) for name, each in record.walkthroughs.items() if each},
            seconds=round(time.monotonic() - self._began, 2),
        )

    def run(
        self,
        submission: Path,
        conceal: Iterable[Path] = (),
        progress: Callable[[], None] = lambda: None,
    ) -> Report:
        secrets = [self.kit.path / "suite", submission, *conceal]
        try:
            with Sandbox(self.kit.library, self.kit.settings, secrets) as box:
                self.admit(submission, box)
                for question, entries in self.sittings():
                    self.sit(question, entries, RemoteRunner(box, question))
                    self.guards_off = box.guards_off
                    progress()
                    if self.options.hasty and self.record.failed(question.id):
                        break
        except Exception:
            self.record.faults.append(traceback.format_exc())
        return self.report()


def grade(
    kit: Kit, submission: Path, *, conceal: Sequence[Path] = (), walkthroughs: bool = False
) -> Report:
    """Grade a folder, zip or file on all of the kit's tests. Workers cannot read `conceal`."""
    return Grader(kit, Options(walkthroughs=walkthroughs)).run(submission, conceal)
