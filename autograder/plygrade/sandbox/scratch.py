"""Measuring and removing what a worker has written."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterable
from contextlib import suppress

SHARED_FOLDERS = ("/tmp", "/var/tmp", "/dev/shm")
_BLOCK = 4096  # what even an empty file is counted as


def exceeds(paths: Iterable[str], limit: int) -> bool:
    """Whether these files and folders hold more than `limit` bytes."""
    waiting = list(paths)
    while waiting and limit >= 0:
        path = waiting.pop()
        with suppress(OSError):
            limit -= max(_BLOCK, os.lstat(path).st_size)
            if not os.path.islink(path) and os.path.isdir(path):
                waiting += [os.path.join(path, name) for name in os.listdir(path)]
    return limit < 0


def strays(user: int, since: float) -> list[str]:
    """What the user reserved for this submission has put in the machine's shared folders."""
    found = []
    for folder in SHARED_FOLDERS:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    status = entry.stat(follow_symlinks=False)
                    if status.st_uid == user and status.st_ctime >= since:
                        found.append(entry.path)
    return found


def remove(path: str) -> None:
    with suppress(OSError, RecursionError):
        if os.path.isdir(path) and not os.path.islink(path):
            shutil.rmtree(path, ignore_errors=True)
        else:
            os.unlink(path)
    if os.name == "posix" and os.path.isdir(path) and not os.path.islink(path):
        # Too deep for Python's recursion, or made unreadable.
        for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
            with suppress(OSError):
                subprocess.run([*command, "--", path], capture_output=True, check=False)
