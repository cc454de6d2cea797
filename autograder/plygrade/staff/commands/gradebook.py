"""plygrade gradebook"""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import click

from plygrade.model.words import counted
from plygrade.reports.wording import points
from plygrade.staff.errors import CourseError


def _weights(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> list[tuple[str, float]]:
    weights = []
    for text in given:
        name, _, number = text.rpartition("=")
        try:
            weight = float(number.removesuffix("%"))
        except ValueError:
            weight = math.nan
        if not (name and 0 <= weight < math.inf):
            raise click.BadParameter(f"write {text!r} as a name and a number, like games=30.")
        weights.append((name, weight))
    return weights


@click.command("gradebook")
@click.argument(
    "folders",
    metavar="DIR...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The CSV file to write. The Canvas import goes beside it.",
)
@click.option(
    "--weight",
    "weights",
    metavar="NAME=N",
    multiple=True,
    callback=_weights,
    help="An assignment's weight. With weights, the total is a percentage.",
)
@click.option(
    "--drop-lowest",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Leave out each student's N worst assignments.",
)
@click.option("--never-drop", metavar="NAME", multiple=True, help="This assignment always counts.")
@click.option(
    "--excuse",
    nargs=2,
    metavar="STUDENT NAME",
    multiple=True,
    help="Excuse a student, given by email, sid or name, from an assignment.",
)
@click.option(
    "--missing",
    type=click.Choice(["zero", "skip"]),
    default="zero",
    show_default=True,
    help="Whether missing work earns no points or does not count.",
)
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="Canvas's export of the gradebook, to match students with.",
)
@click.option(
    "--canvas-column",
    metavar="TITLE",
    default="Course total",
    show_default=True,
    help="The total's title in Canvas.",
)
@click.option("--course", hidden=True, expose_value=False)  # as the other commands take it
def command(out: Path, **options: Any) -> None:
    """Join the folders that `regrade` wrote into one course grade.

    The total is the sum of the scores, unless you give weights.
    """
    from plygrade.staff.gradebook.book import Gradebook, Request
    from plygrade.staff.regrade import terminal
    from plygrade.staff.regrade.out_folder import ADJUSTMENTS, CANVAS, GRADES
    from plygrade.staff.regrade.writing.csv_text import csv_text
    from plygrade.staff.regrade.writing.grades_csv import canvas_rows

    request = Request(**options)
    canvas = out.with_name(f"{out.stem}-canvas.csv")
    inputs = [each / name for each in request.folders for name in (GRADES, CANVAS, ADJUSTMENTS)]
    for path in (*inputs, *request.roster):
        if path.resolve() in (out.resolve(), canvas.resolve()):
            raise CourseError("--out would replace this, which is an input. Choose another.", path)
    book = Gradebook(request)
    totals = ((line.student, line.total) for line in book.lines)
    out.parent.mkdir(parents=True, exist_ok=True)
    for path, rows in ((out, book.rows()), (canvas, canvas_rows(totals, book.enrolment))):
        path.write_text(csv_text(rows), encoding="utf-8", newline="")
    terminal.say(
        f"{counted(len(book.lines), 'student')}, {counted(len(book.assignments), 'assignment')}. "
        f"The total is out of {points(book.policy.out_of)}."
    )
    terminal.show_to_check(book.warnings)
    terminal.say(f"\nWrote {out}, and {canvas} for Canvas to import.")
