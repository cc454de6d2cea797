"""Running a student's own code in their own process, where a debugger can reach it."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, cast

from plygrade.model.code import Failure
from plygrade.model.results import Outcome
from plygrade.model.settings import Question
from plygrade.sandbox.budget import Halted
from plygrade.sandbox.runner import Runner
from plygrade.worker import errors, plain
from plygrade.worker.calls import Stopped, perform
from plygrade.worker.submission import Submission


class InProcessRunner(Runner):
    """No limits and no isolation. Exceptions that `escapes` picks are left to the caller."""

    def __init__(
        self,
        folder: Path,
        homes: Mapping[str, str],
        question: Question,
        escapes: Callable[[BaseException], bool],
    ) -> None:
        super().__init__()
        self.submission = Submission(str(folder), homes)
        self.question, self.escapes = question, escapes
        self._verdict: Failure | None = None
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        for file in homes.values():
            sys.modules.pop(file.removesuffix(".py"), None)  # as fresh as in a worker

    def begin(self, share: float = 1.0) -> None:
        try:
            self._guarded(lambda: self.submission.load(self.question.file))
        except Failure as failure:
            raise Halted(failure.outcome, failure.reason) from None

    def close(self) -> None:
        """There is no process to end."""

    def cpu_seconds(self) -> float:
        return time.process_time()

    def perform(self, payload: bytes) -> Any:
        self._verdict = None
        result = self._guarded(lambda: perform(payload, self.submission, self._ask))
        if self._verdict:
            raise self._verdict
        try:
            return plain.loads(plain.dumps(result))
        except plain.NotPlain as error:
            raise Failure(
                "wrong", f"What your function returned cannot be checked: {error}."
            ) from None

    def _guarded(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except Stopped:
            return None
        except BaseException as error:
            if self.escapes(error):
                raise Escaped(error) from None
            outcome, text, signature = errors.describe(error, self.submission.folder)
            raise Failure(cast(Outcome, outcome), text, signature or None) from None

    def _ask(self, number: int, args: tuple[Any, ...]) -> Any:
        try:
            kind, value = self.answer(number, plain.loads(plain.dumps(list(args))))
        except Failure as verdict:
            self._verdict = verdict
            raise Stopped from None
        if kind == "refused":
            raise ValueError(value)
        return value


class Escaped(BaseException):
    """Carries an exception of the student's past the grader's own handlers."""

    def __init__(self, error: BaseException) -> None:
        self.error = error
