"""Running a student's own code in their own process, where a debugger can reach it."""

from __future__ import annotations

import importlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from plygrade.model.code import Failure, NotImported
from plygrade.model.results import Outcome
from plygrade.model.settings import Question
from plygrade.sandbox.data import working_in
from plygrade.sandbox.runner import Runner
from plygrade.worker import errors, plain
from plygrade.worker.calls import Stopped, perform
from plygrade.worker.submission import Submission

Escapes = Callable[[BaseException], bool]


class InProcessRunner(Runner):
    """No limits and no isolation. Exceptions that `escapes` picks are left to the caller.

    `problem` is why the question's file cannot be used, if it cannot.
    """

    def __init__(
        self,
        submission: Submission,
        question: Question,
        escapes: Escapes,
        problem: Failure | None = None,
    ) -> None:
        super().__init__(Path(submission.clean_copy))
        self.submission, self.question = submission, question
        self.escapes, self.problem = escapes, problem
        self._verdict: Failure | None = None
        self.close()

    def begin(self, share: float = 1.0) -> None:
        if self.problem:
            raise self.problem
        self.submission.forbid(self.question.forbid)
        if self.question.is_program:
            return
        try:
            self._guarded(lambda: self.submission.load(self.question.file))
        except Failure as failure:
            raise NotImported(
                failure.outcome, failure.reason, None, failure.frames, failure.exception
            ) from None

    def close(self) -> None:
        """Forget the submission's files, so that they are imported as in a new worker."""
        for file in self.submission.file_by_function.values():
            sys.modules.pop(file.removesuffix(".py"), None)
        for helper in self.files.glob("*.py"):
            loaded = getattr(sys.modules.get(helper.stem), "__file__", None)
            if loaded == str(Path(self.submission.folder, helper.name)):
                del sys.modules[helper.stem]
        if suites := sys.modules.get("plygrade.worker.suite_calls"):
            suites.close()
        importlib.invalidate_caches()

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
            with working_in(self.submission.folder):
                return action()
        except Stopped:
            return None
        except BaseException as error:
            if self.escapes(error):
                raise Escaped(error) from None
            outcome, text, signature, frames, name = errors.describe(error, self.submission.folder)
            raise Failure(cast(Outcome, outcome), text, signature or None, frames, name) from None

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
