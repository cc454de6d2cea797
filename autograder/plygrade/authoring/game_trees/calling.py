"""Calls that take a game and a state. This file runs in the worker, beside the code."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from plylab import CHANCE, MAX, Action, GameError, State
from plylab.misuse import payoff
from plylab.trees import Node, TreeGame

_TRACED = ("is_terminal", "actions", "chance_outcomes", "utility", "evaluate")
_METHODS = ("initial_state", "player", "result", *_TRACED[:-1])
_MOST_EVENTS = 2000


class Local(NamedTuple):
    """Stands for an argument that is made in the worker."""

    source: str

    def __repr__(self) -> str:
        return self.source


ESTIMATES = Local("game.evaluate")  # the estimates that are written in the tree
RNG = Local("rng")  # a `random.Random` with the call's seed


class Lookup(dict[State, Any]):
    """A function of a state, given as a table. Other states raise `error`, or else give None."""

    error = ""

    def __call__(self, state: State) -> Any:
        if self.error and state not in self:
            raise GameError(f"{self.error}, and {state!a} is not one.")
        return self.get(state)

    def __repr__(self) -> str:
        return f"{dict(self)!a}.get"


class GameCall(NamedTuple):
    """`function(game, state, *arguments)`. An argument that is None keeps its default."""

    function: Any  # a `Submitted`
    game: Any  # a tree travels as its root, which is cheaper
    state: State
    arguments: dict[str, Any]
    keywords: tuple[str, ...] = ()  # the arguments that are passed by name
    bare: bool = True  # whether the game has only the seven methods
    seed: int | None = None
    earlier: tuple[dict[str, Any], ...] = ()  # arguments of calls to make first, on the same game
    read: Callable[[str, State], float] | None = None  # see WatchedTree

    def split(self, arguments: dict[str, Any]) -> tuple[list[str], list[str]]:
        """The names of those that are passed by position, and by name."""
        placed = [name for name in arguments if name not in self.keywords]
        while placed and arguments[placed[-1]] is None:
            placed.pop()
        return placed, [name for name in self.keywords if arguments.get(name) is not None]


class BareGame:
    """Hides all that a game has beyond the seven methods."""

    def __init__(self, game: Any) -> None:
        for method in _METHODS:
            setattr(self, method, getattr(game, method))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"a game has no {name!r}; use only {', '.join(sorted(_METHODS))}")


class _CheckedTree(TreeGame):
    _needs_checking = False  # that is done once, at build time


class WatchedTree(_CheckedTree):
    """A tree whose numbers stay in the grader, which therefore sees each one that is read."""

    def __init__(self, tree: Node, read: Callable[[str, State], float]) -> None:
        super().__init__(tree)
        self._read = read
        self._seen: dict[tuple[str, State], float] = {}

    def utility(self, state: State, player: int = MAX) -> float:
        super().utility(state, player)  # for its errors
        return payoff(self._number("utility", state), player)

    def evaluate(self, state: State) -> float:
        self.node(state)
        return self._number("evaluate", state)

    def _number(self, method: str, state: State) -> float:
        if (method, state) not in self._seen:
            self._seen[method, state] = self._read(method, state)
        return self._seen[method, state]


class _Prepared:
    def __init__(self, call: GameCall) -> None:
        self.call, self.game = call, call.game
        if isinstance(call.game, Node):
            self.game = WatchedTree(call.game, call.read) if call.read else _CheckedTree(call.game)
        self.given = BareGame(self.game) if call.bare else self.game
        self.made = {ESTIMATES: getattr(self.game, "evaluate", None)}
        if call.seed is not None:
            import random

            self.made[RNG] = random.Random(call.seed)

    def bind(self, state: State, arguments: dict[str, Any]) -> Callable[[], Any]:
        placed, named = self.call.split(arguments)
        given = {name: self.made[x] if type(x) is Local else x for name, x in arguments.items()}
        by_name = {name: given[name] for name in named}
        return partial(self.call.function, self.given, state, *map(given.get, placed), **by_name)


def branches(game: Any, state: State) -> tuple[tuple[Action, ...], tuple[float, ...]]:
    """The moves or outcomes in a state that is not terminal, and any probabilities."""
    if game.player(state) != CHANCE:
        return tuple(game.actions(state)), ()
    outcomes, probabilities = zip(*game.chance_outcomes(state), strict=True)
    return outcomes, probabilities


def depth_below(player: int | None, depth: int | None) -> int | None:
    return depth if depth is None or player == CHANCE else depth - 1


def repeat(call: GameCall, times: int) -> list[Any]:
    prepared = _Prepared(call)
    for arguments in call.earlier:
        prepared.bind(call.state, arguments)()
    once = prepared.bind(call.state, call.arguments)
    return [once() for _ in range(times)]


def solve(call: GameCall) -> tuple[Any, bool]:
    """The answer, and whether the code used the `random` module to find it."""
    module = sys.modules.get("random")
    before = module and module.getstate()
    return repeat(call, 1)[0], before != (module and module.getstate())


def values_below(call: GameCall, levels: int, paired: bool) -> list[Any]:
    """What a search says when started at each node: [value, [first child's value, ...], ...]."""
    prepared = _Prepared(call)
    game = prepared.game

    def ask(state: State, depth: int | None, levels: int) -> list[Any]:
        value, limit = None, {} if depth is None else {"depth": depth}
        with suppress(Exception):
            answer = prepared.bind(state, {**call.arguments, **limit})()
            value = answer[0] if paired else answer
        if levels == 0 or game.is_terminal(state) or (depth == 0 and game.player(state) != CHANCE):
            return [value]
        below, moves = depth_below(game.player(state), depth), branches(game, state)[0]
        return [value, *(ask(game.result(state, move), below, levels - 1) for move in moves)]

    return ask(call.state, call.arguments.get("depth"), levels)


def trace(call: GameCall) -> list[tuple[str, State]]:
    """Each (method, state) that a search of a tree asks about, until it ends or fails."""
    prepared = _Prepared(call)
    events: list[tuple[str, State]] = []

    def traced(name: str) -> Callable[..., Any]:
        def record(state: State, *args: Any, **kwargs: Any) -> Any:
            answer = getattr(prepared.game, name)(state, *args, **kwargs)
            if len(events) < _MOST_EVENTS:
                events.append((name, state))
            return answer

        return record

    prepared.given, prepared.made[ESTIMATES] = BareGame(prepared.game), traced("evaluate")
    vars(prepared.given).update({name: traced(name) for name in _TRACED[:-1]})
    with suppress(Exception):
        prepared.bind(call.state, call.arguments)()
    return events
