"""plygrade new"""

from __future__ import annotations

from pathlib import Path

import click

from plygrade.staff.commands.options import aside, with_course
from plygrade.staff.course import Course, carried_root
from plygrade.staff.derive import display
from plygrade.staff.derive.assignment import add_from_file
from plygrade.staff.errors import CourseError
from plygrade.staff.scaffold import add_assignment
from plygrade.staff.scaffold.kinds import KINDS


@click.command("new")
@click.argument("name", metavar="ASSIGNMENT")
@click.option(
    "--kind",
    type=click.Choice(list(KINDS)),
    help="What students write in the example. The default is a function.",
)
@click.option(
    "--from",
    "solution",
    type=click.Path(path_type=Path),
    metavar="FILE.py",
    help="Make the stubs, the tests and the handout from this solution.",
)
@with_course
def command(course: Course, name: str, kind: str | None, solution: Path | None) -> None:
    """Add an assignment to the course: one made from your solution, or a small example."""
    if kind and solution:
        raise CourseError("`--from` finds the kind in the file. Leave out `--kind`.")
    # In a checkout the carried course is the one being edited, but only if the user points to it.
    is_installed = course.root.resolve() == carried_root() and course.root.name == "plygrade_course"
    if course.carried or is_installed:
        raise CourseError(
            "This course belongs to the package, and an upgrade would replace it. "
            "Make your own with `plygrade init DIR`, and run `plygrade new` in that folder."
        )
    if solution:
        aside(f"Running {solution} on generated inputs. This takes a few seconds a function.")
        lines = list(display.report(add_from_file(course.root, name, solution)))
    else:
        lines = [f"  {path}" for path in add_assignment(course.root, name, kind or "function")]
    click.echo("\n".join(lines))
    click.echo(f"Next, try `plygrade verify {name}` and `plygrade build {name}`.")
