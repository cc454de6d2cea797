"""An editable copy of a course."""

from __future__ import annotations

import os
import re
from pathlib import Path

from plygrade.staff.course import Course, Source
from plygrade.staff.course.files import Files, encoded, read_contents, read_files, under
from plygrade.staff.course.source import SUITES
from plygrade.staff.scaffold.writing import create, fresh_seed, refuse_existing, template
from plygrade.uploads.text import decode_text

_EXTRAS = {"README.md": "README.md", ".gitignore": "gitignore"}


def copy_course(course: Course, folder: Path) -> list[str]:
    """Returns the names of the extras that `folder` already had, which stay as they were."""
    contents = read_files(course.root / "handouts")
    for source in course.assignments():
        contents.update(_assignment_files(source))
    refuse_existing(folder, [SUITES, *contents], "Choose a new or empty folder.")
    kept = [name for name in _EXTRAS if os.path.lexists(folder / name)]
    extras = {name: template(each) for name, each in _EXTRAS.items() if name not in kept}
    create({**contents, **encoded(extras)}, folder)
    return kept


def _assignment_files(source: Source) -> Files:
    suite = read_contents(source.suite_dir)
    # Whoever has the package knows its seeds, and so its hidden cases.
    settings = decode_text(suite["assignment.yaml"])
    settings = re.sub(r"(?m)^seed:[ \t]*\S+", f'seed: "{fresh_seed()}"', settings)
    return {
        **under(f"{SUITES}/{source.name}", {**suite, "assignment.yaml": settings.encode()}),
        **under("solutions", read_files(source.solution_dir)),
        **under(f"starter/{source.name}", encoded(source.stubs())),
    }
