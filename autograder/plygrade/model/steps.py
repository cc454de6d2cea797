"""The case for a class: make an object, and call its methods one after another."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from plygrade.model import pasting, watching
from plygrade.model.call import Call
from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Failure
from plygrade.model.effects import (
    Effects,
    Exceptions,
    bare,
    class_names,
    garbled,
    in_words,
    observe,
)
from plygrade.model.words import counted
from plygrade.worker.plain import opaque_parts

Step = tuple[Call, Effects]

_MISUSE = ("builtins.TypeError", "builtins.AttributeError")


class Steps(Case):
    """The first call makes an object. Each of the rest, a method of it, does as the reference's.

    Where a method returns an object of the class, the members named in `view` are compared.
    A call on which the reference raises `skip` is left out.
    """

    _is_cut = False  # after the step that fails

    def __init__(
        self,
        *calls: Call,
        title: str = "",
        details: str = "",
        view: str | Sequence[str] = (),
        skip: Exceptions | None = None,
    ) -> None:
        if not calls or not all(isinstance(each, Call) for each in calls):
            raise ValueError('Give Steps some calls, as in Steps(Call("Stack"), Call("pop")).')
        self.name = _variable_for(calls[0].function)
        self.calls = (calls[0], *(each.as_method_of(self.name) for each in calls[1:]))
        self.title, self.details = title, details
        self.view = (view,) if isinstance(view, str) else tuple(view)
        self.skip = class_names(skip)

    def __repr__(self) -> str:
        return "; ".join(each.source() for each in self.calls)

    @property
    def size(self) -> int:  # type: ignore[override]
        return _size(self.calls)

    def answer(self, reference: Code) -> Any:
        """For each step: its place, its effects, and a number for the object's state."""
        places = list(range(len(self.calls)))
        while True:
            seen = self._only(places).on_reference(reference)
            skipped = next((n for n, each in enumerate(seen) if each.is_one_of(self.skip)), 0)
            if seen[0].is_one_of(self.skip):
                raise ValueError(f"The reference refuses {self.calls[0]}, which cannot be skipped.")
            if not skipped:
                break
            del places[skipped]
        states = [each.state or str(n) for n, each in enumerate(seen)]
        return [
            (place, self._expected(self.calls[place], reference, each), states.index(state))
            for place, each, state in zip(places, seen, states, strict=False)
        ]

    def _only(self, places: Sequence[int]) -> Steps:
        case = copy(self)
        case.calls = tuple(self.calls[place] for place in places)
        return case

    def on_reference(self, reference: Code) -> list[Effects]:
        calls = self.calls
        found: list[Effects] = []

        def look(place: int, seen: Effects) -> bool:
            found.append(seen)
            if seen.is_one_of((*calls[place].must_raise, *calls[place].may_raise, *self.skip)):
                return True
            # A misspelt method, or a wrong number of arguments, must not become the right answer.
            misused = seen.is_one_of(_MISUSE) and not seen.value
            return not misused and not seen.is_one_of(["builtins.NameError"])

        observe(
            reference, [each.worker_request() for each in calls], look, self.view, fingerprints=True
        )
        return found

    def _expected(self, call: Call, reference: Code, seen: Effects) -> Any:
        if not seen.raised and (part := next(opaque_parts(seen.value), None)):
            raise ValueError(
                f"{call.source()} gives {part!r}, which is not plain data. To compare objects of "
                'this class, name some of their members, as in view=("x", "y") or view="__repr__".'
            )
        return watching.expected_of(call, reference, lambda *_: seen)[:4]

    def _steps(self, expected: Any) -> list[Step]:
        return [(self.calls[place], Effects(*effects)) for place, effects, _ in expected]

    def check(self, code: Code, expected: Any) -> Pass:
        steps, done = self._steps(expected), 0

        def look(place: int, seen: Effects) -> bool:
            nonlocal done
            call, effects = steps[place]
            if seen.raised and not seen.is_one_of(effects.raised):
                return False
            call = call.written_as(call.answer_source(effects._replace(form=seen.form, raised=())))
            if place or effects.raised or call.changes_arguments is not None:
                watching.check(call, code, lambda *_: seen, effects)
            done += 1
            return True

        try:
            observe(code, [call.worker_request() for call, _ in steps], look, self.view)
            if done != len(steps):
                raise garbled()
        except Failure as failure:
            failure.explain = lambda: self.explain(code, expected[: done + 1])
            raise _placed(failure, steps[: done + 1]) from None
        return PASS

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        """Its beginnings. Then it without the calls that took the reference back to a state."""
        shorter = copy(self)
        shorter._is_cut = True
        if not self._is_cut:
            for end in range(1, len(expected) + 1):
                yield shorter._with(expected[:end])
            return
        for gap in reversed(range(1, len(expected) - 1)):
            for start in range(len(expected) - 1 - gap):
                if expected[start][2] == expected[start + gap][2]:
                    yield shorter._with([*expected[: start + 1], *expected[start + gap + 1 :]])

    def _with(self, kept: list[Any]) -> tuple[Case, Any]:
        case = self._only([place for place, _, _ in kept])
        return case, [(place, *rest) for place, (_, *rest) in enumerate(kept)]

    def explain(self, code: Code, expected: Any) -> Explanation:
        (first, made), *steps = self._steps(expected)
        lines = [f"{self.name} = {first.source()}"]
        if made.raised:
            lines[0] += f"  # should raise {in_words(made.raised)}"
        for place, (call, effects) in enumerate(steps, 1):
            lines += pasting.lines_for(call, effects, goes_on=place < len(steps))
        values = [value for call in self.calls for value in call.argument_values()]
        details = self.details
        if self.view and any(repr(first.function) in line for line in lines):
            members = ", ".join(map(bare, self.view))
            details += f" An object is shown as the name of its class, and then its {members}."
        return Explanation(details=details.strip(), reproduce=pasting.runnable(lines, values))


def _placed(failure: Failure, steps: list[Step]) -> Failure:
    """The last of `steps` has failed."""
    (call, effects), before = steps[-1], [each for each, _ in steps[:-1]]
    failure.size = _size([*before, call])
    if failure.outcome == "wrong" and before and not failure.exception:
        start = f"After {counted(len(before) - 1, 'call')} on" if before[1:] else "On"
        failure.reason = f"{start} a new {before[0].function}: {failure.reason}"
    elif failure.outcome in ("error", "timeout", "memory"):
        failure.reason = f"In {call.answer_source(effects)[:200]}:\n{failure.reason}"
    return watching.with_expectation(failure, call, effects)


def _size(calls: Sequence[Call]) -> int:
    """Fewer calls come first, and then shorter arguments."""
    return sum(100 + min(99, each.size) for each in calls)


def _variable_for(class_name: str) -> str:
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", class_name).lower()
    is_taken = name == class_name or keyword.iskeyword(name) or hasattr(builtins, name)
    return f"my_{name}" if is_taken else name
