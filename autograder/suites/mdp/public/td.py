"""Tests of td_learning.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab import MAX, MIN
from plylab.games import DiceRace

from .learning_cases import Learning, SelfPlay, Training, Update, random_weights


def random_update(rng: Random, length: int, features: int, lam: float) -> Case:
    positions = [
        [rng.choice((0, 1, 1, 2, -1, 0.5)) for _ in range(features)] for _ in range(length)
    ]
    alpha = rng.choice((0.05, 0.3, 0.8))
    return Update(random_weights(rng, features), positions, rng.randint(0, 1), alpha, lam)


def random_play(rng: Random, game: DiceRace, games: int) -> Case:
    return SelfPlay(game, random_weights(rng, game.n_features), games, rng.randrange(1000))


def luckless_training(rng: Random, length: int, first: int, games: int) -> Case:
    """With only 2s on a track of even length, nobody is ever hit, so the game must end."""
    game = DiceRace(length, {2: 1}, first)
    weights = [round(rng.uniform(-0.1, 0.1), 6) for _ in range(game.n_features)]
    return Training(game, weights, games, rng.choice((0.1, 0.3)), rng.choice((0.5, 0.8)))


@test("td_update", "Short games")
def short_games(rng: Random) -> Iterable[Case]:
    yield Update([0, 0], [[1, 0], [0, 1]], 1, 0.8, 0.5)
    for length in (1, 2, 2, 3, 3):
        for lam in (0, 0.5, 1):
            yield random_update(rng, length, 2, lam)


@test("self_play", "Games of self-play")
def games_played(rng: Random) -> Iterable[Case]:
    for length in (2, 3, 4):
        yield random_play(rng, DiceRace(length), 10)
    yield random_play(rng, DiceRace(2, {1: 0.1, 2: 0.9}), 80)


@test("self_play", "Training, with and without luck")
def training(rng: Random) -> Iterable[Case]:
    yield luckless_training(rng, 2, MAX, 1)
    yield luckless_training(rng, 2, MIN, 1)
    yield luckless_training(rng, 4, MAX, 3)
    yield luckless_training(rng, 6, MIN, 30)
    yield Learning(DiceRace(4), rng.randrange(1000))
