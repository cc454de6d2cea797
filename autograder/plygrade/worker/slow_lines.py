"""Finding the top-level line that makes a submission slow to import."""

from __future__ import annotations

import os
import signal
import time
from collections.abc import Callable
from types import FrameType

SlowLine = tuple[str, int, float]  # file, line, and the CPU seconds of all top-level lines

_INTERVAL = 0.05


def timed(action: Callable[[], object], folder: str) -> SlowLine | None:
    """Do `action`, and give the top-level line in `folder` that took the most CPU time."""
    if not hasattr(signal, "setitimer"):
        action()
        return None
    spent: dict[tuple[str, int], float] = {}
    last = time.process_time()

    def sample(number: int, frame: FrameType | None) -> None:
        nonlocal last
        before, last = last, time.process_time()
        if place := _top_level_line(frame, folder + os.sep):
            spent[place] = spent.get(place, 0.0) + last - before

    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, _INTERVAL, _INTERVAL)
    try:
        action()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return (*max(spent, key=spent.__getitem__), sum(spent.values())) if spent else None


def _top_level_line(frame: FrameType | None, prefix: str) -> tuple[str, int] | None:
    """None while a library is being imported, because the student cannot avoid that."""
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        path = frame.f_code.co_filename
        if frame.f_code.co_name == "<module>" and path.startswith(prefix):
            return path.removeprefix(prefix), frame.f_lineno or 1
        frame = frame.f_back
    return None
