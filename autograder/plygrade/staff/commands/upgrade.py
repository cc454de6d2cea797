"""plygrade upgrade"""

from __future__ import annotations

import textwrap

import click

from plygrade.staff.commands.options import aside, with_course
from plygrade.staff.course import Course, carried_root
from plygrade.staff.course.finding import UNFINISHED_UPGRADE
from plygrade.staff.course.origin import SHARED
from plygrade.staff.errors import CourseError
from plygrade.staff.scaffold.course import add_shipped, shipped_names
from plygrade.staff.upgrade.merging import read_part, upgraded_together
from plygrade.staff.upgrade.proposal import Proposal
from plygrade.staff.upgrade.writing import undo_unfinished


@click.command("upgrade")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--add", metavar="A,B", default="none", help="Also copy in these assignments.")
@with_course
def command(course: Course, dry_run: bool, add: str) -> None:
    """Bring the course's shipped assignments up to this version, keeping your edits.

    Exits with 1 if a conflict is left for you to resolve.
    """
    package = Course(carried_root(), carried=True)
    if course.root.resolve() == package.root.resolve():
        raise CourseError("This is the package's own course. Run this in your course's folder.")
    added = [name for name in shipped_names(package, add) if name not in course.names()]
    if (course.root / UNFINISHED_UPGRADE).exists():
        if dry_run:
            raise CourseError("An upgrade was interrupted. Run `plygrade upgrade` to finish it.")
        undo_unfinished(course.root)
        click.echo("The last upgrade was interrupted. It is undone, and starts again.")
    for name in added:
        if not dry_run:
            add_shipped(package, name, course.root)
        click.echo(f"{name}: {'would be added' if dry_run else 'added'}, with a fresh seed.")

    parts = [read_part(course, package, name) for name in course.names()]
    groups = upgraded_together(parts, read_part(course, package, SHARED))
    for part in parts:
        if not any(part in group for group in groups):
            click.echo(f"{part.name}: {'up to date' if part.new else 'your own, so left alone'}.")
    proposals = [Proposal(course, group) for group in groups]
    ready = [proposal for proposal in proposals if _review(proposal)]
    if absent := [name for name in package.names() if name not in (*course.names(), *added)]:
        click.echo(f"Not in this course: {', '.join(absent)}. `--add NAME` copies one in.")

    if dry_run:
        click.echo("This was a dry run, so nothing was changed.")
    else:
        for proposal in proposals:
            (_upgrade if proposal in ready else _leave_for_a_person)(proposal)
    if len(ready) < len(proposals):
        raise SystemExit(1)


def _review(proposal: Proposal) -> bool:
    """Show what would change, and return whether it can be done without a person."""
    click.echo(f"{proposal.title}{' (from your draft)' if proposal.from_draft else ''}:")
    changes, edited, conflicts = proposal.changes(), proposal.edited(), proposal.conflicts()
    for path in sorted({*changes, *edited}):
        if path in conflicts:
            action = "CONFLICT"
        elif path not in changes:
            action = "keep" if path in proposal.yours else "leave out"
        elif changes[path] is None:
            action = "remove"
        else:
            action = "merge" if path in edited else "update" if path in proposal.yours else "add"
        click.echo(f"  {action:<10}{path}")
    if conflicts or not edited:
        return not conflicts
    aside(f"Verifying {proposal.title} with your edits...")
    if failure := proposal.failure():
        click.echo("  With your edits, the new version does not verify:")
        click.echo(textwrap.indent(failure, "    "))
    return not failure


def _upgrade(proposal: Proposal) -> None:
    backup = proposal.carry_out().relative_to(proposal.root)
    click.echo(f"Upgraded {proposal.title}. The files that were replaced are in {backup}.")


def _leave_for_a_person(proposal: Proposal) -> None:
    if moved := proposal.leave_draft():
        click.echo(f"Your draft is out of date. It is now in {moved.relative_to(proposal.root)}.")
    draft = proposal.draft.relative_to(proposal.root)
    click.echo(f"Left {proposal.title} unchanged. The new version, with your edits, is in {draft}.")
    for path, line in proposal.conflicts().items():
        click.echo(f"  {draft / path}:{line}: choose between your lines and the new ones")
    click.echo(
        f"  Edit it until `plygrade verify --course {draft}` passes, "
        "then run `plygrade upgrade` again."
    )
