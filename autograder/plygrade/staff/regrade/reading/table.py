"""A CSV file as people and spreadsheets save it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.submissions import Student, letters, some
from plygrade.uploads.text import decode_text

# The headings under which staff name a student, in the order of `Student`'s fields.
_STUDENT = (
    ("name", "student", "studentname", "fullname"),
    ("sid", "studentid", "sisuserid"),
    ("email", "emailaddress", "sisloginid"),
    ("canvasid", "canvasuserid"),
)
STUDENT_HEADINGS = {heading for headings in _STUDENT for heading in headings}
_FAILED_FORMULA = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])")


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by the `letters` of the heading

    def get(self, *headings: str) -> str:
        """The first of these cells that holds something."""
        return next((self.cells[each] for each in headings if self.cells.get(each)), "")

    def student(self) -> Student:
        """A look-up that failed, such as #N/A, names nobody; the other cells still can."""
        given = [self.get(*headings) for headings in _STUDENT]
        student = Student(*("" if _FAILED_FORMULA.fullmatch(each) else each for each in given))
        return student if str(student) else Student("", sid=max(given))


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[Row] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_table(
    path: Path, is_header: Callable[[set[str]], bool], needs: str, used: Collection[str] = ()
) -> Table:
    """The rows below the line that `is_header` accepts; `needs` describes that line.

    `used` holds the headings that will be read. A row is a comment if it starts with # in one of
    those columns, or is no row of this table. In any other column, # is ordinary text.
    """
    text = _text(path)
    for delimiter in ",;\t|":
        lines = list(_lines(text, delimiter, path))
        headers = [each for each in lines if is_header(set(map(letters, each[1])))]
        if headers:
            start, headings = min(headers, key=lambda each: each[1][0].startswith("#"))
            _refuse_repeats(headings, used, path, start)
            body = [each for each in lines if each[0] > start and each[1] != headings]
            return _table(headings, body, used, path)
    raise CourseError(f"No line of this file names the columns. It needs {needs}.", path)


def _table(
    headings: list[str], body: list[tuple[int, list[str]]], used: Collection[str], path: Path
) -> Table:
    table, keys, comments = Table(headings), list(map(letters, headings)), []
    for line, cells in body:
        too_long = any(cells[len(keys) :])
        marked = cells[0].startswith("#") and not _FAILED_FORMULA.fullmatch(cells[0])
        if marked and (keys[0] in used or too_long or not any(cells[1:])):
            comments.append(f"{cells[0][:40]} (line {line})")
        elif too_long:
            message = "This line has more cells than there are columns. Quote any with a comma."
            raise CourseError(message, path, line)
        else:
            table.rows.append(Row(line, dict(zip(keys, cells, strict=False))))
    if comments:
        table.warnings.append(
            f"These lines of {path.name} start with #, so they were left out as comments: "
            + some(comments, limit=100)
        )
    return table


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CourseError(f"This cannot be read: {error.strerror}.", path) from None
    if data.startswith(b"PK\x03\x04"):
        raise CourseError("This is a workbook. Save it as CSV.", path)
    return decode_text(data)


def _lines(text: str, delimiter: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text.replace("\0", "").rstrip("\x1a"), newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [_clean(cell) for cell in row]
            if any(cells):
                yield reader.line_num, cells
    except csv.Error as error:
        raise CourseError(f"This is not valid CSV: {error}.", path, reader.line_num) from None


def _clean(cell: str) -> str:
    """Without padding, or the marks by which people make a spreadsheet keep leading zeros."""
    cell = cell.replace("\u200b", "").replace("\ufeff", "").strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].isdigit() else cell


def _refuse_repeats(headings: list[str], used: Collection[str], path: Path, line: int) -> None:
    keys = list(map(letters, headings))
    for heading, key in zip(headings, keys, strict=True):
        # A gradebook repeats a total's heading if two assignment groups share a name.
        if key and keys.count(key) > 1 and (key in used or " " not in heading):
            raise CourseError(f"There are two columns called {heading!r}.", path, line)
