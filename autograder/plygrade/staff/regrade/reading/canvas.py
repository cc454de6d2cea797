"""Canvas's "Download Submissions": everyone's files side by side, told apart by their names."""

from __future__ import annotations

import re

from plygrade.staff.regrade.reading.store import by_first_part, loose_files, only_files
from plygrade.staff.regrade.submissions import Batch, Student, Submission, some

# <name>[_LATE]_<user id>_<attachment id>_<file>; under anonymous grading, anon_<code> stands for
# both name and user id. Typed text and links have no attachment.
_FILE = re.compile(
    r"(?:(?P<late_anon>LATE_)?(?P<anon>anon_[A-Za-z0-9]{5})"
    r"|(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<user>\d+))"
    r"_(?:\d+_(?P<file>.+)|(?P<page>text\.html|link\.html))",
    re.DOTALL,
)


def is_download(names: dict[str, str]) -> bool:
    loose = loose_files(names)
    matching = sum(bool(_FILE.fullmatch(name)) for name in loose)
    return matching > len(loose) - matching and matching >= len(by_first_part(names))


def read_download(names: dict[str, str]) -> Batch:
    uploads: dict[str, list[re.Match[str]]] = {}
    strays = set()
    for name in sorted(only_files(names)):
        if match := _FILE.fullmatch(name):
            uploads.setdefault(match["user"] or match["anon"], []).append(match)
        else:
            strays.add(name.partition("/")[0])
    warning = "These are not named as Canvas names a submission, and were left out: "
    return Batch(
        "Canvas download",
        [_submission(matches, names) for matches in uploads.values()],
        [warning + some(sorted(strays))] if strays else [],
    )


def _submission(matches: list[re.Match[str]], names: dict[str, str]) -> Submission:
    first = matches[0]
    student = Student(first["anon"] or first["name"], canvas_id=first["user"] or "")
    files: dict[str, str] = {}
    for match in matches:
        name = match["file"] or match["page"]
        # Two uploads of one name both stay, for the grader to choose between or to name.
        files[f"{len(files)}/{name}" if name in files else name] = names[match.string]
    return Submission(
        first["anon"] or f"{first['name']}_{first['user']}",
        (student,),
        files,
        marked_late=any(match["late"] or match["late_anon"] for match in matches),
    )
