"""Making new files: all of them, or none."""

from __future__ import annotations

import os
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from plygrade.staff.errors import CourseError


def template(name: str) -> str:
    return (files("plygrade.staff.scaffold") / "templates" / f"{name}.txt").read_text("utf-8")


def fresh_seed() -> str:
    return secrets.token_hex(16)


def refuse_existing(root: Path, names: Iterable[str], advice: str) -> None:
    for name in names:
        if os.path.lexists(root / name):
            raise CourseError(f"This exists already, so nothing was written. {advice}", root / name)


def create(contents: Mapping[str, bytes], root: Path) -> None:
    """After a failure or an interruption nothing is left, so the command can be run again."""
    undo: list[Callable[[], None]] = []
    try:
        for name, data in contents.items():
            path = root / name
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.append(folder.rmdir)
            with path.open("xb") as file:
                undo.append(path.unlink)
                file.write(data)
    except BaseException as error:
        for step in reversed(undo):
            with suppress(OSError):
                step()
        if isinstance(error, OSError):
            message = f"Cannot write here ({error.strerror}), so nothing was written."
            raise CourseError(message, Path(error.filename or root)) from None
        raise
