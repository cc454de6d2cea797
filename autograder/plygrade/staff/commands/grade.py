"""plygrade grade"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from plygrade.gradescope.policy import SubmissionPolicy
from plygrade.gradescope.results import write_results
from plygrade.grading import Kit, grade
from plygrade.model.results import Report
from plygrade.reports import text, wording
from plygrade.staff.commands.options import aside, check_questions, with_course
from plygrade.staff.course import Course, carried_root
from plygrade.staff.kits import grade_lazily, kit_for
from plygrade.staff.progress import progress

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command("grade")
@click.argument("assignment")
@click.argument("submission", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--question", "questions", multiple=True, metavar="ID", help="Only this question; repeatable."
)
@click.option("--json", "json_file", type=_OUTPUT, help="Write Gradescope's results.json.")
@click.option("--html", "--report", "html_file", type=_OUTPUT, help="Write an HTML report.")
@click.option(
    "--metadata",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Gradescope's submission_metadata.json, for the late and attempt rules.",
)
@with_course
def command(
    course: Course,
    assignment: str,
    submission: Path,
    questions: tuple[str, ...],
    json_file: Path | None,
    html_file: Path | None,
    metadata: Path | None,
) -> None:
    """Grade a folder, zip or file on all tests, hidden ones included."""
    source = course.assignment(assignment)
    check_questions(questions, [source])
    kit = kit_for(source, mistakes=False)
    for file in filter(None, (json_file, html_file)):
        file.parent.mkdir(parents=True, exist_ok=True)
    policy = SubmissionPolicy(kit, metadata)
    if results := policy.refusal():
        click.echo(wording.printable(str(results.get("output") or json.dumps(results))))
    else:
        conceal = [course.root, carried_root(), *filter(None, [metadata])]
        options: dict[str, Any] = {
            "walkthroughs": html_file is not None,
            "questions": questions or None,
        }
        options["suspect_lines"] = True
        report = grade_lazily(source, kit, lambda kit: _grade(kit, submission, conceal, options))
        _show(policy.adjust(report), html_file)
        results = policy.results(report)
    if json_file:
        write_results(results, json_file)


def _grade(kit: Kit, submission: Path, conceal: list[Path], options: dict[str, Any]) -> Report:
    with progress("Grading") as advance:
        return grade(kit, submission, conceal=conceal, progress=lambda: advance(1), **options)


def _show(report: Report, html_file: Path | None) -> None:
    click.echo(text.render(report))
    faulty = any(test.outcome == "grader_fault" for test in report.tests)
    if report.staff_notes:
        aside("\nGrader fault:" if faulty else "\nFor the staff:")
    for note in report.staff_notes:
        aside(wording.printable(note))
    for guard in report.guards_off:
        aside(f"Protection off on this machine: {guard}.")
    if html_file:
        from plygrade.reports import html

        html_file.write_text(html.render(report), encoding="utf-8")
