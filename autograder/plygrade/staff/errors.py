"""The error for a call or a course that is wrong."""

from __future__ import annotations

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class CourseError(Exception):
    """The command prints it, without a traceback, and exits with 2."""

    def __init__(self, message: str, path: Path | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message, self.path, self.line = message, path, line

    def __str__(self) -> str:
        if self.path is None:
            return self.message
        shown = str(self.path).removeprefix(os.getcwd() + os.sep)
        return f"{shown}{f':{self.line}' if self.line else ''}: {self.message}"


def did_you_mean(word: object, choices: Iterable[str]) -> str:
    known = list(choices)
    near = get_close_matches(str(word).lower(), known, n=1)
    if near:
        return f"Did you mean {near[0]!r}?"
    return f"Choose from: {', '.join(known)}." if known else ""
