"""Tests of td_learning.py."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, test
from plylab import MAX, MIN
from plylab.games import DiceRace

from ..public.learning_cases import Learning, SelfPlay
from ..public.td import luckless_training, random_play, random_update


@test("td_update", "Short games")
def short_games(rng: Random) -> Iterable[Case]:
    for lam in (0, 0.3, 0.7, 1) * 6:
        yield random_update(rng, rng.randint(1, 3), rng.randint(1, 3), lam)


@test("td_update", "Long games with many features")
def long_games(rng: Random) -> Iterable[Case]:
    for lam in (0, 0.3, 0.7, 1) * 4:
        yield random_update(rng, rng.randint(4, 25), rng.randint(4, 10), lam)


@test("self_play", "Games of self-play, with fair and loaded dice")
def games_played(rng: Random) -> Iterable[Case]:
    for length in (1, 2, 3, 4, 5, 6):
        yield random_play(rng, DiceRace(length, first=rng.choice((MAX, MIN))), 10)
    yield random_play(rng, DiceRace(4, {2: 0.85, 1: 0.1, 5: 0.05}), 60)
    yield random_play(rng, DiceRace(2, {1: 0.1, 4: 0.9}), 100)
    yield SelfPlay(DiceRace(3), [0.0] * DiceRace(3).n_features, 100, rng.randrange(1000))


@test("self_play", "Training without luck")
def training(rng: Random) -> Iterable[Case]:
    for first in (MAX, MIN):
        for length, games in ((2, 0), (2, 2), (4, 1), (4, 5), (6, 20)):
            yield luckless_training(rng, length, first, games)


@test("self_play", "The learned evaluation")
def learning(rng: Random) -> Iterable[Case]:
    yield Learning(DiceRace(4, first=MIN), rng.randrange(1000))
