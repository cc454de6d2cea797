"""How a case reaches the code under test, which lives in another process."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from plygrade.model.results import Outcome


class Code(Protocol):
    """A submission, or the reference.

    Arguments are pickled, so they are plain data or objects from the standard library, `plylab`
    or the suite's `fixtures`. Each call gets fresh copies. The result is plain data and is not
    to be trusted. Both methods raise `Failure` if the code gives no result.
    """

    def call(self, function: str, /, *args: Any, **kwargs: Any) -> Any:
        """Call one of the assignment's functions."""

    def run(self, driver: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function of `fixtures` in the worker, to make many calls in one round trip."""

    def cpu_seconds(self) -> float:
        """A clock of the code's CPU time; only differences mean anything."""


class Submitted:
    """Anywhere in the arguments, this arrives as the submission's function of that name."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError("Submitted(...) is callable only once it is passed to the code under test")


class Callback:
    """Anywhere in the arguments, this arrives as a function that runs `function` in the grader.

    That is how the grader sees what is read. Its arguments are untrusted plain data: a
    ValueError, TypeError or LookupError goes back to the caller, and `Wrong` ends the case.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *args: Any) -> Any:
        return self.function(*args)


class Frame(NamedTuple):
    """A place in the submission's own files."""

    file: str
    line: int
    function: str


class Failure(Exception):
    """A case has failed. `signature` is what other submissions with the same bug would share.

    After an error or a timeout, `frames` is the code's stack, the innermost call last.
    `exception` is the name of the class that the code raised.
    `size` stands for the case's own size, where only a part of the case was needed to fail.
    """

    frames: tuple[Frame, ...] = ()
    exception = ""
    size: int | None = None
    explain: Callable[[], Any] | None = None

    def __init__(
        self,
        outcome: Outcome,
        reason: str,
        signature: Any = None,
        frames: Iterable[tuple[str, int, str]] = (),
        exception: str = "",
    ) -> None:
        super().__init__(reason)
        self.outcome = outcome
        self.reason = reason
        self.signature = signature
        self.frames = tuple(Frame(*each) for each in frames)
        self.exception = exception

    @property
    def lines(self) -> tuple[tuple[str, int], ...]:
        """The file and line of each frame, the innermost first."""
        return tuple(dict.fromkeys((each.file, each.line) for each in reversed(self.frames)))


class Halted(Failure):
    """A failure that ends the rest of its test as well."""


class NotImported(Halted):
    """The question's file could not be imported."""


class Wrong(Failure):
    """The answer is wrong. `reason` sets it beside the right one, in a sentence or two.

    Mistakes are recognised by `signature`: give the wrong number itself, or a word for the kind of
    fault where the details depend on luck or on tie-breaking. None stays out of recognition.
    `credit` is the share of this case that is earned all the same.
    `compared` is their answer and a right one, from which the grader says what is odd about it.
    `explain` gives an `Explanation` of this very run, in place of the case's own `explain`.
    """

    def __init__(
        self,
        reason: str,
        signature: Any = None,
        *,
        credit: float = 0.0,
        columns: dict[str, float] | None = None,
        compared: tuple[Any, Any] | None = None,
        explain: Callable[[], Any] | None = None,
    ) -> None:
        super().__init__("wrong", reason, signature)
        self.credit = credit
        self.compared = compared
        self.explain = explain
        self.columns = columns or {}
