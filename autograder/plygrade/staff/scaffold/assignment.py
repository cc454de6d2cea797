"""A small working assignment, to be edited into one's own."""

from __future__ import annotations

import re
from pathlib import Path
from string import Template

from plygrade.staff.course.files import encoded
from plygrade.staff.course.markers import Marked
from plygrade.staff.course.source import SUITES
from plygrade.staff.errors import CourseError
from plygrade.staff.scaffold.kinds import KINDS
from plygrade.staff.scaffold.writing import create, fresh_seed, refuse_existing, template

# starter/plylab is the library, and Windows keeps the others for its devices.
_RESERVED = re.compile(r"plylab|con|prn|aux|nul|(com|lpt)\d")


def add_assignment(root: Path, name: str, kind: str = "function") -> list[str]:
    """Returns the paths of the new files, from `root`."""
    suite, solutions, stubs, handout = check_free(root, name)
    templates = {
        f"{suite}/assignment.yaml": "assignment.yaml",
        f"{suite}/public.py": "public.py",
        f"{solutions}/{KINDS[kind].file}": "solution.py",
        f"{solutions}/wrong/mistakes.yaml": "wrong.yaml",
        f"{solutions}/styles/{KINDS[kind].style}/{KINDS[kind].file}": "style.py",
        handout: "handout.md",
    }
    values = {"title": re.sub("[-_]+", " ", name).strip().capitalize(), "seed": fresh_seed()}
    example = KINDS[kind]
    values["settings"] = example.settings
    texts = {
        path: Template(template(f"{example.like or kind}/{each}")).substitute(values)
        for path, each in templates.items()
    }
    reference = f"{solutions}/{example.file}"
    marked = Marked(texts[reference], root / reference)
    texts[f"{stubs}/{example.file}"] = marked.stub([example.question], example.is_script)
    create(encoded(texts), root)
    return list(texts)


def check_free(root: Path, name: str) -> list[str]:
    """Returns the places of the suite, the solutions, the stubs and the handout."""
    _check_name(name)
    places = [f"{SUITES}/{name}", f"solutions/{name}", f"starter/{name}", f"handouts/{name}.md"]
    refuse_existing(root, places, "Choose another name.")
    return places


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        raise CourseError(
            f"{name!r} cannot name an assignment. Use up to 40 small letters, digits, - and _, "
            "starting with a letter, as in homework_1."
        )
    if _RESERVED.fullmatch(name):
        raise CourseError(f"The name {name!r} is reserved. Choose another.")
