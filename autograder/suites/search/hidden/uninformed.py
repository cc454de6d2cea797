"""Hidden tests of uninformed.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from ..public.generators import corridor, dead_ends, graphs, mazes, puzzle, ties, traps, trees
from ..public.searches import (
    Bidirectional,
    BreadthFirst,
    DepthFirst,
    DepthLimited,
    IterativeDeepening,
    UniformCost,
)
from ..public.special_cases import limited, rival_routes, tight_limits
from .larger import deep_puzzle, larger


@test("breadth_first", "Graphs of every shape")
def breadth_first_graphs(rng: Random) -> Iterable[Case]:
    return map(BreadthFirst, [*graphs(rng, 42), *traps(rng, 8), *trees(rng, 4)])


@test("breadth_first", "Mazes, a puzzle and long paths")
def breadth_first_larger(rng: Random) -> Iterable[Case]:
    return map(BreadthFirst, [*larger(rng), puzzle(rng, 7)])


@test("depth_first", "Graphs of every shape")
def depth_first_graphs(rng: Random) -> Iterable[Case]:
    return map(DepthFirst, [*graphs(rng, 42), *trees(rng, 12)])


@test("depth_first", "Mazes and long paths")
def depth_first_larger(rng: Random) -> Iterable[Case]:
    return map(DepthFirst, larger(rng))


@test("depth_limited", "Graphs of every shape")
def depth_limited_graphs(rng: Random) -> Iterable[Case]:
    return limited(rng, 24)


@test("depth_limited", "Tight limits and trees")
def depth_limited_tight(rng: Random) -> Iterable[Case]:
    yield from tight_limits(rng, 20)
    yield from (DepthLimited(tree, limit) for tree in trees(rng, 4) for limit in (3, 4))
    yield from (DepthLimited(corridor(rng, 60), limit) for limit in (59, 60))


@test("iterative_deepening", "Graphs of every shape")
def iterative_deepening_graphs(rng: Random) -> Iterable[Case]:
    planted = [*traps(rng, 12), *dead_ends(rng, 8)]
    return map(IterativeDeepening, [*graphs(rng, 30, largest=7), *planted])


@test("iterative_deepening", "Trees, a puzzle and a long path")
def iterative_deepening_larger(rng: Random) -> Iterable[Case]:
    return map(IterativeDeepening, [*trees(rng, 4), puzzle(rng, 6), corridor(rng, 52)])


@test("uniform_cost", "Graphs of every shape")
def uniform_cost_graphs(rng: Random) -> Iterable[Case]:
    return map(UniformCost, [*graphs(rng, 48), *trees(rng, 4)])


@test("uniform_cost", "Ties, and cheaper paths that are found late")
def uniform_cost_traps(rng: Random) -> Iterable[Case]:
    return map(UniformCost, [*traps(rng, 16), *ties(rng, 6)])


@test("uniform_cost", "Mazes and long paths")
def uniform_cost_larger(rng: Random) -> Iterable[Case]:
    return map(UniformCost, larger(rng))


@test("bidirectional", "Graphs of every shape")
def bidirectional_graphs(rng: Random) -> Iterable[Case]:
    return map(Bidirectional, [*graphs(rng, 30), *rival_routes(rng, 40), *mazes(rng, 3)])


@test("bidirectional", "Meeting halfway in an 8-puzzle")
def bidirectional_puzzle(rng: Random) -> Iterable[Case]:
    yield Bidirectional(deep_puzzle(rng))
