"""CSV in which no cell is a formula, whatever students call themselves or their files."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from plygrade.reports.wording import printable

Cell = str | float | None

# Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell there too.
_FORMULA = re.compile(r"""(^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])""")


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(each) for each in row] for row in rows)
    return text.getvalue()


def number(value: float, places: int = 4) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def _cell(value: Cell) -> str:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", printable(re.sub(r"[\r\n]", " ", value)))
    return "" if value is None else number(value)
