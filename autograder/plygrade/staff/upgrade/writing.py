"""Changing a course's files: all of them or none, with a copy kept of each one replaced."""

from __future__ import annotations

import json
import os
import shutil
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from plygrade.staff.course.finding import UNFINISHED_UPGRADE
from plygrade.staff.course.origin import fingerprint
from plygrade.staff.errors import CourseError

BACKUPS = ".plygrade/backups"
Changes = dict[str, "bytes | None"]  # by path in the course; None removes the file


def apply(root: Path, changes: Changes) -> Path:
    """Returns the folder of copies. A journal lets the next run undo this one if it is killed."""
    backup = _new_backup(root)
    for name in changes:
        if (root / name).is_file():
            _put(backup, name, (root / name).read_bytes())
    written = {name: None if data is None else fingerprint(data) for name, data in changes.items()}
    _put(root, UNFINISHED_UPGRADE, json.dumps({"backup": backup.name, "files": written}).encode())
    try:
        # Removals go first, since a folder may take the place of a file.
        for name in sorted(changes, key=lambda name: changes[name] is not None):
            _put(root, name, changes[name])
    except BaseException:
        undo_unfinished(root)
        raise
    (root / UNFINISHED_UPGRADE).unlink()
    return backup


def undo_unfinished(root: Path) -> None:
    """Put back what an interrupted upgrade wrote. A file that was edited since stays as it is."""
    path = root / UNFINISHED_UPGRADE
    try:
        journal = json.loads(path.read_bytes())
        backup, written = root / BACKUPS / journal["backup"], dict(journal["files"])
    except (ValueError, KeyError, TypeError):
        message = f"This file is damaged. Restore your files from {BACKUPS}, then delete it."
        raise CourseError(message, path) from None
    if not backup.is_dir():
        message = f"The copies in {backup} are gone. Restore your files, then delete this file."
        raise CourseError(message, path)
    for name in sorted(written, key=lambda name: (backup / name).is_file()):
        present = _read(root / name)
        if written[name] == (None if present is None else fingerprint(present)):
            _put(root, name, _read(backup / name))
    path.unlink()


def set_aside(root: Path, folder: Path) -> Path | None:
    """Move `folder` among the backups, if it exists, and return its new place."""
    if not folder.exists():
        return None
    moved = Path(shutil.move(folder, _new_backup(root) / f"draft-of-{folder.name}"))
    with suppress(OSError):
        folder.parent.rmdir()
    return moved


def _new_backup(root: Path) -> Path:
    _put(root, f"{BACKUPS}/.gitignore", b"*\n")
    folders = (root / BACKUPS / f"{date.today()}-{number}" for number in count(1))
    folder = next(each for each in folders if not each.exists())
    folder.mkdir()
    return folder


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _put(root: Path, name: str, data: bytes | None) -> None:
    path = root / name
    if data is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(data)
        os.replace(partial, path)
        return
    path.unlink(missing_ok=True)
    # A folder that is left empty would still count as a style, or as a package.
    for folder in (root / each for each in Path(name).parents[:-2]):
        shutil.rmtree(folder / "__pycache__", ignore_errors=True)
        with suppress(OSError):
            folder.rmdir()
