"""The dates that a download lacks, supplied by staff: when work was due, and for whom later."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from plygrade.gradescope.metadata import Metadata
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.table import Row, read_table
from plygrade.staff.regrade.reading.times import parse_time
from plygrade.staff.regrade.submissions import Student, Submission, some

_SID = ("sid", "studentid", "sisuserid")
_EMAIL = ("email", "emailaddress", "sisloginid")
_NAME = ("name", "student")
_CANVAS_ID = ("canvasid",)
_DUE = ("due", "duedate")
_LATE_DUE = ("latedue", "lateduedate")
_SUBMITTED = ("submitted",)


@dataclass
class Deadlines:
    due: datetime
    extensions: dict[Student, datetime] = field(default_factory=dict)
    accepted: dict[Student, datetime] = field(default_factory=dict)  # until, past the cut-off
    times: dict[Student, datetime] = field(default_factory=dict)  # of handing in
    warnings: list[str] = field(default_factory=list)

    def metadata(self, submission: Submission) -> Metadata:
        """What Gradescope would have told the grader, so that the same rules give the same."""
        members = submission.students
        times = [self.times[each] for each in members if each in self.times]
        accepted = [self.accepted[each] for each in members if each in self.accepted]
        return Metadata(
            submitted=min(times, default=submission.submitted),
            due_dates=tuple(self.extensions.get(each, self.due) for each in members),
            accepted_until=max(accepted, default=None),
        )


def read_deadlines(due: datetime, path: Path | None, known: dict[Student, Student]) -> Deadlines:
    """`known` maps all that is known of each student to the student as submissions name them."""
    deadlines = Deadlines(due)
    if path is None:
        return deadlines
    directory, strangers = Directory(known), []
    for row in _rows(path):
        try:
            wanted = _student(row)
            found = {known[each] for each in directory.find(wanted)}
            if len(found) > 1:
                raise ValueError(f"{wanted} fits {len(found)} students; give an email or a sid")
            _enter(deadlines, row, next(iter(found), wanted))
        except ValueError as error:
            raise CourseError(f"On this line, {error}.", path, row.line) from None
        if not found:
            strangers.append(f"{wanted} (line {row.line})")
    if not (deadlines.extensions or deadlines.accepted or deadlines.times):
        deadlines.warnings.append(f"{path.name} lists nobody, so no one has an extension.")
    if strangers:
        deadlines.warnings.append(
            f"These in {path.name} match nobody who handed in. If one is misspelt, that student "
            f"has lost an extension: {some(strangers, limit=100)}"
        )
    return deadlines


def _rows(path: Path) -> Iterator[Row]:
    def is_header(keys: set[str]) -> bool:
        who, when = {*_SID, *_EMAIL, *_NAME, *_CANVAS_ID}, {*_DUE, *_LATE_DUE, *_SUBMITTED}
        return bool(keys & who and keys & when)

    yield from read_table(path, is_header, "`due`, and one of email, sid, canvas_id and name").rows


def _student(row: Row) -> Student:
    student = Student(row.get(*_NAME), row.get(*_SID), row.get(*_EMAIL), row.get(*_CANVAS_ID))
    if not str(student):
        raise ValueError("no student is named")
    return student


def _enter(deadlines: Deadlines, row: Row, student: Student) -> None:
    due = row.get(*_DUE)
    given = [
        (due, deadlines.extensions),
        (row.get(*_LATE_DUE), deadlines.accepted),
        (row.get(*_SUBMITTED), deadlines.times),
    ]
    if not any(text for text, _ in given):
        raise ValueError(f"{student} has no date")
    for text, dates in given:
        if text:
            moment = parse_time(text, deadlines.due.tzinfo)
            if dates.setdefault(student, moment) != moment:
                raise ValueError(f"{student} is given a second, different date; keep one")
    if due and deadlines.extensions[student] < deadlines.due:
        raise ValueError(f"the extension to {due} ends before the class's due date")
