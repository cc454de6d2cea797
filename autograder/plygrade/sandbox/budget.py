"""Holding a worker to one test's limits."""

from __future__ import annotations

import time

from plygrade.model.code import Halted
from plygrade.model.settings import Limits
from plygrade.sandbox import scratch, usage
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.process import WorkerProcess

TICK = 0.1  # seconds between looks at a busy worker
_MB = 1 << 20
_AGAIN = "Your code ran out of time again. After one timeout, a question's tests get less time."


def out_of_time() -> Halted:
    return Halted("timeout", "The time allowed for the whole submission ran out.")


class Budget:
    def __init__(self, box: Sandbox, worker: WorkerProcess, limits: Limits, seconds: float) -> None:
        self.box, self.worker, self.limits, self.seconds = box, worker, limits, seconds
        self.waited = 0.0  # on the worker; the grader's own work between calls is not counted
        self._next_look = TICK
        self._cpu = self.cpu_clock()
        self._queued = usage.queued_seconds(worker.pid)
        self._others_cpu: float | None = None

    def cpu_clock(self) -> float:
        """Where the kernel will not say, the wait stands in, scaled as the backstop is."""
        measured = usage.cpu_seconds(self.worker.pid)
        return self.waited / self.limits.wall_factor if measured is None else measured

    def spend(self, seconds: float) -> None:
        self.waited += seconds
        if self.waited >= self._next_look:
            self._next_look = self.waited + TICK
            self._look()

    def _look(self) -> None:
        if self.worker.exit_code() is not None:
            raise EOFError  # its children may hold the pipe open
        is_long = self.waited > 2 * TICK  # the usual, short test is spared the scan
        family = usage.family(self.worker.pid, self.box.older_processes) if is_long else []
        self._check_time(family)
        if sum(each.resident_bytes for each in family) > self.limits.memory_mb * _MB:
            raise Halted(
                "memory", f"Your code used more than {self.limits.memory_mb} MB of memory."
            )
        if len(family) > self.limits.processes:
            raise Halted("error", f"Your code started more than {self.limits.processes} processes.")
        room = self.limits.disk_mb * _MB + 2 * self.box.data_bytes  # a program has a second copy
        if scratch.exceeds(self.box.written_by(self.worker), room):
            raise Halted(
                "error", f"Your code wrote more than {self.limits.disk_mb} MB to the disk."
            )

    def _check_time(self, family: list[usage.Process]) -> None:
        if time.monotonic() > self.box.deadline:
            raise out_of_time()
        used = self.cpu_clock() - self._cpu
        if family:
            others = sum(each.cpu_seconds for each in family if each.pid != self.worker.pid)
            if self._others_cpu is None:
                self._others_cpu = others
            used += max(0.0, others - self._others_cpu)
        if used > self.seconds and usage.cpu_seconds(self.worker.pid) is not None:
            raise self._timeout(f"Your code used up this test's {self.seconds:g} s of CPU time.")
        backstop = max(1.0, self.seconds * self.limits.wall_factor)
        if self.waited - (usage.queued_seconds(self.worker.pid) - self._queued) > backstop:
            raise self._timeout(f"Your code had not finished this test after {backstop:g} s.")

    def _timeout(self, reason: str) -> Halted:
        """Only the full limit is stated, because a second number would contradict the first."""
        return Halted("timeout", _AGAIN if self.seconds < self.limits.cpu_seconds else reason)
