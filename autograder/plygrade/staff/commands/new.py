"""plygrade new"""

from __future__ import annotations

import click

from plygrade.staff.commands.options import with_course
from plygrade.staff.course import Course, carried_root
from plygrade.staff.errors import CourseError
from plygrade.staff.scaffold import add_assignment
from plygrade.staff.scaffold.kinds import KINDS


@click.command("new")
@click.argument("name", metavar="ASSIGNMENT")
@click.option(
    "--kind",
    type=click.Choice(list(KINDS)),
    default="function",
    help="What students write in the example. The default is a function.",
)
@with_course
def command(course: Course, name: str, kind: str) -> None:
    """Add a small working assignment to the course, for you to edit."""
    # In a checkout the carried course is the one being edited, but only if the user points to it.
    is_installed = course.root.resolve() == carried_root() and course.root.name == "plygrade_course"
    if course.carried or is_installed:
        raise CourseError(
            "This course belongs to the package, and an upgrade would replace it. "
            "Make your own with `plygrade init DIR`, and run `plygrade new` in that folder."
        )
    for path in add_assignment(course.root, name, kind):
        click.echo(f"  {path}")
    click.echo(f"It works as it stands: try `plygrade verify {name}` and `plygrade build {name}`.")
