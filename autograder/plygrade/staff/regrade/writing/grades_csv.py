"""grades.csv, and the file that Canvas's gradebook imports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from plygrade.model.settings import Settings
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.grades import EXCUSED, Seat
from plygrade.staff.regrade.submissions import Student
from plygrade.staff.regrade.writing.csv_text import Cell, number

_FIRST = ("name", "sid", "email", "score")
_LAST = ("late_penalty", "status", "submission", "report")
_ADJUSTED = ("adjusted_by", "adjustment_reasons")
_OURS = {*_FIRST, *_LAST, *_ADJUSTED, "before", "after", "change", "other"}
_CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")


def question_headings(settings: Settings) -> list[str]:
    return [f"question_{q.id}" if q.id in _OURS else q.id for q in settings.questions]


def grade_rows(
    seats: Sequence[Seat], settings: Settings, enrolment: Enrolment
) -> Iterator[list[Cell]]:
    adjusted = any(seat.grade.adjustments for seat in seats)
    yield [*_FIRST, *question_headings(settings), *_LAST, *_ADJUSTED * adjusted]
    for seat in seats:
        student, grade = enrolment.fuller(seat.student), seat.grade
        numbers: list[Cell] = [None] * (len(settings.questions) + 2)
        if grade.scores:
            questions = [grade.scores.questions.get(each.id) for each in settings.questions]
            numbers = [grade.scores.total, *questions, grade.late_penalty]
        row = [student.name, student.sid, student.email, *numbers]
        row += [grade.status, grade.submission.id, grade.page]
        if adjusted:
            reasons = "; ".join(f"{a.reason} ({number(a.points)})" for a in grade.adjustments)
            row += [sum(a.points for a in grade.adjustments) if grade.scores else None, reasons]
        yield row


def canvas_scores(seats: Iterable[Seat]) -> Iterator[tuple[Student, Cell]]:
    for seat in seats:
        scores = seat.grade.scores
        total = scores.total if scores else None
        yield seat.student, "EX" if EXCUSED in seat.grade.remarks else total


def canvas_rows(
    scores: Iterable[tuple[Student, Cell]], enrolment: Enrolment
) -> Iterator[list[Cell]]:
    """Only students with a score or an excuse: an empty cell would wipe what Canvas has."""
    yield [*_CANVAS, enrolment.column]
    yield ["Points Possible", "", "", "", "", enrolment.points]
    for student, score in scores:
        if score is not None:
            who = enrolment.entries.get(student, student)
            cell = "EX" if enrolment.is_excused(who) else score
            yield [who.name, who.canvas_id, who.sid, who.email, enrolment.roster.section(who), cell]
