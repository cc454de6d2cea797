"""Judges for plain data, where more than one answer is right."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy, deepcopy
from typing import Any

from plygrade.authoring.declaring import solver
from plygrade.model.call import Call, Judge
from plygrade.model.code import Code, Wrong
from plygrade.model.effects import Effects, Watched
from plygrade.model.values import as_number, close, is_number, same, show, wrong_shape
from plygrade.model.watching import watch

Solver = str | Callable[..., Any]

_COLLECTIONS = (list, tuple, set, frozenset)
_MOST_LISTED = 5


class _Solved(Judge):
    def __init__(self, solve: Solver) -> None:
        self.solve = solver(solve)

    def answer(self, call: Call, reference: Code) -> Any:
        return list(self.solve(*deepcopy(call.args), **deepcopy(call.kwargs)))


class AnyOf(_Solved):
    """Any of the answers that `solve(*args)` lists."""

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        return any(same(got, each, call.scale, call.tolerance) for each in expected)

    def right(self, call: Call, expected: Any) -> str:
        more = ", among others" if len(expected) > _MOST_LISTED else ""
        return " or ".join(show(each, 120) for each in expected[:_MOST_LISTED]) + more


class Between(_Solved):
    """Any number between the two that `solve(*args)` gives."""

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        low, high = expected
        return is_number(got) and close(got, min(max(got, low), high), 0, call.tolerance)

    def right(self, call: Call, expected: Any) -> str:
        low, high = map(show, expected)
        return low if low == high else f"any number from {low} to {high}"


class AnyOrder(Judge):
    """The reference's items in any order. With `levels=2`, the same goes for each item's items.

    In a dict, it goes for each value.
    """

    def __init__(self, levels: int = 1) -> None:
        self.levels = levels

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
            return all(self._same(call, got[k], expected[k], self.levels + 1) for k in expected)
        if not (isinstance(got, _COLLECTIONS) and isinstance(expected, _COLLECTIONS)):
            return same(got, expected, call.scale, call.tolerance)
        if fault := self._unmatched(call, got, expected, self.levels):
            right = self.right(call, expected)
            raise Wrong(f"{call.gave(got)}; the right answer is {right}. {fault}", _unordered(got))
        return True

    def _unmatched(self, call: Call, got: Any, expected: Any, levels: int) -> str:
        waiting = list(got)[: 2 * len(expected) + 1]
        for item in expected:
            matches = (i for i, each in enumerate(waiting) if self._same(call, each, item, levels))
            if (place := next(matches, None)) is None:
                return f"The item {show(item, 120)} is missing."
            del waiting[place]
        return f"You have one {show(waiting[0], 120)} too many." if waiting else ""

    def _same(self, call: Call, got: Any, expected: Any, levels: int) -> bool:
        if levels > 1 and isinstance(got, _COLLECTIONS) and isinstance(expected, _COLLECTIONS):
            return not self._unmatched(call, got, expected, levels - 1)
        return same(got, expected, call.scale, call.tolerance)

    def right(self, call: Call, expected: Any) -> str:
        return show(expected) + ", in any order" * isinstance(expected, _COLLECTIONS)


def _unordered(items: Any) -> list[str]:
    return sorted(show(item) for item in list(items)[:200])


class Satisfies(Judge):
    """Any answer for which `check(answer, *args)` is true. `what` describes one to the student.

    With `measure`, `measure(answer, *args)` must also equal that of the reference's answer: use it
    for a shortest or a largest one. Where the reference gives `no_answer`, only that is right.
    """

    def __init__(
        self,
        check: Callable[..., Any],
        what: str,
        measure: Callable[..., Any] | None = None,
        no_answer: Any = None,
    ) -> None:
        self.check, self.what, self.measure, self.no_answer = check, what, measure, no_answer

    def _is_no_answer(self, answer: Any) -> bool:
        return answer is None or same(answer, self.no_answer)

    def answer(self, call: Call, reference: Code) -> Any:
        example = call.run(reference)
        if self._is_no_answer(example):
            return example
        if not self.check(example, *deepcopy(call.args), **call.kwargs):
            raise ValueError(f"In the reference, {call.gave(example)}, which is not {self.what}.")
        return example

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if self._is_no_answer(expected):
            return same(got, expected)
        try:
            if not self.check(deepcopy(got), *deepcopy(call.args), **call.kwargs):
                return False
            theirs = self._measure(call, got)
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
            return False  # it has some other shape
        return same(theirs, self._measure(call, expected), call.scale, call.tolerance)

    def _measure(self, call: Call, answer: Any) -> Any:
        return self.measure and self.measure(answer, *call.args, **call.kwargs)

    def right(self, call: Call, expected: Any) -> str:
        return (
            show(expected)
            if self._is_no_answer(expected)
            else f"{self.what}, such as {show(expected)}"
        )


class InPlace(Judge):
    """`judge` looks at the first argument as the call leaves it.

    With `with_result`, it looks at a pair: what the call returns, and that argument.
    """

    def __init__(self, judge: Judge, with_result: bool = False) -> None:
        self.judge, self.with_result = judge, with_result

    def _watched(self, call: Call, code: Code) -> Any:
        def once(*request: Any) -> Effects:
            changing = copy(call)
            changing.changes_arguments = True
            seen = watch(changing, code, ())(*request)
            if not (isinstance(seen.arguments, list) and seen.arguments):
                raise Wrong(f"{call.brief()} left its arguments too large or too deep to check.")
            first = seen.arguments[0]
            return Effects((seen.value, first) if self.with_result else first)

        return Watched(code, once)

    def answer(self, call: Call, reference: Code) -> Any:
        return self.judge.answer(call, self._watched(call, reference))

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        return call.run(self._watched(call, code))

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if self.judge.accepts(call, got, expected):
            return True
        name = "first argument" if len(call.args) > 1 else "argument"
        left = f"its result and its {name} are" if self.with_result else f"its {name} is"
        right = f"the right answer is {self.right(call, expected)}"
        raise Wrong(f"After {call.brief()}, {left} {show(got)}; {right}.", ["arguments", got])

    def right(self, call: Call, expected: Any) -> str:
        return self.judge.right(call, expected)


class Distribution(Judge):
    """A dict of probabilities, each within `margin` of the reference's. A 0 may be left out."""

    def __init__(self, margin: float = 0.0) -> None:
        self.margin = margin

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        if not isinstance(got, dict):
            raise wrong_shape(got, "The answer", "a dict from outcomes to probabilities")
        for outcome in [*expected, *got]:
            what = f"The probability of {show(outcome)}"
            theirs, right = as_number(got.get(outcome, 0), what), expected.get(outcome, 0)
            if abs(theirs - right) > self.margin and not close(theirs, right, 1e-3, call.tolerance):
                within = f"within {self.margin:g} of " if self.margin else ""
                reason = f"{what} should be {within}{show(right)}, not {show(theirs)}."
                raise Wrong(f"{call.gave(got)}. {reason}", [outcome, theirs])
        return True
