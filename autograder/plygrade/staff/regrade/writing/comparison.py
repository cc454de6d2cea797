"""Who goes up, who goes down, and on which question."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from plygrade.model.settings import Settings
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.enrolment import Enrolment
from plygrade.staff.regrade.grades import Seat
from plygrade.staff.regrade.out_folder import SCORES, check_marker
from plygrade.staff.regrade.submissions import Scores, Student
from plygrade.staff.regrade.writing.csv_text import Cell
from plygrade.staff.regrade.writing.grades_csv import question_headings

_ROUNDING = 0.005  # platforms keep two decimals


@dataclass(frozen=True)
class Baseline:
    name: str
    scores: dict[str, Scores]  # by `Seat.key`


@dataclass(frozen=True, slots=True)
class Change:
    student: Student
    before: float
    after: float
    questions: dict[str, float]  # only those that moved
    other: float  # what no question accounts for, such as a late penalty

    @property
    def total(self) -> float:
        return _difference(self.after, self.before)


@dataclass(frozen=True)
class Comparison:
    baseline: str
    compared: int
    unmatched: int  # students with no score on one side
    changes: list[Change]  # the largest loss first

    def questions(self) -> list[str]:
        """Those on which anyone's score moved."""
        return sorted({question for change in self.changes for question in change.questions})

    def moves(self, question: str | None = None) -> tuple[int, int]:
        """How many students go up and how many down, in total or on one question."""
        steps = [c.questions.get(question, 0.0) if question else c.total for c in self.changes]
        return sum(step > 0 for step in steps), sum(step < 0 for step in steps)


def scores_text(seats: Iterable[Seat]) -> str:
    """For a later run to compare with: unlike grades.csv, nobody edits it."""
    known = {seat.key: scores for seat in seats if (scores := seat.grade.scores)}
    return json.dumps({key: [each.total, each.questions] for key, each in known.items()})


def read_earlier_run(folder: Path, assignment: str) -> Baseline:
    check_marker(folder, assignment)
    try:
        data = json.loads((folder / SCORES).read_bytes())
        scores = {key: Scores(float(total), dict(parts)) for key, (total, parts) in data.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        message = "That regrade has no scores to compare with. Run it to its end first."
        raise CourseError(message, folder) from None
    return Baseline(f"the earlier run in {folder.resolve().name}", scores)


def export_baseline(seats: Iterable[Seat]) -> Baseline | None:
    scores = {seat.key: earlier for seat in seats if (earlier := seat.grade.submission.earlier)}
    return Baseline("the export's scores", scores) if scores else None


def compare(
    seats: Sequence[Seat], baseline: Baseline, settings: Settings, enrolment: Enrolment
) -> Comparison:
    compared, changes = 0, []
    for seat in seats:
        before, after = baseline.scores.get(seat.key), seat.grade.scores
        if before and after:
            compared += 1
            change = _change(enrolment.fuller(seat.student), before, after, settings)
            if change.total or change.questions:
                changes.append(change)
    handed_in = sum(bool(seat.grade.submission.id or seat.grade.scores) for seat in seats)
    changes.sort(key=lambda change: change.total)
    return Comparison(baseline.name, compared, handed_in - compared, changes)


def _change(student: Student, before: Scores, after: Scores, settings: Settings) -> Change:
    ids = [question.id for question in settings.questions]
    if before.questions.keys().isdisjoint(ids):
        ids = []  # another autograder's results, or a run that failed: only the total is known
    steps = {
        each: _difference(after.questions.get(each, 0.0), before.questions.get(each, 0.0))
        for each in ids
    }
    other = _difference(after.total - before.total, sum(steps.values()))
    moved = {question: step for question, step in steps.items() if step}
    return Change(student, before.total, after.total, moved, other)


def _difference(new: float, old: float) -> float:
    step = round(new - old, 4)
    return step if abs(step) > _ROUNDING else 0.0


def change_rows(comparison: Comparison, settings: Settings) -> Iterator[list[Cell]]:
    yield [
        "name",
        "sid",
        "email",
        "before",
        "after",
        "change",
        *question_headings(settings),
        "other",
    ]
    for change in comparison.changes:
        who = change.student
        steps = [change.questions.get(question.id) for question in settings.questions]
        totals = [change.before, change.after, change.total]
        yield [who.name, who.sid, who.email, *totals, *steps, change.other or None]
