"""2048. What a swipe does to a row is worked out when that row is first met, and then looked up."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from plylab.api import CHANCE, MAX, Action, Game
from plylab.misuse import brief, illegal, misuse, not_a_state, payoff

Row = tuple[int, ...]
Rows = tuple[Row, ...]
State2048 = tuple[Rows, int, int]

SWIPES = ("left", "right", "up", "down")
SPAWNS = ((2, 0.9), (4, 0.1))


@cache
def _slide_left(row: Row) -> tuple[Row, int]:
    """The row afterwards, and the points scored. A tile merges at most once in a swipe."""
    waiting = [tile for tile in row if tile]
    slid, points = [], 0
    while waiting:
        tile = waiting.pop(0)
        if waiting and waiting[0] == tile:
            tile += waiting.pop(0)
            points += tile
        slid.append(tile)
    return (*slid, *[0] * (4 - len(slid))), points


@cache
def _slide_right(row: Row) -> tuple[Row, int]:
    slid, points = _slide_left(row[::-1])
    return slid[::-1], points


@cache
def _freedom(row: Row) -> int:
    """Bit 0 is set if the row can slide left, and bit 1 if it can slide right."""
    return (_slide_left(row)[0] != row) | (_slide_right(row)[0] != row) << 1


@cache
def _gaps(row: Row) -> int:
    return sum(1 << column for column, tile in enumerate(row) if not tile)


@cache
def _spawns(gaps: int) -> tuple[tuple[Action, float], ...]:
    cells = [cell for cell in range(16) if gaps >> cell & 1]
    odds = [probability / len(cells) for _, probability in SPAWNS]
    return tuple(pair for cell in cells for pair in zip(_SPAWNS_AT[cell], odds, strict=True))


class _Placed(dict[Row, Row]):
    """Rows with `tile` put in `column`. A row that has no room there is a KeyError."""

    def __init__(self, column: int, tile: int) -> None:
        self.column, self.tile = column, tile

    def __missing__(self, row: Row) -> Row:
        if row[self.column]:
            raise KeyError(row)
        self[row] = (*row[: self.column], self.tile, *row[self.column + 1 :])
        return self[row]


_PLACED = {(column, tile): _Placed(column, tile) for column in range(4) for tile, _ in SPAWNS}
_SPAWNS_AT = [[(cell, tile) for tile, _ in SPAWNS] for cell in range(16)]
_PLACES = {(c, tile): (c // 4, _PLACED[c % 4, tile]) for at in _SPAWNS_AT for c, tile in at}
_LEGAL = [tuple(swipe for bit, swipe in enumerate(SWIPES) if n >> bit & 1) for n in range(16)]
# A column slides up as a row slides left. The flag says to swap rows and columns.
_SLIDES = {
    "left": (_slide_left, False),
    "right": (_slide_right, False),
    "up": (_slide_left, True),
    "down": (_slide_right, True),
}


def _flip(rows: Rows) -> Rows:
    """The columns. Written out, this is twice as fast as zip."""
    (a, b, c, d), (e, f, g, h), (i, j, k, m), (n, o, p, q) = rows
    return (a, e, i, n), (b, f, j, o), (c, g, k, p), (d, h, m, q)


def _swipes(rows: Rows) -> tuple[str, ...]:
    a, b, c, d = rows
    e, f, g, h = _flip(rows)
    across = _freedom(a) | _freedom(b) | _freedom(c) | _freedom(d)
    along = _freedom(e) | _freedom(f) | _freedom(g) | _freedom(h)
    return _LEGAL[across | along << 2]


class Game2048(Game):
    """MAX swipes "left", "right", "up" or "down"; then chance puts a 2 or a 4 in an empty cell.

    A state is (rows, score, spawns): four tuples of four tiles with 0 for an empty cell, the sum
    of all merges so far, and the number of tiles that chance is yet to place (2 at the start).
    A chance action is (cell, tile), with cells numbered 0 to 15 row by row. Play goes on past
    2048, until no swipe moves anything; the utility is the score.
    """

    def initial_state(self) -> State2048:
        return ((0, 0, 0, 0),) * 4, 0, 2

    def is_terminal(self, state: State2048) -> bool:
        try:
            (a, b, c, d), _, _ = state
            return not (0 in a or 0 in b or 0 in c or 0 in d or _swipes(state[0]))
        except (TypeError, ValueError):
            raise not_a_state(self, state) from None

    def player(self, state: State2048) -> int:
        try:  # is_terminal again, written out because a search asks this at every node
            (a, b, c, d), _, spawns = state
            if 0 in a or 0 in b or 0 in c or 0 in d or _swipes(state[0]):
                return CHANCE if spawns else MAX
        except (TypeError, ValueError):
            pass
        raise misuse(self, "player", state)

    def actions(self, state: State2048) -> tuple[str, ...]:
        if self.is_terminal(state) or state[2]:
            raise misuse(self, "actions", state)
        return _swipes(state[0])

    def chance_outcomes(self, state: State2048) -> tuple[tuple[Action, float], ...]:
        if self.is_terminal(state) or not state[2]:
            raise misuse(self, "chance_outcomes", state)
        a, b, c, d = state[0]
        return _spawns(_gaps(a) | _gaps(b) << 4 | _gaps(c) << 8 | _gaps(d) << 12)

    def result(self, state: State2048, action: Action) -> State2048:
        try:
            rows, score, spawns = state
            if spawns:
                index, placed = _PLACES[action]
                a, b, c, d = rows
                if index == 0:
                    return (placed[a], b, c, d), score, spawns - 1
                if index == 1:
                    return (a, placed[b], c, d), score, spawns - 1
                if index == 2:
                    return (a, b, placed[c], d), score, spawns - 1
                return (a, b, c, placed[d]), score, spawns - 1
            slide, is_vertical = _SLIDES[action]
            (a, p), (b, q), (c, r), (d, s) = map(slide, _flip(rows) if is_vertical else rows)
            after = _flip((a, b, c, d)) if is_vertical else (a, b, c, d)
            if after != rows:
                return after, score + p + q + r + s, 1
        except (KeyError, TypeError, ValueError):
            pass
        raise illegal(self, state, action)

    def utility(self, state: State2048, player: int = MAX) -> float:
        if not self.is_terminal(state):
            raise misuse(self, "utility", state)
        return payoff(state[1], player)

    @staticmethod
    def rows(state: State2048) -> Rows:
        return state[0]

    @staticmethod
    def tiles(state: State2048) -> Row:
        """The sixteen cells, row by row."""
        a, b, c, d = state[0]
        return a + b + c + d

    @staticmethod
    def score(state: State2048) -> int:
        return state[1]

    @staticmethod
    def from_rows(
        rows: str | Iterable[Iterable[int]], score: int = 0, spawns: int = 0
    ) -> State2048:
        """A state from four lists, or from text such as "2 4 _ _ / _ _ _ _ / _ _ _ _ / _ _ _ 8".

        MAX is to move, unless `spawns` is 1.
        """
        board = _read_rows(rows)
        gaps = sum(row.count(0) for row in board)
        if spawns not in range(gaps + 1):
            raise ValueError(f"this board has room for 0 to {gaps} spawns, not {spawns!r}")
        if gaps == 16 and not spawns:
            raise ValueError("MAX cannot swipe an empty board; start from initial_state()")
        return board, score, spawns

    def render(self, state: State2048) -> str:
        lines = ["".join(f"{tile or '.':>6}" for tile in row) for row in state[0]]
        return "\n".join([*lines, f"Score: {state[1]}"])

    def __repr__(self) -> str:
        return "Game2048()"


def _read_rows(rows: str | Iterable[Iterable[Any]]) -> Rows:
    cells = rows
    if isinstance(rows, str):
        lines = [line.split() for line in rows.replace("/", "\n").splitlines() if line.strip()]
        cells = [[0 if word in ("_", ".") else word for word in line] for line in lines]
    try:
        board = tuple(tuple(int(str(tile)) for tile in row) for row in cells)
    except (TypeError, ValueError):
        board = ()
    if [len(row) for row in board] != [4] * 4:
        raise ValueError(f"a board is four rows of four whole numbers, not {brief(rows)}")
    for tile in sum(board, ()):
        if tile < 0 or tile == 1 or tile & (tile - 1):
            raise ValueError(f"a tile is 2, 4, 8, ... (or 0 for an empty cell), not {tile}")
    return board
