"""From records to everything that staff read. Late rules apply here, so they need no regrading."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from plygrade.gradescope.late import apply_late
from plygrade.model.results import Report
from plygrade.model.settings import Settings
from plygrade.reports import html
from plygrade.reports.wording import printable
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.grades import Grade, Seat, Seating, grade_of, page_names
from plygrade.staff.regrade.out_folder import OutFolder
from plygrade.staff.regrade.reading.deadlines import Deadlines
from plygrade.staff.regrade.running.coordinator import Ledger
from plygrade.staff.regrade.submissions import Submission
from plygrade.staff.regrade.writing.tally import Tally

REPORTS = "reports"
FAULTS = "faults.txt"


@dataclass
class Results:
    settings: Settings
    out: OutFolder
    ledger: Ledger
    seating: Seating
    deadlines: Deadlines | None
    tally: Tally = field(default_factory=Tally)
    grades: dict[str, Grade] = field(default_factory=dict)  # by submission id
    guards_off: dict[str, None] = field(default_factory=dict)  # as an ordered set
    faults: dict[str, list[str]] = field(default_factory=dict)  # who met each staff note

    def gather(self, submissions: list[Submission]) -> list[Seat]:
        """Write each student's report on the way, as no report stays in memory."""
        for submission, name in zip(submissions, page_names(submissions), strict=True):
            self.grades[submission.id] = self._grade(submission, f"{REPORTS}/{name}")
        current = {grade.page for grade in self.grades.values()}
        for page in (self.out.path / REPORTS).glob("*.html"):
            if f"{REPORTS}/{page.name}" not in current:
                page.unlink()
        return self.seating.seats(self.grades.values())

    def load(self, submission: str) -> Report:
        report = self.out.load(self.ledger.keys[submission])
        if report is None:
            message = f"The record of {submission} has gone. Run the command again."
            raise CourseError(message, self.out.path)
        return report

    def faults_text(self) -> str:
        notes = (f"== {', '.join(ids)}\n{note}\n\n" for note, ids in self.faults.items())
        return printable("".join(notes))

    def _grade(self, submission: Submission, page: str) -> Grade:
        if problem := self.ledger.problems.get(submission.id):
            return Grade(submission, remarks=(f"not graded: {problem}",))
        report = self.load(submission.id)
        self.guards_off.update(dict.fromkeys(report.guards_off))
        for note in report.staff_notes:
            self.faults.setdefault(note, []).append(submission.id)
        if self.deadlines:
            report = apply_late(report, self.settings.rules, self.deadlines.metadata(submission))
        grade = grade_of(submission, report, page)
        if grade.scores:
            self.out.write(page, html.render(for_student(report)))
            if members := self.seating.members[submission.id]:
                self.tally.add(submission.id, len(members), report)
        return grade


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
