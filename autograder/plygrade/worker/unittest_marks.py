"""Reading what gradescope-utils' decorators leave on a test, through any other wrappers."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from types import FunctionType
from typing import Any

DECLARED = (
    *("weight", "number", "tags", "visibility", "hide_errors"),
    *("leaderboard_column", "leaderboard_sort_order"),
)


def layers(method: Any) -> list[Any]:
    """A method and all that it wraps, the outermost first, even without `functools.wraps`."""
    found = [method]
    for layer in found:
        for inner in _held_by(layer):
            is_wrapped = callable(inner) and not isinstance(inner, type)
            if is_wrapped and not any(inner is each for each in found) and len(found) < 100:
                found.append(inner)
    return found


def _held_by(layer: Any) -> list[Any]:
    held = list(getattr(layer, "__dict__", {}).values())
    if isinstance(layer, partial):
        held += [layer.func, *layer.args]
    if isinstance(layer, FunctionType):
        for cell in layer.__closure__ or ():
            with suppress(ValueError):  # an empty cell
                held.append(cell.cell_contents)
    return held


def mark(holders: list[Any], name: str) -> Any:
    values = (getattr(holder, "__dict__", {}).get(f"__{name}__") for holder in holders)
    return next((value for value in values if value is not None), None)


def results(holders: list[Any]) -> tuple[Any, Any]:
    return mark(holders, "score"), mark(holders, "leaderboard_value")


def forget_results(holders: list[Any]) -> None:
    """An inherited method is one object for all of its classes, and so is its score."""
    for holder in holders:
        for name in ("__score__", "__leaderboard_value__"):
            getattr(holder, "__dict__", {}).pop(name, None)


def gives_partial_credit(holders: list[Any]) -> bool:
    return any(
        isinstance(holder, FunctionType)
        and "set_score" in holder.__code__.co_freevars
        and holder.__globals__.get("__name__", "").startswith("gradescope_utils.")
        for holder in holders
    )
