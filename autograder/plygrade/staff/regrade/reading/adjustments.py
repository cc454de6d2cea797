"""The adjustments file: points that staff give or take by hand, and their reasons."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from plygrade.model.results import Report, TestResult
from plygrade.reports.wording import printable
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.regrade.reading.directory import Directory
from plygrade.staff.regrade.reading.roster import EXCUSED_MARKS
from plygrade.staff.regrade.reading.table import STUDENT_HEADINGS, Row, Table, read_table
from plygrade.staff.regrade.submissions import Student, letters, some

_QUESTION = ("question", "questionid")
_TEST = ("test", "testname")
_WHO = {*STUDENT_HEADINGS, "submission"}
_USED = {*_WHO, *_QUESTION, *_TEST, "points", "reason"}
_NUMBER = re.compile(r"[+-]?(\d{1,6}([.,]\d*)?|[.,]\d+)")
_MOST_PROBLEMS = 20

Points = float | Literal["full", "excused"]


@dataclass(frozen=True)
class AdjustmentRow:
    students: frozenset[Student] | None  # None is everyone who has a score
    question: str
    test: str  # its number
    points: Points
    reason: str
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Names:
    """All that a row may name."""

    students: Mapping[Student, Student]  # from each way of naming a student to the student
    submissions: Mapping[str, Sequence[Student]]
    blank: Report  # the questions and their tests


def _read(path: Path) -> Table:
    needs = "`points`, `reason`, and one of name, sid and email"
    return read_table(path, lambda keys: "points" in keys and bool(keys & _WHO), needs, _USED)


def read_adjustments(path: Path, names: Names) -> tuple[list[AdjustmentRow], list[str]]:
    """The rows, and what staff should check. One error lists every row that cannot be applied."""
    table, directory = _read(path), Directory(names.students)
    warnings = [*table.warnings, *_unused_columns(table, path)]
    rows, problems, empty = [], [], []
    for row in table.rows:
        try:
            students = _students(row, directory, names)
            question, test = _target(row, names.blank)
            if not row.get("points"):
                empty.append(str(row.line))
                continue
            points = _points(row.get("points"), question, students)
            rows.append(
                AdjustmentRow(students, question, test, points, row.get("reason"), row.line)
            )
        except ValueError as error:
            problems.append(f"\n  line {row.line}: {error}")
    if problems:
        more = len(problems) - _MOST_PROBLEMS
        listing = "".join(problems[:_MOST_PROBLEMS]) + (f"\n  and {more} more" if more > 0 else "")
        raise CourseError(
            f"Nothing was written. Fix these rows, and run again:{printable(listing)}", path
        )
    if empty:
        warnings.append(f"These lines of {path.name} have no points, so do nothing: {some(empty)}")
    first_line = {row: row.line for row in reversed(rows)}
    if twice := [str(row.line) for row in rows if first_line[row] != row.line]:
        warnings.append(
            f"These lines of {path.name} repeat an earlier one, and both count: {some(twice)}"
        )
    return rows, warnings


def lines_missing_from(new: Path, old: Path) -> str:
    """The numbers of the lines of `old` that `new` does not have."""

    def filled(row: Row) -> frozenset[tuple[str, str]]:
        return frozenset(cell for cell in row.cells.items() if cell[1])

    present = set(map(filled, _read(new).rows))
    try:
        rows = [row for row in _read(old).rows if row.get("points")]
    except CourseError:
        return "all"
    return some([str(row.line) for row in rows if filled(row) not in present])


def _unused_columns(table: Table, path: Path) -> list[str]:
    keys = set(map(letters, table.headings))
    unused = [each for each in table.headings if each and letters(each) not in _USED]
    # Without its question or test, a row would apply to the whole assignment.
    absent = [each[0] for each in (_QUESTION, _TEST) if keys.isdisjoint(each)]
    for heading in unused:
        if near := get_close_matches(letters(heading), absent, n=1, cutoff=0.7):
            raise CourseError(f"Call the column {heading!r} `{near[0]}`, or remove it.", path)
    return [f"These columns of {path.name} are not used: {some(unused)}"] if unused else []


def _students(row: Row, directory: Directory, names: Names) -> frozenset[Student] | None:
    wanted, submission = row.student(), row.get("submission")
    given = {wanted.name, wanted.sid, wanted.email, wanted.canvas_id, submission} - {""}
    if given == {"*"}:
        return None
    if "*" in given:
        raise ValueError("it names both everyone (*) and one student")
    if submission and not str(wanted):
        if not names.submissions.get(submission):
            raise ValueError(f"{submission} is no submission that counts for a student")
        return frozenset(names.submissions[submission])
    found = directory.one(wanted, names.students)
    if found is None:
        raise ValueError(f"{some(sorted(given))} matches nobody in the submissions or the --roster")
    if sum(found in members for members in names.submissions.values()) > 1:
        raise ValueError(f"{wanted} fits several students; name the `submission` instead")
    for part in (Student(wanted.name), Student("", wanted.sid), Student("", "", wanted.email)):
        fits = {names.students[each] for each in directory.find(part)}
        if fits and found not in fits:
            raise ValueError(f"it names two people: {found} and {min(map(str, fits))}")
    return frozenset([found])


def _target(row: Row, blank: Report) -> tuple[str, str]:
    """The id of the row's question and the number of its test. Either may be empty."""
    question, test = row.get(*_QUESTION), row.get(*_TEST)
    if question and question not in blank.titles:
        fits = [id for id, title in blank.titles.items() if _is_one_of(question, id, title)]
        if len(fits) != 1:
            advice = did_you_mean(question, blank.titles)
            raise ValueError(f"{question!r} is not the id of a question. {advice}")
        [question] = fits
    if not test:
        return question, ""
    tests = [each for each in blank.tests if question in ("", each.question)]
    found = [each for each in tests if _is_test(test, each)]
    if len(found) == 1:
        return found[0].question, found[0].number
    choices = some([f"{each.number} {each.title}" for each in found or tests], limit=12)
    problem = f"{test!r} fits several tests" if found else f"there is no test {test!r}"
    raise ValueError(f"{problem}. Write one of these: {choices}")


def _is_test(text: str, test: TestResult) -> bool:
    titles = (
        test.title,
        f"{test.number} {test.title}",
        f"{test.title} (hidden)" * (not test.public),
    )
    if _NUMBER.fullmatch(text):  # a spreadsheet saves 01.10 as 1.1
        return float(text.replace(",", ".")) == _value(test.number) or text == test.title
    return _is_one_of(text, *titles)


def _value(number: str) -> float | None:
    return float(number) if _NUMBER.fullmatch(number) else None


def _is_one_of(text: str, *names: str) -> bool:
    return text.casefold().split() in [name.casefold().split() for name in names]


def _points(text: str, question: str, students: frozenset[Student] | None) -> Points:
    if text.lower() == "full":
        return "full"
    if text.lower() in EXCUSED_MARKS:
        if question or students is None:
            raise ValueError("`excused` is for a named student and the whole assignment")
        return "excused"
    number = re.sub(r"^'|(?<=[+-])\s+", "", re.sub("[−–]", "-", text))
    number = re.sub(r"^\((.*)\)$", r"-\1", number)  # as accountants write a negative number
    if not _NUMBER.fullmatch(number):
        raise ValueError(f"write the points as a number, `full` or `excused`, not {text!r}")
    if re.fullmatch(r"[+-]?[1-9]\d*,\d{3}", number):
        raise ValueError(f"the comma in {text!r} could mean decimals or thousands; use a dot")
    return float(number.replace(",", "."))
