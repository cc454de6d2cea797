"""Who is in the class: Canvas's export of the gradebook, of a set of groups, or both."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.table import STUDENT_HEADINGS, Row, Table, read_table
from plygrade.staff.regrade.submissions import Student, Submission, letters

EXCUSED_MARKS = {"ex", "excused"}
_ASSIGNMENT = re.compile(r"(.+) \(\d+\)")
_GROUP = ("groupname", "group", "team")
_NOT_STUDENTS = {"pointspossible", "studenttest", "teststudent"}


@dataclass
class Roster:
    rows: dict[Student, Row] = field(default_factory=dict)  # `email` holds the Canvas login
    columns: dict[str, str] = field(default_factory=dict)  # each assignment's heading and points
    groups: dict[str, list[Student]] = field(default_factory=dict)

    def match(self, students: Iterable[Student]) -> dict[Student, Student]:
        return Directory(self.rows).match(students)

    def section(self, entry: Student) -> str:
        return self.rows[entry].get("section", "sections") if entry in self.rows else ""

    def excused(self, heading: str) -> set[Student]:
        key = letters(heading)
        return {who for who, row in self.rows.items() if row.get(key).lower() in EXCUSED_MARKS}

    def columns_called(self, title: str) -> list[str]:
        """Canvas heads a column with the assignment's title and, in brackets, its id."""
        return [
            heading
            for heading in self.columns
            if letters(title) in (letters(heading), letters(heading.rpartition(" (")[0]))
        ]

    def with_members(self, submission: Submission) -> Submission:
        """Canvas names a group's files after the group, and gives only one member's id."""
        named, *others = submission.students
        if others or named.sid or named.email:
            return submission
        fits = [
            members
            for name, members in self.groups.items()
            if letters(name) == letters(named.name)
            and named.canvas_id in ("", *(each.canvas_id or named.canvas_id for each in members))
        ]
        if len(fits) != 1:
            return submission
        # As an email, a login would give the student another key than their own files do.
        members = (replace(each, email="") if each.canvas_id else each for each in fits[0])
        return replace(submission, students=tuple(members))


def read_roster(*paths: Path) -> Roster:
    roster = Roster()
    tables = {path: _read(path) for path in paths}
    # A gradebook comes first, as it says the most about each student.
    for path, table in sorted(tables.items(), key=lambda each: "ID" not in each[1].headings):
        _add(roster, table, path)
    return roster


def _read(path: Path) -> Table:
    def is_header(keys: set[str]) -> bool:
        gradebook = "id" in keys and keys & {"student", "lastname"}
        return bool(gradebook or (keys & set(_GROUP) and keys & STUDENT_HEADINGS))

    needs = "the columns Student and ID, as in a Canvas gradebook export, or name and group_name"
    return read_table(path, is_header, needs)


def _add(roster: Roster, table: Table, path: Path) -> None:
    students = {
        student: row
        for row in table.rows
        if (student := _student(row, path)) and letters(student.name) not in _NOT_STUDENTS
    }
    if not students:
        raise CourseError("This lists no student with an ID.", path)
    known = roster.match(students)
    for student, row in students.items():
        entry = known.get(student, student)
        roster.rows.setdefault(entry, row)
        if group := row.get(*_GROUP):
            roster.groups.setdefault(group, []).append(entry)
    points = next((row for row in table.rows if letters(_name(row)) == "pointspossible"), None)
    for heading in filter(_ASSIGNMENT.fullmatch, table.headings):
        roster.columns[heading] = points.get(letters(heading)) if points else ""


def _name(row: Row) -> str:
    return row.student().name or ", ".join(filter(None, map(row.get, ("lastname", "firstname"))))


def _student(row: Row, path: Path) -> Student | None:
    """None for the rows of a gradebook that describe its columns."""
    named = row.student()
    canvas_id = row.get("id") or named.canvas_id
    if canvas_id and not canvas_id.isdigit():
        message = f"The ID {canvas_id!r} is not Canvas's. Use the export as Canvas wrote it."
        raise CourseError(message, path, row.line)
    sid, login = named.sid or row.get("userid"), named.email or row.get("loginid")
    student = Student(_name(row), sid, login, canvas_id)
    return student if canvas_id or (str(student) and "id" not in row.cells) else None
