"""Timing rivals in turn, so that a slow moment of the machine falls on all of them."""

from __future__ import annotations

import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from statistics import median
from typing import Any

import psutil


@dataclass(frozen=True)
class Row:
    work: str
    figures: str
    result: float
    at_least: float | None = None
    at_most: float | None = None
    unit: str = "x"

    @property
    def target(self) -> str:
        if self.at_least is not None:
            return f">= {self.at_least:g}{self.unit}"
        return "" if self.at_most is None else f"<= {self.at_most:g}{self.unit}"

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.result <= (self.at_most or float("inf"))


def medians(rivals: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Wall-clock seconds, after one round that warms the caches."""
    seconds: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds + 1):
        for name, action in rivals.items():
            began = time.perf_counter()
            action()
            seconds[name].append(time.perf_counter() - began)
    return {name: median(times[1:]) for name, times in seconds.items()}


def run(command: list[Any], **options: Any) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")


def peak_megabytes(command: list[Any], children: bool, every: float, **options: Any) -> float:
    """The largest sampled resident memory; shared pages count once for each process."""
    peak = 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(command, **quiet, **options) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *(process.children(recursive=True) if children else [])]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(every)
    if process.returncode:
        raise RuntimeError(f"{command} exited with {process.returncode}")
    return peak / 1e6
