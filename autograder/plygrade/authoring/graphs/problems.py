"""Search problems: weighted graphs with a heuristic, and mazes.

The estimates are drawn first and the costs are fitted to them, so a heuristic is consistent without
any search. Lowering some estimates afterwards keeps it admissible.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from plygrade.authoring.graphs.graded import Estimates
from plygrade.authoring.graphs.showing import picture_of
from plygrade.authoring.input import Input
from plylab.problems import Graph, Maze

Arc = tuple[int, int, float]

# Some are false in an `if`, and most pairs cannot be compared with `<`.
ODD_STATES: list[Any] = [0, "", (), 7, -1, -2, 2.5, "far", "up", (1, 2), ("B",), (0, "x"), ((),)]
ODD_ACTIONS: list[Any] = [0, "", (), 1, "go", (2,), "cutoff", 3.5, "A", -1, ("on", 1), 8, "z"]
UNITS = (1, 1, 1, 0.25, 1 / 64, 10**9)  # sums of their multiples are exact in floats
_LETTERS = "ABCDEFHJKLMNPQRTUVWXYZ"


class Plan(NamedTuple):
    """A graph whose states are still numbers. 0 is the start, and each state has an estimate."""

    arcs: Sequence[Arc]
    goals: Sequence[int]
    estimates: Sequence[float]
    shuffled: bool = True  # whether the edges come in a random order

    def build(self, rng: Random, odd: bool = False, unit: float = 1) -> tuple[Graph, Estimates]:
        """Name the states and actions, with `odd` values if asked, and multiply by `unit`."""
        odd = odd and len(self.estimates) <= len(ODD_STATES)
        names = rng.sample(ODD_STATES, len(self.estimates)) if odd else self._letters()
        actions = [rng.sample(ODD_ACTIONS, len(ODD_ACTIONS)) if odd else [] for _ in names]
        seen: Counter[tuple[int, int]] = Counter()
        edges = []
        for a, b, cost in rng.sample(self.arcs, len(self.arcs)) if self.shuffled else self.arcs:
            usual = f"{names[a]}->{names[b]}" + "+" * seen[a, b]
            seen[a, b] += 1
            edges.append(
                (names[a], names[b], cost * unit, actions[a].pop() if actions[a] else usual)
            )
        graph = Graph(edges, names[0], [names[goal] for goal in self.goals])
        table = dict(zip(names, self.estimates, strict=True))
        return graph, Estimates({state: table[state] * unit for state in graph.states})

    def _letters(self) -> list[Any]:
        count = len(self.estimates)
        names = [
            "S",
            *(_LETTERS[n - 1] if count <= len(_LETTERS) else f"n{n}" for n in range(1, count)),
        ]
        if self.goals and self.goals[0] != 0:
            names[self.goals[0]] = "G"
        return names


def skeleton(rng: Random, count: int, extra: int) -> list[tuple[int, int]]:
    """Edges that reach every state, and `extra` more: cycles, loops, shortcuts and parallels."""
    pairs = [(rng.randrange(max(0, state - 2), state), state) for state in range(1, count)]
    for source in rng.choices(range(count), k=extra):
        pairs.append((source, min(count - 1, max(0, source + rng.randint(-3, 3)))))
    return pairs


def fitted(
    rng: Random, pairs: Iterable[tuple[int, int]], estimates: Sequence[float], slack: Sequence[int]
) -> list[Arc]:
    """Costs under which `estimates` are consistent: the least possible, plus one of `slack`."""
    return [(a, b, max(0, estimates[a] - estimates[b]) + rng.choice(slack)) for a, b in pairs]


def informed_problems(
    max_size: int = 9, consistent: bool = True, awkward: bool = False
) -> Input[tuple[Graph, Estimates]]:
    """Pairs of a `Graph` and an admissible heuristic. There may be two goals, or no way to one.

    Some `awkward` graphs have tiny or huge costs, or states and actions that are not strings.
    """
    if max_size < 4:
        raise ValueError(f"A search problem's max_size is at least 4 states, not {max_size}.")

    def draw(rng: Random, scale: float) -> tuple[Graph, Estimates]:
        count = rng.randint(4, min(max_size, 6 + round(scale * max_size)))
        pairs = skeleton(rng, count, rng.randint(count // 2, count + 1))
        goals = [count - 1, rng.randrange(count // 2, count - 1)][: rng.choice((1, 1, 1, 2))]
        if rng.random() < 0.15:
            pairs = [(source, target) for source, target in pairs if target not in goals]
        elif rng.random() < 0.06:
            goals.append(0)
        slope = rng.choice((0, 2, 3))
        estimates = [slope * (count - 1 - state) + rng.randint(0, 2) for state in range(count)]
        estimates = [0 if state in goals else h for state, h in enumerate(estimates)]
        arcs = fitted(rng, pairs, estimates, rng.choice([(0, 0, 1), (1,), (1, 2, 3, 7), (0, 1, 4)]))
        if not consistent and rng.random() < 0.5:
            estimates = [rng.choice((0, h)) for h in estimates]
        odd, unit = (rng.random() < 0.33, rng.choice(UNITS)) if awkward else (False, 1)
        return Plan(arcs, goals, estimates).build(rng, odd, unit)

    def small() -> Iterable[tuple[Graph, Estimates]]:
        yield Plan([], [0], [0]).build(Random(0))
        for arcs in [], [(0, 2, 1)], [(0, 1, 1), (1, 0, 1)], [(0, 2, 5), (0, 1, 1), (1, 2, 1)]:
            yield Plan(arcs, [2], [1, 1, 0]).build(Random(0))

    return Input(draw, small, lambda pair: picture_of(*pair))


def search_problems(max_size: int = 9, awkward: bool = False) -> Input[Graph]:
    """The graphs of `informed_problems`, without the heuristic."""
    pairs = informed_problems(max_size, awkward=awkward)
    return pairs.map(lambda pair: pair[0]).pictured(picture_of)


def mazes(max_size: int = 7) -> Input[Maze]:
    """Mazes with walls, mud and one or two goals. `max_size` limits the rows and the columns."""
    if max_size < 2:
        raise ValueError(f"A maze's max_size is at least 2 rows and columns, not {max_size}.")

    def draw(rng: Random, scale: float) -> Maze:
        least = max(2, round(scale * max_size * 0.6))
        rows, columns = sorted(rng.randint(least, min(max_size, 2 * least)) for _ in range(2))
        marks = rng.choices(".#38", weights=(12, 4, 2, 2), k=rows * columns)
        ends = rng.choice(("SG", "SG", "SGG"))
        for square, mark in zip(rng.sample(range(len(marks)), len(ends)), ends, strict=True):
            marks[square] = mark
        return Maze("/".join("".join(marks[r * columns : (r + 1) * columns]) for r in range(rows)))

    return Input(draw, lambda: map(Maze, ("SG", "S#/#G", "S9/.G", "S./9G")), picture_of)
