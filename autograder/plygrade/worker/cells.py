"""A notebook is graded as one Python file, in which a comment marks the start of each cell."""

from __future__ import annotations

import re

HEADER = "# The code cells of a notebook.\n\n"
LEFT_OUT = "#| "  # starts a line of the notebook that is not run
BROKEN = " has a syntax error"  # ends the mark of a cell whose lines are all left out

_MARK = r"# %% \[cell (\S+) of (.*)\]"


def mark(number: int | str, notebook: str) -> str:
    return f"# %% [cell {number} of {notebook}]"


def is_mark(line: str) -> bool:
    return re.match(_MARK, line) is not None


def is_notebook(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(len(HEADER)) == HEADER.encode()
    except OSError:
        return False


def locate(source: str, line: int) -> tuple[str, str, int] | None:
    """The notebook, the cell and the line in that cell. None if `source` is no notebook's."""
    if source.startswith(HEADER):
        for distance, text in enumerate(reversed(source.split("\n")[:line])):
            if found := re.match(_MARK, text):
                return found[2], found[1], distance
    return None


def place(file: str, source: str, line: int) -> str:
    """A line of `file`, whose text is `source`, as the student would find it."""
    found = locate(source, line)
    return "{}, cell {}, line {}".format(*found) if found else f"{file}, line {line}"


def line_numbers(source: str) -> list[str]:
    """What to put beside each line of a listing. Each cell counts from 1."""
    lines = source.split("\n")
    if not source.startswith(HEADER):
        return [str(number) for number in range(1, len(lines) + 1)]
    labels, number = [], -HEADER.count("\n")
    for line in lines:
        number = 0 if is_mark(line) else number + 1
        labels.append(str(number) if number > 0 else "")
    return labels


def handed_in(file: str, source: str) -> str:
    """The name of the notebook that stands for `file`, or else `file`."""
    found = locate(source, HEADER.count("\n") + 1)
    return found[0] if found else file
