"""plygrade regrade"""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from plygrade.staff.commands.options import with_course
from plygrade.staff.course import Course
from plygrade.staff.kits import kit_for
from plygrade.staff.regrade.reading.times import parse_time

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_INTERRUPTED = 130


def _time(context: click.Context, option: click.Parameter, text: str | None) -> datetime | None:
    try:
        return None if text is None else parse_time(text)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None


@click.command("regrade")
@click.argument("assignment")
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for the results, or an earlier run's to go on with.",
)
@click.option(
    "--compare",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="An earlier run to compare with, instead of the export's scores.",
)
@click.option(
    "--due",
    metavar="TIME",
    callback=_time,
    help='Apply the late rule from this time, such as "2025-03-01 23:59 America/New_York".',
)
@click.option(
    "--adjustments",
    type=_FILE,
    help="A CSV file of points to give or take. Later runs into --out keep it.",
)
@click.option("--extensions", type=_FILE, help="A CSV file of students' own due dates.")
@click.option(
    "--roster",
    type=_FILE,
    multiple=True,
    help="Canvas's export of the gradebook or of groups; give it twice for both.",
)
@click.option("--canvas-column", metavar="TITLE", help="The assignment's title in Canvas.")
@click.option("--similarity", is_flag=True, help="List pairs of submissions with similar code.")
@click.option("--repair", is_flag=True, help="Search for the smallest repair of each failure.")
@click.option(
    "--again", metavar="ID", multiple=True, help="Grade this submission even if it is done."
)
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Grade N at once (default: one a core).",
)
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this dask.distributed cluster.")
@with_course
def command(course: Course, assignment: str, repair: bool, **options: Any) -> None:
    """Grade a whole class.

    SUBMISSIONS is a Gradescope export, a Canvas download, or a folder with a folder or a zip for
    each student; any of them may be zipped. Run the same command again to go on after an
    interruption: only what is new or changed is graded.
    """
    from plygrade.staff.regrade import terminal
    from plygrade.staff.regrade.job import Request, regrade

    source = course.assignment(assignment)
    request = Request(course_root=course.root, repair_from=source if repair else None, **options)
    kit = kit_for(source)
    try:
        summary = regrade(kit, request, terminal.progress)
    except KeyboardInterrupt:
        terminal.say(
            "\nStopped. What is graded so far is kept: run the command again to go on. "
            "grades.csv is written when a run ends."
        )
        sys.exit(_INTERRUPTED)
    terminal.show_summary(summary, request.out)
    if summary.has_faults:
        sys.exit(1)
