"""The tests of heuristics.py."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from plygrade.authoring.graphs.graded import Estimates
from plygrade.authoring.graphs.problems import ODD_STATES
from plygrade.suite import Call, Input, family, inputs
from plylab.problems import GOAL, Board, EightPuzzle, parse_board, slides

from . import shapes
from .examples import CHECKED, LECTURE_BOARD, LECTURE_GOAL, Example
from .heuristic_cases import Builds, Checker, Near, OnBoards

NEAR_GOAL = ["123/456/78_", "123/456/7_8", "123/45_/786", "124/356/78_", "213/456/78_"]


def board_and_goal(rng: Random, scale: float) -> tuple[Board, Board]:
    """They are a few moves apart, or a few moves and a swap, or unrelated."""
    goal = shapes.board(rng)
    near = EightPuzzle.scrambled(rng.randint(0, 6), rng, goal).start
    a, b = rng.sample(near, 2)
    swapped = tuple({a: b, b: a}.get(tile, tile) for tile in near)
    return rng.choice((near, swapped, shapes.board(rng), shapes.board(rng))), goal


for question, title, function, lecture, hidden in (
    ("tile_heuristics", "Misplaced tiles", "misplaced_tiles", 7, 40),
    ("tile_heuristics", "Manhattan distance", "manhattan", 18, 40),
    ("solvable", "Any board and any goal", "solvable", False, 100),
):
    case = partial(OnBoards, function)
    examples = [
        case(LECTURE_BOARD, LECTURE_GOAL, expect=lecture, title="The lecture's puzzle"),
        *(case(board, GOAL) for board in NEAR_GOAL),
        case(LECTURE_GOAL, LECTURE_GOAL, title="Another goal, already reached"),
    ]
    sizes: dict[str, Any] = {"public": 16, "hidden": hidden, "examples": examples}
    family(question, title, Input(board_and_goal), unpack=True, case=case, **sizes)


def maximum(tables: list[dict[Any, float]]) -> Builds:
    first, other = [*map(Estimates, tables)], [Estimates(dict.fromkeys(tables[0], 99))]
    return Builds("maximum", "The maximum of heuristics", [first], [other], list(tables[0]))


def tables(rng: Random, scale: float) -> list[dict[Any, float]]:
    states, unit = rng.sample(ODD_STATES, 5), rng.choice((1, 0.25))
    return [{s: rng.randint(0, 9) * unit for s in states} for _ in range(1 + round(3 * scale))]


two = [([{"A": 1, "B": 5}, {"A": 4, "B": 2}],)]
title = "The maximum of heuristics"
family("tile_heuristics", title, Input(tables), case=maximum, examples=two, public=8, hidden=20)


def checks(function: str, title: str, kind: Input[Example], **rest: Any) -> None:
    def case(example: Example) -> Call:
        return Call(function, *example[1:], title=example.title, judge=Checker())

    family("checkers", title, kind, case=case, **rest)


checked, heuristics = [(each,) for each in CHECKED], shapes.nearly_exact
checks("is_admissible", "Admissibility", heuristics, examples=checked, public=18, hidden=96)
checks("is_consistent", "Consistency", heuristics, examples=checked, public=18, hidden=72)
title, steep = (
    "Admissible is not the same as consistent",
    inputs.each_of(*map(shapes.steep, (0, 2))),
)
checks("is_admissible", title, steep, public=6, hidden=6, weight=0.25, essential=True)


def searches(depths: range, extra: tuple[int, ...], step: float) -> Input[tuple[float, int]]:
    """A depth, and a count of nodes that is up to one of `extra` steps over the least possible."""

    def draw(rng: Random, scale: float) -> tuple[float, int]:
        depth = rng.choice(depths)
        return depth + 1 + step * rng.randint(0, rng.choice(extra)), depth

    return Input(draw)


counts = [(6, 2), (39135, 24), (4, 1), (5, 4), (112, 4), (12.5, 3), (1641, 24), (421, 2)]
stated: list[Any] = [Call("branching_factor", 7, 2, expect=2), *counts]
shallow = searches(range(1, 5), (6, 20, 200, 800), step=0.5)
deep = searches(range(5, 32), (0, 30, 1000, 10**6), step=1)
family("branching_factor", "Examples", examples=stated, judge=Near())
family("branching_factor", "Shallow searches", shallow, unpack=True, judge=Near(), hidden=16)
family("branching_factor", "Deep searches", deep, unpack=True, judge=Near(), hidden=16)


def database(goal: Board, tiles: list[int], boards: list[Board], counting: bool = False) -> Builds:
    title, other = f"A database for the tiles {tiles}", [goal[::-1], tiles[:1]]
    return Builds("pattern_database", title, [goal, tiles], other, boards, counting)


def patterns(size: int) -> Input[Any]:
    """A goal, `size` tiles, and boards from a random walk: ten near the goal, and 20 far away."""

    def draw(rng: Random, scale: float) -> Any:
        walk = [shapes.board(rng)]
        while len(walk) < 210:
            walk.append(rng.choice([s.state for s in slides(walk[-1]) if s.state not in walk[-2:]]))
        return walk[0], rng.sample(range(1, 9), size), walk[:10] + walk[10::10]

    return Input(draw)


boards = [*map(parse_board, ["128/765/43_", "1_2/345/678", "213/456/78_", "123/456/7_8"])]
databases = partial(family, "pattern_database", unpack=True, case=database)
small = inputs.each_of(patterns(1), patterns(2))
databases("One or two tiles", small, examples=[(GOAL, [1, 2], boards)], public=2, hidden=4)
databases("Four tiles", patterns(4), hidden=1)
counted = partial(database, counting=True)
databases("The table is built once", patterns(3), case=counted, public=1, hidden=1, essential=True)
