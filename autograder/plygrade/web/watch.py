"""Time limits in a browser, where the student's code shares the grader's only thread.

The page sends a signal once a call is late. If the call still does not end, the page starts Python
again and repeats the request, saying which calls it had to stop. Those then fail without waiting.
"""

from __future__ import annotations

import json
import signal
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, Protocol, TypeVar

from plygrade.model.code import Halted
from plygrade.worker import errors

T = TypeVar("T")

LATE, TOO_DEEP = 2, 15  # the signals that limits.js sends
_SLOWNESS = 3.0, 20.0  # the least and the most by which the limits are stretched
_SAMPLE_STEPS, _SAMPLE_SECONDS = 300_000, 0.015  # as an ordinary server runs them
_MOST_COUNTED = 50  # callbacks of one call; each costs a message
_TIMEOUT = (
    "Your code ran out of time. "
    "Look for a loop that never ends, a wait, or work that is done repeatedly."
)
_CRASH = "Your code crashed Python, or made it exit. Very deep recursion can do that in a browser."


class Page(Protocol):
    """What worker.js offers."""

    def watch(self, call: str, seconds: float) -> None: ...
    def unwatch(self) -> None: ...
    def tell(self, kind: str, data: str) -> None: ...


class OutOfTime(BaseException):
    pass


class Watch:
    """One for each request. `stopped` has what is known of the calls that ended earlier tries."""

    def __init__(self, page: Page, folder: str, stopped: dict[str, dict[str, Any]]) -> None:
        self.page, self.folder, self.stopped = page, folder, stopped
        self.slowness = _slowness()
        self.spent = 0.0  # by all calls, in seconds of an ordinary server
        self._call, self._callbacks = "", 0
        signal.signal(LATE, self._interrupt)
        signal.signal(TOO_DEEP, _end_recursion)

    def run(self, call: str, seconds: float, action: Callable[[], T]) -> T:
        """`call` is a name that this call has in every try. Raises `Halted` if it is stopped."""
        if not self.stopped.get(call, {}).get("callbacks"):
            self._check(call)
        self._call, self._callbacks, began = call, 0, time.monotonic()
        self.page.watch(call, seconds * self.slowness)
        try:
            return action()
        finally:
            self._call = ""
            self.page.unwatch()
            used = (time.monotonic() - began) / self.slowness
            self.spent += used
            if used > seconds and call not in self.stopped:
                self._record(call, "", [])
            self._check(call)  # even if the code has caught the exception

    def count_callback(self) -> None:
        """A stopped call is repeated up to its last callback, so that its judge sees the same."""
        self._callbacks += 1
        if self._callbacks == self.stopped.get(self._call, {}).get("callbacks"):
            raise OutOfTime
        if self._callbacks <= _MOST_COUNTED:
            self.page.tell("callbacks", str(self._callbacks))

    def _check(self, call: str) -> None:
        if (found := self.stopped.get(call)) is None:
            return
        if found.get("crashed"):
            raise Halted("error", _CRASH)
        where = f"\nIt was here:\n{found['where']}" if found.get("where") else ""
        raise Halted("timeout", _TIMEOUT + where, frames=found.get("frames", ())) from None

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        call = self._call
        where, frames = errors.whereabouts(frame, self.folder) if call else ("", [])
        if frames:  # otherwise the engine is tidying up, and must finish
            if call not in self.stopped:
                self._record(call, where, frames)
            raise OutOfTime

    def _record(self, call: str, where: str, frames: list[errors.Frame]) -> None:
        callbacks = min(self._callbacks, _MOST_COUNTED)
        self.stopped[call] = {"where": where, "frames": frames, "callbacks": callbacks}
        self.page.tell("stopped", json.dumps({call: self.stopped[call]}))


def _end_recursion(number: int, frame: FrameType | None) -> None:
    raise RecursionError("maximum recursion depth exceeded (a browser allows less than a laptop)")


def _slowness() -> float:
    began, total = time.monotonic(), 0
    for number in range(_SAMPLE_STEPS):
        total += number % 7
    least, most = _SLOWNESS
    return min(most, max(least, (time.monotonic() - began) / _SAMPLE_SECONDS))
