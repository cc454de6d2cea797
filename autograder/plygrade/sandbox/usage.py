"""What a worker uses, as the kernel tells it. Only Linux does; elsewhere these give nothing."""

from __future__ import annotations

import os
import sys
import time
from typing import NamedTuple


class Process(NamedTuple):
    pid: int
    parent: int
    group: int
    cpu_seconds: float  # with those of the children that it has waited for
    resident_bytes: int


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:
        return b""


def cpu_seconds(pid: int) -> float | None:
    if sys.platform != "linux" or not hasattr(time, "clock_gettime"):
        return None
    try:
        return time.clock_gettime((~pid << 3) | 2)  # the id that clock_getcpuclockid gives
    except OSError:
        return None


def queued_seconds(pid: int) -> float:
    """How long the worker and this thread have waited for a processor: no fault of a student's."""
    rows = [_read(f"/proc/{name}/schedstat").split() for name in (pid, "thread-self")]
    return sum(int(row[1]) for row in rows if row) / 1e9


def tasks_on_machine() -> int | None:
    fields = _read("/proc/loadavg").split()
    return int(fields[3].split(b"/")[1]) or None if fields else None


def _process(pid: str) -> Process | None:
    fields = _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()
    if len(fields) < 22:
        return None
    cpu = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    resident = int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
    return Process(int(pid), int(fields[1]), int(fields[2]), cpu, resident)


def all_pids() -> set[str]:
    if sys.platform != "linux" or not os.path.isdir("/proc/self"):
        return set()
    return set(filter(str.isdigit, os.listdir("/proc")))


def family(pid: int, older: set[str]) -> list[Process]:
    """The worker, its descendants and the rest of its process group.

    `older` has processes that began before it, which need not be read. Those that have ended are
    taken out of it, because their ids may be used again.
    """
    present = all_pids()
    older &= present
    everyone = [each for name in present - older if (each := _process(name))]
    members = {each.pid for each in everyone if pid in (each.pid, each.group)}
    while more := {each.pid for each in everyone if each.parent in members} - members:
        members |= more
    return [each for each in everyone if each.pid in members]
