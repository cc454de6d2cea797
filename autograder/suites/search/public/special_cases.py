"""Generated cases for the searches that take a limit, a width or a memory."""

from __future__ import annotations

import random
from collections.abc import Iterator

from .examples import Example
from .generators import Arc, dead_ends, fitted, graphs, named, skeleton, traps, trees
from .searches import Beam, DepthLimited, SmaStar


def limited(rng: random.Random, number: int) -> Iterator[DepthLimited]:
    for example in graphs(rng, number, largest=7):
        for limit in (rng.randint(0, 2), rng.randint(3, 4), 9):
            yield DepthLimited(example, limit)


def tight_limits(rng: random.Random, number: int) -> Iterator[DepthLimited]:
    """Limits on either side of the goal's depth, where a state is met deep and then shallow."""
    for example in traps(rng, number):
        longest = len(example.heuristic) - 1
        yield from (DepthLimited(example, limit) for limit in (longest - 2, longest - 1))
    for example in dead_ends(rng, number // 2):
        yield DepthLimited(example, len(example.heuristic) - 4)  # one short of the goal


def ranked(rng: random.Random, number: int) -> Iterator[Example]:
    """Bushy graphs whose estimates are all different, and unrelated to the costs."""
    for turn in range(number):
        count = rng.randint(7, 12)
        pairs = dict.fromkeys(skeleton(rng, count, 2 * count))
        arcs: list[Arc] = [(source, target, rng.randint(1, 9)) for source, target in pairs]
        estimates: list[float] = [*rng.sample(range(1, 30), count - 1), 0]
        yield named(rng, "A generated graph", arcs, [count - 1], estimates, odd=turn % 3 == 2)


def beams(rng: random.Random, number: int) -> Iterator[Beam]:
    for turn, example in enumerate(ranked(rng, number)):
        yield Beam(example, (1, 2, 2, 3)[turn % 4])


def rival_routes(rng: random.Random, number: int) -> Iterator[Example]:
    """Two routes, one a step longer, with dead ends at both ends to put the sides out of step."""
    for _ in range(number):
        short = rng.randint(3, 5)
        goal = 2 * short
        routes = [[0, *range(1, short), goal], [0, *range(short, goal), goal]]
        pairs = [(route[i], route[i + 1]) for route in routes for i in range(len(route) - 1)]
        ends = range(goal + 1, goal + 1 + rng.randint(0, 3))
        pairs += [rng.choice([(0, end), (end, goal)]) for end in ends]
        arcs: list[Arc] = [(source, target, rng.randint(1, 9)) for source, target in pairs]
        yield named(rng, "Two routes, one a step longer", arcs, [goal], [0] * ends.stop)


def memories(rng: random.Random, number: int) -> Iterator[SmaStar]:
    for example in [*graphs(rng, number, largest=7), *traps(rng, number // 2), *trees(rng, 2)]:
        yield SmaStar(example, rng.randint(1, 4))
        yield SmaStar(example, rng.randint(5, 7))


def memory_use(rng: random.Random) -> Iterator[SmaStar]:
    """A tree whose frontier cannot be held, and one on which starting again is wasteful."""
    count = 63
    pairs = [((state - 1) // 2, state) for state in range(1, count)]
    pairs.append((rng.randrange(count // 2, count), count))
    blind: list[float] = [0] * (count + 1)
    level = fitted(rng, pairs, blind, (1,))
    yield SmaStar(named(rng, "A wide tree and a small memory", level, [count], blind), 7)
    uneven = fitted(rng, pairs, blind, tuple(range(1000, 1200)))
    yield SmaStar(named(rng, "A wide tree and ample memory", uneven, [count], blind), 100)
