"""Canvas's "Download Submissions": everyone's files side by side, told apart by their names."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

from plygrade.staff.regrade.reading.store import by_first_part, loose_files, only_files
from plygrade.staff.regrade.submissions import Batch, Student, Submission, some

# A file is called <name>[_LATE]_<user id>_<attachment id>_<file>. Typed text and links have no
# attachment. Under anonymous grading, anon_<code> stands for both the name and the user id.
_UPLOAD = r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<page>text\.html|link\.html))\Z"
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<anon>anon_[A-Za-z0-9]{5})" + _UPLOAD, re.DOTALL)
_AFTER_NAME = re.compile(r"(?=_(?P<user>\d+)" + _UPLOAD + ")", re.DOTALL)
_SURELY_AN_ID = 10_000  # people type smaller numbers into the names of groups


@dataclass(frozen=True)
class _Reading:
    """One way to split a file's name. lab_1_45_903_a.py has two: user 1, or user 45."""

    student: Student
    late: bool
    file: str
    smaller_id: int = 0  # of the user's and the attachment's


def is_download(names: dict[str, str]) -> bool:
    loose = loose_files(names)
    matching = sum(bool(_readings(name)) for name in loose)
    return matching > len(loose) - matching and matching >= len(by_first_part(names))


def read_download(names: dict[str, str], user_ids: Collection[str] = ()) -> Batch:
    """`user_ids` are the roster's."""
    readings = {name: _readings(name) for name in sorted(only_files(names))}
    certain = {each[0].student for each in readings.values() if len(each) == 1}

    def is_known(reading: _Reading) -> bool:
        return reading.late or reading.student in certain or reading.student.canvas_id in user_ids

    uploads: dict[Student, list[tuple[_Reading, str]]] = {}
    guesses, warnings = [], []
    for name, options in readings.items():
        if options:
            likely = list(filter(is_known, options)) or options
            best = max(likely, key=lambda each: min(each.smaller_id, _SURELY_AN_ID))
            uploads.setdefault(best.student, []).append((best, names[name]))
            if len(likely) > 1:
                guesses.append(f"{name} (read as user {best.student.canvas_id})")
    if strays := sorted({name.partition("/")[0] for name, each in readings.items() if not each}):
        warnings.append(
            f"These are not named as Canvas names a submission, and were left out: {some(strays)}"
        )
    if guesses:
        warnings.append(
            "More than one number in these file names could be the Canvas user id. Give --roster "
            f"to be sure: {some(guesses)}"
        )
    return Batch("Canvas download", [_submission(*each) for each in uploads.items()], warnings)


def _readings(name: str) -> list[_Reading]:
    if match := _ANONYMOUS.match(name):
        return [_Reading(Student(match["anon"]), bool(match["late"]), _file(match))]
    readings = []
    for match in _AFTER_NAME.finditer(name):
        who, late = re.subn("_(LATE|late)$", "", name[: match.start()])
        ids = [int(each[:20]) for each in (match["user"], match["attachment"]) if each]
        student = Student(who, canvas_id=match["user"])
        readings.append(_Reading(student, bool(late), _file(match), min(ids)))
    # Canvas takes the underscores from around a number inside a name, so only its end is in doubt.
    return [each for each in readings if not re.search(r"_\d+_", each.student.name)]


def _file(match: re.Match[str]) -> str:
    return match["file"] or match["page"]


def _submission(student: Student, uploads: list[tuple[_Reading, str]]) -> Submission:
    files: dict[str, str] = {}
    for reading, stored in uploads:
        # Two uploads of one name both stay, for the grader to choose between or to name.
        files[f"{len(files)}/{reading.file}" if reading.file in files else reading.file] = stored
    name = f"{student.name}_{student.canvas_id}" if student.canvas_id else student.name
    return Submission(name, (student,), files, marked_late=any(each.late for each, _ in uploads))
