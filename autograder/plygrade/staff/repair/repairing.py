"""Repairing a submission one question after another, and confirming it by a real grade."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from plygrade.grading import Grader, Kit, Options
from plygrade.grading.hosts import SandboxHost, prepare_upload
from plygrade.grading.suspects import checks_of
from plygrade.model.settings import Question
from plygrade.repair.tester import Tester
from plygrade.repair.version import Version, lines_changed, read_code
from plygrade.staff.course.files import Files, encoded, read_contents, write_files
from plygrade.staff.repair.borrowing import Donor
from plygrade.staff.repair.outline import reached
from plygrade.staff.repair.patching import patched, unified
from plygrade.staff.repair.question import WORK, QuestionRepair
from plygrade.staff.repair.syntax import made_valid
from plygrade.uploads.folder import python_files

Texts = dict[str, str]  # Python files, by name


@dataclass
class Repair:
    """`files` is the whole repaired submission. It is empty unless every test passes with it."""

    before: Texts
    after: Texts
    files: Files = field(default_factory=dict)
    steps: dict[str, tuple[Texts, Texts]] = field(default_factory=dict)  # by question
    unrepaired: list[str] = field(default_factory=list)  # questions

    @property
    def size(self) -> int:
        return lines_between(self.before, self.after)

    @property
    def diff(self) -> str:
        return unified(self.before, self.after)


def lines_between(before: Texts, after: Texts) -> int:
    return sum(lines_changed(before[file], text) for file, text in after.items())


def repair(
    kit: Kit,
    submission: Path,
    donors: Sequence[Donor],
    conceal: Sequence[Path] = (),
    questions: Collection[str] | None = None,
    classmates: Callable[[str, Texts], Sequence[Donor]] = lambda question, code: (),
    progress: Callable[[], None] = lambda: None,
) -> Repair:
    """`classmates` gives further donors for one question."""
    with tempfile.TemporaryDirectory(prefix="plygrade-") as scratch:
        bench = _Bench(kit, Path(scratch), [submission, *conceal])
        prepare_upload(kit, submission, write_files({}, bench.folder))
        before = read_code(bench.folder, kit.settings.files)
        found = Repair(before, dict(before))
        for file, text in before.items():
            found.after[file] = made_valid(text, (each.get(file, "") for each in donors)) or text
        asked = [q for q in kit.settings.tested if questions is None or q.id in questions]
        passing: list[Question] = []
        for question in asked:
            if bench.repair(question, passing, found, [*donors, *classmates(question.id, before)]):
                passing.append(question)
            else:
                found.unrepaired.append(question.id)
            progress()
        if not found.unrepaired:
            files = read_contents(bench.folder) | _as_handed_in(submission, found)
            if bench.passes(files, asked):
                found.files = files
        return found


def _as_handed_in(submission: Path, found: Repair) -> Files:
    """Grading reads a tidied copy. What is written keeps the student's encoding and line ends."""
    originals = python_files(submission)
    return {
        file: patched(originals.get(text, text.encode()), text, found.after[file])
        for file, text in found.before.items()
    }


class _Bench:
    def __init__(self, kit: Kit, scratch: Path, conceal: list[Path]) -> None:
        self.kit, self.folder, self.conceal = kit, scratch / "submission", [scratch, *conceal]

    def passes(self, files: Files, questions: Sequence[Question]) -> bool:
        grader = Grader(self.kit, Options(feedback=False, fail_fast=True))
        folder, ids = write_files(files, self.folder), [each.id for each in questions]
        tests = grader.run(folder, self.conceal, questions=ids).tests
        return all(test.outcome == "passed" for test in tests)

    def repair(
        self, question: Question, passing: list[Question], found: Repair, donors: Sequence[Donor]
    ) -> bool:
        """Brings `found` up to date. The questions in `passing` must go on passing."""
        grader = Grader(self.kit, Options(feedback=False))
        folder = write_files(encoded(found.after), self.folder)
        with SandboxHost(self.kit, folder, self.conceal) as host:
            grader.grade(host, [question.id])
            outcomes = {run.outcome for run in grader.record.failed(question.id)}
            files = read_code(folder, [question.file])
            if not outcomes or not files.get(question.file) or "grader_fault" in outcomes:
                return not outcomes
            start = Version.of(files, question.file if question.is_program else "")

            def is_right(version: Version) -> bool:
                touched = [each for each in passing if _is_touched(each, version)]
                return self.passes(encoded(version.files()), [question, *touched])

            with host.runner(question).for_edits() as worker:
                assert worker
                tester = Tester(worker, question.limits.cpu_seconds, start, WORK)
                search = QuestionRepair(tester, question, self.kit.stubs, is_right)
                checks = list(checks_of(self.kit, question, grader.record.runs))
                search.find(checks, donors, is_blank=outcomes == {"not_implemented"})
        if search.best:
            after = {start.parts[n].file for n in search.best.changes}
            changed = {file: text for file, text in search.best.files().items() if file in after}
            found.steps[question.id] = {file: files[file] for file in changed}, changed
            found.after |= changed
        return search.best is not None


def _is_touched(question: Question, version: Version) -> bool:
    if not question.functions or all(part.file != question.file for part in version.parts):
        return len(version.files()) > 1 or version.parts[0].file == question.file
    return not version.changes.keys().isdisjoint(reached(version, question.functions))
