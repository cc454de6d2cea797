"""The common part of games whose turns come in a fixed order."""

from __future__ import annotations

from abc import abstractmethod

from plylab.api import CHANCE, MAX, Action, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

History = tuple[Action, ...]


class ScriptedGame(Game):
    """A state is the tuple of actions so far, and `turns` says who takes each."""

    turns: tuple[int, ...]
    moves: tuple[Action, ...]  # open to a player at every turn

    @abstractmethod
    def _outcomes(self, state: History) -> tuple[tuple[Action, float], ...]:
        """What chance may do in a state that is known to be its turn."""

    @abstractmethod
    def _winnings(self, state: History) -> float:
        """MAX's payoff in a state that is known to be terminal."""

    def initial_state(self) -> History:
        return ()

    def is_terminal(self, state: History) -> bool:
        if not isinstance(state, tuple) or len(state) > len(self.turns):
            raise not_a_state(self, state)
        return len(state) == len(self.turns)

    def player(self, state: History) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return self.turns[len(state)]

    def actions(self, state: History) -> tuple[Action, ...]:
        if self.is_terminal(state) or self.turns[len(state)] == CHANCE:
            raise misuse(self, "actions", state)
        return self.moves

    def chance_outcomes(self, state: History) -> tuple[tuple[Action, float], ...]:
        if self.is_terminal(state) or self.turns[len(state)] != CHANCE:
            raise misuse(self, "chance_outcomes", state)
        return self._outcomes(state)

    def result(self, state: History, action: Action) -> History:
        if self.is_terminal(state):
            raise misuse(self, "result", state)
        is_chance = self.turns[len(state)] == CHANCE
        legal = [outcome for outcome, _ in self._outcomes(state)] if is_chance else self.moves
        if action not in legal:
            raise illegal(self, state, action)
        return (*state, action)

    def utility(self, state: History, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(self._winnings(state), player)
