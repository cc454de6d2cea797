"""The guards that a worker puts on itself before it touches student code."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Any

from plygrade.worker.imports import Routes

_MB = 1 << 20


def confine(config: dict[str, Any]) -> tuple[list[str], Callable[[str], str]]:
    """Apply every guard that this machine has. Gives their names, and `Routes.route`."""
    user = config["user"]
    folders = [*sys.path, *config["sites"], config["folder"]]
    routes = Routes(folders if user else [])
    guards: dict[str, Callable[[], None]] = {"limits": lambda: _set_limits(config)}
    if sys.platform == "linux":
        guards["first to go"] = _volunteer_for_oom
        guards["network"] = lambda: _kernel().filter_calls()
        if config["grants"]:
            guards["files"] = lambda: _kernel().restrict_files(config["grants"])
    applied = [name for name, guard in guards.items() if _works(guard)]
    if user:
        _become(user)
        routes.settle()
        _check_readable(config["sites"], routes)
        applied.append("user")
    # Last, as a change of user would undo it.
    if not (sys.platform == "linux" and _works(lambda: _kernel().tie_to_grader())):
        _expire_after(config["total_seconds"])
    return applied, routes.route


def _kernel() -> Any:
    from plygrade.worker import kernel

    return kernel


def _works(guard: Callable[[], None]) -> bool:
    try:
        guard()
    except (ImportError, AttributeError, OSError, ValueError):
        return False
    return True


def _set_limits(config: dict[str, Any]) -> None:
    import resource

    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: config["disk_mb"] * _MB,
        resource.RLIMIT_CPU: int(config["total_seconds"]) + 1,  # in case the grader is gone
        resource.RLIMIT_NPROC: config["processes"],
        resource.RLIMIT_AS: config["memory_mb"] * _MB,  # last, as macOS refuses it
    }
    for kind, limit in wanted.items():
        if limit is not None:
            ceiling = resource.getrlimit(kind)[1]
            allowed = limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling)
            resource.setrlimit(kind, (allowed, allowed))


def _expire_after(seconds: float) -> None:
    """So that a loop does not outlive a killed grader for ever. It works inside C code too."""
    import faulthandler

    faulthandler.dump_traceback_later(seconds + 1, exit=True)


def _volunteer_for_oom() -> None:
    with open("/proc/self/oom_score_adj", "wb") as file:
        file.write(b"1000")


def _become(user: int) -> None:
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)


def _check_readable(sites: list[str], routes: Routes) -> None:
    """Packages installed under a strict umask would otherwise fail as the student's ImportError."""
    for folder in [os.__file__, *(os.path.join(site, "numpy") for site in sites)]:
        path = routes.route(folder)
        if os.path.exists(path) and not os.access(path, os.R_OK):
            raise PermissionError(f"an unprivileged user cannot read {folder}")
