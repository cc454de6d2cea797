"""What `plygrade verify` prints."""

from __future__ import annotations

from statistics import median

from rich import box
from rich.console import Console
from rich.table import Table

from plygrade.model.words import counted
from plygrade.reports import text
from plygrade.reports.wording import points, printable
from plygrade.staff.kits.batches import Job, grade_jobs
from plygrade.staff.verify.mutation import Mutation
from plygrade.staff.verify.verification import Catch, Verification

_COLUMNS = ("question", "mistake", "points lost", "caught by\npublic|hidden", "recognised\nfrom")


def _recognition(catch: Catch) -> str:
    own = (catch.wrong.mistake.id,)
    if catch.suspects != own:
        return "NO"
    return "public" if catch.public_suspects == own else "hidden"


def show_mistakes(console: Console, verification: Verification) -> None:
    table = Table(*_COLUMNS, box=box.SIMPLE_HEAD)
    for column in table.columns:
        column.overflow = "fold"
    for catch in verification.catches:
        tests = catch.report.tests
        marks = (
            "".join("." if t.outcome == "passed" else "x" for t in tests if t.public == public)
            for public in (True, False)
        )
        worth = sum(test.points for test in tests)
        lost = f"{points(worth - catch.report.earned)}/{points(worth)}"
        row = (catch.wrong.question, catch.wrong.mistake.id, lost, "|".join(marks))
        table.add_row(*row, _recognition(catch))
    if verification.catches:
        console.print(table)


def summary(verification: Verification, seeds: int) -> str:
    entries = verification.kit.key.entries
    firsts = (
        next((t.feedback for t in c.report.tests if t.feedback), None) for c in verification.catches
    )
    sizes = [each.size for each in firsts if each and each.drawing]
    return (
        f"{counted(sum(len(entry.answers) for entry in entries), 'case')} in "
        f"{counted(len(entries), 'test')}; "
        f"{counted(len(verification.correct) - 1, 'style')}; "
        f"{counted(len(verification.catches), 'wrong solution')}; {counted(seeds, 'seed')}"
        + (f"; median size of a drawn case {median(sizes):g}" if sizes else "")
    )


def show_feedback(console: Console, verification: Verification) -> None:
    wrongs = [catch.wrong for catch in verification.catches]
    reports = grade_jobs(verification.kit, [Job(wrong.files, [wrong.question]) for wrong in wrongs])
    for wrong, report in zip(wrongs, reports, strict=True):
        console.out(
            f"\n=== {wrong.name} ".ljust(96, "=") + f"\n\n{text.question_output(report.tests)}"
        )


def show_mutation(console: Console, mutation: Mutation) -> None:
    for mutant in mutation.survivors:
        console.out(
            f"\nSurvivor {mutant.id} ({mutant.file}:{mutant.line})\n{printable(mutant.diff)}"
        )
    for name in mutation.outdated:
        console.out(f"warning: equivalent.yaml lists {name}, but no such mutant survives.")
    alive = len(mutation.survivors) + len(mutation.equivalent)
    console.out(
        f"{counted(mutation.total, 'mutant')}: {mutation.total - alive} killed, "
        f"{len(mutation.equivalent)} recorded as equivalent, {len(mutation.survivors)} surviving."
    )
