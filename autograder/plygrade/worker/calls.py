"""Unpacking a call from the grader. Pickles go only this way: the worker trusts the grader."""

from __future__ import annotations

import io
from _pickle import Unpickler
from collections.abc import Callable
from typing import Any

from plygrade.worker.submission import Submission

Ask = Callable[[int, tuple[Any, ...]], Any]


class Stopped(BaseException):
    """The grader has seen enough of this call."""


class Task:
    """A job of the engine's own, which needs the submission itself."""

    def __call__(self, submission: Submission) -> Any:
        raise NotImplementedError


def submitted(name: str) -> Any:
    """What `Submitted` is pickled as; `_Call.find_class` puts the real thing in its place."""
    raise TypeError("only a worker can resolve this")


def callback(number: int) -> Any:
    """What `Callback` is pickled as."""
    raise TypeError("only a worker can resolve this")


class _Call(Unpickler):
    submission: Submission
    ask: Ask

    def find_class(self, module: str, name: str) -> Any:
        if module != __name__:
            return super().find_class(module, name)
        return self.submission.function if name == "submitted" else self._remote

    def _remote(self, number: int) -> Callable[..., Any]:
        ask = self.ask
        return lambda *args: ask(number, args)


def perform(payload: bytes, submission: Submission, ask: Ask) -> Any:
    call = _Call(io.BytesIO(payload))
    call.submission, call.ask = submission, ask
    function, args, kwargs = call.load()
    args = (submission,) if isinstance(function, Task) else args
    if not submission.guard.is_needed:  # no further frames, which a deep recursion may need
        return function(*args, **kwargs)
    return submission.guard.watch(lambda: function(*args, **kwargs))
