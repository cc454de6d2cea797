"""A game written out state by state, which unlike a tree may run in circles."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from plylab.api import CHANCE, MAX, MIN, Action, Game, State, player_name
from plylab.misuse import illegal, misuse, not_a_state, payoff


class GraphGame(Game):
    """A two-player game from a dictionary of states. Play starts at the first.

    Each state maps to one of:

        MAX's utility, if it is terminal
        (MAX or MIN, {action: next state, ...})
        (CHANCE, {outcome: (probability, next state), ...})

    >>> GraphGame({"A": (MAX, {"go": "B"}), "B": 1}).result("A", "go")
    'B'
    """

    def __init__(self, graph: Mapping[State, Any]) -> None:
        self.graph = dict(graph)
        if not self.graph:
            raise ValueError("a GraphGame needs at least one state")
        for state in self.graph:
            if not self.is_terminal(state):
                self._check(state)

    def _check(self, state: State) -> None:
        try:
            player, moves = self.graph[state]
            targets = [self.result(state, action) for action in moves.keys()]  # noqa: SIM118
            odds = [p for _, p in self.chance_outcomes(state)] if player == CHANCE else [1]
            missing = [target for target in targets if target not in self.graph]
            odds_fit = all(p >= 0 for p in odds) and math.isclose(sum(odds), 1)
        except (TypeError, ValueError, AttributeError, LookupError):
            raise ValueError(
                f"state {state!r} needs a utility, (MAX or MIN, {{action: state}}) or "
                f"(CHANCE, {{outcome: (probability, state)}}), not {self.graph[state]!r}"
            ) from None
        if player not in (MAX, MIN, CHANCE) or not moves:
            raise ValueError(f"state {state!r} needs MAX, MIN or CHANCE, and at least one move")
        if missing:
            raise ValueError(f"state {state!r} leads to {missing[0]!r}, which is not in the game")
        if not odds_fit:
            raise ValueError(f"state {state!r} needs probabilities that sum to 1, not {odds}")

    def initial_state(self) -> State:
        return next(iter(self.graph))

    def is_terminal(self, state: State) -> bool:
        try:
            return isinstance(self.graph[state], (int, float))
        except (KeyError, TypeError):
            raise not_a_state(self, state) from None

    def player(self, state: State) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        player: int = self.graph[state][0]
        return player

    def actions(self, state: State) -> tuple[Action, ...]:
        if self.is_terminal(state) or self.graph[state][0] == CHANCE:
            raise misuse(self, "actions", state)
        return tuple(self.graph[state][1])

    def chance_outcomes(self, state: State) -> tuple[tuple[Action, float], ...]:
        if self.is_terminal(state) or self.graph[state][0] != CHANCE:
            raise misuse(self, "chance_outcomes", state)
        return tuple((outcome, p) for outcome, (p, _) in self.graph[state][1].items())

    def result(self, state: State, action: Action) -> State:
        try:
            player, moves = self.graph[state]
            return moves[action][1] if player == CHANCE else moves[action]
        except (KeyError, TypeError):
            raise illegal(self, state, action) from None

    def utility(self, state: State, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(self.graph[state], player)

    def __repr__(self) -> str:
        lines = [
            f"    {state!r}: {entry!r},"
            if self.is_terminal(state)
            else f"    {state!r}: ({player_name(entry[0])}, {entry[1]!r}),"
            for state, entry in self.graph.items()
        ]
        return "\n".join(["GraphGame({", *lines, "})"])
