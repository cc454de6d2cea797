"""Calling the submission and reading what comes back."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from plygrade.suite import Code, Submitted, Wrong, as_sequence, is_number, show, wrong_shape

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
            "Its caller still needs that as it was, so work on a copy.",
            "changed an argument",
        )
    return result


def as_numbers(value: Any, what: str, length: int, each: str = "state") -> list[float]:
    due = f"an array of {counted(length, 'number')}, one for each {each}"
    numbers = as_sequence(value, what, due, length)
    if not all(map(is_number, numbers)):
        raise wrong_shape(value, what, due)
    return [float(number) for number in numbers]


def as_policy(value: Any, what: str, states: int, actions: int) -> tuple[int, ...]:
    due = f"an array of {counted(states, 'action')} from 0 to {actions - 1}, one for each state"
    policy = as_sequence(value, what, due, states)
    if not all(is_number(action) and action in range(actions) for action in policy):
        raise wrong_shape(value, what, due)
    return tuple(int(action) for action in policy)


def furthest(got: Sequence[float], right: Sequence[float]) -> tuple[int, float]:
    """Where two lists differ most, and by how much."""
    gaps = [abs(a - b) for a, b in zip(got, right, strict=True)]
    return gaps.index(max(gaps)), max(gaps)


def best_of(worths: Sequence[float]) -> list[int]:
    """The places of the numbers that count as the largest."""
    return [place for place, worth in enumerate(worths) if worth >= max(worths) - TIE]


def require_within(
    got: Sequence[float],
    right: Sequence[float],
    tolerance: float,
    function: str,
    states: Sequence[Any],
) -> None:
    """For values that come from iterating, and so are known only to within `tolerance`."""
    place, gap = furthest(got, right)
    if gap <= 1.02 * tolerance:  # The right values are themselves good to a hundredth of it.
        return
    reason = (
        f"{function} gave state {states[place]!r} the value {show(got[place])}; "
        f"the right value is {rounded(right[place], tolerance)}."
    )
    if gap <= min(1000 * tolerance, 0.02 * max(map(abs, right))):
        raise Wrong(f"{reason} That is off by {gap:.2g}; the tolerance is {tolerance:g}.", "near")
    # Two decimals hide where the iteration stopped; the offset keeps round numbers off the edges.
    coarse = [round(value + 0.00137, 2) if math.isfinite(value) else value for value in got]
    raise Wrong(reason, coarse if tolerance <= 1e-4 else "far")


def rounded(value: float, tolerance: float) -> str:
    """`value` without the digits that `tolerance` leaves open."""
    return show(round(value, 1 + math.ceil(-math.log10(tolerance))))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def brief(value: float) -> str:
    return f"{value + 0.0:.7g}"


def term(value: float) -> str:
    return f"({brief(value)})" if value < 0 else brief(value)


def listed(values: Iterable[float]) -> str:
    return f"[{', '.join(map(brief, values))}]"
