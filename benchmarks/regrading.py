"""How `plygrade regrade` scales with the class and with the cores."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.make_class import make_class
from benchmarks.measuring import Row, peak_megabytes
from plygrade.staff.course import Course, Source
from plygrade.staff.kits import kit_for

ASSIGNMENT = "probability"  # the quickest to grade, so the coordinator's share is at its largest


def _regrade(source: Source, export: Path, cores: int) -> tuple[float, float]:
    """Seconds, and the coordinator's peak megabytes."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    command = ["taskset", "-c", allowed, sys.executable, "-m", "plygrade", "regrade", source.name]
    command += [str(export), "--out", f"{export}.{cores}", "--jobs", str(cores)]
    began = time.perf_counter()
    peak = peak_megabytes(command, False, 0.1, cwd=source.course_root)
    return time.perf_counter() - began, peak


def rows(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    source = course.assignment(ASSIGNMENT)
    kit_for(source)  # or the first run would pay for the key
    for size in (100, 1000):
        make_class(source, size, folder / f"{size}.zip")
    one, _ = _regrade(source, folder / "100.zip", 1)
    small, small_peak = _regrade(source, folder / "100.zip", 2)
    large, large_peak = _regrade(source, folder / "1000.zip", 2)
    figures = f"{large:.0f} s / {small:.1f} s"
    yield Row("regrade: 1,000 / 100 submissions", figures, large / small, at_most=11)
    figures = f"{large_peak:.0f} MB / {small_peak:.0f} MB"
    yield Row("regrade: its coordinator's memory", figures, large_peak / small_peak, at_most=1.5)
    yield Row("regrade: one core / two", f"{one:.1f} s / {small:.1f} s", one / small, at_least=1.7)
