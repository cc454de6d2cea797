"""Searching a starter for what students must not have."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from pathlib import Path

from plygrade.staff.course import Source
from plygrade.staff.course.files import Files
from plygrade.staff.course.markers import Marked
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import contents
from plygrade.uploads.text import decode_source

# Anything shorter turns up by chance.
_SHORTEST_CODE = 30
_SHORTEST_SEED = 8


def _squeezed(text: str) -> str:
    """Without comment lines or white space, so that a reindented copy is still found."""
    return "".join(re.sub(r"(?m)^\s*#.*", "", text).split())


def _readable(name: str, data: bytes) -> str:
    text = data.decode("utf-8", "replace")
    return html.unescape(re.sub(r"<[^>]*>", "", text)) if name.endswith(".html") else text


def _secrets(source: Source) -> Iterator[tuple[str, str, Path, int]]:
    """What it is, its text, and where it stands. Other assignments' solutions count too."""
    for path in sorted(source.course_root.glob("solutions/*/*.py")):
        for line, text in Marked(decode_source(path.read_bytes()), path).solution_texts():
            yield "This solution", text, path, line
    for name, data in contents.suite_part(source, "hidden").items():
        if b"@test(" in data:
            yield "This hidden test", data.decode("utf-8", "replace"), source.suite_dir / name, 1


def check(source: Source, starter: Files) -> None:
    seed = source.settings.seed
    for name, data in starter.items():
        if len(seed) >= _SHORTEST_SEED and seed.encode() in data:
            raise source.yaml.error(["seed"], f"The hidden seed is in the starter's {name}.")
    texts = {name: _squeezed(_readable(name, data)) for name, data in starter.items()}
    for what, text, path, line in _secrets(source):
        code = _squeezed(text)
        for name in texts if len(code) >= _SHORTEST_CODE else ():
            if code in texts[name]:
                message = f"{what} would reach students in the starter's {name}. Take it out there."
                raise CourseError(message, path, line)
