"""The --out folder: claimed by one run at a time, and written so that a kill damages nothing."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import IO, Any

from plygrade.model.results import Report
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading.store import is_debris

FORMAT = 1
MARKER = "regrade.json"
GRADES = "grades.csv"
CANVAS = "canvas.csv"
SCORES = "scores.json"
ADJUSTMENTS = "adjustments.csv"
REPAIRS = "repairs"
_LOCK = ".regrade.lock"
_WORK = ".regrade.work"
_OLD_IMPORT_FAILURE = re.compile(r"\S+ could not be imported, so nothing in it was tested")


class OutFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.work = path / _WORK  # for what lasts no longer than the run

    def write(self, name: str, content: str | bytes, *, durable: bool = False) -> None:
        """The file is whole or as it was. If `durable`, that holds after a power cut too."""
        draft, target = self.work / "draft", self.path / name
        try:
            with draft.open("wb") as stream:
                stream.write(
                    content.encode(errors="replace") if isinstance(content, str) else content
                )
                if durable:
                    stream.flush()
                    os.fsync(stream.fileno())
            target.parent.mkdir(exist_ok=True)
            draft.replace(target)
        except OSError as error:
            raise CourseError(
                f"This cannot be written: {error.strerror}. Close it if it is open, or free some "
                "space, and run the command again. What is graded so far is kept.",
                target,
            ) from None

    def mark(self, assignment: str, **facts: float) -> None:
        marker = {"format": FORMAT, "assignment": assignment, **facts}
        self.write(MARKER, json.dumps(marker) + "\n", durable=True)

    def set_aside(self, name: str) -> str:
        """Copy a file that staff wrote, before it is replaced. Gives the name of the copy."""
        names = (f"{Path(name).stem}-old-{number}.csv" for number in count(1))
        copy = next(each for each in names if not (self.path / each).exists())
        self.write(copy, (self.path / name).read_bytes(), durable=True)
        return copy

    def save(self, key: str, report: Report) -> None:
        self.write(f"records/{key}.json", json.dumps(report.to_data()), durable=True)

    def load(self, key: str) -> Report | None:
        """None if there is no such record, or it is damaged: either way it is graded again."""
        try:
            record = json.loads((self.path / f"records/{key}.json").read_bytes())
            for test in record["tests"]:
                if "import_failed" not in test:  # an older record says it only in words
                    test["import_failed"] = bool(_OLD_IMPORT_FAILURE.match(test["message"]))
            return Report.from_data(record)
        except (OSError, ValueError, TypeError, LookupError, AttributeError):
            return None


def record_key(kit_digest: str, submission_digest: str) -> str:
    return hashlib.sha256(f"{kit_digest} {submission_digest}".encode()).hexdigest()[:32]


@contextmanager
def claim(path: Path, assignment: str) -> Iterator[OutFolder]:
    _check_ours(path, assignment)
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold students' grades
        lock = (path / _LOCK).open("ab")
    except OSError as error:
        raise CourseError(f"This folder cannot be used: {error.strerror}.", path) from None
    with lock:
        if not _take(lock):
            raise CourseError(
                "Another regrade is writing to this folder. Wait for it, or give another --out.",
                path,
            )
        _check_ours(path, assignment)  # another run may have come and gone meanwhile
        out = OutFolder(path)
        shutil.rmtree(out.work, ignore_errors=True)
        out.work.mkdir(mode=0o700, exist_ok=True)
        try:
            if not (path / MARKER).exists():
                out.mark(assignment)
            yield out
        finally:
            shutil.rmtree(out.work, ignore_errors=True)


def check_marker(path: Path, assignment: str | None = None) -> dict[str, Any]:
    """Refuse a folder that is not a regrade, of `assignment` if given, in a format that we read."""
    try:
        marker: dict[str, Any] = json.loads((path / MARKER).read_bytes())
        version, other = marker["format"], marker["assignment"]
    except (OSError, ValueError, TypeError, KeyError):
        message = f"This is not a folder that `plygrade regrade` wrote: it has no valid {MARKER}."
        raise CourseError(message, path) from None
    if version != FORMAT:
        raise CourseError(
            f"This regrade is in format {version}, and this plygrade reads format {FORMAT}. "
            "Use the plygrade that wrote it, or another folder.",
            path,
        )
    if assignment not in (None, other):
        message = f"This is a regrade of {other}, not of {assignment}. Use another folder."
        raise CourseError(message, path)
    return marker


def _check_ours(path: Path, assignment: str) -> None:
    if (path / MARKER).exists():
        check_marker(path, assignment)
    elif path.is_dir():
        others = [name for name in os.listdir(path) if name not in (_LOCK, _WORK)]
        if not all(map(is_debris, others)):
            raise CourseError(
                "This folder has files in it and is not an earlier regrade. Give --out a new or "
                "empty folder.",
                path,
            )


def _take(lock: IO[bytes]) -> bool:
    """The system frees the lock however its holder ends, so none is ever stale."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:
        message = f"This disk cannot lock files ({error.strerror}). Give --out a local folder."
        raise CourseError(message, Path(lock.name).parent) from None
    return True
