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
from plygrade.model.words import counted
from plygrade.reports import text, wording
from plygrade.staff.commands.options import aside, check_questions, with_course
from plygrade.staff.course import Course, Source, carried_root
from plygrade.staff.course.files import write_files
from plygrade.staff.errors import CourseError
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
@click.option(
    "--repair",
    "repair_folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Search for the smallest change that passes every test, and write the files here.",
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
    repair_folder: Path | None,
) -> None:
    """Grade a folder, zip or file on all tests, hidden ones included."""
    source = course.assignment(assignment)
    check_questions(questions, [source])
    if repair_folder:
        _check_repair_folder(repair_folder, submission)
    kit = kit_for(source, mistakes=False)
    for file in filter(None, (json_file, html_file)):
        file.parent.mkdir(parents=True, exist_ok=True)
    policy = SubmissionPolicy(kit, metadata)
    conceal = [course.root, carried_root(), *filter(None, [metadata])]
    if results := policy.refusal():
        click.echo(wording.printable(str(results.get("output") or json.dumps(results))))
    else:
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
    if repair_folder:
        _repair(source, kit, submission, conceal, questions, repair_folder)


def _check_repair_folder(folder: Path, submission: Path) -> None:
    own = submission.resolve() if submission.is_dir() else submission.resolve().parent
    is_inside = submission.is_dir() and own in folder.resolve().parents
    if folder.resolve() == own or is_inside:
        raise CourseError(f"--repair {folder} would change the submission. Give another folder.")


def _repair(
    source: Source,
    kit: Kit,
    submission: Path,
    conceal: list[Path],
    questions: tuple[str, ...],
    folder: Path,
) -> None:
    from plygrade.staff.repair import donors_of, repair

    asked = kit.settings.with_prerequisites(questions) if questions else None
    with progress("Repairing") as advance:
        found = repair(
            kit, submission, donors_of(source), conceal, asked, progress=lambda: advance(1)
        )
    if not found.files:
        where = f" for {', '.join(found.unrepaired)}" if found.unrepaired else ""
        click.echo(f"\nNo repair was found{where}, so nothing was written.")
        return
    write_files(found.files, folder)
    tests = "every test of these questions" if questions else "every test"
    if not found.size:
        click.echo(f"\nIt already passes {tests}. Its files are in {folder}, unchanged.")
        return
    change = f"This change of {counted(found.size, 'line')} passes {tests}"
    click.echo(f"\nFor the staff only. {change}. The repaired files are in {folder}.\n")
    click.echo(wording.printable(found.diff), nl=False)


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
