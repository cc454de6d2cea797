"""From records to grades and reports. Late rules and adjustments apply here, after grading."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from plygrade.gradescope.late import apply_late
from plygrade.model.results import Report
from plygrade.model.settings import Settings
from plygrade.reports import html
from plygrade.reports.wording import printable
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade import adjusting
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.grades import (
    ABOVE_WORTH,
    EXCUSED,
    GRADER_FAULT,
    NO_SUBMISSION,
    UNMARKED,
    Grade,
    Seat,
    Seating,
    page_name,
    remarks_on,
)
from plygrade.staff.regrade.out_folder import OutFolder
from plygrade.staff.regrade.reading.adjustments import AdjustmentRow
from plygrade.staff.regrade.reading.deadlines import Deadlines
from plygrade.staff.regrade.running.coordinator import Ledger, has_fault
from plygrade.staff.regrade.submissions import Scores, Student, Submission, letters
from plygrade.staff.regrade.writing.tally import Tally

REPORTS = "reports"
FAULTS = "faults.txt"


@dataclass
class Results:
    settings: Settings
    out: OutFolder
    ledger: Ledger
    seating: Seating
    enrolment: Enrolment
    deadlines: Deadlines | None
    adjustments: Sequence[AdjustmentRow]
    code: Callable[[Submission], dict[str, str]]
    tally: Tally = field(default_factory=Tally)
    grades: list[Grade] = field(default_factory=list)
    guards_off: dict[str, None] = field(default_factory=dict)  # as an ordered set
    faults: dict[str, list[str]] = field(default_factory=dict)  # who met each staff note
    _pages: set[str] = field(default_factory=set)

    def gather(self, submissions: list[Submission], blank: Report) -> list[Seat]:
        """Write each student's report on the way, as no report stays in memory."""
        for submission in submissions:
            self._add_submission(submission)
        for entry in self.enrolment.absent():
            # Only points that are given to them by name turn "missing" into a score.
            named = any(row.students and row.points != "excused" for row in self.rows_for(entry))
            report = blank if named else None
            self._add(Submission("", (entry,), {}), [entry], report, [NO_SUBMISSION])
        for page in (self.out.path / REPORTS).glob("*.html"):
            if page.stem not in self._pages:
                page.unlink()
        seats = [Seat(each, grade) for grade in self.grades for each in grade.members]
        return sorted(
            seats, key=lambda s: (not s.grade.submission.id, letters(s.student.name), s.key)
        )

    def load(self, submission: str) -> Report:
        report = self.out.load(self.ledger.keys[submission])
        if report is None:
            message = f"The record of {submission} has gone. Run the command again."
            raise CourseError(message, self.out.path)
        return report

    def faults_text(self) -> str:
        notes = (f"== {', '.join(ids)}\n{note}\n\n" for note, ids in self.faults.items())
        return printable("".join(notes))

    def rows_for(self, student: Student | None) -> tuple[AdjustmentRow, ...]:
        return tuple(r for r in self.adjustments if r.students is None or student in r.students)

    def _add_submission(self, submission: Submission) -> None:
        members = self.seating.members[submission.id]
        if problem := self.ledger.problems.get(submission.id):
            return self._add(submission, members, None, [f"not graded: {problem}"])
        report = self.load(submission.id)
        self.guards_off.update(dict.fromkeys(report.guards_off))
        for note in report.staff_notes:
            self.faults.setdefault(note, []).append(submission.id)
        if has_fault(report):
            return self._add(submission, members, None, [GRADER_FAULT])
        if members:
            self.tally.add(submission.id, len(members), report)
        self._add(submission, members, report, remarks_on(report))

    def _add(
        self, work: Submission, members: list[Student], report: Report | None, remarks: list[str]
    ) -> None:
        """Members whose adjustments differ get their own reports, as a reason may be private."""
        alike: dict[tuple[tuple[AdjustmentRow, ...], bool], list[Student]] = {}
        for each in members:
            rows = self.rows_for(each)
            excused = self.enrolment.is_excused(each) or any(r.points == "excused" for r in rows)
            alike.setdefault((rows, excused), []).append(each)
        code = self.code(work) if report else {}
        for (rows, excused), students in (alike or {(self.rows_for(None), False): []}).items():
            own = [each for each in remarks if not (excused and each == NO_SUBMISSION)]
            grade = Grade(work, tuple(students), remarks=(*own, *[EXCUSED] * excused))
            self.grades.append(self._scored(grade, report, rows, code) if report else grade)

    def _scored(
        self, grade: Grade, report: Report, rows: Sequence[AdjustmentRow], code: dict[str, str]
    ) -> Grade:
        work = grade.submission
        earned = late = adjusting.adjust_questions(report, self.settings, rows)
        if self.deadlines and work.id:
            late = apply_late(earned, self.settings.rules, self.deadlines.metadata(work))
        final = adjusting.adjust_total(late, rows)
        waiting = adjusting.unmarked(self.settings, rows)
        flags = {
            "late": late.adjustments != earned.adjustments or work.marked_late,
            **dict.fromkeys(grade.remarks, True),
            UNMARKED: bool(waiting) and EXCUSED not in grade.remarks,
            ABOVE_WORTH: adjusting.exceeds_its_worth(earned, rows),
        }
        questions = {q: final.question_score(q) for q in final.questions() if q not in waiting}
        return replace(
            grade,
            scores=Scores(final.score, questions),
            late_penalty=round(earned.score - late.score, 4),
            adjustments=earned.adjustments + final.adjustments[len(late.adjustments) :],
            remarks=tuple(remark for remark, applies in flags.items() if applies),
            page=self._write_page(grade, final, rows, code),
        )

    def _write_page(
        self, grade: Grade, report: Report, rows: Sequence[AdjustmentRow], code: dict[str, str]
    ) -> str:
        students = grade.members or grade.submission.students
        page = f"{REPORTS}/{page_name(students[0], grade.submission.id, self._pages)}"
        if EXCUSED in grade.remarks:
            reasons = [row.reason for row in rows if row.points == "excused"]
            note = " ".join(["You are excused, so this score does not count.", *reasons])
            report = replace(report, notes=(note, *report.notes))
        whose = ", ".join(str(self.enrolment.fuller(each)) for each in students)
        self.out.write(page, html.render(for_student(report), whose, code))
        return page


def for_student(report: Report) -> Report:
    """A test that is never to be released shows its score, and nothing of its cases."""
    secret = {test.question for test in report.tests if test.visibility == "hidden"}
    tests = tuple(
        replace(test, message="", printed="", feedback=None)
        if test.visibility == "hidden"
        else test
        for test in report.tests
    )
    walkthroughs = {name: each for name, each in report.walkthroughs.items() if name not in secret}
    return replace(report, tests=tests, walkthroughs=walkthroughs)
