"""Running a handout through Jinja, and finding the line of a mistake."""

from __future__ import annotations

import difflib
import re
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from plygrade.staff.errors import CourseError
from plygrade.staff.handout.errors import HandoutError

_RAW_OR_LONE_TAG = re.compile(
    r"(?s:\{%-?\s*raw\s*-?%\}.*?endraw)|^[ \t]*(\{%(?!\s*raw)(?:(?!%\}).)*[^-\n])%\}[ \t]*\n", re.M
)


def number(value: float, places: int | None = None) -> str:
    """`value` to so many decimal places; without `places`, as short as it can be."""
    text = f"{float(value):.12g}" if places is None else f"{float(value):.{places}f}"
    return text.lstrip("-") if float(text) == 0 else text


def expand(text: str, names: Mapping[str, Any], path: Path) -> str:
    try:
        return _environment().from_string(_without_tag_lines(text)).render(names)
    except CourseError:
        raise
    except jinja2.TemplateSyntaxError as error:
        raise CourseError(
            f"Jinja cannot read this: {str(error.message).rstrip('.')}. "
            "If {{, {% or {# is meant as text or LaTeX, put a space after the first brace.",
            path,
            error.lineno,
        ) from None
    except Exception as error:  # The template calls the author's own code.
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
        message = _explain(error, frames[-1], names)
        raise CourseError(message, path, lines[-1] if lines else None) from None


def source_line(text: str, expanded: str, line: int) -> int:
    """The line of `text`, from 1, that most likely gave this line, from 0, of `expanded`."""
    before, after = text.split("\n"), expanded.split("\n")
    matcher = difflib.SequenceMatcher(str.isspace, before, after, autojunk=False)
    for kind, start, end, first, last in matcher.get_opcodes():
        if first <= line < last:
            if kind == "equal":
                return start + line - first + 1
            likeness = {
                index: difflib.SequenceMatcher(None, before[index], after[line]).ratio()
                for index in (range(start, end) if end > start else range(len(before)))
            }
            return max(likeness, key=likeness.__getitem__) + 1
    return len(before)


def _environment() -> jinja2.Environment:
    # No autoescaping: what comes out is Markdown, and all that goes in is the staff's own.
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, finalize=_printable)
    environment.filters["number"] = number
    del environment.filters["random"], environment.globals["lipsum"]  # builds must repeat
    return environment


def _printable(value: Any) -> Any:
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise HandoutError("This is a function, not its result. Call it, with brackets.")
    return value


def _without_tag_lines(text: str) -> str:
    """A {% tag %} alone on its line leaves no blank line, so a loop can write a table's rows.

    The line's end moves inside the tag, which keeps the line numbers.
    """
    return _RAW_OR_LONE_TAG.sub(lambda found: f"{found[1]}\n%}}" if found[1] else found[0], text)


def _explain(error: Exception, origin: traceback.FrameSummary, names: Mapping[str, Any]) -> str:
    if isinstance(error, HandoutError):
        return str(error)
    if isinstance(error, jinja2.UndefinedError):
        return f"{error}. Check the spelling. A handout's names are: {', '.join(names)}."
    place = "" if origin.filename == "<template>" else f" at {origin.filename}:{origin.lineno}"
    return f"This raised {type(error).__name__}{place}: {error}. Fix the call or what it calls."
