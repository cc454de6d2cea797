"""Hidden tests of heuristics.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from ..public.checker_cases import Admissible, Consistent, judged_heuristics
from ..public.heuristic_cases import BranchingFactor, OnBoards, board_pairs, database, maxima


@test("tile_heuristics", "Misplaced tiles, with any goal")
def misplaced(rng: Random) -> Iterable[Case]:
    return (OnBoards("misplaced_tiles", *pair) for pair in board_pairs(rng, 40))


@test("tile_heuristics", "Manhattan distance, with any goal")
def manhattan(rng: Random) -> Iterable[Case]:
    return (OnBoards("manhattan", *pair) for pair in board_pairs(rng, 40))


@test("tile_heuristics", "The maximum of one to four heuristics")
def maximum(rng: Random) -> Iterable[Case]:
    return maxima(rng, 20)


@test("checkers", "Admissibility, on graphs of every shape")
def admissible(rng: Random) -> Iterable[Case]:
    return map(Admissible, judged_heuristics(rng, 96))


@test("checkers", "Consistency, on graphs of every shape")
def consistent(rng: Random) -> Iterable[Case]:
    return map(Consistent, judged_heuristics(rng, 72))


@test("solvable", "Any board and any goal")
def solvable(rng: Random) -> Iterable[Case]:
    return (OnBoards("solvable", *pair) for pair in board_pairs(rng, 100))


@test("branching_factor", "Shallow searches")
def shallow(rng: Random) -> Iterable[Case]:
    for depth in (1, 2, 3, 4):
        for most in (3, 10, 100, 400):
            yield BranchingFactor(depth + 1 + rng.randint(0, 2 * most) / 2, depth)


@test("branching_factor", "Deep searches")
def deep(rng: Random) -> Iterable[Case]:
    for most in (0, 30, 1000, 10**6):
        for depth in rng.sample(range(5, 32), 4):
            yield BranchingFactor(depth + 1 + rng.randint(0, most), depth)


@test("pattern_database", "Other goals and tiles")
def patterns(rng: Random) -> Iterable[Case]:
    return (database(rng, tiles, 200) for tiles in (1, 2, 3))


@test("pattern_database", "Four tiles and many look-ups")
def many_look_ups(rng: Random) -> Iterable[Case]:
    yield database(rng, 4, 3000)
