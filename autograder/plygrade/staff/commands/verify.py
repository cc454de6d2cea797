"""plygrade verify"""

from __future__ import annotations

from contextlib import nullcontext

import click
from rich.console import Console

from plygrade.reports.wording import printable
from plygrade.staff.commands.options import check_questions, with_course
from plygrade.staff.course import Course, Source
from plygrade.staff.kits import store
from plygrade.staff.verify import display
from plygrade.staff.verify.mutation import mutate
from plygrade.staff.verify.verification import scratch_kit, verify
from plygrade.staff.verify.watching import keep_verifying

_SURVIVORS = (
    "Mutants survive. Add a case that kills each, or record it in equivalent.yaml beside the "
    "reference, as `- {mutant: ID, reason: WHY}`."
)


@click.command("verify")
@click.argument("assignments", nargs=-1, metavar="[ASSIGNMENT]...")
@click.option("--question", "questions", multiple=True, metavar="ID", help="Only this question.")
@click.option("--seeds", default=1, type=click.IntRange(1), metavar="N", help="Try N hidden seeds.")
@click.option("--mutate", "mutating", is_flag=True, help="Also try mutants of the reference.")
@click.option(
    "--feedback", is_flag=True, help="Print what each wrong solution's author would read."
)
@click.option("--fresh", is_flag=True, help="Use no result of an earlier run.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved, until Ctrl-C.")
@with_course
def command(
    course: Course,
    assignments: tuple[str, ...],
    questions: tuple[str, ...],
    seeds: int,
    mutating: bool,
    feedback: bool,
    fresh: bool,
    watch: bool,
) -> None:
    """Check that correct solutions pass and wrong ones are caught and recognised."""
    if watch:
        options = [f"--question={each}" for each in questions] + [f"--seeds={seeds}"]
        options += ["--mutate"] * mutating + ["--feedback"] * feedback
        keep_verifying(course, assignments, options, fresh)
        return
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 120
    sources = course.assignments(assignments)
    check_questions(questions, sources)
    with store.ignored() if fresh else nullcontext():
        verdicts = [
            _verify(source, questions, seeds, mutating, feedback, console)
            for source in sources
            if not questions or any(each.id in questions for each in source.settings.questions)
        ]
    if not all(verdicts):
        raise SystemExit(1)


def _verify(
    source: Source,
    questions: tuple[str, ...],
    seeds: int,
    mutating: bool,
    feedback: bool,
    console: Console,
) -> bool:
    with scratch_kit(source, questions or None) as kit:
        verification = verify(source, kit, seeds)
        if feedback:
            display.show_feedback(console, verification)
        display.show_mistakes(console, verification)
        if mutating:
            mutation = mutate(source, kit)
            display.show_mutation(console, mutation)
            verification.problems += [_SURVIVORS] if mutation.survivors else []
    for label, lines in (("warning", verification.warnings), ("FAILED", verification.problems)):
        for line in lines:
            console.out(f"{label}: {printable(line)}")
    verdict = "FAILED" if verification.problems else "passed"
    console.out(f"{source.name} {verdict}: {display.summary(verification, seeds)}.")
    return not verification.problems
