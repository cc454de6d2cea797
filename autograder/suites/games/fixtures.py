"""The tests' games that plylab lacks. They run beside your code."""

from __future__ import annotations

from plylab import MAX, MIN, Action, Game, State
from plylab.misuse import illegal, misuse, payoff
from plylab.trees import Max, Node, TreeGame

_PATIENCE = 1000  # calls to `result`


class Carousel(Game):
    """The players ride 1 or 2 seats on, or MAX steps off for the seat's number. States recur."""

    def initial_state(self) -> State:
        return 0, MAX

    def is_terminal(self, state: State) -> bool:
        return state[1] is None

    def player(self, state: State) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return int(state[1])

    def actions(self, state: State) -> tuple[Action, ...]:
        return (1, 2, "off") if self.player(state) == MAX else (1, 2)

    def result(self, state: State, action: Action) -> State:
        if action not in self.actions(state):
            raise illegal(self, state, action)
        seat, player = state
        return (seat, None) if action == "off" else ((seat + action) % 3, MAX + MIN - player)

    def utility(self, state: State, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(state[0], player)

    def __repr__(self) -> str:
        return "Carousel()"


def chain(end: Node, length: int) -> Node:
    """`length` forced moves by MAX, and then `end`."""
    for _ in range(length):
        end = Max(end)
    return end


class Corridor(TreeGame):
    """A long chain of forced moves, which shows a hidden limit on depth.

    A search that asks for each child's value twice is correct, but would never finish here. So
    after many calls every forced move leads straight to `end`, which changes no value.
    """

    def __init__(self, end: Node, length: int) -> None:
        super().__init__(chain(end, length))
        self.end, self.length, self.calls = end, length, 0

    def result(self, state: State, action: Action) -> State:
        after = super().result(state, action)
        self.calls += 1
        return (0,) * self.length if self.calls > _PATIENCE and len(after) < self.length else after

    def __repr__(self) -> str:
        return f"Corridor({self.end!r}, {self.length})"
