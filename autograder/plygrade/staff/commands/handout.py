"""plygrade handout"""

from __future__ import annotations

from pathlib import Path

import click

from plygrade.staff.commands.options import with_course
from plygrade.staff.course import Course
from plygrade.staff.errors import CourseError
from plygrade.staff.handout import render_handout


@click.command("handout")
@click.argument("assignment")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The page to write.  [default: bundles/ASSIGNMENT-preview.html]",
)
@with_course
def command(course: Course, assignment: str, out: Path | None) -> None:
    """Preview an assignment's handout, without a build."""
    source = course.assignment(assignment)
    out = out or Path("bundles", f"{source.name}-preview.html")
    if out.resolve() == source.handout_path.resolve():
        raise CourseError("That is the handout's source. Give --out a name ending in .html.", out)
    page = render_handout(source)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(page, encoding="utf-8", newline="\n")
    except OSError as error:
        raise CourseError(f"Cannot write here ({error.strerror}). Change --out.", out) from None
    click.echo(f"Wrote {out}")
