"""Drivers that run beside the submission, for the functions that return a heuristic."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable, Sequence
from typing import Any

from plylab.problems import Heuristic, State


def build_and_ask(
    build: Callable[..., Any], arguments: Sequence[Any], states: Sequence[State], counting: bool
) -> dict[str, Any]:
    """Build a heuristic from each set of arguments, and only then ask the first about `states`."""
    first, *_ = [build(*each) for each in arguments]
    if not callable(first):
        return {"built": first}
    calls = sorted(_calls_made(first, state) for state in states) if counting else [0]
    return {"estimates": [first(state) for state in states], "calls": calls[len(calls) // 2]}


def _calls_made(heuristic: Heuristic, state: State) -> int:
    events, profiler = itertools.count(), sys.getprofile()
    sys.setprofile(lambda *_: next(events))
    try:
        heuristic(state)
    finally:
        sys.setprofile(profiler)
    return next(events) // 2  # one as a call begins, and one as it returns
