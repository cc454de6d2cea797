"""A CSV file as people and spreadsheets save it."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from plygrade.staff.errors import CourseError
from plygrade.staff.regrade.submissions import letters
from plygrade.uploads.text import decode_text


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by the `letters` of the heading

    def get(self, *headings: str) -> str:
        """The first of these cells that holds something."""
        return next((self.cells[each] for each in headings if self.cells.get(each)), "")


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[Row]


def read_table(path: Path, is_header: Callable[[set[str]], bool], needs: str) -> Table:
    """The rows below the first line that `is_header` accepts; `needs` describes that line."""
    text = _text(path)
    for delimiter in ",;\t|":
        lines = _lines(text, delimiter, path)
        for line, cells in lines:
            keys = [letters(cell) for cell in cells]
            if is_header(set(keys)):
                _refuse_repeats(cells, path, line)
                body = (each for each in lines if each[1] != cells)
                return Table(cells, [_row(keys, *each, path) for each in body])
    raise CourseError(f"No line of this file names the columns. It needs {needs}.", path)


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
            if any(cells) and not cells[0].startswith("#"):
                yield reader.line_num, cells
    except csv.Error as error:
        raise CourseError(f"This is not valid CSV: {error}.", path, reader.line_num) from None


def _clean(cell: str) -> str:
    """Without padding, or the marks by which people make a spreadsheet keep leading zeros."""
    cell = cell.replace("\u200b", "").replace("\ufeff", "").strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].isdigit() else cell


def _refuse_repeats(headings: list[str], path: Path, line: int) -> None:
    for heading in headings:
        # A gradebook repeats a total's heading if two assignment groups share a name.
        if headings.count(heading) > 1 and heading and " " not in heading:
            raise CourseError(f"There are two columns called {heading!r}.", path, line)


def _row(keys: list[str], line: int, cells: list[str], path: Path) -> Row:
    if any(cells[len(keys) :]):
        message = "This line has more cells than there are columns. Quote any that hold a comma."
        raise CourseError(message, path, line)
    return Row(line, dict(zip(keys, cells, strict=False)))
