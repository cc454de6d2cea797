"""Hidden tests of informed.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from ..public.generators import corridor, graphs, puzzle, traps, trees
from ..public.searches import AStar, Beam, Greedy, IdaStar
from ..public.special_cases import beams, memories, memory_use, ranked
from .larger import larger


@test("greedy", "Graphs of every shape")
def greedy_graphs(rng: Random) -> Iterable[Case]:
    return map(Greedy, [*graphs(rng, 30), *ranked(rng, 30)])


@test("greedy", "Mazes and long paths")
def greedy_larger(rng: Random) -> Iterable[Case]:
    return map(Greedy, larger(rng))


@test("astar", "Graphs of every shape")
def a_star_graphs(rng: Random) -> Iterable[Case]:
    return map(AStar, [*graphs(rng, 60), *trees(rng, 4)])


@test("astar", "Cheaper paths that are found late")
def a_star_traps(rng: Random) -> Iterable[Case]:
    return map(AStar, traps(rng, 24))


@test("astar", "Mazes, puzzles and long paths")
def a_star_larger(rng: Random) -> Iterable[Case]:
    return map(AStar, [*larger(rng), puzzle(rng, 10), puzzle(rng, 14)])


@test("ida_star", "Graphs of every shape")
def ida_star_graphs(rng: Random) -> Iterable[Case]:
    return map(IdaStar, graphs(rng, 48, largest=7))


@test("ida_star", "Cheaper paths that are found late")
def ida_star_traps(rng: Random) -> Iterable[Case]:
    return map(IdaStar, traps(rng, 24))


@test("ida_star", "Trees, puzzles and a long path")
def ida_star_larger(rng: Random) -> Iterable[Case]:
    return map(IdaStar, [*trees(rng, 6), puzzle(rng, 9), puzzle(rng, 12), corridor(rng, 60)])


@test("beam", "Narrow beams", weight=2)
def beam_narrow(rng: Random) -> Iterable[Case]:
    return beams(rng, 80)


@test("beam", "Beams that hold everything")
def beam_wide(rng: Random) -> Iterable[Case]:
    return (Beam(example, 10) for example in graphs(rng, 21))


@test("sma_star", "Graphs of every shape")
def sma_star_graphs(rng: Random) -> Iterable[Case]:
    return memories(rng, 28)


@test("sma_star", "Forgetting when it must, and only then")
def sma_star_memory(rng: Random) -> Iterable[Case]:
    return memory_use(rng)
