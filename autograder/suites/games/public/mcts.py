"""Tests of mcts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from random import Random

from plygrade.suite import Case, family, inputs, trees
from plylab import MAX, MIN
from plylab.games import ClosestNumber, Halving, TicTacToe
from plylab.trees import Chance, Max, Min

from ..fixtures import chain
from .common import ANY_SIZE, DECIMALS, MID_GAME, and_mirrors, nested, whole
from .mcts_case import RandomTreeSearch, RepeatableSearch, TreeSearch
from .mcts_spending import Bandit, FirstVisits, Gambles, GrowsATree, InnerBandit

# Trees whose first move is best, with enough iterations to find that out.
_TRAPS = [
    (Max(1, -1), 20),
    (Max(Min(0, 0), Min(1, 1, 1, -1)), 150),  # MIN does not cooperate
    (Max(Max(0, 1, 0), 0.4), 150),  # two turns in a row
    (Max(0, Min(1, Min(1, -1))), 200),
    (Max(Min(Max(0, 1), Max(1, 0)), 0.55), 400),
]


def growth(rng: Random, hidden: bool) -> Iterator[Case]:
    for tree in (Max(go=Min(a=1, b=-1)), Max(go=Max(a=1, b=-1)), Min(go=Max(a=-1, b=1))):
        yield GrowsATree(rng, trees.relabelled(tree, trees.odd_labels, rng) if hidden else tree, 80)


def bookkeeping(rng: Random, hidden: bool) -> Iterator[Case]:
    sure = [Max(a=2, b=-3), Max(a=Min(c=2), b=Max(c=Min(d=-3))), Max(go=Min(c=Max(d=2)))]
    sure += [Max({0: 5, "": 5, (): Chance((1.0, 5))}), Max(only=-4)]
    yield from (TreeSearch(rng, tree, 12) for tree in and_mirrors(sure))
    yield TreeSearch(rng, Max(a=-1, b=-2, c=-3, d=-4), 2)
    yield TreeSearch(rng, nested(Min(a=2, b=5)), 12, state=MID_GAME)
    yield TreeSearch(rng, Halving(2), 12)
    toss = Chance((0.5, 0), (0.5, 1))
    # Many short searches, so that some end with the best mean not most visited.
    for c in (None, 9.0):
        yield TreeSearch(rng, Max(a=toss, b=toss, c=0.5), 8, c=c, times=25)
    # No tie can arise in the tree, since uct_select has no `rng` and may break ties as it likes.
    lottery = Max(go=Chance((0.25, 0), (0.25, 0.5), (0.5, chain(Min(1, 10, 100, 1000), 9))))
    yield RepeatableSearch(rng, lottery, 8, times=20)
    numbers = (whole(-1, 1), DECIMALS, ANY_SIZE, whole(1, 9))
    kind = inputs.game_trees(chance=True, numbers=numbers, labels=trees.ANY_LABELS, heights=(3, 3))
    for index in range(30 if hidden else 5):
        tree = kind.but(shared=index % 5 == 4).draw(rng, 1)
        tree = tree._replace(player=rng.choice((MAX, MIN)), probabilities=())
        iterations, c = rng.choice((2, 3, 7, 25, 40)), rng.choice((None, 0, 0.5, 20))
        yield RandomTreeSearch(rng, tree, iterations, c=c, keywords=("c",) * (index % 2))


def exploration(rng: Random, hidden: bool) -> Iterator[Case]:
    """c must have its effect at every level."""
    arms = Max(a=0, b=0.5)
    yield Bandit(rng, arms, 200)
    yield Bandit(rng, Min(a=-1, b=0), 150, c=4)
    yield Bandit(rng, Max(a=-3, b=-2.5), 100, c=0.25, keywords=("c",))
    yield Bandit(rng, Max(a=0.5, b=1, c=0.75), 30, c=0)
    yield Bandit(rng, Max(a=100, b=400, c=250), 150, c=400)
    yield InnerBandit(rng, Max(go=Min(a=1, b=0)), 200, c=5)
    yield InnerBandit(rng, Min(go=Max(a=Max(c=0, d=0.25))), 200, c=0.2)
    yield InnerBandit(rng, chain(Min(a=1, b=0), 7), 250, c=8)
    # Here N is about 70 at each MIN node, and ten times that at the root.
    yield InnerBandit(rng, Max(*[Min(1, 1, 1, 0, 1, 1, 1, 1, 1)] * 10), 700, c=0.8)
    if hidden:
        for factor in (1e-12, 1e12):
            tree = trees.relabelled(trees.scaled(arms, factor), trees.odd_labels, rng)
            yield Bandit(rng, tree, 80, c=factor)
        yield Bandit(rng, arms, 1201, c=2.5)
        yield RandomTreeSearch(rng, ClosestNumber(), 40)
    for index, (tree, iterations) in enumerate(_TRAPS):
        for form in [tree, trees.backwards(trees.mirrored(tree))][
            : 2 if hidden or index < 3 else 1
        ]:
            renamed = trees.relabelled(form, trees.odd_labels if hidden else trees.letters, rng)
            yield TreeSearch(rng, renamed, iterations, best=renamed.actions[form.actions.index(0)])
    yield TreeSearch(rng, TicTacToe(), 150, state="X.XOO...X", best=5)


def chance(rng: Random, hidden: bool) -> Iterator[Case]:
    likely, unlikely = Chance((0.1, 0), (0.9, 1)), Chance((0.1, 1), (0.9, 0))
    # Adding to every utility changes the answers, but none of UCT's choices.
    moved = partial(trees.scaled, factor=1, offset=rng.randint(2, 9) * hidden)
    yield Gambles(rng, moved(Max(go=Chance((0.5, 0), (0.5, 1)))), 150)
    yield Gambles(rng, moved(Max(sure=0.55, bet=likely)), 250, best="bet")
    yield Gambles(rng, moved(Min(go=Max(on=unlikely))), 200)
    guess = Chance((0.5, Max(a=1, b=0)), (0.5, Max(a=0, b=1)))  # MAX sees the toss, then calls it
    yield InnerBandit(rng, moved(Max(go=guess)), 200, c=0.5)
    for luck in (Min(0, 1), Chance((0.95, 0), *[(0.01, 1)] * 5)):
        yield FirstVisits(rng, Max(*[chain(luck, 3)] * 40), 40, title="40 moves that are all alike")
    if hidden:
        yield Gambles(rng, trees.mirrored(Max(bet=unlikely, sure=0.45)), 250, best="sure")
        twice = Chance({"x": (0.4, Chance((0.25, 6), (0.75, -2))), 0: (0.6, -2)})
        yield Gambles(rng, Max(go=twice), 200)
        yield Gambles(rng, Max(go=Chance((0.25, 0), (0.75, 1))), 800)
        yield InnerBandit(rng, trees.mirrored(Max(go=guess)), 200, c=0.5)


family("mcts", "The tree grows below the root", generate=growth, weight=0.25, essential=True)
family("mcts", "Visits and rewards add up", generate=bookkeeping)
family("mcts", "Exploration and best moves", generate=exploration)
family("mcts", "Chance in the tree", generate=chance)
