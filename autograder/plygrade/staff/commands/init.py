"""plygrade init"""

from __future__ import annotations

from pathlib import Path

import click

from plygrade.staff.course import Course, carried_root
from plygrade.staff.scaffold import copy_course


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Make an editable copy of the package's course, with fresh hidden seeds."""
    course = Course(carried_root(), carried=True)
    kept = copy_course(course, folder)
    click.echo(f"Made a course in {folder}, with {', '.join(course.names())}.")
    for name in kept:
        click.echo(f"Kept the {name} that was there.")
    click.echo("It holds the solutions and hidden tests: keep its repository private.")
    click.echo("In that folder, run `plygrade build`, or `plygrade new NAME` to write your own.")
