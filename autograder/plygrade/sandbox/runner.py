"""What grading needs of the code under test, whether it is in a worker or in this process."""

from __future__ import annotations

import io
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from plygrade.model.code import Callback, Failure, NotImported, Submitted
from plygrade.worker import calls

FEEDBACK_SHARE = 0.4  # of a test's time limit
MAIN_GUARD = 'Put code that tries things out under `if __name__ == "__main__":`.'
_RAISED_BY_SCRIPTS = ("SystemExit", "EOFError")  # from exit() and input()


class Runner(ABC):
    """A `Code` for one question."""

    def __init__(self, files: Path, unusable: dict[str, Failure] | None = None) -> None:
        self.files = files  # the folder with the submission's own source
        # Files that are absent or will not import. A submission's runners share this.
        self.unusable = {} if unusable is None else unusable
        self.callbacks: list[Callback] = []
        self.has_printed = False

    @abstractmethod
    def begin(self, share: float = 1.0) -> None:
        """Start a test, with `share` of its CPU limit. Raises `Halted` if the file won't import."""

    @abstractmethod
    def perform(self, payload: bytes) -> Any:
        """Make a packed call."""

    @abstractmethod
    def cpu_seconds(self) -> float: ...

    @abstractmethod
    def close(self) -> None: ...

    def renew(self) -> bool:
        """Give feedback its own, shorter, time limit. False if the code has been stopped."""
        return True

    def restart(self) -> bool:
        """Like `renew`, but with the code imported anew. False if that cannot be done."""
        self.close()
        known = set(self.unusable)
        try:
            self.begin(FEEDBACK_SHARE)
        except Failure:
            for file in self.unusable.keys() - known:
                del self.unusable[file]  # feedback must not change a later test's score
            return False
        return True

    @contextmanager
    def for_edits(self) -> Iterator[Runner | None]:
        """A worker that has imported nothing, in which to try edits. None if that is not safe."""
        yield None

    def take_prints(self) -> str:
        """What was printed since this was last called."""
        return ""

    def call(self, function: str, /, *args: Any, **kwargs: Any) -> Any:
        return self.run(Submitted(function), *args, **kwargs)

    def run(self, driver: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        packed = io.BytesIO()
        pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = {Submitted: _pack_submitted, Callback: self._pack_callback}
        try:
            pickler.dump((driver, args, kwargs))
        except (AttributeError, TypeError) as error:  # for a local function, or a generator
            raise pickle.PicklingError(error) from error
        return self.perform(packed.getvalue())

    def _pack_callback(self, callback: Callback) -> tuple[Any, ...]:
        self.callbacks.append(callback)
        return calls.callback, (len(self.callbacks) - 1,)

    def answer(self, number: int, args: list[Any]) -> tuple[str, Any]:
        """Run a callback for the code under test, whose misuse of it is its own error."""
        try:
            return "value", self.callbacks[number].function(*args)
        except (ValueError, TypeError, LookupError) as error:
            return "refused", str(error)


def _pack_submitted(submitted: Submitted) -> tuple[Any, ...]:
    return calls.submitted, (submitted.name,)


def not_imported(file: str, failure: Failure) -> NotImported:
    """What each test of a file gets, once importing the file has failed."""
    outcome = "error" if failure.outcome == "not_implemented" else failure.outcome
    reason = f"{file} could not be imported, so nothing in it was tested.\n{failure.reason}"
    if failure.outcome in ("not_implemented", "timeout") or failure.exception in _RAISED_BY_SCRIPTS:
        reason += f"\n{MAIN_GUARD}"
    return NotImported(outcome, reason, frames=failure.frames)
