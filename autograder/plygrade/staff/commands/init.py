"""plygrade init"""

from __future__ import annotations

from pathlib import Path

import click

from plygrade.staff.course import Course, carried_root
from plygrade.staff.scaffold.course import copy_course, shipped_names


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", metavar="A,B", help="Copy only these assignments, or `none`.")
def command(folder: Path, only: str | None) -> None:
    """Make an editable copy of the package's course, with fresh hidden seeds."""
    course = Course(carried_root(), carried=True)
    names = course.names() if only is None else shipped_names(course, only)
    kept = copy_course(course, folder, names)
    click.echo(f"Made a course in {folder}, with {', '.join(names) or 'no assignment'}.")
    for name in kept:
        click.echo(f"Kept the {name} that was there.")
    click.echo("It holds the solutions and hidden tests: keep its repository private.")
    build = "`plygrade build`, or " if names else ""
    click.echo(f"In that folder, run {build}`plygrade new NAME` to write your own.")
