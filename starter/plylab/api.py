"""The vocabulary of game search: players, games, decisions and statistics."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

MAX = 0
MIN = 1
CHANCE = -1

State: TypeAlias = Any  # immutable and hashable; only the game need know what is inside
Action: TypeAlias = Any  # immutable and hashable; may be 0 or "", never None
Evaluate: TypeAlias = Callable[[State], float]  # estimates MAX's value
Policy: TypeAlias = Callable[[State], Sequence[tuple[Action, float]]]  # (action, probability)


class Decision(NamedTuple):
    """MAX's value of a state, and a best move there (None where no move is chosen)."""

    value: float
    action: Action


class Stats(NamedTuple):
    """What the simulations through one move have added up to."""

    total_reward: float
    visits: int


class GameError(ValueError):
    """A game was asked something that makes no sense in that state."""


class Game(Protocol):
    """Any object with these seven methods is a game. Inheriting from this class is optional."""

    @abstractmethod
    def initial_state(self) -> State:
        """Where play starts."""

    @abstractmethod
    def is_terminal(self, state: State) -> bool:
        """Whether play is over."""

    @abstractmethod
    def player(self, state: State) -> int:
        """Who moves in a state that is not terminal: MAX, MIN, 2, 3, ... or CHANCE."""

    @abstractmethod
    def actions(self, state: State) -> Sequence[Action]:
        """A player's legal moves, in a stable order, never empty."""

    def chance_outcomes(self, state: State) -> Sequence[tuple[Action, float]]:
        """At a CHANCE state: (action, probability) pairs that sum to 1."""
        raise misuse(self, "chance_outcomes", state)

    @abstractmethod
    def result(self, state: State, action: Action) -> State:
        """The next state, after a move or a chance outcome."""

    @abstractmethod
    def utility(self, state: State, player: int = MAX) -> float:
        """The payoff in a terminal state. With two players, MIN's is minus MAX's."""


def player_name(player: int) -> str:
    return {MAX: "MAX", MIN: "MIN", CHANCE: "CHANCE"}.get(player, f"PLAYER {player}")


def brief(value: object, limit: int = 120) -> str:
    text = ascii(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def misuse(game: Game, method: str, state: State) -> GameError:
    """For `method` called at the wrong kind of state."""
    if game.is_terminal(state):
        fact = "the game is over"
        advice = "Check is_terminal(state) first, and call utility(state) when it is true."
    elif game.player(state) == CHANCE:
        fact = "chance moves next"
        advice = "Call chance_outcomes(state) for the (action, probability) pairs."
    else:
        fact = f"{player_name(game.player(state))} moves next"
        advice = "Call actions(state) for the legal moves."
    if method == "utility":
        fact = "the game is not over"
        advice = f"Check is_terminal(state) first; at a depth limit, call evaluate(state). {advice}"
    return GameError(f"{method}() makes no sense at state {brief(state)}: {fact}. {advice}")
