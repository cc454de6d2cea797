"""What staff should look at before they publish the grades."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plygrade.model.words import counted
from plygrade.staff.regrade import grades
from plygrade.staff.regrade.grades import Grade
from plygrade.staff.regrade.submissions import some
from plygrade.staff.regrade.writing.results import FAULTS, Results

# The statuses that need a look, the most urgent first. Each text takes "3 submissions".
NEEDS_A_LOOK = {
    grades.GRADER_FAULT: "The grader itself failed, twice, on {}. The score is left empty, "
    f"{FAULTS} has the details, and the next run tries again",
    grades.IMPORT_FAILED: "A file could not be imported in {}, so nothing in it was tested. "
    "One line is often the cause",
    grades.ONLY_PUBLIC: "In {}, a question passes its public tests and fails the hidden ones. "
    "That can be a bug, or code that replays the starter's answers, so read it",
    grades.NO_FILES: "There is no usable file in {}, so the score is 0. The report says why",
    grades.TIMED_OUT: "A test timed out in {}. If the machine was busy with other work, grade "
    "once more with --again ID",
    grades.UNMARKED: "A manual question is not marked yet in {}. Mark it with --adjustments",
    grades.ABOVE_WORTH: "Adjustments give a question or a test more than it is worth in {}",
}


@dataclass(frozen=True)
class Caution:
    text: str
    about: Sequence[Grade] = ()

    def __str__(self) -> str:
        return f"{self.text}: {some(list(map(label, self.about)))}" if self.about else self.text


def label(grade: Grade) -> str:
    name, names = grade.submission.id, ", ".join(map(str, grade.members))
    return name if names in name else f"{name} ({names})" if name else names


def cautions(results: Results, warnings: Sequence[str]) -> Iterator[Caution]:
    """Submissions that need a look come first, and then `warnings`, which are about the input."""
    counting = [grade for grade in results.grades if grade.members]
    for remark, text in NEEDS_A_LOOK.items():
        if about := [grade for grade in counting if remark in grade.remarks]:
            submissions = {grade.submission.id or grade.members for grade in about}
            yield Caution(text.format(counted(len(submissions), "submission")), about)
    for grade in counting:
        if problem := results.ledger.problems.get(grade.submission.id):
            yield Caution(f"{label(grade)} has no score, because {problem}.")
    yield from map(Caution, warnings)
    if results.faults and not any(grades.GRADER_FAULT in grade.remarks for grade in counting):
        yield Caution(f"The grader met errors that changed no score: see {FAULTS}.")
    if repeated := [str(student) for student in results.seating.repeated]:
        yield Caution(f"These are in several submissions; the latest counts: {some(repeated)}")
    yield from _on_adjustments(results, counting)
    yield from _on_lateness(results, counting)
    if results.guards_off:
        listing = "".join(f"\n  - {guard}" for guard in results.guards_off)
        yield Caution(f"Students' code ran WITHOUT these protections:{listing}")


def _on_adjustments(results: Results, counting: list[Grade]) -> Iterator[Caution]:
    named = {
        who for row in results.adjustments if row.points != "excused" for who in row.students or ()
    }
    adjusted = [grade for grade in counting if not named.isdisjoint(grade.members)]
    if waiting := [grade for grade in adjusted if not grade.scores]:
        yield Caution("These have no score, so their adjustments wait until they do", waiting)
    parts = Counter(grade.submission.id for grade in counting if grade.submission.id)
    if apart := [grade for grade in adjusted if parts[grade.submission.id] > 1]:
        yield Caution(
            "These have adjustments that the rest of their group lacks. To adjust a whole group, "
            "name it in a `submission` column",
            apart,
        )


def _on_lateness(results: Results, counting: list[Grade]) -> Iterator[Caution]:
    deadlines = results.deadlines
    if deadlines is None:
        return
    untimed = {
        grade.submission.id: grade
        for grade in counting
        if grade.submission.id and not deadlines.metadata(grade.submission).submitted
    }
    if untimed:
        yield Caution(
            f"The time of {counted(len(untimed), 'submission')} is unknown, so no late penalty "
            "applies there. A `submitted` column in --extensions supplies it."
        )
    if marked := [grade for grade in untimed.values() if grade.submission.marked_late]:
        yield Caution("Of those, Canvas marks as late", marked)
