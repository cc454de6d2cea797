"""A Canvas gradebook export, as the list of who is in the class."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.table import Row, read_table
from plygrade.staff.regrade.submissions import Student, letters

_ASSIGNMENT = re.compile(r"(.+) \(\d+\)")
_NOT_STUDENTS = {"pointspossible", "studenttest", "teststudent"}


@dataclass(frozen=True)
class Roster:
    sections: dict[Student, str]  # a student's `email` is their Canvas login
    columns: dict[str, str]  # each assignment's heading, and its points

    def match(self, students: Iterable[Student]) -> dict[Student, Student]:
        """Each student's entry. One that two students claim goes to neither."""
        directory = Directory(self.sections)
        fits = {student: directory.find(student) for student in students}
        found = {student: next(iter(each)) for student, each in fits.items() if len(each) == 1}
        claims = Counter(found.values())
        return {student: entry for student, entry in found.items() if claims[entry] == 1}

    def columns_called(self, title: str) -> list[str]:
        """Canvas heads a column with the assignment's title and, in brackets, its id."""
        return [
            heading
            for heading in self.columns
            if letters(title) in (letters(heading), letters(heading.rpartition(" (")[0]))
        ]


def read_roster(path: Path) -> Roster:
    table = read_table(
        path,
        lambda keys: "id" in keys and bool({"student", "lastname"} & keys),
        "the columns Student and ID, as in a Canvas gradebook export",
    )
    points = next((row for row in table.rows if letters(_name(row)) == "pointspossible"), None)
    sections = {
        _student(row, path): row.get("section")
        for row in table.rows
        if row.get("id") and letters(_name(row)) not in _NOT_STUDENTS
    }
    if not sections:
        raise CourseError("This lists no student with an ID.", path)
    headings = filter(_ASSIGNMENT.fullmatch, table.headings)
    return Roster(
        sections, {each: points.get(letters(each)) if points else "" for each in headings}
    )


def _name(row: Row) -> str:
    return row.get("student") or ", ".join(filter(None, map(row.get, ("lastname", "firstname"))))


def _student(row: Row, path: Path) -> Student:
    canvas_id = row.get("id")
    if not canvas_id.isdigit():
        message = f"The ID {canvas_id!r} is not Canvas's. Use the export as Canvas wrote it."
        raise CourseError(message, path, row.line)
    return Student(_name(row), row.get("sisuserid"), row.get("sisloginid"), canvas_id)
