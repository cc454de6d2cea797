"""Tests of evaluation.py."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from plygrade.suite import Call, Case, Code, Explanation, Formula, Judge, family, same, show
from plylab.games import TicTacToe

from .common import MAGNITUDES

TIC_TAC_TOE = TicTacToe()
_OPENING = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
_FEATURES = [Formula(body, "s") for body in ("s[0]", "s[1] / 4", "s[2] > 0", "max(s)")]


class WithWorking(Judge):
    """The stored answer is the reference's, together with words that show how to reach it."""

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        return same(got, expected[0])

    def right(self, call: Call, expected: Any) -> str:
        return show(expected[0])


class Lines(WithWorking):
    def answer(self, call: Call, reference: Code) -> Any:
        # With X's marks wiped off, all eight lines are open to O, and X's are as they were.
        lead, x = (
            call.run(reference),
            8 + reference.call("open_lines", call.args[0].replace("X", ".")),
        )
        return lead, f"{x} lines are open to X and {x - lead} to O: {x} - {x - lead} = {lead}."

    def picture(self, call: Call, expected: Any) -> Explanation:
        return Explanation(TIC_TAC_TOE.render(call.args[0]), expected[1])


class OpenLines(Call):
    def __init__(self, board: str, **options: Any) -> None:
        super().__init__("open_lines", board, judge=Lines(), **options)

    @property
    def size(self) -> int:  # type: ignore[override]
        return 9 - int(self.args[0].count("."))


def random_board(rng: Random, marks: int) -> str:
    """A position from a real game; it has fewer marks if the game ended sooner."""
    board = TIC_TAC_TOE.initial_state()
    for _ in range(marks):
        if not TIC_TAC_TOE.is_terminal(board):
            board = TIC_TAC_TOE.result(board, rng.choice(TIC_TAC_TOE.actions(board)))
    return board


def openings(rng: Random, hidden: bool) -> Iterator[Case]:
    if hidden:
        yield from (OpenLines("." * cell + "X" + "." * (8 - cell)) for cell in range(9))
        yield from (OpenLines(random_board(rng, marks)) for marks in (2, 3) * 10)
    else:
        yield OpenLines(".........", expect=0, title="The empty board")
        yield OpenLines("....X....", expect=4, title="X in the centre")
        yield OpenLines(".O..X....", expect=2, title="X in the centre, O on an edge")


def later_boards(rng: Random, hidden: bool) -> Iterator[Case]:
    yield from map(OpenLines, ("XXXOO....", "XX.OOOX..", "XOXXOOOXX"))
    yield from (OpenLines(random_board(rng, marks)) for marks in [*range(2, 10)] * (3 + 2 * hidden))


def weighted_sums(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Call("weighted_sum", (1, 2, 3), [], [], title="No features")
    for factor in (1, *MAGNITUDES) if hidden else (1,):
        for index in range(12):
            state, features = (
                tuple(rng.choices(range(-9, 10), k=3)),
                rng.sample(_FEATURES, 1 + index % 4),
            )
            weights = [factor * rng.choice((-3, -1.5, 0.25, 2, 3, 10)) for _ in features]
            terms = [f"{w:g} * {f(state):g}" for w, f in zip(weights, features, strict=True)]
            details = f"The terms are {', '.join(terms)}."
            yield Call("weighted_sum", state, features, weights, details=details, scale=factor)


def _chess_board(rng: Random, pieces: int) -> str:
    """Two kings and some other pieces, in the board part of FEN."""
    squares = [*"Kk", *rng.choices("PPPNBRQpppnbrq", k=pieces), *"1" * (62 - pieces)]
    rng.shuffle(squares)
    board = "/".join("".join(squares[start : start + 8]) for start in range(0, 64, 8))
    for run in range(8, 1, -1):
        board = board.replace("1" * run, str(run))
    return board


def materials(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Call("material", _OPENING, expect=0, title="The opening position")
    yield Call("material", "4k3/8/8/8/8/8/Q7/4K3", {}, title="No piece has a value")
    for piece, value in zip("PNBRQ", (1, 3, 3, 5, 8), strict=True):
        yield Call("material", f"4k3/8/8/8/8/8/{piece}7/4K3", expect=value)
    for index in range(30 if hidden else 10):
        values = {piece: rng.randint(1, 40) / 4 for piece in rng.sample("PNBRQK", 4)}
        yield Call("material", _chess_board(rng, 1 + 2 * (index % 15)), *[values] * (index % 2))


family("open_lines", "Openings", generate=openings)
family("open_lines", "Later boards, finished ones too", generate=later_boards)
family("linear", "Weighted sums", generate=weighted_sums)
family("linear", "Chess material", generate=materials)
