"""A finished regrade, read back from the files that every release has written."""

from __future__ import annotations

import csv
import io
import json
import math
import re
from dataclasses import dataclass, replace
from pathlib import Path

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.out_folder import CANVAS, GRADES, SCORES, OutFolder, check_marker
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.submissions import Student
from plygrade.uploads.text import decode_text

_AGAIN = "Run `plygrade regrade` into that folder, to its end, and then try again."


@dataclass(frozen=True)
class Result:
    student: Student
    score: float | None
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Finished:
    folder: Path
    name: str
    column: str  # its heading in Canvas
    points: float
    results: list[Result]


def read_finished(folder: Path) -> Finished:
    marker, results = check_marker(folder), _results(folder)
    canvas = _rows(folder / CANVAS) if (folder / CANVAS).exists() else []
    column = list(canvas[0])[-1] if canvas else marker["assignment"]
    entries = [
        Student(*(row.get(each, "") for each in ("Student", "SIS User ID", "SIS Login ID", "ID")))
        for row in canvas[1:]
    ]
    found = Directory(entries).match(each.student for each in results)
    for index, each in enumerate(results):
        if not each.student.canvas_id and (entry := found.get(each.student)):
            results[index] = replace(each, student=replace(each.student, canvas_id=entry.canvas_id))
    # The first release did not put the points in the marker.
    points = marker.get("points")
    if points is None:
        points = (canvas and _number(canvas[0][column], folder / CANVAS)) or _tested_points(folder)
    return Finished(folder, marker["assignment"], column, points, results)


def was_edited(folder: Path) -> bool:
    """Whether someone has changed a score in grades.csv."""
    try:
        written = sorted(total for total, _ in json.loads((folder / SCORES).read_bytes()).values())
    except (OSError, ValueError, TypeError, AttributeError):
        return False
    try:
        return written != sorted(each.score for each in _results(folder) if each.score is not None)
    except CourseError:
        return (folder / GRADES).exists()


def _results(folder: Path) -> list[Result]:
    path, results = folder / GRADES, []
    if not path.exists():
        raise CourseError(f"This regrade has no {GRADES}. {_AGAIN}", folder)
    for row in _rows(path):
        if not row.keys() >= {"name", "sid", "email", "score", "status", "submission"}:
            raise CourseError(f"This file's columns were changed. {_AGAIN}", path)
        student = Student(row["name"], row["sid"], row["email"])
        download = re.fullmatch(re.escape(student.name) + r"_(\d+)", row["submission"])
        if download and not student.key:  # a Canvas download, graded without a roster
            student = replace(student, canvas_id=download[1])
        remarks = tuple(row["status"].split("; "))
        results.append(Result(student, _number(row["score"], path), remarks))
    return results


def _rows(path: Path) -> list[dict[str, str]]:
    try:
        text = io.StringIO(decode_text(path.read_bytes()), newline="")
        return [row for row in csv.DictReader(text, restval="") if any(row.values())]
    except csv.Error as error:
        raise CourseError(f"This is not valid CSV ({error}). {_AGAIN}", path) from None


def _number(text: str, path: Path) -> float | None:
    try:
        if not text or math.isfinite(float(text)):
            return float(text) if text else None
    except ValueError:
        pass
    raise CourseError(f"{text!r} is not a score. {_AGAIN}", path)


def _tested_points(folder: Path) -> float:
    records = sorted(folder.glob("records/*.json"), key=lambda path: -path.stat().st_mtime)
    for path in records:
        if report := OutFolder(folder).load(path.stem):
            return report.points
    raise CourseError(f"This regrade does not say what it is out of. {_AGAIN}", folder)
