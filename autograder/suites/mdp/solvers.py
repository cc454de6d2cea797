"""Right answers that take more than one call of the reference. Students do not get this file."""

from __future__ import annotations

from collections import defaultdict
from itertools import product
from typing import Any

from plygrade.suite import Code
from plylab import CHANCE, MAX, Game, State

from .fixtures import Array
from .public.answers import best_of, brief, listed, term
from .public.improvement import Choices, Improvement
from .public.learning_cases import logistic

_MOST_POLICIES = 2000
_STEPS_FOLLOWED = 60
_RAREST_VISIT = 0.003


def every_policy_met(case: Improvement, reference: Code) -> dict[Choices, Any]:
    """Each policy that policy iteration can meet, however it breaks ties, with its Q-values."""
    known: dict[Choices, Any] = {}
    waiting = [case.without_twins(case.start)]
    while waiting:
        choices = waiting.pop()
        if choices in known:
            continue
        if len(known) == _MOST_POLICIES:
            raise ValueError(f"{case.title} has too many ties to follow every way through it")
        known[choices] = case.evaluate(reference, choices)
        greedy = [
            sorted({effects.index(effects[place]) for place in best_of(q_values)})
            for effects, q_values in zip(case.effects, known[choices]["q_values"], strict=True)
        ]
        waiting += product(*greedy)
    return known


def td_working(start: Array, positions: Array, outcome: int, alpha: float, lam: float) -> str:
    """The arithmetic of `td_update`, step by step."""
    weights, trace = start.data, [0.0] * len(start.data)
    lines = [f"The weights start as {listed(weights)}."]
    for t, features in enumerate(positions.data):
        guess, last = logistic(weights, features), t + 1 == len(positions.data)
        target = outcome if last else logistic(weights, positions.data[t + 1])
        slope = guess * (1 - guess)
        decayed = f"{lam:g} * {listed(trace)}"
        trace = [lam * e + slope * x for e, x in zip(trace, features, strict=True)]
        weights = [w + alpha * (target - guess) * e for w, e in zip(weights, trace, strict=True)]
        lines += [
            f"Position {t}: the guess is {brief(guess)} and the target is {brief(target)}, "
            f"{'the outcome' if last else 'the guess for the next position'}.",
            f"  trace = {decayed} + {brief(slope)} * {listed(features)} = {listed(trace)}",
            f"  weights += {alpha:g} * {term(target - guess)} * trace, giving {listed(weights)}",
        ]
    return "\n".join(lines)


def usual_positions(game: Game, values: dict[State, float]) -> list[tuple[State, float, float]]:
    """The chance states that best play often meets: each with its share and MAX's true chance."""
    visits: dict[State, float] = defaultdict(float)
    here = {game.initial_state(): 1.0}
    for _ in range(_STEPS_FOLLOWED):
        onward: dict[State, float] = defaultdict(float)
        for state, mass in here.items():
            if not game.is_terminal(state):
                visits[state] += mass * (game.player(state) == CHANCE)
                for successor, p in _best_play(game, state, values):
                    onward[successor] += mass * p
        here = onward
    usual = {state: count for state, count in visits.items() if count >= _RAREST_VISIT}
    total = sum(usual.values())
    return [(s, round(n / total, 6), round((1 + values[s]) / 2, 4)) for s, n in usual.items()]


def _best_play(game: Game, state: State, values: dict[State, float]) -> list[tuple[State, float]]:
    if game.player(state) == CHANCE:
        return [(game.result(state, outcome), p) for outcome, p in game.chance_outcomes(state)]
    sign = 1 if game.player(state) == MAX else -1
    options = [game.result(state, action) for action in game.actions(state)]
    best = best_of([sign * values[option] for option in options])
    return [(options[place], 1 / len(best)) for place in best]
