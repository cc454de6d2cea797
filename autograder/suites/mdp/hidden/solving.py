"""Tests of game_solving.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab import CHANCE, MAX, MIN
from plylab.games import DiceRace, Halving, Pig, Piglet
from plylab.mdp import GraphGame

from ..public.game_cases import GameBackup, GameValues, Reachable
from ..public.graphs import (
    contested_graphs,
    ladder,
    random_graph,
    random_graphs,
    random_strategy,
    slow_game,
)
from ..public.improvement import StrategyWay
from ..public.solving import against_holding, backups_of, from_holding


def every_shape(rng: Random, count: int) -> Iterable[GraphGame]:
    yield from random_graphs(rng, count, digits=1)
    yield from random_graphs(rng, count // 3, (-90, -10))


@test("reachable", "Games of every shape", weight=2)
def reachable(rng: Random) -> Iterable[Case]:
    yield from map(Reachable, random_graphs(rng, 30))
    for _ in range(10):  # Starting late leaves states that cannot be reached.
        states = list(random_graph(rng, 6).graph.items())
        rng.shuffle(states)
        yield Reachable(GraphGame(dict(states)))
    yield Reachable(GraphGame({"over": 1}))
    yield Reachable(GraphGame({0: (MAX, {0: 0, 1: 1}), 1: (MIN, {0: 0, 1: 2}), 2: 5}))


@test("reachable", "Pig, Piglet, a race and a very long game")
def reachable_in_real_games(rng: Random) -> Iterable[Case]:
    yield from map(Reachable, (Pig(rng.randint(5, 7)), Piglet(rng.randint(3, 5)), DiceRace(2)))
    yield Reachable(Halving(rng.randint(2500, 2600)))


@test("game_backup", "Games of every shape", weight=2)
def game_backups(rng: Random) -> Iterable[Case]:
    for game in every_shape(rng, 24):
        yield from backups_of(rng, game)


@test("game_backup", "Huge and tiny values, rare and impossible outcomes")
def game_backup_edges(rng: Random) -> Iterable[Case]:
    for unit, digits in ((1e-12, 14), (1e12, -10)):
        for game in random_graphs(rng, 4, (-9 * unit, 9 * unit), digits):
            yield from backups_of(rng, game, unit)
    for rare in (0.0, 1e-7, 1e-3):
        prize = rng.randint(2, 9) * 1e6
        game = GraphGame({"A": (CHANCE, {0: (rare, "B"), 1: (1 - rare, "A")}), "B": prize})
        yield GameBackup(game, "A", {"A": 1.0, "B": prize})


@test("solve_game", "Games of every shape", weight=2)
def small_games(rng: Random) -> Iterable[Case]:
    yield from map(GameValues, every_shape(rng, 24))
    yield GameValues(GraphGame({"over": -3}))


@test("solve_game", "Pig, Piglet, and values that creep")
def slow_games(rng: Random) -> Iterable[Case]:
    yield from map(GameValues, (Piglet(2), Piglet(rng.randint(3, 4)), Pig(rng.randint(5, 6))))
    for sign in (1, -1):
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.005), 1e-3)
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.25), 1e-7)


@test("best_response", "Games of every shape", weight=2)
def responses(rng: Random) -> Iterable[Case]:
    for game in (*every_shape(rng, 15), *contested_graphs(rng, 15)):
        yield GameValues(game, strategy=random_strategy(rng, game))


@test("best_response", "Pig, Piglet, and values that creep")
def slow_responses(rng: Random) -> Iterable[Case]:
    yield against_holding(Pig(6), rng.randint(2, 4))
    yield against_holding(Piglet(4), rng.randint(1, 3))
    for sign in (1, -1):
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.005), 1e-3, {"A": "a"})
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.25), 1e-7, {"A": "b"})


@test("strategy_iteration", "Games of every shape", weight=2)
def strategy_ways(rng: Random) -> Iterable[Case]:
    for game in contested_graphs(rng, 30):
        yield StrategyWay(game, random_strategy(rng, game))


@test("strategy_iteration", "Pig, Piglet, ties and close calls")
def strategy_edges(rng: Random) -> Iterable[Case]:
    yield from_holding(Pig(5), 2)
    yield from_holding(Piglet(4), rng.choice((1, 2, 4)))
    tied = {"A": (MAX, {"a": "B", "b": "C", "c": "C", "d": "D"}), "B": -2, "C": -1, "D": -1}
    yield StrategyWay(GraphGame(tied), {"A": rng.choice("abcd")})
    for prize in (9.0001, 8.9999):  # Only accurate values tell this slow prize from a quick 9.
        yield StrategyWay(slow_game(prize, 0.02), {"A": "a" if prize > 9 else "b"})


@test("strategy_iteration", "Ways that take many rounds", weight=2)
def long_ways(rng: Random) -> Iterable[Case]:
    for rungs in (3, 4, 6, 12):
        yield StrategyWay(*ladder(rng, rungs))
