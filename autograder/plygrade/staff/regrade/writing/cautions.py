"""What staff should look at before they publish the grades."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from plygrade.staff.regrade.grades import GRADER_FAULT, NO_FILES, TIMED_OUT
from plygrade.staff.regrade.submissions import Submission, counted, some
from plygrade.staff.regrade.writing.results import FAULTS, Results


def cautions(results: Results) -> Iterator[str]:
    def remarked(remark: str) -> list[Submission]:
        return [grade.submission for grade in results.grades.values() if remark in grade.remarks]

    if faulty := remarked(GRADER_FAULT):
        yield (
            f"The grader itself failed, twice, on {counted(len(faulty), 'submission')}. The score "
            f"is left empty, {FAULTS} has the details, and the next run tries again: "
            + _named(faulty)
        )
    elif results.faults:
        yield f"The grader met errors, and gave scores all the same: see {FAULTS}."
    for name, problem in results.ledger.problems.items():
        yield f"{_named([results.grades[name].submission])} has no score, because {problem}."
    if empty := remarked(NO_FILES):
        yield f"These score 0 for want of a usable file; their reports say why: {_named(empty)}"
    if slow := remarked(TIMED_OUT):
        yield (
            "These timed out. If the machine was busy with other work, grade them once more with "
            f"--again ID: {_named(slow)}"
        )
    if repeated := [str(student) for student in results.seating.repeated]:
        yield f"These are in several submissions; the latest counts: {some(repeated)}"
    yield from _on_lateness(results)
    if results.guards_off:
        yield "Students' code ran WITHOUT these protections:" + "".join(
            f"\n  - {guard}" for guard in results.guards_off
        )


def _on_lateness(results: Results) -> Iterator[str]:
    deadlines = results.deadlines
    if deadlines is None:
        return
    submissions = [grade.submission for grade in results.grades.values()]
    untimed = [each for each in submissions if not deadlines.metadata(each).submitted]
    if untimed:
        yield (
            f"The time of {counted(len(untimed), 'submission')} is unknown, so no late penalty "
            "applies there. A `submitted` column in --extensions supplies it."
        )
    if marked := [each for each in untimed if each.marked_late]:
        yield f"Of those, Canvas marks as late: {_named(marked)}"


def _named(submissions: Iterable[Submission]) -> str:
    return some([_label(each) for each in submissions])


def _label(submission: Submission) -> str:
    names = ", ".join(map(str, submission.students))
    return submission.id if names in submission.id else f"{submission.id} ({names})"
