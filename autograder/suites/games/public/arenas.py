"""Families of cases for mcts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from plygrade.suite import Case
from plylab import CHANCE, MAX, MIN
from plylab.games import ClosestNumber, Halving, TicTacToe
from plylab.trees import Chance, Max, Min, Node

from . import growing
from .growing import Recipe, backwards, lettered, mirrored, relabelled, rescaled
from .mcts import TreeSampling
from .playouts import trial
from .sampled import Repeatable
from .spending import Bandit, FirstVisits, Gambles, InnerBandit


def bookkeeping(rng: Random, count: int) -> Iterator[Case]:
    sure = [
        Max(a=2, b=-3),
        Max(a=Min(c=2), b=Max(c=Min(d=-3))),
        Max(go=Min(c=Max(d=2))),
        Max({0: 5, "": 5, (): Chance((1.0, 5))}),
        Max(only=-4),
    ]
    for tree in sure:
        for form in (tree, mirrored(tree)):
            yield TreeSampling(trial(rng, form, repeats=12))
    yield TreeSampling(trial(rng, Max(a=-1, b=-2, c=-3, d=-4), repeats=2))
    yield TreeSampling(trial(rng, growing.nested(Min(a=2, b=5)), moves=("play",), repeats=12))
    yield TreeSampling(trial(rng, Halving(2), repeats=12), "halving from 2")
    for c in (None, 9):  # many short searches, so that some end with the best mean not most visited
        toss = Chance((0.5, 0), (0.5, 1))
        yield TreeSampling(trial(rng, Max(a=toss, b=toss, c=0.5), repeats=8, c=c, times=25))
    # No tie can arise in the tree, since uct_select has no `rng` and may break ties as it likes.
    far_fork = growing.chain(Min(1, 10, 100, 1000), 9)
    lottery = Max(go=Chance((0.25, 0), (0.25, 0.5), (0.5, far_fork)))
    yield Repeatable("mcts", trial(rng, lottery, repeats=8, times=20))
    labels = cycle((growing.odd, growing.shuffled, lettered))
    numbers = cycle((growing.whole(-1, 1), growing.decimals, growing.any_size, growing.whole(1, 9)))
    for index in range(count):
        recipe = Recipe((MAX, MIN, CHANCE), numbers=next(numbers), labels=next(labels))
        tree = recipe.graph(rng) if index % 5 == 4 else recipe.tree(rng)
        tree = tree._replace(player=rng.choice((MAX, MIN)), probabilities=())
        options = {"repeats": rng.choice((2, 3, 7, 25, 40)), "c": rng.choice((None, 0, 0.5, 20))}
        yield TreeSampling(trial(rng, tree, keywords=index % 2 == 0, **options), random=True)


def exploration(rng: Random, thorough: bool) -> Iterator[Case]:
    """c must have its effect at every level."""
    arms = Max(a=0, b=0.5)
    yield Bandit(trial(rng, arms, repeats=200))
    yield Bandit(trial(rng, mirrored(Max(a=1, b=0)), repeats=150, c=4))
    yield Bandit(trial(rng, Max(a=-3, b=-2.5), repeats=100, c=0.25, keywords=True))
    yield Bandit(trial(rng, Max(a=0.5, b=1, c=0.75), repeats=30, c=0))
    yield Bandit(trial(rng, Max(a=100, b=400, c=250), repeats=150, c=400))
    yield InnerBandit(trial(rng, Max(go=Min(a=1, b=0)), repeats=200, c=5))
    yield InnerBandit(trial(rng, Min(go=Max(a=Max(c=0, d=0.25))), repeats=200, c=0.2))
    yield InnerBandit(trial(rng, growing.chain(Min(a=1, b=0), 7), repeats=250, c=8))
    # Here N is about 70 at each MIN node, and ten times that at the root.
    many = Min(1, 1, 1, 0, 1, 1, 1, 1, 1)
    yield InnerBandit(trial(rng, Max(*[many] * 10), repeats=700, c=0.8))
    if thorough:
        for factor in (1e-12, 1e12):
            tree = relabelled(rescaled(arms, factor), growing.odd, rng)
            yield Bandit(trial(rng, tree, repeats=80, c=factor))
        yield Bandit(trial(rng, arms, repeats=1201, c=2.5))


def _traps() -> list[tuple[Node, int]]:
    """Trees whose first move is best, with enough iterations to find that out."""
    return [
        (Max(1, -1), 20),
        (Max(Min(0, 0), Min(1, 1, 1, -1)), 150),  # MIN does not cooperate
        (Max(Max(0, 1, 0), 0.4), 150),  # two turns in a row
        (Max(0, Min(1, Min(1, -1))), 200),
        (Max(Min(Max(0, 1), Max(1, 0)), 0.55), 400),
    ]


def best_moves(rng: Random, thorough: bool) -> Iterator[Case]:
    for index, (tree, iterations) in enumerate(_traps()):
        forms = [tree, backwards(mirrored(tree))]
        for form in forms if thorough or index < 3 else forms[:1]:
            labels = growing.odd if thorough else lettered
            renamed = relabelled(form, labels, rng)
            best = renamed.actions[form.actions.index(0)]
            yield TreeSampling(trial(rng, renamed, repeats=iterations), best=best)
    game = TicTacToe()
    yield TreeSampling(trial(rng, game, moves=(0, 3, 2, 4, 8), repeats=150), "tic-tac-toe", best=5)
    if thorough:
        yield TreeSampling(trial(rng, ClosestNumber(), repeats=40), "Closest Number", random=True)


def chance(rng: Random, thorough: bool) -> Iterator[Case]:
    likely, unlikely = Chance((0.1, 0), (0.9, 1)), Chance((0.1, 1), (0.9, 0))
    # Adding to every utility changes the answers, but none of UCT's choices.
    moved = partial(rescaled, factor=1, offset=rng.randint(2, 9) if thorough else 0)
    yield Gambles(trial(rng, moved(Max(go=Chance((0.5, 0), (0.5, 1)))), repeats=150))
    yield Gambles(trial(rng, moved(Max(sure=0.55, bet=likely)), repeats=250), best="bet")
    yield Gambles(trial(rng, moved(Min(go=Max(on=unlikely))), repeats=200))
    guess = Chance((0.5, Max(a=1, b=0)), (0.5, Max(a=0, b=1)))  # MAX sees the toss, then calls it
    yield InnerBandit(trial(rng, moved(Max(go=guess)), repeats=200, c=0.5))
    for luck in (Min(0, 1), Chance((0.95, 0), *[(0.01, 1)] * 5)):
        alike = Max(*[growing.chain(luck, 3)] * 40)
        yield FirstVisits(trial(rng, alike, repeats=40), "40 moves that are all alike")
    if thorough:
        yield Gambles(trial(rng, mirrored(Max(bet=unlikely, sure=0.45)), repeats=250), best="sure")
        twice = Chance({"x": (0.4, Chance((0.25, 6), (0.75, -2))), 0: (0.6, -2)})
        yield Gambles(trial(rng, Max(go=twice), repeats=200))
        yield Gambles(trial(rng, Max(go=Chance((0.25, 0), (0.75, 1))), repeats=800))
        yield InnerBandit(trial(rng, mirrored(Max(go=guess)), repeats=200, c=0.5))
