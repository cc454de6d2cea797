"""plygrade build"""

from __future__ import annotations

from pathlib import Path

import click

from plygrade.reports.wording import points
from plygrade.staff.build import build, publish
from plygrade.staff.commands.options import with_course
from plygrade.staff.course import Course


@click.command("build")
@click.argument("assignments", nargs=-1, metavar="[ASSIGNMENT]...")
@click.option(
    "--out",
    default="bundles",
    show_default=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write.",
)
@click.option(
    "--for",
    "platforms",
    multiple=True,
    type=click.Choice(["gradescope", "prairielearn"], case_sensitive=False),
    help="Also write what this platform needs. Gradescope's files are always written.",
)
@click.option("--web", is_flag=True, help="Also write a workbench that runs in a browser.")
@with_course
def command(
    course: Course,
    assignments: tuple[str, ...],
    out: Path,
    platforms: tuple[str, ...],
    web: bool = False,
) -> None:
    """Write autograder.zip, starter.zip and handout.html.

    Nothing is written unless, through the unpacked zips, every reference earns full marks, the
    stubs earn nothing, and no starter holds a solution, a hidden test or the hidden seed.
    """
    platforms += ("web",) if web else ()
    built = {source: build(source, platforms) for source in course.assignments(assignments)}
    for source, files in built.items():
        publish(files, out / source.name)
        extra = source.settings.extra_points
        worth = points(source.settings.points) + (f" + {points(extra)} extra" if extra else "")
        names = dict.fromkeys("".join(name.partition("/")[:2]) for name in files)
        click.echo(f"{out / source.name}: {', '.join(names)} ({worth} points)")
        if len(source.settings.tested) < len(source.settings.questions):
            tested = sum(each.points for each in source.settings.tested if not each.extra_credit)
            click.echo(f"The autograder gives {points(tested)} of them. A person marks the rest.")
