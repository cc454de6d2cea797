"""What a roster adds: each student's entry in it, and the Canvas column for their score."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.roster import Roster
from plygrade.staff.regrade.submissions import Student, some


class Enrolment:
    def __init__(
        self, students: Sequence[Student], roster: Roster, column: str, points: float
    ) -> None:
        self.students, self.roster, self.column = students, roster, column
        self.points: float | None = points  # for the import; None leaves Canvas's as they are
        self.entries = roster.match(students)
        self.warnings: list[str] = []
        self._excused: set[Student] = set()
        strangers = [str(each) for each in students if each not in self.entries]
        if roster.rows and strangers:
            self.warnings.append(
                "These do not match exactly one entry of the roster. Check them when you import: "
                + some(strangers)
            )
        if roster.columns or (roster.rows and not roster.groups):
            self._choose_column(points)

    def fuller(self, student: Student) -> Student:
        """`student`, with the gaps filled from the roster."""
        entry = self.entries.get(student, student)
        if entry not in self.roster.rows:
            return student
        own = student.email if student in self.entries else ""
        email = own or (entry.email if "@" in entry.email else "")
        name = student.name if student.sid or student.email else entry.name
        return Student(name, student.sid or entry.sid, email, entry.canvas_id)

    def absent(self) -> list[Student]:
        present = set(self.entries.values())
        return [entry for entry in self.roster.rows if entry not in present]

    def aliases(self) -> dict[Student, Student]:
        """From each way of naming a student, absent ones included, to that student."""
        return {
            alias: student
            for student in (*self.students, *self.absent())
            for alias in (student, self.fuller(student), self.entries.get(student, student))
        }

    def is_excused(self, student: Student) -> bool:
        return self.entries.get(student, student) in self._excused

    def _choose_column(self, points: float) -> None:
        headings = self.roster.columns_called(self.column)
        if len(headings) > 1:
            raise CourseError(
                f"Choose one of the roster's columns with --canvas-column: {some(headings)}"
            )
        if not headings:
            others = some(list(self.roster.columns)) or "it has none"
            self.warnings.append(
                f"The roster has no assignment called {self.column!r}, so Canvas will offer to "
                f"make one. --canvas-column names another: {others}"
            )
            return
        self.column, self.points = headings[0], None
        self._excused = self.roster.excused(self.column)
        if excused := sorted(map(str, self._excused)):
            self.warnings.append(
                f"These are excused (EX) in Canvas, and stay excused: {some(excused, limit=100)}"
            )
        with suppress(ValueError):
            if (theirs := float(self.roster.columns[self.column].replace(",", "."))) != points:
                self.warnings.append(
                    f"{self.column} is out of {theirs:g} in Canvas and {points:g} here. "
                    "The scores for Canvas are not rescaled."
                )
