"""The halving game."""

from __future__ import annotations

from plylab.api import MAX, MIN, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

HalvingState = tuple[int, int]


class Halving(Game):
    """From `n`, the players in turn "subtract" 1 or "halve", rounding down. Reaching 0 wins 1.

    A state is (number, player to move). MAX starts.
    """

    def __init__(self, n: int) -> None:
        if type(n) is not int or n < 1:
            raise ValueError(f"Halving starts from a whole number of at least 1, not {n!r}")
        self.n = n

    def initial_state(self) -> HalvingState:
        return self.n, MAX

    def is_terminal(self, state: HalvingState) -> bool:
        try:
            number, _ = state
            return number <= 0
        except (TypeError, ValueError):
            raise not_a_state(self, state) from None

    def player(self, state: HalvingState) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return state[1]

    def actions(self, state: HalvingState) -> tuple[str, str]:
        if self.is_terminal(state):
            raise misuse(self, "actions", state)
        return "subtract", "halve"

    def result(self, state: HalvingState, action: str) -> HalvingState:
        if self.is_terminal(state) or action not in ("subtract", "halve"):
            raise illegal(self, state, action)
        number, player = state
        return number - 1 if action == "subtract" else number // 2, MIN if player == MAX else MAX

    def utility(self, state: HalvingState, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(-1 if state[1] == MAX else 1, player)  # whoever would move next has lost

    def render(self, state: HalvingState) -> str:
        return f"The number is {state[0]}."

    def __repr__(self) -> str:
        return f"Halving({self.n})"
