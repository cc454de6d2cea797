"""Decision processes to test on, and how they are shown."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from plylab.mdp import Grid, draw_grid_text, examples

from ..fixtures import Tables
from .answers import brief, counted, term

DISCOUNTS = (0.1, 0.5, 0.75, 0.9, 1.0)
LAYOUTS = (
    ". . . +1 / . # . -1 / . . . .",
    "+2 . . . -3",
    ". +1 / . . / -2 . / . .",
    ". . +5 . / . # # -4 / +1 . . .",
)


@dataclass(frozen=True)
class Process:
    tables: Tables
    name: str = ""  # of the function in plylab.mdp that makes it
    grid: Grid | None = None

    @property
    def states(self) -> int:
        return len(self.tables.rewards)

    @property
    def actions(self) -> int:
        return len(self.tables.rewards[0])

    @property
    def title(self) -> str:
        if self.name:
            return f"The {self.name}, with discount {self.tables.discount:g}"
        kind = "A grid" if self.grid else "A process"
        return f"{kind} with {counted(self.states, 'state')} and discount {self.tables.discount:g}"

    def source(self) -> str:
        """Lines that bind it to `mdp`."""
        if self.grid:
            name, call = "Grid", f"{self.grid!r}.mdp()"
        elif self.name:
            name, call = self.name, f"{self.name}()"
        else:
            name, call = "MDP", f"MDP{tuple(self.tables)}"
        return f"import numpy as np\nfrom plylab.mdp import {name}\nmdp = {call}"

    def draw(
        self, values: Sequence[float] | None = None, policy: Sequence[int] | None = None
    ) -> str:
        if self.grid:
            key = "Actions: 0 north ^, 1 east >, 2 south v, 3 west <"
            return f"{draw_grid_text(self.grid, values, policy)}\n{key}"
        lines = []
        for state in range(self.states):
            worth = "" if values is None else f"  (value {brief(values[state])})"
            lines.append(f"s{state}{worth}")
            for action, row in enumerate(self.tables.transitions[state]):
                onward = ", ".join(f"s{t} ({p:g})" for t, p in enumerate(row) if p)
                pays = brief(self.tables.rewards[state][action])
                taken = "  <- the policy's" if policy and policy[state] == action else ""
                lines.append(f"  action {action} pays {pays} -> {onward or 'the end'}{taken}")
        return "\n".join(lines)

    def arithmetic(self, state: int, action: int, values: Sequence[float], total: float) -> str:
        """One action's worth, written out."""
        row = self.tables.transitions[state][action]
        terms = " + ".join(f"{p:g} * {term(v)}" for p, v in zip(row, values, strict=True) if p)
        pays = brief(self.tables.rewards[state][action])
        if not terms:
            return f"  action {action}: {pays}, and nothing follows"
        return f"  action {action}: {pays} + {self.tables.discount:g} * ({terms}) = {brief(total)}"

    def options(self, state: int, values: Sequence[float], totals: Iterable[float]) -> str:
        return "\n".join(self.arithmetic(state, a, values, q) for a, q in enumerate(totals))


LAKE = Process(
    Tables(examples.LAKE_TRANSITIONS, examples.LAKE_REWARDS, examples.LAKE_DISCOUNT), "lake"
)


def from_grid(grid: Grid) -> Process:
    return Process(Tables(grid.transitions(), grid.rewards(), grid.discount), grid=grid)


def random_grid(rng: random.Random, layout: str) -> Process:
    """With no discount only if living costs something and the robot slips, so good play ends."""
    discount = rng.choice((0.6, 0.9, 1.0))
    if discount == 1:
        return from_grid(Grid(layout, rng.choice((-0.1, -0.5, -2)), rng.choice((0.6, 0.8))))
    return from_grid(Grid(layout, rng.choice((-1, 0, 0.3)), rng.choice((0.4, 0.8, 1)), discount))


def random_process(
    rng: random.Random,
    states: int,
    actions: int,
    discount: float,
    rewards: tuple[float, float] = (-9, 9),
    digits: int = 0,
) -> Process:
    """Any action may end the process, and any may be the twin of another.

    With no discount, every action but a trap risks the last state, which always ends it. A trap
    stays where it is, at a cost, so a policy that takes one is worth minus infinity.
    """
    transitions, payments = [], []
    for state in range(states):
        ends = (discount == 1 and state == states - 1) or rng.random() < 0.1
        choices: list[tuple[list[float], float]] = []
        for action in range(actions):
            pays = round(rng.uniform(*rewards), digits) + 0.0
            if action and rng.random() < 0.1:
                choices.append(rng.choice(choices))
            elif ends or rng.random() < 0.1:
                choices.append(([0.0] * states, pays))
            elif action and discount == 1 and rng.random() < 0.2:
                choices.append((certainly(state, states), -float(max(map(abs, rewards)))))
            else:
                choices.append((_random_row(rng, states, risky=discount == 1), pays))
        rng.shuffle(choices)
        transitions.append([row for row, _ in choices])
        payments.append([pays for _, pays in choices])
    return Process(Tables(transitions, payments, discount))


def _random_row(rng: random.Random, states: int, risky: bool) -> list[float]:
    targets = rng.sample(range(states), min(states, rng.choice((1, 2, 2, 3, 5))))
    tenths = rng.choices(targets, k=10)
    if risky:
        tenths[0] = tenths[1] = states - 1
    return [tenths.count(state) / 10 for state in range(states)]


def certainly(target: int, states: int) -> list[float]:
    return [float(state == target) for state in range(states)]


def random_processes(
    rng: random.Random,
    count: int,
    largest: int,
    rewards: tuple[float, float] = (-9, 9),
    digits: int = 0,
) -> Iterable[Process]:
    """Every discount in turn, with more states than actions, fewer, and as many."""
    for index in range(count):
        states = rng.randint(2, 3) if index < count / 2 else rng.randint(1, largest)
        actions = rng.randint(2, 3) if index < count / 2 else rng.randint(1, 4)
        discount = DISCOUNTS[index % len(DISCOUNTS)]
        yield random_process(rng, states, actions, discount, rewards, digits)


def random_policy(rng: random.Random, process: Process) -> list[int]:
    """One that avoids the traps of `random_process`, so that its values are finite."""
    transitions, _, discount = process.tables
    return [
        rng.choice([a for a, row in enumerate(rows) if discount < 1 or row[state] < 1])
        for state, rows in enumerate(transitions)
    ]


def corridor(rng: random.Random, length: int, discount: float) -> tuple[Process, list[int]]:
    """One action gives up and the other walks on, at a cost, to a prize at the far end.

    It comes with the policy of giving up, from which each improvement wins over one more state.
    """
    order = rng.sample(range(length), length)
    gives_up = [rng.randrange(2) for _ in order]
    transitions = [[[0.0] * length] * 2 for _ in order]
    rewards = [[0.0, 0.0] for _ in order]
    for state, onward in pairwise(order):
        transitions[state][1 - gives_up[state]] = certainly(onward, length)
        rewards[state][1 - gives_up[state]] = -rng.randint(1, 9) / 10
    rewards[order[-1]][1 - gives_up[order[-1]]] = float(rng.randint(40, 60))
    return Process(Tables(transitions, rewards, discount)), gives_up


def slow_leak(pays: float, leak: float, discount: float) -> Process:
    """Values that creep: state 1 pays again and again, until it leaks into state 0."""
    return Process(Tables([[[0.0, 0.0]], [[leak, 1 - leak]]], [[0.0], [pays]], discount))
