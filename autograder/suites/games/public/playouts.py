"""Families of cases for rollout and monte_carlo_value."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import count as counting
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import Case
from plylab import CHANCE, MAX, MIN
from plylab.games import ClosestNumber, Halving, TicTacToe
from plylab.trees import Chance, Leaf, Max, Min, TreeGame

from ..fixtures.sampling import Trial
from . import growing
from .growing import Recipe
from .rollouts import Frequencies, LongMean
from .sampled import Repeatable

_PLAYERS = (MAX, MIN, CHANCE)


def trial(rng: Random, game: Any, **options: Any) -> Trial:
    return Trial(game, rng.randrange(10**6), **options)


def certain_results(rng: Random, count: int) -> Iterator[Case]:
    """However the dice fall, there is one right answer."""
    trees = [
        Leaf(3),
        Max(a=2.5),
        Min(a=2.5),
        Max(a=Min(b=-4)),
        Min({0: Max({"": 0})}),
        Min(a=Chance((1.0, 1e-200))),
        Chance((0.0, 100), (1.0, 7), (0.0, -100)),
    ]
    for tree in trees:
        yield Frequencies(trial(rng, tree, times=20))
    for tree, few in zip(trees, cycle((3, 1, 2))):
        yield Frequencies(trial(rng, tree, repeats=few, times=5))
    inside = growing.nested(Min(a=6))
    for n in (None, 2):
        yield Frequencies(trial(rng, inside, moves=("play",), repeats=n, times=20))
    long_game = TreeGame(growing.chain(Leaf(rng.randint(1, 9)), 205))
    yield Frequencies(trial(rng, long_game), "a game of 205 moves", {_end_of(long_game): 1.0})
    for _, n, labels in zip(range(count), cycle((None, 4)), cycle((growing.odd, growing.shuffled))):
        worth = growing.any_size(rng) if rng.random() < 0.3 else growing.decimals(rng)
        recipe = Recipe(_PLAYERS, numbers=lambda rng, worth=worth: worth, labels=labels)  # type: ignore[misc]
        yield Frequencies(trial(rng, recipe.tree(rng), repeats=n, times=6))


def _end_of(game: TreeGame) -> float:
    node = game.root
    while node.children:
        node = node.children[0]
    assert isinstance(node.utility, int)
    return node.utility


def frequencies(rng: Random, count: int, times: int, offset: int = 0) -> Iterator[Case]:
    """`offset` is added to the fixed trees' utilities, so that their answers are new."""
    moved = partial(growing.rescaled, factor=1, offset=offset)
    trees = [
        Max(a=1, b=2, c=3),
        Min({0: -1, "": 0, (1, 0.5): 1}),
        Chance((0.9, 0), (0.1, 1)),
        Chance({"x": (0.5, 1), 0: (0.4, 2), (): (0.1, 3)}),
        Max(a=5, b=Min(c=Chance((0.8, -1), (0.2, 2)), d=0)),
        Chance((0.5, Chance((0.5, 1), (0.5, 2))), (0.5, Max(a=3, b=4))),
        Max(a=Max(c=-1, d=-2), b=Min(c=3, d=4)),
        Max(a=Chance((0.15, -1), (0.85, -2)), b=-3),
    ]
    for tree in trees:
        yield Frequencies(trial(rng, moved(tree), times=times))
    dust = Chance((0.5, 0), *[(0.004, 1)] * 125)
    yield Frequencies(trial(rng, moved(dust), times=80), "a game with 125 rare outcomes")
    yield Frequencies(trial(rng, Max(*[0] * 20, *[1] * 20), times=80), "a game with 40 moves")
    same = Leaf(1, name="s")
    yield Frequencies(trial(rng, Min(*[same] * 9, 0), times=150), "moves that meet in one state")
    for _ in range(count):
        numbers = counting(1)
        recipe = Recipe(_PLAYERS, height=2, numbers=lambda rng, each=numbers: next(each))  # type: ignore[misc]
        yield Frequencies(trial(rng, recipe.tree(rng), times=times))
    yield Repeatable("rollout", trial(rng, trees[5], times=40))


def real_games(rng: Random) -> Iterator[Case]:
    results = {-1.0: 121 / 420, 0.0: 8 / 63, 1.0: 737 / 1260}
    yield Frequencies(trial(rng, TicTacToe(), times=300), "tic-tac-toe", results)
    yield Frequencies(trial(rng, ClosestNumber(), times=300), "Closest Number")
    yield Frequencies(trial(rng, Halving(6), moves=("subtract",), times=200), "halving")


def means(rng: Random, largest: int, offset: int = 0) -> Iterator[Case]:
    """`largest` is a prime, and `offset` is added to the utilities."""
    coin = Max(a=offset, b=offset + 6)
    bet = Min(a=Chance((0.9, offset - 3), (0.1, offset + 9)))
    for tree, n in ((coin, 1), (coin, 2), (coin, 3), (bet, 2)):
        yield Frequencies(trial(rng, tree, repeats=n, times=200))
    yield LongMean(trial(rng, bet, repeats=211))
    yield LongMean(trial(rng, Max(a=-2, b=5, c=5), repeats=largest))
    yield Repeatable("monte_carlo_value", trial(rng, coin, repeats=2, times=45))
