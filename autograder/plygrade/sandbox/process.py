"""Starting one worker process, and ending it with everything that it started."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import time
from contextlib import suppress
from typing import Any

from plygrade.sandbox import pipes, usage
from plygrade.sandbox.launching import START_SECONDS, StartError, start_worker
from plygrade.worker import plain


class CannotDropPrivileges(StartError):
    pass


class WorkerProcess:
    def __init__(self, library: str, config: dict[str, Any], preload: str = "") -> None:
        self.folder: str = config["folder"]
        self.guards: list[str] = []
        self._process = start_worker(library, self.folder, preload)
        self.pid: int = self._process.pid
        self.pipes = pipes.connect(self._process.stdin.fileno(), self._process.stdout.fileno())
        self.pipes.send(pickle.dumps(config))

    def await_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        try:
            while (payload := self.pipes.receive(1.0)) is None:
                if time.monotonic() > deadline:
                    raise StartError("a worker did not start in time")
        except EOFError:
            complaint = self._process.stderr.read().decode("utf-8", "replace")
            raise StartError(f"a worker could not start:\n{complaint}") from None
        kind, detail = plain.loads(payload)
        if kind != "ready":
            raise CannotDropPrivileges(detail)
        self.guards = detail

    def exit_code(self, patience: float = 0.0) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return int(self._process.wait(patience))
        return None

    def whereabouts(self) -> tuple[str, list[Any]]:
        """Where the student's code is now, as text and as frames, if it is able to say."""
        if not hasattr(signal, "SIGUSR1"):
            return "", []
        deadline = time.monotonic() + 0.3
        with suppress(OSError, EOFError, plain.NotPlain):
            self._process.send_signal(signal.SIGUSR1)
            while time.monotonic() < deadline:
                match plain.loads(self.pipes.receive(0.05) or b"[]"):
                    case ["where", str(text), list(frames)]:
                        return text[:3000], frames
        return "", []

    def end(self) -> None:
        if hasattr(os, "killpg"):
            # Without the call filter a descendant may have left the group.
            leavers = [] if "network" in self.guards else self._stop_family()
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
            for pid in leavers:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self.pipes.close()
        for stream in (self._process.stdin, self._process.stdout, self._process.stderr):
            if stream:
                stream.close()

    def _stop_family(self) -> set[int]:
        """Freeze every descendant first, so that none forks while the others are killed."""
        stopped: set[int] = set()
        while running := {each.pid for each in usage.family(self.pid, set())} - stopped:
            for pid in running:
                with suppress(OSError):
                    os.kill(pid, signal.SIGSTOP)
            stopped |= running
        return stopped
