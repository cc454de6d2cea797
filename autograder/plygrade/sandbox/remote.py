"""The conversation with a worker. Nothing that it says is trusted."""

from __future__ import annotations

import pickle
import signal
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

from plygrade.model.code import Failure, Frame, Halted
from plygrade.model.results import Outcome
from plygrade.model.settings import Question
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.budget import TICK, Budget, out_of_time
from plygrade.sandbox.process import WorkerProcess
from plygrade.sandbox.runner import FEEDBACK_SHARE, MAIN_GUARD, Runner, not_imported
from plygrade.worker import cells, errors, plain

# A worker cannot report a pass, or blame the grader.
_REPORTABLE: tuple[Outcome, ...] = ("wrong", "error", "memory", "not_implemented", "missing")
_SLOW_IMPORT = 0.3  # CPU seconds, apart from importing libraries
_MOST_FRAMES = 9
_IGNORED_STOPS = 50  # code that swallows this many is ended instead


class RemoteRunner(Runner):
    def __init__(self, box: Sandbox, question: Question) -> None:
        super().__init__(box.upload, box.unusable)
        self.box, self.question, self.limits = box, question, question.limits
        self._worker: WorkerProcess | None = None
        self._budget: Budget | None = None
        self._calls = 0
        self._printed = ""
        self._verdicts: list[Failure] = []  # raised by callbacks during the current call

    def begin(self, share: float = 1.0) -> None:
        if time.monotonic() > self.box.deadline:
            raise out_of_time()
        worker = self._worker or self._start()
        self._budget = Budget(self.box, worker, self.limits, self.limits.cpu_seconds * share)

    def renew(self) -> bool:
        if self._worker:
            seconds = self.limits.cpu_seconds * FEEDBACK_SHARE
            self._budget = Budget(self.box, self._worker, self.limits, seconds)
        return self._worker is not None

    def _start(self) -> WorkerProcess:
        file = self.question.file
        problem, is_program = self.unusable.get(file), self.question.is_program
        if problem and (problem.outcome == "missing" or not is_program):
            raise problem
        worker = self._worker = self.box.start(self.limits, self.question.forbid, file)
        if is_program:
            return worker
        self._budget = Budget(self.box, worker, self.limits, self.limits.cpu_seconds)
        try:
            self._note_slow_import(self.perform(file))
        except Failure as failure:
            self.close()
            self.unusable[file] = not_imported(file, failure)
            raise self.unusable[file] from None
        return worker

    def _note_slow_import(self, reply: Any) -> None:
        match reply:
            case [str(file), int(line), float(seconds)] if _SLOW_IMPORT <= seconds < 1e6:
                source = errors.read_source(str(self.files / self.question.file))
                place = f"line {line} of {file[:200]}"
                if file == self.question.file and cells.locate(source, line):
                    place = cells.place(file, source, line)
                self.box.slow_imports.setdefault(
                    self.question.file,
                    f"Importing {self.question.file} takes {seconds:.1f} s, and it is imported "
                    f"again for every question. The slowest line is {place}. {MAIN_GUARD}",
                )

    def restart(self) -> bool:
        # A slow import would use up the time of the tests that are still to run.
        return self.question.file not in self.box.slow_imports and super().restart()

    @contextmanager
    def for_edits(self) -> Iterator[Runner]:
        self.close()
        unimported = replace(self.question, functions=(), existing_tests=(), forbid=())
        began = time.monotonic()
        try:
            with closing(RemoteRunner(self.box, unimported)) as worker:
                yield worker
        finally:
            self.box.deadline += time.monotonic() - began  # later tests keep all of their time

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            self.box.finish(worker)

    def cpu_seconds(self) -> float:
        return self._budget.cpu_clock() if self._budget else 0.0

    def take_prints(self) -> str:
        printed, self._printed = self._printed, ""
        limit = self.limits.output_characters
        return printed[:limit] + "\n[more was printed]" if len(printed) > limit else printed

    def perform(self, payload: bytes | str) -> Any:
        worker = self._worker
        if worker is None:
            raise Halted("error", "Your code had already been stopped.")
        try:
            return self._converse(worker, payload)
        except EOFError:
            halt = _death(worker.exit_code(patience=1.0))
        except plain.NotPlain:
            halt = Halted("error", "Your code wrote to the tests' own channel, or closed it.")
        except Halted as halted:
            halt = halted
            if halt.outcome == "timeout":
                where, frames = worker.whereabouts()
                halt.frames = _checked(frames)
                advice = "Look for a loop that never ends, a wait, or work that is done repeatedly."
                halt.reason += f" {advice}" + (f"\nIt was here:\n{where}" if where else "")
        except Failure:
            raise
        except BaseException:
            self.close()  # it is in the middle of a call
            raise
        self.close()
        raise halt

    def _converse(self, worker: WorkerProcess, task: bytes | str) -> Any:
        assert self._budget
        self._calls += 1
        self._verdicts = []
        worker.pipes.send(pickle.dumps((self._calls, self._room(), task)))
        before = time.monotonic()
        while True:
            payload = worker.pipes.receive(TICK)
            now = time.monotonic()
            self._budget.spend(now - before)
            before = now
            if payload is None:
                continue
            match plain.loads(payload):
                case ["ask", int(number), list(args)]:
                    worker.pipes.send(pickle.dumps(self._reply_to(number, args)))
                case [self._calls, *_] if self._verdicts:
                    raise self._verdicts[0]
                case [self._calls, "result", value]:
                    return value
                case [
                    self._calls,
                    "failure",
                    outcome,
                    str(text),
                    str(signature),
                    list(frames),
                    str(name),
                ]:
                    raise _reported(outcome, text, signature, frames, name)
                case ["print", str(text)]:
                    self.has_printed = True
                    self._printed += text[: self._room()]
                case _:
                    raise plain.NotPlain

    def _room(self) -> int:
        """One more than is shown, to tell that there was more."""
        return self.limits.output_characters + 1 - len(self._printed)

    def _reply_to(self, number: int, args: list[Any]) -> tuple[str, Any]:
        if not self._verdicts:
            try:
                return self.answer(number, args)
            except Failure as verdict:
                self._verdicts.append(verdict)
        first = self._verdicts[0]
        self._verdicts.append(first)
        if len(self._verdicts) > _IGNORED_STOPS:
            raise Halted(first.outcome, first.reason, first.signature)
        return "stop", None


def _reported(claimed: Any, text: str, signature: str, frames: list[Any], name: str) -> Failure:
    outcome: Outcome = claimed if claimed in _REPORTABLE else "error"
    kind = Halted if outcome == "memory" else Failure
    return kind(outcome, text[:5000], signature[:1000] or None, _checked(frames), name[:200])


def _checked(frames: list[Any]) -> tuple[Frame, ...]:
    checked = []
    for frame in frames[-_MOST_FRAMES:]:
        match frame:
            case [str(file), int(line), str(function)] if 0 < line < 10**7:
                checked.append(Frame(file[:200], int(line), function[:200]))
    return tuple(checked)


def _death(code: int | None) -> Halted:
    if code is None:
        return Halted("error", "Your code closed the tests' own channel.")
    if code >= 0:
        reason = f"Your code made Python exit (status {code}) instead of returning."
        return Halted("error", reason)
    name = next((each.name for each in signal.Signals if each == -code), f"signal {-code}")
    if name == "SIGKILL":
        return Halted("memory", "Your code was killed, most likely for using too much memory.")
    reason = (
        f"Your code crashed Python ({name}). Endless recursion past a raised limit can do that."
    )
    return Halted("error", reason)
