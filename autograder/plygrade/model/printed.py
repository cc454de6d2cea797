"""A program's text: comparing it line by line, and showing it with nothing invisible."""

from __future__ import annotations

import re
from itertools import zip_longest

from plygrade.model.words import counted

Lines = list[str]

_MOST_SHOWN_LINES = 12
_WIDTH = 70  # of the part of a long line that is shown


def lines_of(text: object) -> Lines | None:
    if not isinstance(text, str):
        return None
    lines = re.split(r"\r*\n|\r", text)
    stripped = [line.rstrip(" \t") for line in lines]
    return stripped if stripped[-1] else stripped[:-1]


def difference(name: str, got: Lines | None, right: Lines | None) -> str:
    if got is None or right is None:
        return f"Your program {'did not write' if got is None else 'should not write'} {name}."
    pairs = enumerate(zip_longest(got, right), 1)
    number, (theirs, its) = next((n, pair) for n, pair in pairs if pair[0] != pair[1])
    if theirs is None or its is None:
        what, line = ("missing", its) if theirs is None else ("extra", theirs)
        return (
            f"There should be {counted(len(right), 'line')} in {name}, and you have {len(got)}. "
            f"The first {what} line is line {number}:\n    {_part(line or '', 0)}"
        )
    at = next(n for n, (a, b) in enumerate(zip_longest(theirs, its)) if a != b)
    start = max(0, at - _WIDTH // 2)
    indent = len(_part(theirs[:at], start)) - 1
    return (
        f"Line {number} of {name} is the first that differs:\n"
        f"    yours: {_part(theirs, start)}\n"
        f"    right: {_part(its, start)}\n"
        f"           {' ' * indent}^"
    )


def _part(line: str, start: int) -> str:
    more = "..." * (len(line) > start + _WIDTH)
    return f'{"..." * bool(start)}"{visible(line[start : start + _WIDTH])}"{more}'


def visible(text: str) -> str:
    """Tabs, no-break spaces and their like, as Python's escapes."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def shortened(lines: Lines) -> Lines:
    shown = [line if len(line) <= 200 else f"{line[:200]}..." for line in lines[:_MOST_SHOWN_LINES]]
    more = len(lines) - len(shown)
    return shown + [f"... and {counted(more, 'more line')}"] * bool(more)


def listing(name: str, content: str | bytes) -> str:
    if isinstance(content, bytes):
        return f"{name}: {content!r:.200}"
    if not content:
        return f"{name}: empty"
    lines = shortened([visible(line) for line in content.removesuffix("\n").split("\n")])
    return "\n".join([f"{name}:", *(f"  | {line}" for line in lines)])
