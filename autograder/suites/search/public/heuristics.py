"""Public tests of heuristics.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab.problems import GOAL, parse_board

from .checker_cases import Admissible, Consistent, judged_heuristics
from .examples import CHECKED, LECTURE_BOARD, LECTURE_GOAL
from .heuristic_cases import (
    BranchingFactor,
    Maximum,
    OnBoards,
    PatternDatabase,
    board_pairs,
    database,
    maxima,
)

LECTURE = "The lecture's puzzle"
NEAR_GOAL = ["123/456/78_", "123/456/7_8", "123/45_/786", "124/356/78_", "213/456/78_"]


def on_boards(function: str, lecture: int | bool, rng: Random) -> Iterable[Case]:
    yield OnBoards(function, LECTURE_BOARD, LECTURE_GOAL, expect=lecture, title=LECTURE)
    yield from (OnBoards(function, board, GOAL) for board in NEAR_GOAL)
    yield OnBoards(function, LECTURE_GOAL, LECTURE_GOAL, title="Another goal, already reached")
    yield from (OnBoards(function, *pair) for pair in board_pairs(rng, 16))


@test("tile_heuristics", "Misplaced tiles")
def misplaced(rng: Random) -> Iterable[Case]:
    return on_boards("misplaced_tiles", 7, rng)


@test("tile_heuristics", "Manhattan distance")
def manhattan(rng: Random) -> Iterable[Case]:
    return on_boards("manhattan", 18, rng)


@test("tile_heuristics", "The maximum of heuristics")
def maximum(rng: Random) -> Iterable[Case]:
    yield Maximum({"A": 1, "B": 5}, {"A": 4, "B": 2})
    yield from maxima(rng, 8)


@test("checkers", "Admissibility")
def admissible(rng: Random) -> Iterable[Case]:
    return map(Admissible, [*CHECKED, *judged_heuristics(rng, 18)])


@test("checkers", "Consistency")
def consistent(rng: Random) -> Iterable[Case]:
    return map(Consistent, [*CHECKED, *judged_heuristics(rng, 18)])


@test("solvable", "Examples and generated boards")
def solvable(rng: Random) -> Iterable[Case]:
    return on_boards("solvable", False, rng)


@test("branching_factor", "Examples")
def branching_factor(rng: Random) -> Iterable[Case]:
    yield BranchingFactor(7, 2, expect=2)
    pairs = [(6, 2), (39135, 24), (4, 1), (5, 4), (112, 4), (12.5, 3), (1641, 24), (421, 2)]
    yield from (BranchingFactor(nodes, depth) for nodes, depth in pairs)


@test("pattern_database", "Small patterns")
def pattern_database(rng: Random) -> Iterable[Case]:
    boards = ["128/765/43_", "1_2/345/678", "213/456/78_", "123/456/7_8"]
    yield PatternDatabase(GOAL, [1, 2], [parse_board(board) for board in boards])
    yield from (database(rng, tiles, 60) for tiles in (1, 2, 3))
