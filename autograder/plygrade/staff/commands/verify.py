"""plygrade verify"""

from __future__ import annotations

import click
from rich.console import Console

from plygrade.reports.wording import printable
from plygrade.staff.commands.options import aside, check_questions, with_course
from plygrade.staff.course import Course, Source
from plygrade.staff.verify import display
from plygrade.staff.verify.mutation import mutate
from plygrade.staff.verify.verification import scratch_kit, verify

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
@with_course
def command(
    course: Course,
    assignments: tuple[str, ...],
    questions: tuple[str, ...],
    seeds: int,
    mutating: bool,
    feedback: bool,
) -> None:
    """Check that correct solutions pass and wrong ones are caught and recognised."""
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 120
    sources = course.assignments(assignments)
    check_questions(questions, sources)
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
    def progress(message: str) -> None:
        aside(f"Verifying {source.name}: {message}")

    progress("the reference, the styles and the wrong solutions")
    with scratch_kit(source, questions or None) as kit:
        verification = verify(source, kit, seeds, progress)
        if feedback:
            display.show_feedback(console, verification)
        display.show_mistakes(console, verification)
        if mutating:
            progress("mutants")
            mutation = mutate(source, kit)
            display.show_mutation(console, mutation)
            verification.problems += [_SURVIVORS] if mutation.survivors else []
    for label, lines in (("warning", verification.warnings), ("FAILED", verification.problems)):
        for line in lines:
            console.out(f"{label}: {printable(line)}")
    verdict = "FAILED" if verification.problems else "passed"
    console.out(f"{source.name} {verdict}: {display.summary(verification, seeds)}.")
    return not verification.problems
