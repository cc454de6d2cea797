"""Asking the student's own functions for a move."""

from __future__ import annotations

import importlib
import os
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from plylab.api import Action, Evaluate, Game, State
from plylab.misuse import brief

MODULES = {
    "alpha_beta": "game_search",
    "minimax": "game_search",
    "expectiminimax": "game_search",
    "expectimax": "game_search",
    "mcts": "monte_carlo",
}


class SearchFailed(Exception):
    """The student's code gave no move. The message is for them."""


class NotWritten(SearchFailed):
    """The function is still a stub, or is not there at all."""


@dataclass
class Search:
    """Plays by the first of `names` that has been written."""

    names: Sequence[str]
    depth: int | None
    evaluate: Evaluate
    iterations: int
    rng: random.Random

    def choose(self, game: Game, state: State) -> tuple[Action, str]:
        """A legal move, and what the search said of it."""
        reasons: dict[str, None] = {}
        for name in self.names:
            try:
                return self._ask(name, game, state)
            except NotWritten as reason:
                reasons[str(reason)] = None
        raise NotWritten("\n".join([*reasons, "Come back when one search is written."]))

    def _ask(self, name: str, game: Game, state: State) -> tuple[Action, str]:
        function = _find(name)
        if name == "mcts":
            answer = _call(name, function, game, state, self.iterations, self.rng, 2**0.5)
        else:
            answer = _call(name, function, game, state, self.depth, self.evaluate)
        try:
            action, remark = _read_mcts(answer) if name == "mcts" else _read_decision(answer)
            legal = game.actions(state)
            return legal[legal.index(action)], f"{name}: {remark}"
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            due = "(action, children)" if name == "mcts" else "Decision(value, action)"
            raise SearchFailed(
                f"Your {name} returned {brief(answer)} at state {brief(state)}.\n"
                f"It should return {due}, with an action from {list(game.actions(state))}.\n"
                f"Run  pytest -k {name}  to see more."
            ) from None


def _read_decision(answer: Any) -> tuple[Action, str]:
    value, action = answer
    return action, f"value {float(value) + 0.0:.6g} for MAX"


def _read_mcts(answer: Any) -> tuple[Action, str]:
    action, children = answer
    total, visits = children[action]
    return action, f"{visits} visits, mean reward {float(total / visits) + 0.0:.3g}"


def _find(name: str) -> Callable[..., Any]:
    file = f"{MODULES[name]}.py"
    if not os.path.isfile(file):
        raise NotWritten(f"There is no {file} here. Run this in the folder that holds your work.")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    function = getattr(_call(file, importlib.import_module, MODULES[name]), name, None)
    if not callable(function):
        raise NotWritten(f"{file} has no function {name}.")
    return function  # type: ignore[no-any-return]


def _call(what: str, function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except NotImplementedError as error:
        stub = traceback.extract_tb(error.__traceback__)[-1].name
        subject = what if stub == what else f"{what} needs {stub}, which"
        raise NotWritten(f"{subject} is not implemented yet.") from None
    except Exception as error:
        raise SearchFailed(f"Your {what} stopped with an error:\n{_trace(error)}") from None


def _trace(error: Exception) -> str:
    """The last few frames, without ours or the import system's."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, importlib.__file__) and frame.filename[:1] != "<"
    ]
    lines = traceback.format_list(frames[-6:]) + traceback.format_exception_only(error)
    return "".join(lines).rstrip()
