"""The sandbox of one submission: its user, its scratch space and its workers."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from plygrade.model.code import Failure
from plygrade.model.settings import Limits, Settings
from plygrade.sandbox import access, data, packages, scratch, usage
from plygrade.sandbox.launching import StartError, launcher_for
from plygrade.sandbox.process import CannotDropPrivileges, WorkerProcess
from plygrade.worker.errors import read_source
from plygrade.worker.imports import listed_for_preloading

GUARDS = {
    "user": "unprivileged user (needs root on Linux): student code runs with your account's rights",
    "files": "file confinement (needs Linux with Landlock): student code can read whatever its "
    "user can, which may include the course and other submissions",
    "network": "network block (needs Linux with seccomp): student code can use the network",
    "limits": "memory, disk and process limits (need Linux): student code can exhaust the machine",
    "cpu": "CPU clock (needs Linux): only the wall-clock limit applies",
}
_HEADROOM = 256  # tasks that the rest of a shared account may start meanwhile
# Packages reserve far more addresses than they fill. `Budget` holds the memory really in use.
_ADDRESSES_FOR_PACKAGES_MB = 300
_IMPORTS_NUMPY = re.compile(r"(?m)^(import|from) numpy\b")


class Sandbox(ExitStack):
    """Copy the submission into `upload`, then start workers. Leaving the block cleans up.

    `conceal=None` leaves files unconfined, for a student running their own code.
    """

    def __init__(self, library: Path, settings: Settings, conceal: Iterable[Path] | None) -> None:
        super().__init__()
        self.library = os.path.realpath(library)
        launcher_for(self.library)
        self.deadline = time.monotonic() + settings.limits.total_seconds
        self.file_by_function = settings.file_by_function
        self._began = time.time() - 1  # file times lag the clock
        self.older_processes = usage.all_pids()
        self._root = os.path.realpath(tempfile.mkdtemp(prefix="plygrade-"))
        self.callback(scratch.remove, self._root)
        os.chmod(self._root, 0o711)
        self.upload = Path(self._root, "upload")
        self.upload.mkdir(mode=0o700)
        self._user = self.enter_context(access.reserved_user())
        self._given = settings.given
        self.data_bytes = sum(p.stat().st_size for p in data.data_files(library, settings.given))
        self._absent = packages.absent(settings.packages)
        self._packages = packages.import_names(settings.packages)
        self._sites = access.site_folders(self._packages)
        self._grants = None
        if conceal is not None and sys.platform == "linux":
            self._grants = access.readable([self.library, *self._sites], map(str, conceal))
        self._off: dict[str, str] = {}
        self._preloads: dict[str, str] = {}  # by file
        self.unusable: dict[str, Failure] = {}  # files that are absent or will not import
        self.slow_imports: dict[str, str] = {}  # a note for the student, by file

    @property
    def guards_off(self) -> tuple[str, ...]:
        return tuple(self._off.values())

    def start(self, limits: Limits, forbid: tuple[str, ...] = (), file: str = "") -> WorkerProcess:
        """A worker in a fresh copy of the upload, so that no question spoils another's files.

        `file` is the one that it will import.
        """
        if self._absent:
            raise StartError(f"this Python lacks the assignment's {', '.join(self._absent)}")
        config = {**self._worker_config(limits), "forbid": forbid}
        worker = WorkerProcess(self.library, config, self._to_preload(file, limits))
        try:
            worker.await_ready()
        except BaseException as error:
            self.finish(worker)
            if not (isinstance(error, CannotDropPrivileges) and self._user):
                raise
            self._give_up_user(error)
            return self.start(limits, forbid, file)
        applied = {*worker.guards, *(["cpu"] if usage.cpu_seconds(worker.pid) else [])}
        if sys.platform != "linux":
            applied.discard("limits")
        for name in GUARDS:
            if name not in applied:
                self._off.setdefault(name, GUARDS[name])
        return worker

    def finish(self, worker: WorkerProcess) -> None:
        worker.end()
        for path in self.written_by(worker):
            scratch.remove(path)

    def written_by(self, worker: WorkerProcess) -> list[str]:
        return [worker.folder, *(scratch.strays(self._user, self._began) if self._user else [])]

    def _to_preload(self, file: str, limits: Limits) -> str:
        """Importing numpy in each worker can take ten times as long as the tests do.

        It takes some of the memory limit, so only a file that would import it anyway gets it.
        """
        if not file or limits.memory_mb < Limits.memory_mb:
            return ""
        if file not in self._preloads:
            is_wanted = _IMPORTS_NUMPY.search(read_source(str(self.upload / file)))
            is_needed = is_wanted and "numpy" not in listed_for_preloading(self.library)
            self._preloads[file] = "numpy" if is_needed else ""
        return self._preloads[file]

    def _give_up_user(self, cause: BaseException) -> None:
        self._user = None
        self._off["user"] = f"unprivileged user ({cause}): student code runs as root"

    def _worker_config(self, limits: Limits) -> dict[str, Any]:
        folder = self._copy_upload()
        processes: int | None = limits.processes
        if not self._user:
            # The kernel counts by user, and this one has other processes.
            running = usage.tasks_on_machine()
            processes = running and running + limits.processes + _HEADROOM
        return {
            "folder": folder,
            "file_by_function": self.file_by_function,
            "sites": self._sites,
            "packages": self._packages,
            "user": self._user,
            "grants": self._grants_for(folder),
            "memory_mb": limits.memory_mb + _ADDRESSES_FOR_PACKAGES_MB * bool(self._packages),
            "disk_mb": limits.disk_mb + (self.data_bytes >> 20),
            "total_seconds": limits.total_seconds,
            "processes": processes,
        }

    def _copy_upload(self) -> str:
        folder = tempfile.mkdtemp(dir=self._root)
        shutil.copytree(self.upload, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        data.copy_data(Path(self.library), self._given, Path(folder))
        if self._user:
            try:
                for parent, _, files in os.walk(folder):
                    for path in (parent, *(os.path.join(parent, name) for name in files)):
                        os.chown(path, self._user, self._user)
            except OSError as error:
                self._give_up_user(error)
        return folder

    def _grants_for(self, folder: str) -> dict[str, list[str]] | None:
        if self._grants is None:
            return None
        # Shared folders are open only to a user who can harm nobody's files there.
        shared = scratch.SHARED_FOLDERS if self._user else ("/dev/shm",)
        read = [*self._grants["read"], folder]
        return {**self._grants, "read": read, "write": [folder, os.devnull, *shared]}
