"""Where a function's conditions refuse most inputs, finding the kind of input that they accept."""

from __future__ import annotations

from plygrade.staff.derive.exploring import tried
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.graphs import GRAPH_TRAITS
from plygrade.staff.derive.input_code import REPAIRS, CannotGenerate
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.space import Space

_ENOUGH = 0.6
_HARDLY_ANY = 0.2  # a repair may leave out far more than the conditions do
_CLEARLY_MORE = 0.15


def fitting_space(function: Function, solution: Solution) -> Space:
    best = Space(function)
    share = _accepted(best) if best.conditions else 1.0
    is_graph = any(each.is_graph for each in best.domains.values())
    if share < _ENOUGH:
        seen = {best.inputs()}
        repairs = [("plain", name) for name in REPAIRS] * (share < _HARDLY_ANY)
        for traits in GRAPH_TRAITS * is_graph + repairs:
            space = Space(function, traits=traits)
            if space.inputs() not in seen and (other := _accepted(space)) > share + _CLEARLY_MORE:
                best, share = space, other
            seen.add(space.inputs())
    if not share and best.assumed and not (function.examples or _has_calls(best)):
        return Space(function, assume=False)  # nothing meets the docstring, so it was misread
    # Words about a graph can mislead. Where asserts say what is valid, plain lists are safe.
    is_misled = is_graph and function.preconditions and _has_one_answer(best, solution)
    if is_misled and not _has_one_answer(
        other_space := Space(function, traits=("cyclic",)), solution
    ):
        return other_space
    return Space(function, traits=("plain",)) if is_misled else best


def _has_calls(space: Space) -> bool:
    try:
        return bool(space.sample(200))
    except (CannotGenerate, ValueError):
        return False


def _has_one_answer(space: Space, solution: Solution) -> bool:
    try:
        trials = tried(space.function, solution, space.sample(200))
    except (CannotGenerate, ValueError):
        return False
    return len({repr((result.value, result.arguments)) for _, result in trials}) <= 1


def _accepted(space: Space) -> float:
    """The share of the larger inputs. Small ones meet most conditions by chance."""
    try:
        kept = space.sample(60, small=0)
    except (CannotGenerate, ValueError):
        return 0.0 if space.traits else 1.0  # the error is reported later
    large = space.drawn[len(space.drawn) // 3 :]
    return sum(call in kept for call in large) / max(1, len(large))
