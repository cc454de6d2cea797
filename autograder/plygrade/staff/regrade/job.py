"""One regrade, from start to end. All that staff supply is checked before anything is graded."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from plygrade.grading import Kit
from plygrade.staff.cores import cores
from plygrade.staff.course import Source, carried_root
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.adjusting import blank_report
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.finished import was_edited
from plygrade.staff.regrade.grades import GRADER_FAULT, Seating
from plygrade.staff.regrade.out_folder import (
    ADJUSTMENTS,
    CANVAS,
    GRADES,
    MARKER,
    REPAIRS,
    SCORES,
    OutFolder,
    claim,
)
from plygrade.staff.regrade.reading.adjustments import (
    AdjustmentRow,
    Names,
    lines_missing_from,
    read_adjustments,
)
from plygrade.staff.regrade.reading.code import read_code
from plygrade.staff.regrade.reading.deadlines import Deadlines, read_deadlines
from plygrade.staff.regrade.reading.layout import read_batch
from plygrade.staff.regrade.reading.roster import read_roster
from plygrade.staff.regrade.reading.store import Store, open_store
from plygrade.staff.regrade.running.coordinator import Coordinator, Ledger
from plygrade.staff.regrade.running.grader import Orders
from plygrade.staff.regrade.running.pool import Graders, local_graders
from plygrade.staff.regrade.submissions import Batch, some
from plygrade.staff.regrade.writing import comparison
from plygrade.staff.regrade.writing.cautions import cautions
from plygrade.staff.regrade.writing.class_report import ClassReport
from plygrade.staff.regrade.writing.csv_text import csv_text
from plygrade.staff.regrade.writing.grades_csv import canvas_rows, canvas_scores, grade_rows
from plygrade.staff.regrade.writing.results import FAULTS, REPORTS, Results

if TYPE_CHECKING:
    from plygrade.staff.regrade.repairs import ClassRepairs

_SLACK_SECONDS = 120.0  # beyond a submission's own limit, before its grader is taken to hang

# Given the class, a block within which a function is told how many more submissions are done.
Progress = Callable[[Batch], AbstractContextManager[Callable[[int], None]]]


@dataclass(frozen=True)
class Request:
    submissions: Path
    out: Path
    course_root: Path
    jobs: int | None = None
    scheduler: str | None = None
    due: datetime | None = None
    extensions: Path | None = None
    roster: tuple[Path, ...] = ()
    canvas_column: str | None = None
    adjustments: Path | None = None
    compare: Path | None = None
    similarity: bool = False
    again: tuple[str, ...] = ()
    repair_from: Source | None = None  # the assignment whose solutions a repair may borrow


@dataclass(frozen=True)
class Summary:
    report: ClassReport
    ledger: Ledger
    files: list[str]
    has_faults: bool
    adjustments: int


def regrade(kit: Kit, request: Request, progress: Progress) -> Summary:
    _check(request, kit)
    with open_store(request.submissions) as store:
        job = _Job(kit, request, store)
        with claim(request.out.resolve(), kit.settings.name) as out:
            job.keep_adjustments(out)
            with job.graders(out) as graders, progress(job.batch) as advance:
                coordinator = Coordinator(kit, out, graders, advance)
                ledger = coordinator.run(store, job.batch.submissions, request.again)
            return job.write(out, ledger)


def _check(request: Request, kit: Kit) -> None:
    given, out = request.submissions.resolve(), request.out.resolve()
    if out.is_relative_to(given) or given.is_relative_to(out):
        raise CourseError("Keep --out and the submissions apart: neither may hold the other.", out)
    if request.extensions and not request.due:
        raise CourseError("--extensions needs --due, the due date of the rest of the class.")
    if request.due and not kit.settings.rules.get("late"):
        raise CourseError("--due would do nothing: assignment.yaml has no `late` under `rules`.")
    if request.jobs and request.scheduler:
        raise CourseError("--jobs is for this machine; a cluster uses all its workers' threads.")
    for wanted, module, extra in (
        (request.scheduler, "distributed", "cluster"),
        (request.similarity, "copydetect", "similarity"),
    ):
        if wanted and not find_spec(module):
            raise CourseError(f"This needs {module}: install plygrade with its [{extra}] extra.")


class _Job:
    def __init__(self, kit: Kit, request: Request, store: Store) -> None:
        self.kit, self.settings, self.request, self.store = kit, kit.settings, request, store
        roster = read_roster(*request.roster)
        self.batch = read_batch(store, self.settings.files, roster)
        ids = [each.id for each in self.batch.submissions]
        if unknown := sorted(set(request.again) - set(ids)):
            raise CourseError(f"--again takes an id such as {ids[0]}; there is no {some(unknown)}.")
        self.seating = Seating.of(self.batch.submissions)
        column = request.canvas_column or self.settings.title
        self.enrolment = Enrolment(self.seating.students(), roster, column, self.settings.points)
        self.warnings = [*self.batch.warnings, *self.enrolment.warnings]
        self.deadlines = self._deadlines()
        self.blank = blank_report(kit)
        self.adjustments = self._adjustments()
        self.baseline = None
        if request.compare:
            self.baseline = comparison.read_earlier_run(request.compare, self.settings.name)

    def _deadlines(self) -> Deadlines | None:
        if self.request.due is None:
            if self.settings.rules.get("late"):
                self.warnings.append(
                    "NO LATE PENALTY was applied, as a download holds no due dates. To apply the "
                    "assignment's late rule, run again with --due and --extensions."
                )
            return None
        known = {self.enrolment.fuller(each): each for each in self.seating.students()}
        deadlines = read_deadlines(self.request.due, self.request.extensions, known)
        self.warnings += deadlines.warnings
        return deadlines

    def _adjustments(self) -> list[AdjustmentRow]:
        kept = self.request.out / ADJUSTMENTS
        if not (self.request.adjustments or (kept.exists() and kept.with_name(MARKER).exists())):
            return []
        names = Names(self.enrolment.aliases(), self.seating.members, self.blank)
        rows, warnings = read_adjustments(self.request.adjustments or kept, names)
        self.warnings += warnings
        return rows

    def keep_adjustments(self, out: OutFolder) -> None:
        given, kept = self.request.adjustments, out.path / ADJUSTMENTS
        if given is None:
            return
        if kept.exists() and (gone := lines_missing_from(given, kept)):
            self.warnings.append(
                f"{given.name} replaces the earlier adjustments. Their file is now "
                f"{out.set_aside(ADJUSTMENTS)}, and these of its lines no longer apply: {gone}"
            )
        out.write(ADJUSTMENTS, given.read_bytes(), durable=True)

    def _private(self, out: OutFolder) -> tuple[Path, ...]:
        request = self.request
        private = [request.submissions, out.path, request.course_root, carried_root()]
        private += filter(None, (request.compare, *request.roster, request.extensions))
        private += filter(None, [request.adjustments])
        return tuple(each.resolve() for each in private)

    def graders(self, out: OutFolder) -> AbstractContextManager[Graders]:
        request = self.request
        patience = self.settings.limits.total_seconds + _SLACK_SECONDS
        orders = Orders(self.kit.path, out.work, self._private(out), patience)
        if request.scheduler:
            from plygrade.staff.regrade.running.cluster import cluster_graders

            return cluster_graders(orders, request.scheduler)
        self.kit.compile()  # once, before the graders race to
        return local_graders(orders, request.jobs or cores())

    def write(self, out: OutFolder, ledger: Ledger) -> Summary:
        settings, enrolment = self.settings, self.enrolment
        code = partial(read_code, self.store, self.kit, out.work)
        results = Results(
            settings, out, ledger, self.seating, enrolment, self.deadlines, self.adjustments, code
        )
        seats = results.gather(self.batch.submissions, self.blank)
        if was_edited(out.path):
            self.warnings.append(
                f"Scores in {GRADES} had been changed by hand. That file is now "
                f"{out.set_aside(GRADES)}. To make such a change last, use --adjustments."
            )
        baseline = self.baseline or comparison.export_baseline(seats)
        changes = comparison.compare(seats, baseline, settings, enrolment) if baseline else None
        repairs = self._repairs(results)
        warnings = list(cautions(results, self.warnings))
        report = ClassReport(results, seats, changes, warnings, repairs)
        texts = {
            GRADES: csv_text(grade_rows(seats, settings, enrolment)),
            SCORES: comparison.scores_text(seats),
            CANVAS: csv_text(canvas_rows(canvas_scores(seats), enrolment)),
            "class.html": report.render(),
            "changes.csv": csv_text(comparison.change_rows(changes, settings) if changes else ()),
            "similarity.csv": self._similarity(results),
            FAULTS: results.faults_text(),
        }
        for name, text in texts.items():
            if text:
                out.write(name, text)
            else:
                (out.path / name).unlink(missing_ok=True)  # an earlier run's would mislead
        out.mark(settings.name, points=settings.points)
        files = [*(name for name, text in texts.items() if text and name != SCORES), f"{REPORTS}/"]
        files += [f"{REPAIRS}/"] if repairs and repairs.repaired else []
        has_faults = any(GRADER_FAULT in grade.remarks for grade in results.grades)
        return Summary(report, ledger, files, has_faults, len(self.adjustments))

    def _repairs(self, results: Results) -> ClassRepairs | None:
        for path in (results.out.path / REPAIRS).glob("*.diff"):
            path.unlink()  # an earlier run's would mislead
        if (source := self.request.repair_from) is None:
            return None
        from plygrade.staff.regrade.repairs import ClassRepairs
        from plygrade.staff.repair import donors_of

        repairs = ClassRepairs(self.kit, donors_of(source), results, self._private(results.out))
        repairs.run(self.store, self.request.jobs, self.request.again)
        return repairs

    def _similarity(self, results: Results) -> str:
        if not self.request.similarity:
            return ""
        from plygrade.staff.regrade.writing.similarity import similarity_rows

        return csv_text(similarity_rows(self.batch.submissions, results.code, self.kit))
