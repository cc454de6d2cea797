"""Backgammon in miniature."""

from __future__ import annotations

import math
from collections.abc import Mapping

from plylab.api import CHANCE, MAX, MIN, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

Pieces = tuple[int, ...]  # how far each has to go, nearest first; 0 is home
RaceState = tuple[Pieces, Pieces, int, int]


class DiceRace(Game):
    """Each player races two pieces along one track of `length` squares, from opposite ends.

    The `die` (faces and their probabilities) is rolled, and the player moves one piece that far:
    the action is the distance that the piece had to go. Pieces start `length + 1` from home, and
    need no exact roll to get there. Landing on a lone enemy piece sends it back to its start; a
    pair is safe. Bringing both pieces home wins 1.

    A state is (MAX's pieces, MIN's pieces, whose turn, the roll, or 0 before it is made).
    """

    def __init__(
        self, length: int = 4, die: Mapping[int, float] | None = None, first: int = MAX
    ) -> None:
        self.length, self.first = length, first
        self.die = {1: 1 / 3, 2: 1 / 3, 3: 1 / 3} if die is None else dict(die)
        self._fair = die is None
        if type(length) is not int or length < 1:
            raise ValueError(f"the length must be a whole number of at least 1, not {length!r}")
        if first not in (MAX, MIN):
            raise ValueError(f"the first player is MAX or MIN, not {first!r}")
        faces_fit = all(type(face) is int and face > 0 and p > 0 for face, p in self.die.items())
        if not (faces_fit and math.isclose(sum(self.die.values()), 1)):
            raise ValueError(
                f"a die maps faces of at least 1 to positive probabilities that sum to 1: {die!r}"
            )
        self.n_features = 2 * (length + 2) + 2

    def initial_state(self) -> RaceState:
        start = (self.length + 1,) * 2
        return start, start, self.first, 0

    def is_terminal(self, state: RaceState) -> bool:
        try:
            max_pieces, min_pieces, _, _ = state
            return max_pieces[-1] == 0 or min_pieces[-1] == 0
        except (TypeError, ValueError, IndexError):
            raise not_a_state(self, state) from None

    def player(self, state: RaceState) -> int:
        if self.is_terminal(state):
            raise misuse(self, "player", state)
        return state[2] if state[3] else CHANCE

    def actions(self, state: RaceState) -> Pieces:
        if self.is_terminal(state) or not state[3]:
            raise misuse(self, "actions", state)
        near, far = state[0] if state[2] == MAX else state[1]
        return (far,) if near in (0, far) else (near, far)

    def chance_outcomes(self, state: RaceState) -> tuple[tuple[int, float], ...]:
        if self.is_terminal(state) or state[3]:
            raise misuse(self, "chance_outcomes", state)
        return tuple(self.die.items())

    def result(self, state: RaceState, action: int) -> RaceState:
        if self.is_terminal(state):
            raise illegal(self, state, action)
        max_pieces, min_pieces, mover, roll = state
        if action not in (self.actions(state) if roll else tuple(self.die)):
            raise illegal(self, state, action)
        if not roll:
            return max_pieces, min_pieces, mover, int(action)
        if mover == MAX:
            max_pieces, min_pieces = self._move(max_pieces, min_pieces, int(action), roll)
            return max_pieces, min_pieces, MIN, 0
        min_pieces, max_pieces = self._move(min_pieces, max_pieces, int(action), roll)
        return max_pieces, min_pieces, MAX, 0

    def _move(self, own: Pieces, enemy: Pieces, piece: int, roll: int) -> tuple[Pieces, Pieces]:
        start, landing = self.length + 1, max(piece - roll, 0)
        if landing and enemy.count(start - landing) == 1:
            enemy = _replace(enemy, start - landing, start)
        return _replace(own, piece, landing), enemy

    def utility(self, state: RaceState, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(1 if state[0][-1] == 0 else -1, player)

    def features(self, state: RaceState) -> list[float]:
        """`n_features` numbers that describe the board and say nothing about how to play.

        They count MAX's pieces at each distance from 0 to `length + 1`, then MIN's. The last two
        are 1, 0 on MAX's turn and 0, 1 on MIN's.
        """
        max_pieces, min_pieces, mover, _ = state
        features = [0.0] * self.n_features
        for distance in max_pieces:
            features[distance] += 1
        for distance in min_pieces:
            features[self.length + 2 + distance] += 1
        features[-2 if mover == MAX else -1] = 1.0
        return features

    def render(self, state: RaceState) -> str:
        """MAX's pieces are X and run to the right; MIN's are O and run to the left."""
        max_pieces, min_pieces, _, _ = state
        start = self.length + 1
        squares = [
            "X" * max_pieces.count(start - square) + "O" * min_pieces.count(square) or "."
            for square in range(start + 1)
        ]
        return f"{squares[0]} [ {' '.join(squares[1:-1])} ] {squares[-1]}"

    def __repr__(self) -> str:
        die = "" if self._fair else f", die={self.die}"
        return f"DiceRace({self.length}{die}{f', first={MIN}' if self.first == MIN else ''})"


def _replace(pieces: Pieces, old: int, new: int) -> Pieces:
    other = pieces[1] if pieces[0] == old else pieces[0]
    return (other, new) if other <= new else (new, other)
