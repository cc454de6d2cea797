"""Public tests of informed.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test

from .examples import (
    BUSH,
    EDGE_CASES,
    FORK,
    MANY_BOUNDS,
    REOPEN,
    ROADS,
    SECOND_CHANCE,
    TRAPS,
    WORKED,
)
from .generators import decoys, graphs, ladder, mazes, puzzle, traps, trees
from .searches import AStar, Beam, Greedy, IdaStar, SmaStar
from .special_cases import beams, memories, memory_use, ranked


@test("greedy", "Examples and edge cases")
def greedy_examples(rng: Random) -> Iterable[Case]:
    return map(Greedy, [*WORKED, FORK])


@test("greedy", "Generated graphs and mazes")
def greedy_generated(rng: Random) -> Iterable[Case]:
    examples = [*ranked(rng, 8), *graphs(rng, 8), *mazes(rng, 2), ladder(rng, solvable=False)]
    return map(Greedy, examples)


@test("astar", "Examples and edge cases")
def a_star_examples(rng: Random) -> Iterable[Case]:
    return map(AStar, [*WORKED, REOPEN])


@test("astar", "Generated graphs, mazes and a puzzle")
def a_star_generated(rng: Random) -> Iterable[Case]:
    larger = [*mazes(rng, 2), ladder(rng, solvable=True), puzzle(rng, 8)]
    return map(AStar, [*graphs(rng, 14), *traps(rng, 8), *decoys(rng, 4), *larger])


@test("ida_star", "Examples and edge cases")
def ida_star_examples(rng: Random) -> Iterable[Case]:
    return map(IdaStar, [ROADS, REOPEN, BUSH, *MANY_BOUNDS, *TRAPS, *EDGE_CASES])


@test("ida_star", "Generated graphs and a puzzle")
def ida_star_generated(rng: Random) -> Iterable[Case]:
    planted = [*traps(rng, 8), *decoys(rng, 3), *trees(rng, 3)]
    return map(IdaStar, [*graphs(rng, 12, largest=7), *planted, puzzle(rng, 8)])


@test("beam", "Examples and edge cases")
def beam_examples(rng: Random) -> Iterable[Case]:
    yield from (
        Beam(example, width) for example in (ROADS, FORK, SECOND_CHANCE) for width in (1, 2)
    )
    yield from (Beam(example, 5) for example in EDGE_CASES)


@test("beam", "Generated graphs")
def beam_generated(rng: Random) -> Iterable[Case]:
    return beams(rng, 24)


@test("sma_star", "Examples and generated graphs")
def sma_star_examples(rng: Random) -> Iterable[Case]:
    yield from (SmaStar(ROADS, memory) for memory in (5, 4, 3, 2))
    yield from (SmaStar(example, 5) for example in [REOPEN, *TRAPS, *EDGE_CASES])
    yield from memories(rng, 6)


@test("sma_star", "Forgetting when it must, and only then")
def sma_star_memory(rng: Random) -> Iterable[Case]:
    return memory_use(rng)
