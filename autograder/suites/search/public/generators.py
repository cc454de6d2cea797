"""Generated problems.

The heuristic is drawn first and the costs are fitted to it, so it is consistent by construction;
lowering some estimates afterwards keeps it admissible. Sums of these costs are exact in floats.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from plylab.problems import GOAL, Board, EightPuzzle, Graph

from .examples import Example, maze

Arc = tuple[int, int, float]  # an edge between numbered states; 0 is the start

ODD_STATES: list[Any] = [0, "", (), 7, -1, -2, 2.5, "far", "up", (1, 2), ("B",), (0, "x"), ((),)]
ODD_ACTIONS: list[Any] = [0, "", (), 1, "go", (2,), "cutoff", 3.5, "A", -1, ("on", 1), 8, "z"]
LETTERS = "ABCDEFHJKLMNPQRTUVWXYZ"
UNITS = (1, 1, 1, 0.25, 1 / 64, 10**9)


def named(
    rng: random.Random,
    title: str,
    arcs: list[Arc],
    goals: list[int],
    estimates: Sequence[float],
    odd: bool = False,
    unit: float = 1,
) -> Example:
    """Name the states and actions, shuffle the edges, and scale the costs and the estimates."""
    names = _names(rng, len(estimates), goals, odd)
    actions = [rng.sample(ODD_ACTIONS, len(ODD_ACTIONS)) if odd else [] for _ in names]
    seen: Counter[tuple[int, int]] = Counter()
    edges = []
    for source, target, cost in rng.sample(arcs, len(arcs)):
        seen[source, target] += 1
        usual = f"{names[source]}->{names[target]}" + "+" * (seen[source, target] - 1)
        action = actions[source].pop() if actions[source] else usual
        edges.append((names[source], names[target], cost * unit, action))
    problem = Graph(edges, names[0], [names[goal] for goal in goals])
    table = {name: estimate * unit for name, estimate in zip(names, estimates, strict=True)}
    return Example(title, problem, {state: table[state] for state in problem.states})


def _names(rng: random.Random, count: int, goals: list[int], odd: bool) -> list[Any]:
    if odd and count <= len(ODD_STATES):
        return rng.sample(ODD_STATES, count)
    names = ["S", *(LETTERS[i] if count <= len(LETTERS) else f"n{i + 1}" for i in range(count - 1))]
    if goals and goals[0] != 0:
        names[goals[0]] = "G"
    return names


def fitted(
    rng: random.Random, pairs: list[tuple[int, int]], estimates: list[float], slack: tuple[int, ...]
) -> list[Arc]:
    """Costs under which `estimates` are consistent."""
    return [(a, b, max(0, estimates[a] - estimates[b]) + rng.choice(slack)) for a, b in pairs]


def lowered(rng: random.Random, estimates: list[float]) -> list[float]:
    return [rng.choice((0, estimate)) for estimate in estimates]


def skeleton(rng: random.Random, count: int, extra: int) -> list[tuple[int, int]]:
    """Edges that reach every state, and `extra` more: cycles, loops, shortcuts and parallels."""
    pairs = [(rng.randrange(max(0, state - 2), state), state) for state in range(1, count)]
    for _ in range(extra):
        source = rng.randrange(count)
        pairs.append((source, min(count - 1, max(0, source + rng.randint(-3, 3)))))
    return pairs


def graphs(rng: random.Random, number: int, largest: int = 9) -> Iterator[Example]:
    """Graphs of every shape. Each shape comes up in turn, so that no seed can miss one."""
    for turn in range(number):
        count = rng.randint(4, largest)
        pairs = skeleton(rng, count, rng.randint(count // 2, count + 1))
        goals = [count - 1, rng.randrange(count // 2, count - 1)][: 2 if turn % 4 == 1 else 1]
        if turn % 7 == 3:
            pairs = [(source, target) for source, target in pairs if target not in goals]
        if turn % 13 == 5:
            goals.append(0)
        slope = rng.choice((0, 2, 3))
        estimates: list[float] = [
            0 if state in goals else slope * (count - 1 - state) + rng.randint(0, 2)
            for state in range(count)
        ]
        arcs = fitted(rng, pairs, estimates, rng.choice([(0, 0, 1), (1,), (1, 2, 3, 7), (0, 1, 4)]))
        if turn % 2:
            estimates = lowered(rng, estimates)
        odd, unit = turn % 3 == 2, UNITS[turn // 2 % len(UNITS)]
        yield named(rng, "A generated graph", arcs, goals, estimates, odd, unit)


def trees(rng: random.Random, number: int) -> Iterator[Example]:
    """Bushy trees with a deep goal, on which the order of a search shows plainly."""
    for _ in range(number):
        count = rng.randint(11, 15)
        pairs = [((state - 1) // 2, state) for state in range(1, count)]
        pairs.append((rng.randrange(7, count), count))
        estimates: list[float] = [*(rng.randint(0, 2) for _ in range(count)), 0]
        arcs = fitted(rng, pairs, estimates, (1, 2))
        yield named(rng, "A generated tree", arcs, [count], estimates)


def traps(rng: random.Random, number: int) -> Iterator[Example]:
    """A dear direct edge beside a cheap detour; by turns, the heuristic hides the detour."""
    for turn in range(number):
        lead, detour, tail = rng.randint(0, 1), rng.randint(2, 3), turn % 4
        count = lead + detour + tail + 1
        costs = [rng.randint(2, 5) for _ in range(count - 1)]
        arcs: list[Arc] = [(state, state + 1, cost) for state, cost in enumerate(costs)]
        arcs.append((lead, lead + detour, sum(costs[lead : lead + detour]) + 1))
        estimates: list[float] = [sum(costs[state:]) for state in range(count)]
        if turn // 4 % 2 == 0:
            estimates[lead + detour :] = [0] * (tail + 1)
        if turn % 5 == 4:
            arcs = with_dearer_twins(arcs)
        title = "A direct edge beside a cheaper detour"
        yield named(rng, title, arcs, [count - 1], estimates, unit=rng.choice(UNITS))


def decoys(rng: random.Random, number: int) -> Iterator[Example]:
    """Beside the best path, cheap steps whose own estimates only just rule them out."""
    for _ in range(number):
        goal = rng.randint(2, 4)
        costs = [rng.randint(3, 6) for _ in range(goal)]
        arcs: list[Arc] = [(state, state + 1, cost) for state, cost in enumerate(costs)]
        estimates: list[float] = [sum(costs[state:]) for state in range(goal + 1)]
        for decoy, source in enumerate(rng.sample(range(goal), 2), goal + 1):
            arcs += [(source, decoy, 1), (decoy, goal, estimates[source])]
            estimates.append(estimates[source])
        title = "Cheap steps that the heuristic rules out"
        yield named(rng, title, arcs, [goal], estimates, unit=rng.choice(UNITS))


def dead_ends(rng: random.Random, number: int) -> Iterator[Example]:
    """One way to the goal, with dead ends before and after it in the order of successors."""
    for _ in range(number):
        goal = rng.randint(3, 5)
        pairs = [(state, state + 1) for state in range(goal)]
        pairs += [(rng.randrange(2), end) for end in (goal + 1, goal + 2)]
        blind: list[float] = [0] * (goal + 3)
        yield named(rng, "A path among dead ends", fitted(rng, pairs, blind, (1, 2)), [goal], blind)


def with_dearer_twins(arcs: list[Arc]) -> list[Arc]:
    return [*arcs, *((source, target, cost + 3) for source, target, cost in arcs)]


def ties(rng: random.Random, number: int) -> Iterator[Example]:
    """Several routes that are alike in everything but their names, which `<` cannot compare."""
    arcs: list[Arc] = [arc for middle in range(1, 5) for arc in ((0, middle, 1), (middle, 5, 1))]
    for _ in range(number):
        yield named(rng, "Routes that tie", arcs, [5], [2, 1, 1, 1, 1, 0], odd=True)


def ladder(rng: random.Random, solvable: bool) -> Example:
    """Few states and very many paths: for a search that must not repeat its work."""
    rungs = 14
    sides = [(3 * rung, 3 * rung + side) for rung in range(rungs) for side in (1, 2)]
    arcs: list[Arc] = [arc for a, b in sides for arc in ((a, b, 1), (b, a + 3, 1))]
    goal = 3 * rungs + (0 if solvable else 1)
    title = f"A chain of {rungs} diamonds, with {2**rungs:,} paths through it"
    return named(rng, title, arcs, [goal], [1] * goal + [0])


def corridor(rng: random.Random, length: int) -> Example:
    arcs: list[Arc] = [(state, state + 1, 1) for state in range(length)]
    estimates: list[float] = [length - state for state in range(length + 1)]
    return named(rng, f"A corridor of {length} steps", arcs, [length], estimates)


def mazes(rng: random.Random, number: int) -> Iterator[Example]:
    for turn in range(number):
        rows, columns = rng.randint(4, 6), rng.randint(5, 7)
        marks = rng.choices(".#38", weights=(12, 4, 2, 2), k=rows * columns)
        ends = "SGG" if turn % 3 == 2 else "SG"
        for square, mark in zip(rng.sample(range(len(marks)), len(ends)), ends, strict=True):
            marks[square] = mark
        lines = ["".join(marks[row * columns : (row + 1) * columns]) for row in range(rows)]
        yield maze("A generated maze", "/".join(lines))


def board(rng: random.Random) -> Board:
    return tuple(rng.sample(GOAL, len(GOAL)))


def puzzle(rng: random.Random, moves: int) -> Example:
    return Example("An 8-puzzle", EightPuzzle.scrambled(moves, rng, board(rng)), {})
