"""Tests of evaluation.py."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from plygrade.suite import Call, Case, Code, Explanation, Pass, test
from plylab.games import TicTacToe

from ..fixtures import Formula

TIC_TAC_TOE = TicTacToe()
OPENING = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"


class OpenLines(Call):
    def __init__(self, board: str, **options: Any) -> None:
        super().__init__("open_lines", board, **options)
        self.board = board

    @property
    def size(self) -> int:  # type: ignore[override]
        return 9 - self.board.count(".")

    def answer(self, reference: Code) -> Any:
        # With X's marks wiped off, all eight lines are open to O, and X's are as they were.
        open_to_x = 8 + reference.call("open_lines", self.board.replace("X", "."))
        return super().answer(reference), open_to_x

    def check(self, code: Code, expected: Any) -> Pass:
        return super().check(code, expected[0])

    def explain(self, code: Code, expected: Any) -> Explanation:
        lead, to_x = expected
        details = (
            f"{to_x} lines are open to X and {to_x - lead} to O: {to_x} - {to_x - lead} = {lead}."
        )
        drawing = TIC_TAC_TOE.render(self.board)
        return replace(super().explain(code, lead), drawing=drawing, details=details)


def random_board(rng: random.Random, marks: int) -> str:
    """A position from a real game; it has fewer marks if the game ended sooner."""
    board = TIC_TAC_TOE.initial_state()
    for _ in range(marks):
        if not TIC_TAC_TOE.is_terminal(board):
            board = TIC_TAC_TOE.result(board, rng.choice(TIC_TAC_TOE.actions(board)))
    return board


def weighted_sums(rng: random.Random, count: int, factor: float = 1) -> Iterator[Case]:
    for index in range(count):
        state = tuple(rng.randint(-9, 9) for _ in range(3))
        sources = ["lambda s: s[0]", "lambda s: s[1] / 4", "lambda s: s[2] > 0", "lambda s: max(s)"]
        features = [Formula(source) for source in rng.sample(sources, 1 + index % 4)]
        weights = [factor * rng.choice((-3, -1.5, 0.25, 2, 3, 10)) for _ in features]
        terms = [f"{w:g} * {f(state):g}" for w, f in zip(weights, features, strict=True)]
        details = f"The terms are {', '.join(terms)}."
        yield Call("weighted_sum", state, features, weights, details=details, scale=factor)


def chess_board(rng: random.Random, pieces: int) -> str:
    """Two kings and some other pieces, in the board part of FEN."""
    squares = [*"Kk", *rng.choices("PPPNBRQpppnbrq", k=pieces), *"1" * (62 - pieces)]
    rng.shuffle(squares)
    board = "/".join("".join(squares[start : start + 8]) for start in range(0, 64, 8))
    for run in range(8, 1, -1):
        board = board.replace("1" * run, str(run))
    return board


def materials(rng: random.Random, count: int) -> Iterator[Case]:
    for index in range(count):
        board = chess_board(rng, 1 + 2 * index)
        if index % 2:
            values = {piece: rng.randint(1, 40) / 4 for piece in rng.sample("PNBRQK", 4)}
            yield Call("material", board, values)
        else:
            yield Call("material", board)


@test("open_lines", "The lecture's boards")
def lecture_boards(rng: random.Random) -> Iterator[Case]:
    yield OpenLines(".........", expect=0, title="The empty board")
    yield OpenLines("....X....", expect=4, title="X in the centre")
    yield OpenLines(".O..X....", expect=2, title="X in the centre, O on an edge")


@test("open_lines", "Boards from random games")
def random_boards(rng: random.Random) -> Iterator[Case]:
    return (OpenLines(random_board(rng, marks)) for marks in [*range(1, 10)] * 3)


@test("linear", "Weighted sums")
def some_weighted_sums(rng: random.Random) -> Iterator[Case]:
    return weighted_sums(rng, 12)


@test("linear", "Chess material")
def some_material(rng: random.Random) -> Iterator[Case]:
    yield Call("material", OPENING, expect=0, title="The opening position")
    for piece, value in zip("PNBRQ", (1, 3, 3, 5, 8), strict=True):
        yield Call("material", f"4k3/8/8/8/8/8/{piece}7/4K3", expect=value)
    yield from materials(rng, 10)
