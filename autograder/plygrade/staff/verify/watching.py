"""`verify --watch`: checking an assignment again when one of its files is saved."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from plygrade.staff.course import Course
from plygrade.staff.course.source import SUITES

_FOLDERS = (SUITES, "solutions", "handouts")
_LOOK_EVERY = 500  # milliseconds


def keep_verifying(course: Course, names: Sequence[str], options: list[str], fresh: bool) -> None:
    """Each check is a new process, which imports the suite anew. The cache keeps it short."""
    from watchfiles import watch

    command = [sys.executable, "-m", "plygrade", "verify", f"--course={course.root}", *options]
    folders = [course.root / each for each in _FOLDERS if (course.root / each).is_dir()]
    waiting = [*["--fresh"] * fresh, *(names or course.names())]
    with suppress(KeyboardInterrupt):
        # The watch begins before the first check, so a file that is saved during it is noticed.
        for changes in watch(*folders, rust_timeout=_LOOK_EVERY, yield_on_timeout=True):
            saved = [Path(path) for _, path in changes]
            if waiting := waiting or affected(course, saved, names or course.names()):
                subprocess.run([*command, *waiting], check=False)
                click.echo("Waiting for a file to be saved. Ctrl-C stops.", err=True)
                waiting = []


def affected(course: Course, saved: Iterable[Path], names: Collection[str]) -> list[str]:
    """A file that belongs to no one assignment, such as shared code, may affect them all."""
    owners = {
        path.relative_to(course.root / folder).parts[0].removesuffix(".md")
        for path in saved
        for folder in _FOLDERS
        if course.root / folder in path.parents and not path.name.startswith(".")
    }
    return [name for name in names if name in owners or owners - set(course.names())]
