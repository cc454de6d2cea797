"""Calling the submission and reading what comes back."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Submitted,
    Wrong,
    as_sequence,
    counted,
    is_number,
    show,
    wrong_shape,
)

from ..fixtures import call_watched

TIE = 1e-5  # Actions this near the best are as good as the best.

# The argument that a function could change, where that is not `values`.
CHANGEABLE = {
    **dict.fromkeys(("policy_evaluation", "policy_iteration"), "policy"),
    **dict.fromkeys(("best_response", "strategy_iteration"), "strategy"),
    **dict.fromkeys(("self_play", "train"), "weights"),
    "td_update": "weights` or `positions",
}


def ask(code: Code, function: str, *arguments: Any) -> Any:
    """The function's result. It must leave its arguments as they were."""
    return unwrap(code.run(call_watched, Submitted(function), *arguments), function)


def unwrap(reply: Any, function: str) -> Any:
    result, changed = as_sequence(reply, f"The result of {function}", "a result", 2)
    if changed is not False:
        raise Wrong(
            f"{function} changed the `{CHANGEABLE.get(function, 'values')}` that it was given. "
            "The caller still needs the original, so work on a copy.",
            "changed an argument",
        )
    return result


def as_numbers(value: Any, what: str, length: int, each: str = "state") -> list[float]:
    shape = f"an array of {counted(length, 'number')}, one for each {each}"
    numbers = as_sequence(value, what, shape, length)
    if not all(map(is_number, numbers)):
        raise wrong_shape(value, what, shape)
    return [float(number) for number in numbers]


def as_policy(value: Any, what: str, states: int, actions: int) -> tuple[int, ...]:
    shape = f"an array of {counted(states, 'action')} from 0 to {actions - 1}, one for each state"
    policy = as_sequence(value, what, shape, states)
    if not all(is_number(action) and action in range(actions) for action in policy):
        raise wrong_shape(value, what, shape)
    return tuple(int(action) for action in policy)


def furthest(got: Sequence[float], right: Sequence[float]) -> tuple[int, float]:
    """Where two lists differ most, and by how much."""
    gaps = [abs(a - b) for a, b in zip(got, right, strict=True)]
    return gaps.index(max(gaps)), max(gaps)


def best_of(values: Sequence[float]) -> list[int]:
    """The places of the numbers that count as the largest."""
    return [place for place, value in enumerate(values) if value >= max(values) - TIE]


class StateCase(Case):
    """A call of `function`, explained at the state where it goes most wrong."""

    function: str
    tolerance = 1e-6

    @abstractmethod
    def explain_at(self, expected: Any, place: int = 0, got: Any = None) -> Explanation:
        """`place` is the state's number, and `got` their answer, if they gave one."""

    def explain(self, code: Code, expected: Any) -> Explanation:
        return self.explain_at(expected)

    def at(self, expected: Any, place: int, got: Any = None) -> Callable[[], Explanation]:
        return lambda: self.explain_at(expected, place, got)

    def require_within(self, got: list[float], right: dict[Any, float], expected: Any) -> Pass:
        """For values that come from iterating, and so are known only to within `tolerance`."""
        tolerance, values = self.tolerance, list(right.values())
        place, gap = furthest(got, values)
        if gap <= 1.02 * tolerance:  # The right values are themselves good to a hundredth of it.
            return PASS
        reason = (
            f"{self.function} gave state {list(right)[place]!r} the value {show(got[place])}; "
            f"the right value is {rounded(values[place], tolerance)}."
        )
        # Two decimals hide where the iteration stopped; the offset keeps round numbers off edges.
        coarse = [round(value + 0.00137, 2) if math.isfinite(value) else value for value in got]
        signature = coarse if tolerance <= 1e-4 else "far"
        if gap <= min(1000 * tolerance, 0.02 * max(map(abs, values))):
            reason += f" That is off by {gap:.2g}; the tolerance is {tolerance:g}."
            signature = "near"
        raise Wrong(reason, signature, explain=self.at(expected, place, got))


def rounded(value: float, tolerance: float) -> str:
    """`value` without the digits that `tolerance` leaves open."""
    return show(round(value, 1 + math.ceil(-math.log10(tolerance))))


def brief(value: float) -> str:
    return f"{value + 0.0:.7g}"


def term(value: float) -> str:
    return f"({brief(value)})" if value < 0 else brief(value)


def listed(values: Iterable[float]) -> str:
    return f"[{', '.join(map(brief, values))}]"
