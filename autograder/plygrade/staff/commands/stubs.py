"""plygrade stubs"""

from __future__ import annotations

import click

from plygrade.staff.commands.options import with_course
from plygrade.staff.course import Course
from plygrade.staff.course.files import encoded, read_contents, write_files


@click.command("stubs")
@click.argument("assignments", nargs=-1, metavar="[ASSIGNMENT]...")
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if any stub is stale.")
@with_course
def command(course: Course, assignments: tuple[str, ...], check: bool) -> None:
    """Write starter/ASSIGNMENT from the marked solutions."""
    any_stale = False
    for source in course.assignments(assignments):
        present = read_contents(source.stub_dir)
        stale = {k: v for k, v in encoded(source.stubs()).items() if present.get(k) != v}
        any_stale = any_stale or bool(stale)
        if not check:
            write_files(stale, source.stub_dir)
        for name in stale:
            click.echo(f"starter/{source.name}/{name} {'is stale' if check else 'written'}")
    if not any_stale:
        click.echo("The stubs are up to date.")
    elif check:
        click.echo("Run `plygrade stubs`.")
        raise SystemExit(1)
