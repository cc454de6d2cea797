"""Pressing Ctrl-C while a submission is in an endless loop."""

import os
import signal
import time
from contextlib import suppress

import psutil

LOOP = "\n\ndef {}(*args, **options):\n    while True:\n        pass\n"


def workers(mark):
    """Those with `mark` in the path of their library."""
    listed = psutil.process_iter(["cmdline", "cpu_times"])
    commands = ((each, " ".join(each.info["cmdline"] or [])) for each in listed)
    return [each for each, command in commands if "plygrade.worker" in command and mark in command]


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.3)
    return condition()


def interrupted(python, process, mark):
    """The status and output of `process`. No worker may be left."""

    def is_looping():
        return any(each.info["cpu_times"].user > 1.5 for each in workers(mark))

    in_time = wait_for(lambda: is_looping() or process.poll() is not None, 1200)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGINT)
    finished = python.finish(process, 120)
    assert in_time, finished
    assert wait_for(lambda: not workers(mark), 20), "A worker is still running."
    return finished
