"""The dates that a download lacks, supplied by staff: when work was due, and for whom later."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from plygrade.gradescope.metadata import Metadata
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.table import STUDENT_HEADINGS, Row, Table, read_table
from plygrade.staff.regrade.reading.times import parse_time, shows_day_first
from plygrade.staff.regrade.submissions import Student, Submission, letters, some

_NEW_DUE = ("newdue", "newduedate", "newdeadline", "extendeddue", "extendedduedate")
_DUE = (*_NEW_DUE, "due", "duedate")  # beside a new date, a plain one is the class's
_LATE_DUE = ("latedue", "lateduedate")
_SUBMITTED = ("submitted",)
_DATES = {*_DUE, *_LATE_DUE, *_SUBMITTED}
_DATE_LIKE = re.compile(r"\d:\d\d|\d[-/.]\d\d?[-/.]\d|^\d{5}[.,]\d+$")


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
    table = read_table(
        path,
        lambda keys: bool(keys & STUDENT_HEADINGS and keys & _DATES),
        "`due`, and one of email, sid, canvas_id and name",
        used=STUDENT_HEADINGS | _DATES,
    )
    day_first = shows_day_first(cell for row in table.rows for cell in row.cells.values())
    directory, strangers = Directory(known), []
    for row in table.rows:
        try:
            wanted = row.student()
            found = directory.one(wanted, known)
            _enter(deadlines, row, found or wanted, day_first)
        except ValueError as error:
            raise CourseError(f"On this line, {error}.", path, row.line) from None
        if not found:
            strangers.append(f"{wanted} (line {row.line})")
    deadlines.warnings += table.warnings
    if not table.rows:
        deadlines.warnings.append(f"{path.name} lists nobody, so no one has an extension.")
    if strangers:
        deadlines.warnings.append(
            f"These in {path.name} match nobody who handed in. If one is misspelt, that student "
            f"has lost an extension: {some(strangers, limit=100)}"
        )
    if unread := _unread_dates(table):
        deadlines.warnings.append(
            f"These columns of {path.name} were left out. If one holds the extensions, call it "
            f"`new due`: {some(unread)}"
        )
    return deadlines


def _unread_dates(table: Table) -> list[str]:
    """The headings of the columns that hold a date which is not read."""

    def is_unread(key: str, row: Row) -> bool:
        if key in _DUE:
            return row.get(key) not in ("", row.get(*_DUE)) and not row.get(*_NEW_DUE)
        return key not in _DATES | STUDENT_HEADINGS and bool(_DATE_LIKE.search(row.get(key)))

    return [h for h in table.headings if any(is_unread(letters(h), row) for row in table.rows)]


def _enter(deadlines: Deadlines, row: Row, student: Student, day_first: bool | None) -> None:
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
            moment = parse_time(text, deadlines.due.tzinfo, day_first)
            if dates.setdefault(student, moment) != moment:
                raise ValueError(f"{student} is given a second, different date; keep one")
    if due and deadlines.extensions[student] < deadlines.due:
        raise ValueError(f"the extension to {due} ends before the class's due date")
