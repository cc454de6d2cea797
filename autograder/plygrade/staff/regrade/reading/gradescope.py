"""Gradescope's "Export Submissions": a folder a submission, and their metadata beside them."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import Any

import yaml

from plygrade.gradescope.metadata import as_dict, as_list
from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.reading import ruby_yaml
from plygrade.staff.regrade.reading.store import READ_ERRORS, Store, by_first_part, only_files
from plygrade.staff.regrade.reading.times import parse_time
from plygrade.staff.regrade.submissions import Batch, Scores, Student, Submission, some

METADATA = "submission_metadata.yml"
_UNWANTED = {"history", "output", "extra_data", "leaderboard"}


def read_export(store: Store, names: dict[str, str]) -> Batch:
    folders = by_first_part(names)
    submissions, nameless = [], []
    for name, entry in _entries(store, names[METADATA]):
        students = tuple(dict.fromkeys(_students(entry.get("submitters"))))
        if not students:
            nameless.append(name)
        submissions.append(
            Submission(
                name,
                students or (Student(name),),
                only_files(folders.get(name, {})),
                submitted=_time(entry.get("created_at")),
                earlier=_scores(entry),
                problem="" if name in folders else "the export has no folder for it",
            )
        )
    for name in sorted(folders.keys() - {each.id for each in submissions}):
        nameless.append(name)
        submissions.append(Submission(name, (Student(name),), only_files(folders[name])))
    warning = f"{METADATA} names no student for these, so their rows have the folder's name: "
    return Batch("Gradescope export", submissions, [warning + some(nameless)] if nameless else [])


def _entries(store: Store, stored: str) -> Iterator[tuple[str, dict[str, Any]]]:
    path, seen = store.path / stored, set()
    try:
        with store.open(stored) as stream:
            for name, entry in ruby_yaml.entries(stream, _UNWANTED):
                if name in seen:
                    raise CourseError(f"{name} is listed twice. Remove one of them.", path)
                seen.add(name)
                yield name, as_dict(entry)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        message = f"This is not valid YAML: {error.problem}. Export the submissions again."
        raise CourseError(message, path, line) from None
    except yaml.YAMLError as error:
        cause = str(error).splitlines()[0]
        message = f"This is not UTF-8 text ({cause}). Save it as UTF-8, or export again."
        raise CourseError(message, path) from None
    except READ_ERRORS as error:
        raise CourseError(f"This cannot be read ({error}). Export again.", path) from None


def _students(submitters: Any) -> Iterator[Student]:
    for each in map(as_dict, as_list(submitters)):
        student = Student(*(_text(each.get(key)) for key in ("name", "sid", "email")))
        if str(student):
            yield student


def _time(value: Any) -> datetime | None:
    """An unreadable time is no time, which costs the student nothing."""
    if isinstance(value, dict):  # Rails may write a time with its zone as an object
        value = value.get("utc")
    try:
        return parse_time(_text(value), timezone.utc)
    except ValueError:
        return None


def _scores(entry: dict[str, Any]) -> Scores | None:
    results = as_dict(entry.get("results"))
    total = _number(entry.get("score"))
    if total is None:
        total = _number(results.get("score"))
    questions: dict[str, float] = {}
    for test in map(as_dict, as_list(results.get("tests"))):
        tags, score = as_list(test.get("tags")), _number(test.get("score"))
        if tags and score is not None:
            question = sys.intern(_text(tags[0]))
            questions[question] = round(questions.get(question, 0.0) + score, 4)
    return None if total is None else Scores(total, questions)


def _number(value: Any) -> float | None:
    try:
        number = float(_text(value).rpartition(":")[2])  # a BigDecimal looks like 18:0.88e2
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
