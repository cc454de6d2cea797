"""Public tests of uninformed.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from .examples import BUSH, DETOUR, DETOUR_LAST, EDGE_CASES, ROADS, SIXTEEN_MOVES, TRAPS, WORKED
from .generators import corridor, graphs, ladder, mazes, puzzle, traps, trees
from .searches import (
    Bidirectional,
    BreadthFirst,
    DepthFirst,
    DepthLimited,
    IterativeDeepening,
    UniformCost,
)
from .special_cases import limited, rival_routes


@test("breadth_first", "Examples and edge cases")
def breadth_first_examples(rng: Random) -> Iterable[Case]:
    return map(BreadthFirst, WORKED)


@test("breadth_first", "Generated graphs and mazes")
def breadth_first_generated(rng: Random) -> Iterable[Case]:
    return map(BreadthFirst, [*graphs(rng, 14), *mazes(rng, 2), ladder(rng, solvable=True)])


@test("depth_first", "Examples and edge cases")
def depth_first_examples(rng: Random) -> Iterable[Case]:
    return map(DepthFirst, [*WORKED, BUSH])


@test("depth_first", "Generated graphs and mazes")
def depth_first_generated(rng: Random) -> Iterable[Case]:
    return map(DepthFirst, [*graphs(rng, 14), *mazes(rng, 2), ladder(rng, solvable=False)])


@test("depth_limited", "Examples and edge cases")
def depth_limited_examples(rng: Random) -> Iterable[Case]:
    yield from (DepthLimited(ROADS, limit) for limit in (2, 1, 0))
    yield from (DepthLimited(example, 3) for example in (DETOUR, DETOUR_LAST, BUSH))
    yield from (DepthLimited(example, 2) for example in TRAPS)
    yield from (DepthLimited(example, limit) for example in EDGE_CASES for limit in (0, 1, 6))


@test("depth_limited", "Generated graphs")
def depth_limited_generated(rng: Random) -> Iterable[Case]:
    return limited(rng, 8)


@test("iterative_deepening", "Examples and edge cases")
def iterative_deepening_examples(rng: Random) -> Iterable[Case]:
    return map(IterativeDeepening, [ROADS, BUSH, DETOUR, DETOUR_LAST, *TRAPS, *EDGE_CASES])


@test("iterative_deepening", "Generated graphs and a puzzle")
def iterative_deepening_generated(rng: Random) -> Iterable[Case]:
    examples = [*graphs(rng, 10, largest=7), *trees(rng, 2), puzzle(rng, 4), corridor(rng, 25)]
    return map(IterativeDeepening, examples)


@test("uniform_cost", "Examples and edge cases")
def uniform_cost_examples(rng: Random) -> Iterable[Case]:
    return map(UniformCost, WORKED)


@test("uniform_cost", "Generated graphs and mazes")
def uniform_cost_generated(rng: Random) -> Iterable[Case]:
    examples = [*graphs(rng, 14), *traps(rng, 4), *mazes(rng, 2), ladder(rng, solvable=True)]
    return map(UniformCost, examples)


@test("bidirectional", "Examples and edge cases")
def bidirectional_examples(rng: Random) -> Iterable[Case]:
    return map(Bidirectional, [*WORKED, *rival_routes(rng, 12)])


@test("bidirectional", "Meeting halfway in an 8-puzzle")
def bidirectional_puzzle(rng: Random) -> Iterable[Case]:
    yield Bidirectional(SIXTEEN_MOVES)
