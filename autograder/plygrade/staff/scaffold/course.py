"""An editable copy of a course."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from plygrade.staff.course import Course
from plygrade.staff.course.files import Files, encoded, under
from plygrade.staff.course.origin import SHARED, Origin, authored_files, origin_path, settings_path
from plygrade.staff.course.source import SUITES
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.scaffold.writing import create, fresh_seed, refuse_existing, template

_EXTRAS = {"README.md": "README.md", ".gitignore": "gitignore"}
SEED_LINE = re.compile(r"(?m)^seed:[ \t]*\S.*")


def shipped_names(course: Course, listed: str) -> list[str]:
    """The assignments that an option lists with commas. `none` lists no assignment."""
    names = [name.strip() for name in listed.strip(", ").split(",")]
    if names == ["none"]:
        return []
    for name in names:
        if name not in course.names():
            advice = did_you_mean(name, course.names())
            raise CourseError(f"plygrade has no assignment called {name!r}. {advice}")
    return list(dict.fromkeys(names))


def copy_course(course: Course, folder: Path, names: Sequence[str] | None = None) -> list[str]:
    """Copy the assignments in `names`, or else all.

    Returns the names of the extras that `folder` already had, which stay as they were.
    """
    names = course.names() if names is None else names
    # Git keeps no empty folder, and this folder is what makes a course.
    contents = _with_origin(course, SHARED) if names else {f"{SUITES}/.gitkeep": b""}
    for name in names:
        contents.update(_fresh_copy(course, name))
    refuse_existing(folder, [SUITES, *contents], "Choose a new or empty folder.")
    kept = [name for name in _EXTRAS if os.path.lexists(folder / name)]
    extras = {name: template(each) for name, each in _EXTRAS.items() if name not in kept}
    create({**contents, **encoded(extras)}, folder)
    return kept


def add_shipped(course: Course, name: str, folder: Path) -> None:
    """Copy one more assignment of `course` into the course in `folder`."""
    contents = _fresh_copy(course, name)
    refuse_existing(folder, contents.keys() - {origin_path(name)}, "Move it away first.")
    (folder / origin_path(name)).unlink(missing_ok=True)  # left by a copy that was deleted
    create(contents, folder)


def _fresh_copy(course: Course, name: str) -> Files:
    """An assignment with its stubs, the record of its origin and a new seed."""
    stubs = under(f"starter/{name}", encoded(course.assignment(name).stubs()))
    files, path = _with_origin(course, name), settings_path(name)
    # Whoever has the package knows its seeds, and so its hidden cases.
    settings = SEED_LINE.sub(f'seed: "{fresh_seed()}"', files[path].decode())
    return {**files, path: settings.encode(), **stubs}


def _with_origin(course: Course, name: str) -> Files:
    files = authored_files(course.root, name)
    return {**files, origin_path(name): Origin.of(name, files).to_json()} if files else {}
