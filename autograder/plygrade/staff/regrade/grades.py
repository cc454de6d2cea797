"""A submission's grade: what is kept of its report once the late rule has been applied."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timezone

from plygrade.model.results import Report
from plygrade.staff.regrade.running.coordinator import has_fault
from plygrade.staff.regrade.submissions import Scores, Student, Submission, letters

GRADER_FAULT = "not graded: grader fault"
EXCUSED = "excused"
TIMED_OUT = "timed out"
NO_FILES = "no usable files"
# Windows has no files of these names.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
_LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)


@dataclass(frozen=True, slots=True)
class Grade:
    submission: Submission
    scores: Scores | None = None  # None is "not graded", which is never a zero
    late_penalty: float = 0.0
    remarks: tuple[str, ...] = ()
    page: str = ""  # the student's report, within the out folder


@dataclass(frozen=True, slots=True)
class Seat:
    """One student, and the grade that counts for them."""

    student: Student
    grade: Grade

    @property
    def key(self) -> str:
        return self.grade.submission.key_of(self.student)


def grade_of(submission: Submission, report: Report, page: str) -> Grade:
    if has_fault(report):
        return Grade(submission, remarks=(GRADER_FAULT,))
    outcomes = {test.outcome for test in report.tests}
    flags = {
        "late": bool(report.adjustments) or submission.marked_late,
        TIMED_OUT: "timeout" in outcomes,
        NO_FILES: outcomes == {"missing"},
    }
    questions = {
        name: round(sum(test.score for test in tests), 4)
        for name, tests in report.questions().items()
    }
    return Grade(
        submission,
        Scores(report.score, questions),
        late_penalty=round(report.earned - report.score, 4),
        remarks=tuple(remark for remark, applies in flags.items() if applies),
        page=page,
    )


@dataclass
class Seating:
    """Which submission counts for each student: of several, the latest."""

    members: dict[str, list[Student]] = field(default_factory=dict)  # by submission id
    repeated: list[Student] = field(default_factory=list)

    @classmethod
    def of(cls, submissions: Iterable[Submission]) -> Seating:
        seating, seated = cls(), set()
        for submission in sorted(submissions, key=lambda s: s.submitted or _LONG_AGO, reverse=True):
            members = seating.members[submission.id] = []
            for student in submission.students:
                key = submission.key_of(student)
                (seating.repeated if key in seated else members).append(student)
                seated.add(key)
        return seating

    def students(self) -> list[Student]:
        return [student for members in self.members.values() for student in members]

    def seats(self, grades: Iterable[Grade]) -> list[Seat]:
        seats = (
            Seat(each, grade) for grade in grades for each in self.members[grade.submission.id]
        )
        return sorted(seats, key=lambda seat: (letters(seat.student.name), seat.key))


def page_names(submissions: Iterable[Submission]) -> Iterator[str]:
    """A file name for each report that is safe and distinct on any system."""
    taken: set[str] = set()
    for submission in submissions:
        name, number = _slug(str(submission.students[0])), _slug(submission.id)
        stem = number if name in number else f"{name}_{number}"
        candidates = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(taken) + 3))
        chosen = next(each for each in candidates if each not in taken and each not in _DEVICES)
        taken.add(chosen)
        yield f"{chosen}.html"


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9_]+", "-", plain)[:60].strip("-") or "student"
