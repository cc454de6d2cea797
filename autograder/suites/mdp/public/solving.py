"""Tests of game_solving.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab.games import Pig, Piglet
from plylab.mdp import GraphGame, haggle

from .game_cases import GameBackup, GameValues, Reachable
from .graphs import contested_graphs, ladder, random_graphs, random_strategy, slow_game
from .improvement import StrategyWay


def backups_of(rng: Random, game: GraphGame, unit: float = 1) -> Iterable[Case]:
    """A case for each state. Other terminal states hold their utilities, as they soon would."""
    for asked in game.graph:
        values = {
            state: game.utility(state)
            if game.is_terminal(state) and state != asked
            else unit * rng.randint(-9, 9)
            for state in game.graph
        }
        if not game.is_terminal(asked) or rng.random() < 0.3:
            yield GameBackup(game, asked, values)


def against_holding(game: Pig, enough: int) -> Case:
    return GameValues(game, strategy=game.hold_at(enough), written=f"game.hold_at({enough})")


def from_holding(game: Pig, enough: int) -> Case:
    return StrategyWay(game, game.hold_at(enough), f"game.hold_at({enough})")


@test("reachable", "Haggle, Piglet, Pig and small games")
def reachable(rng: Random) -> Iterable[Case]:
    yield from map(Reachable, (haggle(), Piglet(2), Pig(4)))
    yield from map(Reachable, random_graphs(rng, 16))


@test("game_backup", "Every kind of state")
def game_backups(rng: Random) -> Iterable[Case]:
    for game in (haggle(), *random_graphs(rng, 16)):
        yield from backups_of(rng, game)


@test("solve_game", "Haggle and small games")
def small_games(rng: Random) -> Iterable[Case]:
    yield GameValues(haggle())
    yield GameValues(slow_game(5, 0.02), 1e-4)
    yield GameValues(slow_game(-5, 0.25), 1e-7)
    yield from map(GameValues, random_graphs(rng, 12))


@test("solve_game", "Piglet to 2 and Pig to 10")
def pig(rng: Random) -> Iterable[Case]:
    yield from map(GameValues, (Piglet(2), Pig(10)))


@test("best_response", "Haggle, Piglet and small games")
def responses(rng: Random) -> Iterable[Case]:
    yield GameValues(haggle(), strategy={"max": "take"})
    yield GameValues(haggle(), strategy={"max": "toss"})
    yield GameValues(slow_game(5, 0.1), 1e-7, {"A": "b"})
    yield against_holding(Piglet(3), 1)
    for game in random_graphs(rng, 16):
        yield GameValues(game, strategy=random_strategy(rng, game))


@test("strategy_iteration", "Haggle, Piglet and small games")
def strategy_ways(rng: Random) -> Iterable[Case]:
    yield StrategyWay(haggle(), {"max": "take"})
    yield StrategyWay(haggle(), {"max": "toss"})
    yield from_holding(Piglet(3), 1)
    for game in contested_graphs(rng, 12):
        yield StrategyWay(game, random_strategy(rng, game))


@test("strategy_iteration", "Ways that take several rounds")
def long_ways(rng: Random) -> Iterable[Case]:
    for rungs in (2, 3, 4):
        yield StrategyWay(*ladder(rng, rungs))
