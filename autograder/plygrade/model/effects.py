"""What a call does besides returning: it raises, yields items, or changes its arguments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from plygrade.model.code import Callback, Code, Failure, Wrong
from plygrade.worker.observed import ObservedCalls, Request

Exceptions = type[BaseException] | str | tuple[type[BaseException] | str, ...]

_MARK = "effects of the call"


class Effects(NamedTuple):
    """What was seen of one call, or what is expected of it."""

    value: Any = None
    raised: Sequence[str] = ()  # seen: the class and its bases; expected: the classes that will do
    form: str = "call"  # or "items", from a generator, or "attribute", which is read and not called
    arguments: Any = None  # as the call left them
    state: str = ""  # of the object afterwards

    def packed(self) -> Any:
        """For the key. An ordinary answer stands for itself."""
        is_ordinary = not self.raised and self.form == "call" and self.arguments is None
        return self.value if is_ordinary else {_MARK: self[:4]}

    @classmethod
    def unpacked(cls, expected: Any) -> Effects:
        is_packed = type(expected) is dict and _MARK in expected
        return cls(*expected[_MARK]) if is_packed else cls(expected)

    def is_one_of(self, classes: Sequence[str]) -> bool:
        """A class that the submission defines is known by its bare name."""
        return any(name in classes or bare(name) in classes for name in self.raised)


def class_names(classes: Exceptions | None) -> tuple[str, ...]:
    listed = classes if isinstance(classes, tuple) else () if classes is None else (classes,)
    for each in listed:
        is_class = isinstance(each, type) and issubclass(each, Exception)
        if not (is_class or isinstance(each, str)):
            raise ValueError(f"Give an exception class, such as ValueError, not {each!r}.")
    return tuple(c if isinstance(c, str) else f"{c.__module__}.{c.__name__}" for c in listed)


def bare(name: str) -> str:
    return name.rpartition(".")[2]


def in_words(classes: Sequence[str]) -> str:
    return " or ".join(map(bare, classes))


class Reports:
    """Takes what a worker reports during one task, and hands it to `look`.

    `look` may raise `Failure`. Any other exception is the suite's, and must not reach the code.
    """

    def __init__(self, look: Callable[..., Any]) -> None:
        self.look = look
        self.callback = Callback(self._receive)
        self.count = 0
        self._fault: Exception | None = None

    def _receive(self, *report: Any) -> Any:
        self.count += 1
        try:
            return self.look(*report)
        except Failure:
            raise
        except Exception as fault:
            self._fault = fault
            raise Wrong("") from None

    def run(self, code: Code, task: Callable[..., Any]) -> None:
        try:
            code.run(task)
        finally:
            if self._fault:
                raise self._fault


def garbled() -> Wrong:
    return Wrong("Your code interfered with the test, which could not see what it did.")


def observe(
    code: Code,
    requests: Sequence[Request],
    look: Callable[[int, Effects], bool],
    view: Sequence[str] | None = None,
    fingerprints: bool = False,
) -> None:
    """`look(place, seen)` follows each call, and says whether what it raised was expected."""
    last = len(requests)

    def checked(*report: Any) -> bool:
        nonlocal last
        match report:
            case (value, [*raised], str(form), arguments, str(state)) if reports.count <= last:
                seen = Effects(value, tuple(map(str, raised)), form, arguments, state)
                if raised and reports.count == 1:
                    last = 1  # there is no object to go on with
                return look(reports.count - 1, seen)
        raise garbled()

    reports = Reports(checked)
    reports.run(code, ObservedCalls(requests, reports.callback, view, fingerprints))
    if reports.count != last:
        raise garbled()


class Raised(Exception):
    """The call raised what it may, so there is no answer to judge."""


class Watched:
    """Stands for the code while a judge uses it. `watch(function, args, kwargs)` makes a call."""

    def __init__(self, code: Code, watch: Callable[[str, Any, Any], Effects]) -> None:
        self.code, self.watch = code, watch
        self.seen: Effects | None = None

    def call(self, function: str, /, *args: Any, **kwargs: Any) -> Any:
        self.seen = self.watch(function, args, kwargs)
        if self.seen.raised:
            raise Raised
        return self.seen.value

    def run(self, driver: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return self.code.run(driver, *args, **kwargs)

    def cpu_seconds(self) -> float:
        return self.code.cpu_seconds()
