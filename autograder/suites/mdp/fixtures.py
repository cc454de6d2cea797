"""What runs beside the submission. Arrays are built here, so the grader needs no numpy."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any, NamedTuple


class Array(NamedTuple):
    """Arrives as a numpy array."""

    data: list[Any]
    dtype: type = float

    def __repr__(self) -> str:
        return f"np.array({self.data}, dtype={self.dtype.__name__})"


def call_watched(function: Callable[..., Any], *arguments: Any) -> tuple[Any, bool]:
    """The function's result, and whether it changed an array or a dictionary that it was given."""
    built = [_build(argument) for argument in arguments]
    result = function(*built)
    return result, any(map(_changed, arguments, built))


def play_games(
    self_play: Callable[..., Any], game: Any, weights: Array, games: int, seed: int
) -> Any:
    """Several games on one generator, each with whether it changed the weights."""
    rng = random.Random(seed)
    return [call_watched(self_play, game, weights, rng) for _ in range(games)]


def _build(argument: Any) -> Any:
    if isinstance(argument, Array):
        import numpy as np

        return np.array(argument.data, dtype=argument.dtype)
    return dict(argument) if isinstance(argument, dict) else argument


def _changed(argument: Any, built: Any) -> bool:
    if isinstance(argument, Array):
        return bool(built.tolist() != argument.data)
    return isinstance(argument, dict) and built != argument
