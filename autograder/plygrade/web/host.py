"""The in-process host, with a worker's time limits and console."""

from __future__ import annotations

import builtins
import random
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from plygrade.grading import Kit
from plygrade.grading.hosts import InProcessHost
from plygrade.model.code import Failure, Halted
from plygrade.model.settings import Question
from plygrade.sandbox.in_process import InProcessRunner
from plygrade.sandbox.runner import FEEDBACK_SHARE, Runner, not_imported
from plygrade.web.watch import Watch
from plygrade.worker import console
from plygrade.worker.submission import Submission

T = TypeVar("T")

_RECURSION_LIMIT = 1030  # Python's usual limit, and the grader's frames below the student's


class Console:
    """Collects what is printed. There is one, because it replaces `print` and `input`."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._prints = console.Prints(self._parts.append)
        self._limit = 0
        console.install(self._prints)
        self._builtins = dict(vars(builtins))
        self._streams = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr")}

    def reset(self) -> None:
        """Undo what code commonly changes in the interpreter, which a new worker would not see."""
        vars(builtins).update(self._builtins)
        vars(sys).update(self._streams)
        sys.setrecursionlimit(_RECURSION_LIMIT)
        random.seed()

    def has_text(self) -> bool:
        return bool(self._parts)

    def take(self, next_limit: int) -> str:
        text, limit = "".join(self._parts), self._limit
        self._parts.clear()
        self._limit, self._prints.room = next_limit, next_limit + 1
        return text[:limit] + "\n[more was printed]" if len(text) > limit else text


class BrowserHost(InProcessHost):
    def __init__(self, kit: Kit, folder: Path, watch: Watch, terminal: Console) -> None:
        super().__init__(kit, folder)
        self.watch, self.terminal = watch, terminal
        self.unimportable: dict[str, Failure] = {}
        self._spare = bytes(4 << 20)

    def runner(self, question: Question) -> Runner:
        return BrowserRunner(self, self._submission, question, self._problems.get(question.file))

    def make_room(self, error: BaseException) -> bool:
        """Free some memory in which to report a MemoryError. No exception escapes."""
        if isinstance(error, MemoryError):
            self._spare = b""
        return False


class BrowserRunner(InProcessRunner):
    """It stops and starts where a `RemoteRunner` does, so that a loop costs the same points."""

    def __init__(
        self, host: BrowserHost, submission: Submission, question: Question, problem: Failure | None
    ) -> None:
        self.host, self.watch = host, host.watch
        self._calls = 0
        self._deadline = 0.0
        super().__init__(submission, question, host.make_room, problem)
        self.unusable = host.unimportable
        self.take_prints()

    def begin(self, share: float = 1.0) -> None:
        if not self._is_running:
            self._import()
        self._deadline = self.watch.spent + share * self.question.limits.cpu_seconds

    def _import(self) -> None:
        file, known = self.question.file, self.unusable
        if problem := self.problem or (None if self.question.is_program else known.get(file)):
            raise problem
        try:
            self._watched(f"import {file}", self.question.limits.cpu_seconds, super().begin)
        except Failure as failure:
            self.close()
            known[file] = not_imported(file, failure)
            raise known[file] from None
        self._is_running = True

    def renew(self) -> bool:
        if self._is_running:
            self.begin(FEEDBACK_SHARE)
        return self._is_running

    def close(self) -> None:
        self._is_running = False
        super().close()
        sys.meta_path[:] = [each for each in sys.meta_path if not _imports_edits(each)]
        self.host.terminal.reset()

    @contextmanager
    def for_edits(self) -> Iterator[Runner | None]:
        """The search is not repeated once an edit has had to be stopped: it might stop again."""
        self.close()
        name = f"edits of {self.question.id}"
        if any(call.startswith(f"{name} ") for call in self.watch.stopped):
            yield None
            return
        unimported = replace(self.question, id=name, functions=(), existing_tests=(), forbid=())
        file = Path(self.submission.folder, self.question.file)
        with ExitStack() as undo:
            undo.enter_context(warnings.catch_warnings())
            undo.callback(file.write_bytes, file.read_bytes())
            yield undo.enter_context(
                closing(BrowserRunner(self.host, self.submission, unimported, self.problem))
            )

    def cpu_seconds(self) -> float:
        return self.watch.spent

    def take_prints(self) -> str:
        return self.host.terminal.take(self.question.limits.output_characters)

    def perform(self, payload: bytes) -> Any:
        if not self._is_running:
            raise Halted("error", "Your code had already been stopped.")
        self._calls += 1
        call, seconds = f"{self.question.id} {self._calls}", self._deadline - self.watch.spent
        try:
            return self._watched(call, seconds, lambda: InProcessRunner.perform(self, payload))
        except Failure as failure:
            if failure.outcome == "memory":
                raise Halted("memory", failure.reason, frames=failure.frames) from None
            if isinstance(failure, Halted):
                self.close()
            raise

    def answer(self, number: int, args: list[Any]) -> tuple[str, Any]:
        reply = super().answer(number, args)
        self.watch.count_callback()
        return reply

    def _watched(self, call: str, seconds: float, action: Callable[[], T]) -> T:
        try:
            return self.watch.run(call, seconds, action)
        finally:
            self.has_printed = self.has_printed or self.host.terminal.has_text()


def _imports_edits(finder: object) -> bool:
    return type(finder).__module__ == "plygrade.worker.variants"
