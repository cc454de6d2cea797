"""Hidden tests of informed.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from ..public.generators import corridor, dead_ends, decoys, graphs, puzzle, ties, traps, trees
from ..public.searches import AStar, Beam, Greedy, IdaStar
from ..public.special_cases import beams, memories, memory_use, ranked
from .larger import larger


@test("greedy", "Graphs of every shape")
def greedy_graphs(rng: Random) -> Iterable[Case]:
    return map(Greedy, [*graphs(rng, 30), *ranked(rng, 30)])


@test("greedy", "Ties, mazes and long paths")
def greedy_larger(rng: Random) -> Iterable[Case]:
    return map(Greedy, [*ties(rng, 4), *larger(rng)])


@test("astar", "Graphs of every shape")
def a_star_graphs(rng: Random) -> Iterable[Case]:
    return map(AStar, [*graphs(rng, 60), *trees(rng, 4)])


@test("astar", "Cheaper paths that are found late")
def a_star_traps(rng: Random) -> Iterable[Case]:
    return map(AStar, traps(rng, 24))


@test("astar", "Expanding only what the heuristic allows")
def a_star_decoys(rng: Random) -> Iterable[Case]:
    return map(AStar, decoys(rng, 10))


@test("astar", "Ties, mazes, a puzzle and long paths")
def a_star_larger(rng: Random) -> Iterable[Case]:
    return map(AStar, [*ties(rng, 4), *larger(rng), puzzle(rng, 12)])


@test("ida_star", "Graphs of every shape")
def ida_star_graphs(rng: Random) -> Iterable[Case]:
    return map(IdaStar, [*graphs(rng, 42, largest=7), *dead_ends(rng, 8)])


@test("ida_star", "Cheaper paths that are found late")
def ida_star_traps(rng: Random) -> Iterable[Case]:
    return map(IdaStar, traps(rng, 24))


@test("ida_star", "Expanding only what the heuristic allows")
def ida_star_decoys(rng: Random) -> Iterable[Case]:
    return map(IdaStar, decoys(rng, 10))


@test("ida_star", "Trees, a puzzle and a long path")
def ida_star_larger(rng: Random) -> Iterable[Case]:
    return map(IdaStar, [*trees(rng, 6), puzzle(rng, 12), corridor(rng, 60)])


@test("beam", "Narrow beams", weight=2)
def beam_narrow(rng: Random) -> Iterable[Case]:
    return beams(rng, 60)


@test("beam", "Beams that hold everything")
def beam_wide(rng: Random) -> Iterable[Case]:
    return (Beam(example, 10) for example in [*graphs(rng, 21), *ties(rng, 4)])


@test("sma_star", "Graphs of every shape")
def sma_star_graphs(rng: Random) -> Iterable[Case]:
    return memories(rng, 28)


@test("sma_star", "Forgetting when it must, and only then")
def sma_star_memory(rng: Random) -> Iterable[Case]:
    return memory_use(rng)
