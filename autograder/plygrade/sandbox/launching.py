"""Starting a worker's process: forked from a launcher on Linux, and anew elsewhere."""

from __future__ import annotations

import atexit
import os
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any

from plygrade.sandbox.access import site_folders

# `-c` puts the current folder first on the path; the library takes its place before any import.
_BOOTSTRAP = "import sys; sys.path[0] = sys.argv[1]; from plygrade.worker.{} import {} as go; go()"
# Only what an interpreter or numpy may need in order to start.
_INHERITED = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_INHERITED_BY_BLAS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "USER": "student",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread reserves 64 MB of the memory limit
}
_START, _POLL, _REAP = b"s", b"p", b"r"  # as in worker/launcher.py
START_SECONDS = 60.0


class StartError(RuntimeError):
    """A worker failed before it ran any student code, so the fault is ours."""


def _python(entry: tuple[str, str], arguments: Sequence[str], **options: Any) -> Any:
    kept = [name for name in (*_INHERITED, *_INHERITED_BY_BLAS) if name in os.environ]
    path = os.environ.get("PATH", "") if os.name == "nt" else os.defpath  # conda's DLLs
    return subprocess.Popen(
        [sys.executable, "-S", "-B", "-c", _BOOTSTRAP.format(*entry), *arguments],
        stderr=subprocess.PIPE,
        bufsize=0,
        env={**{name: os.environ[name] for name in kept}, **_ENVIRONMENT, "PATH": path},
        start_new_session=hasattr(os, "killpg"),
        **options,
    )


class Launcher:
    """Our end of worker/launcher.py. One serves every submission that uses its library."""

    def __init__(self, library: str, extra: str) -> None:
        import _socket  # `socket` takes longer to import

        self._socket, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self._socket.settimeout(START_SECONDS)
        self._rights = _socket.SOL_SOCKET, _socket.SCM_RIGHTS
        options = {"stdin": theirs.fileno(), "stdout": subprocess.DEVNULL, "cwd": os.sep}
        self.process = _python(("launcher", "run"), [library, extra, *site_folders()], **options)
        theirs.close()
        self.workers = 0

    def ask(self, request: bytes, streams: Sequence[int] = ()) -> int | None:
        attached = [(*self._rights, struct.pack("3i", *streams))] if streams else []
        with _lock:
            reply = b""
            try:
                with suppress(OSError):
                    self._socket.sendmsg([request], attached)
                    reply = self._socket.recv(64)
            finally:
                if not reply:  # or a late reply would be taken for the next request's
                    self._socket.close()
        if not reply:
            raise StartError(f"the workers' launcher stopped:\n{self.close()}")
        return int(reply[1:]) if reply[1:] else None

    @property
    def is_open(self) -> bool:
        return self._socket.fileno() >= 0 and self.process.poll() is None

    def close(self) -> str:
        """Gives what it said about its own failure, if anything."""
        self.let_go()
        with suppress(subprocess.TimeoutExpired, ValueError):
            return str(self.process.communicate(timeout=5)[1].decode("utf-8", "replace"))
        return ""

    def let_go(self) -> None:
        self._socket.close()


class Forked:
    """A worker that a launcher forked, with the methods of `Popen` that we use."""

    def __init__(self, launcher: Launcher, folder: str) -> None:
        self._launcher = launcher
        self._code: int | None = None
        (theirs_in, ours_in), (ours_out, theirs_out), (ours_err, theirs_err) = (
            os.pipe() for _ in range(3)
        )
        self.stdin: IO[bytes] = open(ours_in, "wb", 0)  # noqa: SIM115
        self.stdout, self.stderr = (open(end, "rb", 0) for end in (ours_out, ours_err))  # noqa: SIM115
        streams = (theirs_in, theirs_out, theirs_err)
        try:
            self.pid = launcher.ask(_START + os.fsencode(folder), streams) or 0
        finally:
            for end in streams:
                os.close(end)
        launcher.workers += 1

    def wait(self, timeout: float = 0.0) -> int:
        deadline = time.monotonic() + timeout
        while self._code is None:
            if (code := self._launcher.ask(b"%b%d" % (_POLL, self.pid))) is not None:
                return code
            if time.monotonic() >= deadline:
                raise subprocess.TimeoutExpired("a worker", timeout)
            time.sleep(0.002)
        return self._code

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)

    def kill(self) -> None:
        if self._code is None:
            self._code = -9
            self._launcher.workers -= 1
            with suppress(StartError):  # a launcher that has stopped took its workers with it
                self._launcher.ask(b"%b%d" % (_REAP, self.pid))


_lock = threading.RLock()
_launchers: dict[tuple[str, str], Launcher] = {}


def launcher_for(library: str, extra: str = "") -> Launcher | None:
    """One that has also imported the module `extra`. It starts in the background, so ask early."""
    if sys.platform != "linux":
        return None
    with _lock:
        wanted = library, extra
        if wanted not in _launchers or not _launchers[wanted].is_open:
            for key, each in list(_launchers.items()):
                if not each.workers and (key == wanted or key[0] != library):
                    _launchers.pop(key).close()
            _launchers[wanted] = Launcher(library, extra)
        return _launchers[wanted]


def start_worker(library: str, folder: str, extra: str = "") -> Any:
    """Something like a `Popen`, with pipes for its three streams."""
    with _lock:
        if launcher := launcher_for(library, extra):
            return Forked(launcher, folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return _python(("main", "main"), [library], cwd=folder, **pipes)


def _forget_launchers() -> None:
    """A forked copy of the grader starts launchers of its own."""
    global _lock
    _lock = threading.RLock()
    while _launchers:
        _launchers.popitem()[1].let_go()


atexit.register(_forget_launchers)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_launchers)
