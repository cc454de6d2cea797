"""Calls whose every effect goes to the grader at once. The worker is not told what is expected."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from plygrade.worker import errors
from plygrade.worker.calls import Task
from plygrade.worker.plain import NotPlain, Opaque
from plygrade.worker.snapshots import fingerprint, snapshot
from plygrade.worker.special_methods import SPECIAL_METHODS
from plygrade.worker.submission import Submission

# These are never an answer, even where a base class of theirs is expected.
_ACCIDENTS = ("NotImplementedError", "RecursionError", "MemoryError", "BdbQuit", "Exit")


class Request:
    """One call. As an argument of another, it stands for its result."""

    def __init__(
        self, name: str, args: Sequence[Any], kwargs: dict[str, Any], take: int, watch: bool
    ) -> None:
        self.name, self.args, self.kwargs = name, args, kwargs
        self.take = take  # the most items that are read from a generator
        self.watch = watch  # whether to report the arguments afterwards


class ObservedCalls(Task):
    """With `view`, the first call makes an object and the rest are its methods.

    `report` says whether an exception was expected. Any other one ends the calls.
    """

    def __init__(
        self,
        requests: Sequence[Request],
        report: Callable[..., Any],
        view: Sequence[str] | None = None,
        fingerprints: bool = False,
    ) -> None:
        self.requests, self.report = requests, report
        self.view, self.fingerprints = view, fingerprints

    def __call__(self, submission: Submission) -> None:
        self.submission = submission
        self.target: Any = None
        for place, request in enumerate(self.requests):
            args, kwargs = self._built(request.args), self._built(request.kwargs)
            self.form = "call"
            try:
                value = self._perform(place, request, args, kwargs)
            except Exception as error:
                if type(error).__name__ in _ACCIDENTS:
                    raise
                # For the build: whether it came from within the code, and not from the call.
                inside = self.fingerprints and bool(errors.describe(error, submission.folder)[3])
                if not self._report(inside, _class_names(error), request, args, kwargs):
                    raise
                if place == 0:
                    return
            else:
                self._report(value, [], request, args, kwargs)

    def _built(self, value: Any) -> Any:
        """With no part shared, as in the lines that a student pastes."""
        if type(value) is Request:
            make = self.submission.function(value.name)
            return make(*self._built(value.args), **self._built(value.kwargs))
        if type(value) is dict:
            return {key: self._built(item) for key, item in value.items()}
        return type(value)(map(self._built, value)) if type(value) in (list, tuple, set) else value

    def _perform(self, place: int, request: Request, args: Any, kwargs: dict[str, Any]) -> Any:
        if place == 0:
            value = self.submission.function(request.name)(*args, **kwargs)
            if self.view is not None:
                self.target = value
                return None
        else:
            self.form = "attribute"  # a property may raise
            value = _member(self.target, request.name)
            if callable(value) or args or kwargs:
                self.form = "call"
                value = value(*args, **kwargs)
        if isinstance(value, Iterator) and (value is not self.target or request.name == "__iter__"):
            self.form = "items"
            value = list(islice(value, request.take))
        return self._viewed(value, 0) if place else value

    def _viewed(self, value: Any, depth: int) -> Any:
        """An object of the graded class as its class's name, and the members in `view`."""
        if type(value) is type(self.target):
            if not self.view:
                return "<the object itself>" if value is self.target else _unviewed(value)
            members = (_member(value, name) for name in self.view)
            seen = (each() if callable(each) else each for each in members)
            return (type(value).__name__, *(_listed(each) for each in seen))
        if type(value) in (list, tuple) and depth < 2:
            return type(value)(self._viewed(item, depth + 1) for item in value)
        return value

    def _report(self, value: Any, raised: list[str], request: Request, *arguments: Any) -> Any:
        state = fingerprint(self.target) if self.fingerprints else ""
        try:
            after = snapshot([*arguments[0], *arguments[1].values()]) if request.watch else None
            return self.report(value, raised, self.form, after, state)
        except NotPlain as error:
            return self.report(Opaque(f"unreadable ({error})"), raised, self.form, None, state)


def _member(target: Any, name: str) -> Any:
    if name in SPECIAL_METHODS:
        return partial(SPECIAL_METHODS[name][0], target)
    return getattr(target, name)


def _unviewed(value: Any) -> Any:
    return value if isinstance(value, (list, tuple, dict, set)) else Opaque(type(value).__name__)


def _listed(value: Any) -> Any:
    return list(islice(value, 10_000)) if isinstance(value, Iterator) else value


def _class_names(error: BaseException) -> list[str]:
    return [f"{kind.__module__}.{kind.__name__}" for kind in type(error).__mro__[:-2]]
