"""A student's code in HTML, with line numbers, and marks on the lines that feedback points at."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from html import escape

from plygrade.reports.wording import printable
from plygrade.worker import cells

Place = tuple[str, int]  # a file and a line

_AROUND = 3  # lines on each side of a marked one
_MOST_PLACES = 3


def whole(code: Mapping[str, str], file: str, places: Collection[Place]) -> str:
    return _listing(code, file, places, range(1, len(_lines(code[file])) + 1))


def excerpts(code: Mapping[str, str], places: Sequence[Place]) -> str:
    """The first few places, each with the lines around it."""
    known = [(f, line) for f, line in places if f in code and 0 < line <= len(_lines(code[f]))]
    known = known[:_MOST_PLACES]
    parts = []
    for file in dict.fromkeys(file for file, _ in known):
        marked = sorted({line for other, line in known if other == file})
        numbers = range(1, len(_lines(code[file])) + 1)
        near = [n for n in numbers if any(abs(n - line) <= _AROUND for line in marked)]
        where = f"line{'s' * (len(marked) > 1)} {', '.join(map(str, marked))} of {file}"
        if cells.locate(code[file], marked[0]):
            where = "; ".join(cells.place(file, code[file], line) for line in marked)
        parts += [f"<p>Look at {escape(printable(where))}:</p>", _listing(code, file, known, near)]
    return "".join(parts)


def _listing(
    code: Mapping[str, str], file: str, places: Collection[Place], numbers: Sequence[int]
) -> str:
    lines, rows = _lines(code[file]), []
    labels = cells.line_numbers(code[file])
    for number, before in zip(numbers, [None, *numbers], strict=False):
        if before and number > before + 1:
            rows.append('<span data-line="⋮">\n</span>')
        label = labels[number - 1]
        tag = "mark" if (file, number) in places else "span"
        rows.append(f'<{tag} data-line="{label}">{escape(printable(lines[number - 1]))}\n</{tag}>')
    return f'<pre class="listing">{"".join(rows)}</pre>'


def _lines(text: str) -> list[str]:
    """Not `splitlines`, which also splits at characters that end no line of Python."""
    return text.removesuffix("\n").split("\n")
