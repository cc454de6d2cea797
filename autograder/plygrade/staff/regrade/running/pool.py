"""Grader processes on this machine. Each grades one submission at a time."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Protocol

from plygrade.staff.regrade.running.grader import CLEAN_UP_SECONDS, Orders
from plygrade.staff.regrade.running.parcel import Parcel

# Our own import path, which `-c` would have started with a folder that may hold students' files.
_BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from plygrade.staff.regrade.running.grader import main; main()"
)


class Graders(Protocol):
    def capacity(self) -> int:
        """How many submissions can be graded at once, as things stand."""

    def submit(self, parcel: Parcel) -> Future[bytes]:
        """The report, as JSON."""


class GraderDied(Exception):
    pass


class _Process:
    def __init__(self, orders: Orders) -> None:
        self.patience = orders.patience
        self.log = tempfile.TemporaryFile(dir=orders.work)  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-c", _BOOTSTRAP, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            # Ctrl-C is for the coordinator: here it could pass for the student's crash.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self._send(orders)

    def grade(self, parcel: Parcel) -> bytes:
        watchdog = threading.Timer(self.patience, self.stop)
        watchdog.daemon = True
        watchdog.start()
        try:
            self._send(parcel)
            reply = self.output.readline()
            hung = watchdog.finished.is_set() or self.input.closed
        finally:
            watchdog.cancel()
        if reply.endswith(b"\n"):
            return reply
        self.stop()
        fate = "gave no result in time" if hung else f"ended with code {self.process.returncode}"
        raise GraderDied(f"The grader's process {fate}.\n{self._last_words()}".strip())

    def _send(self, message: object) -> None:
        with suppress(OSError, ValueError):  # a dead process shows when its reply is read
            pickle.dump(message, self.input)
            self.input.flush()

    def _last_words(self) -> str:
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - 4000))
        return self.log.read().decode("utf-8", "replace")

    def hang_up(self) -> None:
        with suppress(OSError):
            self.input.close()

    def stop(self) -> None:
        self.hang_up()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(CLEAN_UP_SECONDS)
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.stop()
        self.output.close()
        self.log.close()


class Pool:
    """Any thread may call `grade`. With `reuse`, a process stays for the next submission."""

    def __init__(self, orders: Orders, *, reuse: bool) -> None:
        self._orders, self._reuse = orders, reuse
        self._lock = threading.Lock()
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self._closed = False

    def grade(self, parcel: Parcel) -> bytes:
        with self._lock:
            if self._closed:
                raise GraderDied("The regrade has ended.")
            process = self._idle.pop() if self._idle else _Process(self._orders)
            self._busy.add(process)
        reply = b""
        try:
            reply = process.grade(parcel)
        finally:
            self._release(process, keep=self._reuse and bool(reply))
        return reply

    def _release(self, process: _Process, keep: bool) -> None:
        with self._lock:
            self._busy.remove(process)
            if keep and not self._closed:
                self._idle.append(process)
                return
        process.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            idle, busy = self._idle, list(self._busy)
            self._idle = []
        for process in (*idle, *busy):
            process.hang_up()
        for process in idle:
            process.close()
        for process in busy:
            process.stop()


class _Local:
    def __init__(self, pool: Pool, threads: ThreadPoolExecutor, jobs: int) -> None:
        self.pool, self.threads, self.jobs = pool, threads, jobs

    def capacity(self) -> int:
        return self.jobs

    def submit(self, parcel: Parcel) -> Future[bytes]:
        return self.threads.submit(self.pool.grade, parcel)


@contextmanager
def local_graders(orders: Orders, jobs: int) -> Iterator[Graders]:
    pool = Pool(orders, reuse=True)
    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield _Local(pool, threads, jobs)
        finally:
            pool.close()
