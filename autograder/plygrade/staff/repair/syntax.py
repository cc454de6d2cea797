"""Small changes that turn a file with a syntax error into valid Python."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from plygrade.repair.version import lines_of

_MOST_ERRORS = 3


def made_valid(text: str, donors: Iterable[str]) -> str | None:
    borrowed = [line.strip() for donor in donors for line in lines_of(donor)]
    for _ in range(_MOST_ERRORS):
        if not (line := _first_error(text)):
            return text
        options = ((_first_error(each), each) for each in _changed(lines_of(text), line, borrowed))
        further = ((error, each) for error, each in options if not error or error > line + 1)
        if not (text := min(further, key=lambda each: bool(each[0]), default=(0, ""))[1]):
            return None
    return None if _first_error(text) else text


def _first_error(text: str) -> int:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse(text)
    except SyntaxError as error:
        return error.lineno or 1
    except (ValueError, RecursionError, MemoryError):
        return 1
    return 0


def _changed(lines: list[str], error: int, borrowed: list[str]) -> Iterator[str]:
    """Python notices some errors a line late."""
    near = [n for n in (error - 1, error - 2) if 0 <= n < len(lines)]
    for number in near:
        for line in _versions(lines, number, borrowed):
            yield "".join([*lines[:number], line, *lines[number + 1 :]])
    for number in near:
        yield "".join([*lines[:number], *lines[number + 1 :]])


def _versions(lines: list[str], number: int, borrowed: list[str]) -> Iterator[str]:
    found = re.match(r"([ \t]*)(.*?)(:?)(\s*(?:#[^'\"]*)?)$", lines[number], re.DOTALL)
    assert found
    indent, code, colon, rest = found.groups()
    options = [f"{code}:", *(f"{code}{end}{colon}" for end in ")]}\"'"), code[:-1] + colon]
    options += [
        re.sub(old, new, code, count=1) + colon
        for old, new in (
            (r"(?<![=!<>])=(?!=)", "=="),
            (r"^else if\b|^else(?= \S)", "elif"),
            (r"^print (.*)", r"print(\1)"),
            (r"=([<>])", r"\1="),
            (r"\+\+$", " += 1"),
            (r"&&", "and"),
            (r"\|\|", "or"),
        )
    ]
    yield from (indent + each + rest for each in options)
    around = lines[max(0, number - 8) : number + 2][::-1]
    indents = dict.fromkeys(
        line[: len(line) - len(line.lstrip())] for line in around if line.strip()
    )
    for other in (*indents, f"{indent}    "):
        yield other + code + colon + rest
    yield from (indent + each + rest for each in get_close_matches(code + colon, borrowed, 2))
