"""The worker's side of a notebook's trial run."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from plygrade.worker.calls import Task
from plygrade.worker.submission import Submission


class ImportNotebook(Task):
    """Gives `report` the file and line of each statement as it starts, and again if it fails."""

    def __init__(self, file: str, report: Callable[..., Any]) -> None:
        self.file, self.report = file, report

    def __call__(self, submission: Submission) -> None:
        submission.guard.observer = self._observe
        submission.load(self.file)

    def _observe(self, path: str, line: int, error: BaseException | None) -> None:
        if isinstance(error, EOFError):
            self.report(os.path.basename(path), line, "input() has no keyboard here.")
        elif not isinstance(error, NotImplementedError):  # its question says so
            message = error.msg if isinstance(error, SyntaxError) else str(error)
            text = f"{type(error).__name__}: {message[:200]}".removesuffix(": ")
            self.report(os.path.basename(path), line, text if error else "")
