"""Edited code is code that nobody wrote, so it may change nothing outside the worker's folder.

This matters on a student's own machine, where a worker has the student's rights. It guards against
accidents, and is no defence against a student.
"""

from __future__ import annotations

import os
import sys
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR
# For each of Python's audit events, how many of its first arguments are paths that it changes.
_PATHS = {
    **dict.fromkeys(("open", "os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod"), 1),
    "shutil.rmtree": 1,
    "os.rename": 2,
}
_NEVER = frozenset(
    {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"}
    | {"os.kill", "os.killpg", "socket.connect", "socket.sendto"}
)


def keep_inside(folder: str) -> None:
    if sys.platform == "emscripten":  # no file there is real, and the hook would bind the grader
        return
    inside = os.path.realpath(folder) + os.sep

    def refuse(event: str, args: tuple[Any, ...]) -> None:
        if event in _NEVER:
            raise PermissionError(event)
        if event in _PATHS and (event != "open" or args[2] & _WRITING):
            for path in args[: _PATHS[event]]:
                is_named = not isinstance(path, int) and path != os.devnull
                if is_named and not os.path.realpath(os.fsdecode(path)).startswith(inside):
                    raise PermissionError(event)

    sys.addaudithook(refuse)
