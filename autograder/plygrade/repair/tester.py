"""Trying versions of a submission on cases, in a worker, and counting the work that it takes.

Work is counted in steps. A step is one line of the submission that runs, and everything else has a
fixed price in steps. So a search ends at the same point on a fast machine and on a slow one.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from plygrade.model.code import Callback, Code, Failure, Halted
from plygrade.repair.closeness import loss_of
from plygrade.repair.version import Version
from plygrade.sandbox.runner import Runner
from plygrade.worker import variants

STEPS_A_SECOND = 700_000  # about, on a slow machine

# Prices, fitted to the CPU time of searches in the course's assignments.
_CALL, _CALLBACK, _SCRIPT, _CHARACTER, _PART, _BYTES_A_STEP = 350, 150, 3000, 1, 40, 3
_STALL, _NEW_WORKER = 100_000, 400_000
_RENEW_EVERY = 100_000  # steps, after which the worker's own time limit starts again
# For work that steps do not show, such as numpy's: a search may take this many times as long.
CPU_FACTOR, WALL_FACTOR = 4, 20
_UNFINISHED = ("OutOfSteps", "OutOfTime")


class OutOfWork(Exception):
    pass


@dataclass(eq=False)
class Check:
    """One case. `run` raises `Failure` if the code fails it."""

    run: Callable[[Code], object]
    group: str  # its test
    size: int
    outcome: str  # of the submission when it was graded; empty if the case was not reached
    steps: int = 0  # the most that a run without an error has needed
    was_passed: bool = False  # by any version, so `steps` is enough for a whole run


@dataclass(frozen=True)
class Result:
    loss: float  # 0 is a pass, and 1 an error
    behaviour: str = ""  # equal for equal failures
    steps: int = 0
    work: int = 0
    finished: bool = True
    raised_at: int = 0  # a place, as in `covered`
    covered: frozenset[int] = frozenset()
    exception: str = ""  # the name of the class that the code raised


class Tester(Runner):
    """The `Code` that cases see. `worker` has not imported the submission."""

    def __init__(self, worker: Runner, cpu_limit: float, original: Version, budget: int) -> None:
        super().__init__(worker.files)
        self.worker, self.cpu_limit, self.original = worker, cpu_limit, original
        self.budget, self.spent = budget, 0
        seconds = max(0.5, budget / STEPS_A_SECOND)
        self._cpu_left = CPU_FACTOR * seconds + time.process_time()
        self._deadline = time.monotonic() + WALL_FACTOR * seconds
        self.clock_stops: set[str] = set()  # whether a clock has ended a "case" or the "search"
        self.kinds: dict[str, set[str]] = {}  # of the values that each variable has held
        self._is_installed = False
        self._renewed = self._steps = self._lines = self._limit = self._raised_at = 0
        self._worker_cpu = 0.0
        self._cover = False
        self._version = original
        self._is_loaded = False

    def spend(self, steps: int) -> None:
        self.spent += steps
        if time.monotonic() > self._deadline or time.process_time() > self._cpu_left:
            self.clock_stops.add("search")
            self.spent = max(self.spent, self.budget + 1)  # so that later questions get less
        if self.spent > self.budget:
            raise OutOfWork

    def load(self, version: Version) -> None:
        """The next case imports this version afresh."""
        self._version, self._is_loaded = version, False
        self.spend(
            _CHARACTER * sum(map(len, version.changes.values())) + _PART * len(version.texts)
        )

    def attempt(self, check: Check, limit: int, cover: bool = False) -> Result:
        """Run a case on the loaded version, for at most `limit` of its lines."""
        self.spend(0)
        spent = self.spent
        self._limit, self._cover, self._lines, self._raised_at = limit, cover, 0, 0
        self.callbacks.clear()
        self.worker.callbacks.clear()
        self.begin()
        try:
            check.run(self)
            failure = None
        except Failure as error:
            failure = error
        except OutOfWork:
            raise
        except Exception:  # edited code gives answers that no judge was written for
            failure = Failure("error", "")
        finished = not isinstance(failure, Halted)
        covered = self._coverage() if cover else frozenset()
        if not failure or failure.outcome == "wrong":
            check.steps = max(check.steps, self._lines)
            check.was_passed |= not failure
        behaviour, raised = (failure.reason, failure.exception) if failure else ("", "")
        costs = self._lines, self.spent - spent
        return Result(
            loss_of(failure), behaviour, *costs, finished, self._raised_at, covered, raised
        )

    def begin(self, share: float = 1.0) -> None:
        if self._is_installed and self.spent + self._limit < self._renewed + _RENEW_EVERY:
            return
        self._renewed = self.spent
        try:
            self.worker.begin((0.5 + 10 * self._limit / STEPS_A_SECOND) / self.cpu_limit)
            if not self._is_installed:
                files = [part.file for part in self.original.parts]
                texts = [part.text for part in self.original.parts]
                self.worker.run(variants.Install(files, texts, self.original.script))
                self._is_installed, self._is_loaded, self._steps = True, False, 0
        except Failure:
            raise OutOfWork from None
        used = self.worker.cpu_seconds()
        self._cpu_left -= max(0.0, used - self._worker_cpu)
        self._worker_cpu = used

    def perform(self, payload: bytes) -> Any:
        self.spend(len(payload) // _BYTES_A_STEP + (_SCRIPT if self.original.script else _CALL))
        if not self._is_installed:
            raise Halted("error", "")
        changes, self._is_loaded = None if self._is_loaded else self._version.changes, True
        left = self._limit - self._lines
        task = variants.Attempt(payload, Callback(self._ask), changes, left, self._cover)
        try:
            reply = self.worker.run(task)
        except Halted as halt:
            self.close()
            if halt.outcome == "timeout":
                self.clock_stops.add("case")
            self.spend(_NEW_WORKER)
            raise
        match reply:
            case [int(steps), int(lines), raised, value]:
                is_stalled = isinstance(raised, list) and raised[:1] == ["OutOfTime"]
                if is_stalled:  # how far it got depends on the machine, so its price is fixed
                    self.clock_stops.add("case")
                self.spent += _STALL if is_stalled else max(0, steps - self._steps)
                self._steps, self._lines = steps, self._lines + max(0, lines)
                if raised is None:
                    return value
                raise self._failure(raised)
        raise OutOfWork

    def _failure(self, raised: Any) -> Exception:
        match raised:
            case [str(name), str(words), int(place)]:
                self._raised_at = place
                self.spent += _STALL * (name == "MemoryError")
                kind = Halted if name in _UNFINISHED else Failure
                return kind("error", f"{name}: {words}", exception=name)
        return OutOfWork()

    def _ask(self, number: int, *args: Any) -> Any:
        self.spent += _CALLBACK
        return self.callbacks[number].function(*args)

    def _coverage(self) -> frozenset[int]:
        self.spent += _CALL
        with suppress(Failure, TypeError, ValueError):
            lines, places, kinds = self.worker.run(variants.take_coverage)
            self._lines = max(self._lines, int(lines))  # a call that a judge stops gives no count
            for name, kind in kinds if self._version is self.original else ():
                self.kinds.setdefault(str(name), set()).add(str(kind))
            return frozenset(map(int, places))
        return frozenset()

    def cpu_seconds(self) -> float:
        """Counted lines stand for the clock, which tracing would spoil."""
        return self._steps / STEPS_A_SECOND / 10

    def close(self) -> None:
        self.worker.close()
        self._is_installed = False
