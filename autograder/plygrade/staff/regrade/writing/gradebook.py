"""grades.csv, and the file that Canvas's gradebook imports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from plygrade.model.settings import Settings
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.grades import Seat
from plygrade.staff.regrade.reading.roster import Roster
from plygrade.staff.regrade.submissions import Student, some
from plygrade.staff.regrade.writing.csv_text import Cell, number

_FIRST = ("name", "sid", "email", "score")
_LAST = ("late_penalty", "status", "submission", "report")
_OURS = {*_FIRST, *_LAST, "before", "after", "change", "other"}
_CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")


@dataclass
class Enrolment:
    """What a roster adds: each student's entry in it, and where their score goes."""

    column: str
    points: str
    entries: dict[Student, Student] = field(default_factory=dict)
    sections: dict[Student, str] = field(default_factory=dict)  # by entry
    warnings: list[str] = field(default_factory=list)

    def fuller(self, student: Student) -> Student:
        """`student`, with the gaps filled from the roster."""
        entry = self.entries.get(student)
        if entry is None:
            return student
        email = student.email or (entry.email if "@" in entry.email else "")
        name = student.name if student.sid or student.email else entry.name
        return Student(name, student.sid or entry.sid, email, entry.canvas_id)

    def absent(self) -> list[Student]:
        present = set(self.entries.values())
        return [entry for entry in self.sections if entry not in present]


def enrol(
    students: Sequence[Student], settings: Settings, roster: Roster | None, column: str | None
) -> Enrolment:
    enrolment = Enrolment(column or settings.title, number(settings.points))
    if roster is None:
        return enrolment
    enrolment.entries, enrolment.sections = roster.match(students), roster.sections
    if strangers := [str(each) for each in students if each not in enrolment.entries]:
        enrolment.warnings.append(
            f"These match no one entry of the roster; check them when importing: {some(strangers)}"
        )
    _choose_column(enrolment, roster, settings)
    return enrolment


def _choose_column(enrolment: Enrolment, roster: Roster, settings: Settings) -> None:
    title, headings = enrolment.column, roster.columns_called(enrolment.column)
    if len(headings) > 1:
        raise CourseError(
            f"Choose one of the roster's columns with --canvas-column: {some(headings)}"
        )
    if not headings:
        enrolment.warnings.append(
            f"The roster has no assignment called {title!r}, so Canvas will offer to make one. "
            f"--canvas-column names another: {some(list(roster.columns)) or 'it has none'}"
        )
        return
    [enrolment.column] = headings
    enrolment.points = ""  # or the import could change what the assignment is worth
    try:
        theirs = float(roster.columns[enrolment.column].replace(",", "."))
    except ValueError:
        return
    if theirs != settings.points:
        enrolment.warnings.append(
            f"{enrolment.column} is out of {theirs:g} in Canvas and {settings.points:g} here. "
            "The scores in canvas.csv are not rescaled."
        )


def question_headings(settings: Settings) -> list[str]:
    return [f"question_{q.id}" if q.id in _OURS else q.id for q in settings.questions]


def grade_rows(
    seats: Iterable[Seat], settings: Settings, enrolment: Enrolment
) -> Iterator[list[Cell]]:
    yield [*_FIRST, *question_headings(settings), *_LAST]
    blanks: list[Cell] = [None] * (len(settings.questions) + 2)
    for seat in seats:
        student, grade = enrolment.fuller(seat.student), seat.grade
        numbers = blanks
        if grade.scores:
            questions = [grade.scores.questions.get(each.id) for each in settings.questions]
            numbers = [grade.scores.total, *questions, grade.late_penalty]
        where = ["; ".join(grade.remarks) or "graded", grade.submission.id, grade.page]
        yield [student.name, student.sid, student.email, *numbers, *where]
    for entry in enrolment.absent():
        email = entry.email if "@" in entry.email else ""
        yield [entry.name, entry.sid, email, *blanks, "no submission", "", ""]


def canvas_rows(seats: Iterable[Seat], enrolment: Enrolment) -> Iterator[list[Cell]]:
    """Only students with a score: an empty cell would wipe the one that Canvas has."""
    yield [*_CANVAS, enrolment.column]
    yield ["Points Possible", "", "", "", "", enrolment.points]
    for seat in seats:
        if seat.grade.scores:
            who = enrolment.entries.get(seat.student, seat.student)
            section = enrolment.sections.get(who, "")
            yield [who.name, who.canvas_id, who.sid, who.email, section, seat.grade.scores.total]
