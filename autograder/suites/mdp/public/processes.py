"""Decision processes to test on."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

from plygrade.suite import Input, inputs
from plylab.mdp import Tables, examples, four_by_three

LAKE = Tables(examples.LAKE_TRANSITIONS, examples.LAKE_REWARDS, examples.LAKE_DISCOUNT)
GRID = Tables.of(four_by_three())


def every_shape(max_states: int, places: int = 1) -> Input[Tables]:
    """In a quarter of them, every reward is negative."""
    mixed = inputs.mdps(max_states, places=places)
    return inputs.each_of(
        mixed, mixed, mixed, inputs.mdps(max_states, rewards=(-9, -1), places=places)
    )


def paired(kind: Input[Any], second: Callable[[Random, Any], Any]) -> Input[tuple[Any, Any]]:
    return kind.then(lambda first: Input(lambda rng, scale: second(rng, first)))


def random_values(rng: Random, mdp: Tables, low: int = -9, high: int = 9) -> list[float]:
    return [float(rng.randint(low, high)) for _ in range(mdp.n_states)]


def certainly(target: int, states: int) -> list[float]:
    return [float(state == target) for state in range(states)]


def corridor(rng: Random, length: int, discount: float) -> tuple[Tables, list[int]]:
    """One action gives up and the other walks on, at a cost, to a prize at the far end.

    It comes with the policy of giving up, from which each improvement changes one more state.
    """
    order = rng.sample(range(length), length)
    gives_up = [rng.randrange(2) for _ in order]
    transitions = [[[0.0] * length] * 2 for _ in order]
    rewards = [[0.0, 0.0] for _ in order]
    for state, onward in pairwise(order):
        transitions[state][1 - gives_up[state]] = certainly(onward, length)
        rewards[state][1 - gives_up[state]] = -rng.randint(1, 9) / 10
    rewards[order[-1]][1 - gives_up[order[-1]]] = float(rng.randint(40, 60))
    return Tables(transitions, rewards, discount), gives_up


def slow_leak(pays: float, leak: float, discount: float) -> Tables:
    """Values that converge slowly: state 1 pays again and again, until it leaks into state 0."""
    return Tables([[[0.0, 0.0]], [[leak, 1 - leak]]], [[0.0], [pays]], discount)
