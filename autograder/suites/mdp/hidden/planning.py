"""Tests of planning.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab.mdp import EAST, NORTH, Grid, four_by_three

from ..fixtures import Tables
from ..public.improvement import PolicyWay
from ..public.planning import GRID, random_values
from ..public.planning_cases import Backup, Greedy, OptimalValues, PolicyValues, QValues
from ..public.processes import (
    LAYOUTS,
    Process,
    certainly,
    corridor,
    from_grid,
    random_grid,
    random_policy,
    random_processes,
    slow_leak,
)

LOSSES = (-9, -1)


def every_shape(rng: Random, count: int, largest: int, digits: int = 1) -> Iterable[Process]:
    yield from random_processes(rng, count, largest, digits=digits)
    yield from random_processes(rng, count // 3, largest, LOSSES, digits)


def grids(rng: Random) -> Iterable[Process]:
    return [random_grid(rng, layout) for layout in LAYOUTS]


def rescaled(rng: Random, count: int) -> Iterable[tuple[Process, list[float]]]:
    for unit, digits in ((1e-12, 14), (1e12, -10)):
        for process in random_processes(rng, count, 4, (-9 * unit, 9 * unit), digits):
            yield process, [unit * value for value in random_values(rng, process)]


def close_call(rng: Random, around: float) -> Process:
    """Two states whose actions all end the process, one of them paying a hair more."""
    rewards = [rng.sample([around, around, around + 1e-4], 3) for _ in range(2)]
    return Process(Tables([[[0.0, 0.0]] * 3] * 2, rewards, 0.9))


def tied_routes(rng: Random) -> Process:
    """Moves only lead onward, and all sums are exact, so ties are exact on every machine."""
    transitions = [
        [certainly(rng.randint(state + 1, 5), 5) for _ in range(2)] for state in range(5)
    ]
    rewards = [[float(rng.randint(0, 1)) for _ in range(2)] for _ in range(5)]
    return Process(Tables(transitions, rewards, rng.choice((0.5, 1.0))))


@test("bellman", "What each action is worth, in processes of every shape and scale")
def action_values(rng: Random) -> Iterable[Case]:
    for process in (*every_shape(rng, 30, 9), *grids(rng)):
        yield QValues(process, random_values(rng, process))
    for process, values in rescaled(rng, 5):
        yield QValues(process, values)


@test("bellman", "Backups in processes of every shape and scale")
def backups(rng: Random) -> Iterable[Case]:
    for process in (*every_shape(rng, 30, 9), *grids(rng)):
        yield Backup(process, random_values(rng, process))
    for process, values in rescaled(rng, 5):
        yield Backup(process, values)


@test("greedy", "Processes of every shape", weight=2)
def greedy_choices(rng: Random) -> Iterable[Case]:
    for process in (*every_shape(rng, 45, 9), *grids(rng)):
        yield Greedy(process, random_values(rng, process, -30, 30))


@test("greedy", "Losses, ties and close calls")
def greedy_edges(rng: Random) -> Iterable[Case]:
    for process in random_processes(rng, 10, 5, (-9e9, -1e9), -8):
        yield Greedy(process, [1e9 * value for value in random_values(rng, process, *LOSSES)])
    for around in (-100.0, -1.0, 0.0, 3.0, 100.0):
        yield Greedy(close_call(rng, around), [0.0, 0.0])
        yield Greedy(tied_routes(rng), [0.0] * 5)


@test("value_iteration", "Processes of every shape", weight=2)
def optimal_values(rng: Random) -> Iterable[Case]:
    yield from map(OptimalValues, every_shape(rng, 24, 6))


@test("value_iteration", "Grids and corridors")
def optimal_grids(rng: Random) -> Iterable[Case]:
    yield from map(OptimalValues, (GRID, *grids(rng)))
    yield OptimalValues(corridor(rng, 12, 1.0)[0])
    yield OptimalValues(corridor(rng, 12, 0.95)[0])


@test("value_iteration", "Values that creep, at several tolerances")
def creeping_values(rng: Random) -> Iterable[Case]:
    for sign in (1, -1):
        pays = sign * rng.randint(10, 20) / 10
        yield OptimalValues(slow_leak(pays, 0.0, 0.995), 1e-3)
        yield OptimalValues(slow_leak(pays, 0.005, 1.0), 1e-3)
        yield OptimalValues(slow_leak(pays, 0.0, 0.9), 1e-8)
        yield OptimalValues(slow_leak(pays, 0.0, 0.3), 1e-8)
        yield OptimalValues(slow_leak(pays * 1e5, 0.1, 0.9), 1e-3)
    yield OptimalValues(slow_leak(1e-4, 0.0, 0.9998), 0.1)


@test("policy_evaluation", "Processes of every shape", weight=2)
def policy_values(rng: Random) -> Iterable[Case]:
    for process in every_shape(rng, 36, 8):
        yield PolicyValues(process, random_policy(rng, process))


@test("policy_evaluation", "Grids, corridors and long runs")
def long_runs(rng: Random) -> Iterable[Case]:
    for layout in LAYOUTS:
        process = from_grid(Grid(layout, rng.choice((-0.5, 0.2)), rng.choice((0.7, 1)), 0.9))
        yield PolicyValues(process, random_policy(rng, process))
    yield PolicyValues(GRID, [EAST] * GRID.states)
    hall, gives_up = corridor(rng, 12, 1.0)
    yield PolicyValues(hall, [1 - action for action in gives_up])
    yield PolicyValues(slow_leak(rng.randint(1, 9) / 10, 0.005, 1.0), [0, 0])
    yield PolicyValues(slow_leak(-rng.randint(1, 9) / 10, 0.0, 0.995), [0, 0])


# Here rewards have decimals and grids are lopsided, so that different actions do not tie but for
# rounding. On such a tie a plain argmax may go round in circles on one machine and not on another.
@test("policy_iteration", "Processes of every shape", weight=2)
def policy_ways(rng: Random) -> Iterable[Case]:
    for process in every_shape(rng, 30, 6, digits=3):
        yield PolicyWay(process, random_policy(rng, process))


@test("policy_iteration", "Grids, ties and close calls")
def policy_edges(rng: Random) -> Iterable[Case]:
    for living_reward, discount in ((-0.04, 1.0), (-0.3, 1.0), (-0.07, 0.9)):
        process = from_grid(four_by_three(living_reward, rng.choice((0.7, 0.8)), discount))
        yield PolicyWay(process, [rng.choice((NORTH, EAST))] * process.states)
    for around in (-100.0, 1.0, 100.0):
        close, tied = close_call(rng, around), tied_routes(rng)
        yield PolicyWay(close, [row.index(around) for row in close.tables.rewards])
        yield PolicyWay(tied, random_policy(rng, tied))


@test("policy_iteration", "Ways that take many rounds", weight=2)
def long_ways(rng: Random) -> Iterable[Case]:
    for length in (3, 4, 5, 8, 12, 22):
        yield PolicyWay(*corridor(rng, length, rng.choice((0.95, 1.0))))
