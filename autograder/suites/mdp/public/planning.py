"""Tests of planning.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab.mdp import EAST, NORTH, four_by_three

from .improvement import PolicyWay
from .planning_cases import Backup, Greedy, OptimalValues, PolicyValues, QValues
from .processes import (
    LAKE,
    Process,
    corridor,
    from_grid,
    random_policy,
    random_processes,
    slow_leak,
)

GRID = from_grid(four_by_three())
GRID_GUESS = [0.5, 0.6, 0.8, 1.0, 0.4, 0.3, -1.0, 0.2, 0.1, 0.0, -0.3]


def random_values(rng: Random, process: Process, low: int = -9, high: int = 9) -> list[float]:
    return [float(rng.randint(low, high)) for _ in range(process.states)]


@test("bellman", "What each action is worth")
def action_values(rng: Random) -> Iterable[Case]:
    yield QValues(LAKE, [20.0, 10.0])
    yield QValues(GRID, GRID_GUESS)
    for process in random_processes(rng, 20, largest=5):
        yield QValues(process, random_values(rng, process))


@test("bellman", "One backup")
def backups(rng: Random) -> Iterable[Case]:
    yield Backup(LAKE, [20.0, 10.0])
    yield Backup(GRID, GRID_GUESS)
    for process in random_processes(rng, 20, largest=5):
        yield Backup(process, random_values(rng, process))


@test("greedy", "The lake, the 4x3 grid and small processes")
def greedy_choices(rng: Random) -> Iterable[Case]:
    yield Greedy(LAKE, [10.0, 20.0])
    yield Greedy(GRID, GRID_GUESS)
    for process in random_processes(rng, 40, largest=5):
        yield Greedy(process, random_values(rng, process, -20, 20))


@test("value_iteration", "The lake, the 4x3 grid and small processes", weight=2)
def optimal_values(rng: Random) -> Iterable[Case]:
    yield from map(OptimalValues, (LAKE, GRID))
    yield from map(OptimalValues, random_processes(rng, 10, largest=4))
    yield from map(OptimalValues, random_processes(rng, 5, largest=4, rewards=(-9, -1)))


@test("value_iteration", "Stopping late enough")
def creeping_values(rng: Random) -> Iterable[Case]:
    yield OptimalValues(LAKE, 1e-8)
    yield OptimalValues(slow_leak(1.0, 0.0, 0.99), 1e-3)
    yield OptimalValues(slow_leak(-1.0, 0.02, 1.0), 1e-4)


@test("policy_evaluation", "The lake, the 4x3 grid and small processes")
def policy_values(rng: Random) -> Iterable[Case]:
    for policy in ([0, 0], [0, 1], [1, 0], [1, 1]):
        yield PolicyValues(LAKE, policy)
    yield PolicyValues(GRID, [NORTH] * GRID.states)
    yield PolicyValues(slow_leak(1.0, 0.0, 0.99), [0, 0])
    for process in random_processes(rng, 20, largest=5):
        yield PolicyValues(process, random_policy(rng, process))


@test("policy_iteration", "The lake, the 4x3 grid and small processes")
def policy_ways(rng: Random) -> Iterable[Case]:
    yield PolicyWay(LAKE, [0, 1])
    yield PolicyWay(LAKE, [1, 0])
    yield PolicyWay(GRID, [NORTH] * GRID.states)
    yield PolicyWay(GRID, [EAST] * GRID.states)
    for process in random_processes(rng, 15, largest=5, digits=2):
        yield PolicyWay(process, random_policy(rng, process))


@test("policy_iteration", "Ways that take several rounds")
def long_ways(rng: Random) -> Iterable[Case]:
    for length in (2, 3, 4, 6):
        yield PolicyWay(*corridor(rng, length, rng.choice((0.9, 1.0))))
