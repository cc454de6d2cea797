"""grades.csv, and the file that Canvas's gradebook imports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from plygrade.model.settings import Settings
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.grades import EXCUSED, Seat
from plygrade.staff.regrade.writing.csv_text import Cell

_FIRST = ("name", "sid", "email", "score")
_LAST = ("late_penalty", "status", "submission", "report")
_OURS = {*_FIRST, *_LAST, "before", "after", "change", "other"}
_CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")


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
        remarks = (*grade.remarks, *[EXCUSED] * enrolment.is_excused(seat.student))
        where = ["; ".join(remarks) or "graded", grade.submission.id, grade.page]
        yield [student.name, student.sid, student.email, *numbers, *where]
    for entry in enrolment.absent():
        email = entry.email if "@" in entry.email else ""
        status = EXCUSED if enrolment.is_excused(entry) else "no submission"
        yield [entry.name, entry.sid, email, *blanks, status, "", ""]


def canvas_rows(seats: Iterable[Seat], enrolment: Enrolment) -> Iterator[list[Cell]]:
    """Only students with a score: an empty cell would wipe the one that Canvas has."""
    yield [*_CANVAS, enrolment.column]
    yield ["Points Possible", "", "", "", "", enrolment.points]
    for seat in seats:
        if seat.grade.scores:
            who = enrolment.entries.get(seat.student, seat.student)
            score: Cell = "EX" if enrolment.is_excused(who) else seat.grade.scores.total
            yield [
                who.name,
                who.canvas_id,
                who.sid,
                who.email,
                enrolment.roster.section(who),
                score,
            ]
