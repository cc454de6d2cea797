"""Tic-tac-toe. Each position is worked out once, when it is first met, and then looked up."""

from __future__ import annotations

from sys import intern

from plylab.api import MAX, MIN, Game
from plylab.misuse import illegal, misuse, not_a_state, payoff

EMPTY = "."
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class _Position:
    __slots__ = ("actions", "is_over", "player", "results", "winnings")

    def __init__(self, board: str) -> None:
        lines = {board[a] + board[b] + board[c] for a, b, c in LINES}
        self.winnings = ("XXX" in lines) - ("OOO" in lines)
        self.is_over = "XXX" in lines or "OOO" in lines or EMPTY not in board
        self.player = MAX if board.count("X") == board.count("O") else MIN
        mark = "X" if self.player == MAX else "O"
        free = [] if self.is_over else [cell for cell in range(9) if board[cell] == EMPTY]
        self.actions = tuple(free)
        # Interned, so that a look-up matches by identity and reads less memory.
        self.results = {cell: intern(board[:cell] + mark + board[cell + 1 :]) for cell in free}


_POSITIONS: dict[str, _Position] = {}


class TicTacToe(Game):
    """X is MAX and starts; a win is worth 1. An action is a cell:  0 1 2 / 3 4 5 / 6 7 8.

    A state is the board, a string of nine "X", "O" and ".", such as "X...O....".
    `LINES` holds the eight triples of cells that win.
    """

    LINES = LINES

    def initial_state(self) -> str:
        return EMPTY * 9

    # A search spends most of its time in these methods, so each does its own look-up:
    # a shared helper would double the number of calls.

    def is_terminal(self, state: str) -> bool:
        try:
            return _POSITIONS[state].is_over
        except (KeyError, TypeError):
            return self._learn(state).is_over

    def player(self, state: str) -> int:
        try:
            position = _POSITIONS[state]
        except (KeyError, TypeError):
            position = self._learn(state)
        if position.is_over:
            raise misuse(self, "player", state)
        return position.player

    def actions(self, state: str) -> tuple[int, ...]:
        try:
            position = _POSITIONS[state]
        except (KeyError, TypeError):
            position = self._learn(state)
        if position.is_over:
            raise misuse(self, "actions", state)
        return position.actions

    def result(self, state: str, action: int) -> str:
        try:
            return _POSITIONS[state].results[action]
        except (KeyError, TypeError):
            pass
        position = self._learn(state)
        if action not in position.actions:
            raise illegal(self, state, action)
        return position.results[action]

    def utility(self, state: str, player: int = MAX) -> float:
        try:
            position = _POSITIONS[state]
        except (KeyError, TypeError):
            position = self._learn(state)
        if not position.is_over:
            raise misuse(self, "utility", state)
        return position.winnings if player == MAX else payoff(position.winnings, player)

    def render(self, state: str) -> str:
        return "\n".join(" ".join(state[start : start + 3]) for start in (0, 3, 6))

    def __repr__(self) -> str:
        return "TicTacToe()"

    def _learn(self, state: str) -> _Position:
        is_board = isinstance(state, str) and len(state) == 9 and set(state) <= set("XO.")
        if not is_board or state.count("X") - state.count("O") not in (0, 1):
            raise not_a_state(self, state) from None
        position = _POSITIONS[state] = _Position(state)
        return position
