"""Families of cases for the five exact searches. The hidden tests draw more from each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, product
from random import Random

from plylab import CHANCE, MAX, MIN
from plylab.games import ClosestNumber, CoinRace, Game2048, Halving, TicTacToe
from plylab.trees import Chance, Leaf, Max, Min, Node

from ..fixtures.extras import Carousel, seat_guess, squares_guess, tiles_guess
from ..fixtures.searching import Problem
from . import growing
from .growing import Recipe, backwards, mirrored, whole
from .long_game import LongGame
from .search import Search
from .tree_search import TreeSearch

Cases = Iterator[Search]
_LABELS = (growing.lettered, growing.odd, growing.shuffled, growing.lettered, growing.numbered)
_EXTREMES = (
    growing.scaled(1e299, 1, 9),
    growing.scaled(1e299, -9, -1),
    growing.scaled(1e-200),
    growing.near(1, 1e-7),
    growing.scaled(1e-13),
    growing.near(-5e6, 0.25),
    growing.any_size,
    growing.scaled(1e20),
    whole(0, 2),
)


def has_chance(function: str) -> bool:
    return function not in ("minimax", "alpha_beta")


def _players(function: str) -> tuple[int, ...]:
    return (MAX, MIN, CHANCE) if has_chance(function) else (MAX, MIN)


def _recipes(function: str, rng: Random, count: int) -> Iterator[Recipe]:
    """Every kind of turn order, label and size, with tidy trees in the minority."""
    players = _players(function)
    heights = (2, 3, 4, 3, 5, 4, 3) if function == "alpha_beta" else (2, 3, 2, 3, 4, 3, 2)
    for index, height, labels in zip(range(count), cycle(heights), cycle(_LABELS)):
        yield Recipe(
            players=tuple(rng.sample(players, len(players))),
            in_turn=index % 3 == 0,
            height=height,
            widths=(1, 2, 2, 2, 2, 3) if height > 3 else (1, 2, 2, 3, 3, 4),
            labels=labels,
            policy=function == "expectimax" and index % 2 == 1,
        )


def _and_mirrors(trees: list[Node]) -> list[Node]:
    return [form for tree in trees for form in (tree, mirrored(tree))]


def corners(function: str) -> Cases:
    """The smallest trees on which the usual slips show."""
    trees = [
        Leaf(3),
        Max(a=1, b=2),
        Max(a=2, b=1),
        Max(a=-2, b=-1),
        Max(a=Max(c=1, d=2)),
        Max(a=Min(c=1, d=4), b=Min(c=2, d=3)),
        Max(a=0, b=-1),
        Max({1: 1, 0: 2, 2: 1}),
        Max({"": 2, "b": 1}),
        Max({0: 5, "pass": 5}),
        Max(a=Max({"pass": 5, 0: 5, (): 1})),
        Max(a=2, b=Min(c=2, d=1)),
        Max(a=Min(c=1, d=2), b=2),
    ]
    if has_chance(function):
        trees += [
            Chance((0.9, 0), (0.1, 10)),
            Chance((0.25, 0), (0.75, 1)),
            Chance((0.25, 3), (0.25, 3), (0.5, 8)),
            Chance((0.0, 100), (1.0, 2)),
            Max(a=5, b=Chance((0.5, 0), (0.5, 12))),
            Chance((0.25, Max(a=1, b=3)), (0.75, Chance((0.2, 5), (0.8, Min(a=10, b=0))))),
        ]
    for tree in _and_mirrors(trees):
        yield TreeSearch(function, tree)
    yield TreeSearch(function, Max(a=1, b=Min(c=5, d=3)), inside=True)


def shapes(function: str, rng: Random, count: int) -> Cases:
    numbers = cycle((whole(-9, 9), whole(0, 3), growing.decimals, whole(-30, -1), whole(1, 99)))
    for index, recipe in enumerate(_recipes(function, rng, count)):
        tree = replace(recipe, numbers=next(numbers)).tree(rng)
        yield TreeSearch(function, tree, inside=index % 4 == 3, sparse=index % 4 == 1)
    for labels in _LABELS[1:3]:
        tied = Recipe(height=2, widths=(3,), numbers=whole(4, 4), labels=labels).tree(rng)
        yield TreeSearch(function, tied)
    widest = [rng.randint(0, 50) for _ in range(36)] + [60]  # the last one decides
    trees = _and_mirrors([Max(*widest), Min(Max(*widest), 70)])
    if has_chance(function):
        trees.append(Chance(*[(1 / len(widest), worth) for worth in widest]))
    for tree in trees:
        yield TreeSearch(function, tree)


def ladders(function: str) -> Cases:
    """Every node has an estimate, which is right to use only where the depth runs out."""
    step = Min(c=Max(e=Leaf(1, estimate=-9), estimate=3), estimate=2)
    fork = Max(a=step, b=Min(c=Max(e=Leaf(0, estimate=9), estimate=6), estimate=5), estimate=4)
    limited = [(fork, depth) for depth in (0, 1, 2, 3, 4, None)]
    limited += [(Leaf(1, estimate=-9), 0), (Max(a=Leaf(1, estimate=-9), estimate=4), 1)]
    limited += [(Max(a=Min(c=Leaf(1, estimate=7), estimate=0), estimate=4), 1), (step, 0)]
    if has_chance(function):
        gamble = Chance((0.25, step), (0.75, Leaf(8, estimate=0)), estimate=-4)
        limited += [(gamble, 0), (gamble, 1), (Max(a=gamble, estimate=7), 1)]
    for tree, depth in limited:
        yield TreeSearch(function, tree, depth=depth)
    yield TreeSearch(function, fork, depth=2, again=True)


def passages(function: str, rng: Random, length: int) -> Cases:
    """Every sequence of `length` kinds of node, as the best line of play to the depth limit.

    In a random tree, most nodes have no effect on the root's value. Here each of these has.
    """
    for players in product(_players(function), repeat=length):
        numbers = iter(rng.sample(range(-20, 21), 4 + length))
        tree = Leaf(next(numbers), estimate=next(numbers))
        for _ in range(2):
            tree = rng.choice((Max, Min))(z=tree, estimate=next(numbers))
        for player in reversed(players):
            aside = Leaf(-50 if player == MAX else 50, estimate=0)
            odds = (0.75, 0.25) if player == CHANCE else ()
            tree = Node(player, ("on", "off"), (tree, aside), odds, None, next(numbers))
        depth = sum(player != CHANCE for player in players)
        yield TreeSearch(function, growing.jumbled(tree, rng), depth=depth)


def depths(function: str, rng: Random, count: int) -> Cases:
    for index, recipe in enumerate(_recipes(function, rng, count)):
        height = min(recipe.height + 1, 4)
        tall = replace(recipe, height=height, widths=(1, 2, 2, 2, 3), numbers=whole(-20, 20))
        tree = replace(tall, estimates=True, early=0.15).tree(rng)
        yield TreeSearch(
            function,
            tree,
            depth=rng.choice((1, 2, 2, height - 1, height - 1, height, 0, None)),
            inside=index % 5 == 4,
            keywords=index % 3 == 1,
            again=index % 7 == 3,
        )


def extremes(function: str) -> Cases:
    """Huge and tiny values, ties and near ties, rare and impossible outcomes."""
    trees = [Max(a=-2e300, b=-1e300), Max(a=1e-200, b=3e-200), Max(a=1, b=1.00000002, c=1)]
    trees += [Min(a=Max(c=-3e300, d=-2e300)), Max(a=1e-200, b=Min(c=3e-200, d=2e-200))]
    if has_chance(function):
        trees += [
            Max(a=2, b=Chance((1e-12, 1e13), (1 - 1e-12, 0))),
            Max(a=Chance((1 / 3, 1e-200), (2 / 3, 4e-200)), b=2e-200),
            Max(a=Chance((0.1, 7e15), (0.2, 7e15), (0.7, -3e15)), b=-1e9),
        ]
    for tree in _and_mirrors(trees):
        yield TreeSearch(function, tree)


def magnitudes(function: str, rng: Random, count: int) -> Cases:
    """Random trees with the same extremes."""
    odds = cycle((growing.uneven, growing.one_rare, growing.one_impossible, growing.even))
    for recipe, numbers in zip(_recipes(function, rng, count), cycle(_EXTREMES)):
        recipe = replace(recipe, height=min(recipe.height, 3), numbers=numbers, odds=next(odds))
        if rng.random() < 0.25:
            yield TreeSearch(function, replace(recipe, estimates=True).tree(rng), depth=2)
        else:
            yield TreeSearch(function, recipe.tree(rng))


def shared_states(function: str, rng: Random, count: int) -> Cases:
    """States that several paths lead to, at several depths. All these games reuse their names."""
    shared = Min(e=3, f=1, name="s")
    revisit = Min(a=Max(c=5, d=shared), b=Max(c=shared, d=0))  # first cut short, then needed
    outdone = Min(a=Max(c=5, d=shared), b=shared)
    trees = [revisit, backwards(revisit), Max(a=shared, b=shared)]
    for tree in _and_mirrors([*trees, Max(go=outdone)] if function == "alpha_beta" else trees):
        yield TreeSearch(function, tree)
    same = Leaf(8, name="s")
    yield TreeSearch(function, Min(a=same, b=same, c=2))
    if has_chance(function):
        yield TreeSearch(function, Chance((0.25, same), (0.25, same), (0.5, 2)))
    for first, second in ((-1, -2), (1, "1")):  # alike once hashed, or once printed
        yield TreeSearch(function, Max(a=Min(c=1, name=first), b=Min(c=2, name=second)))
    for near, middle, far in ((2, 9, 1), (9, 2, 5)):
        late = Max(e=Max(f=Leaf(far, estimate=0), estimate=middle), estimate=near, name="s")
        detour = Max(a=late, b=Max(c=late, estimate=0), estimate=0)
        for tree, depth in product((detour, backwards(detour)), (2, 3)):
            yield TreeSearch(function, tree, depth=depth)
    for index, recipe in enumerate(_recipes(function, rng, count)):
        limited = index % 2 == 0
        tree = replace(recipe, height=2 + index % 2, in_turn=False, estimates=limited).graph(rng)
        yield TreeSearch(function, tree, depth=rng.randint(2, 4) if limited else None)


def opponents(rng: Random, count: int) -> Cases:
    """For expectimax: policies at every level, some of which omit moves or reorder them."""
    biased = Min(c=0, d=10, e=40)._replace(probabilities=(0.75, 0.25, 0.0))
    deep = Min(a=Max(b=Chance((1.0, biased))))._replace(probabilities=(1.0,))
    for tree in (biased, Max(a=biased, b=3), Chance((1.0, biased)), deep):
        for sparse in (False, True):
            yield TreeSearch("expectimax", tree, sparse=sparse, keywords=sparse)
    guessed = Min(c=Leaf(0, estimate=1), d=Leaf(10, estimate=2), estimate=3)
    again = Max(a=guessed._replace(probabilities=(0.75, 0.25)), estimate=4)
    yield TreeSearch("expectimax", again, depth=2, again=True)
    odds = cycle((growing.uneven, growing.one_impossible, growing.one_rare))
    for index, recipe in enumerate(_recipes("expectimax", rng, count)):
        limited = index % 4 == 0
        mostly_min = replace(recipe, players=(MIN, *recipe.players), height=3, policy=True)
        yield TreeSearch(
            "expectimax",
            replace(mostly_min, odds=next(odds), estimates=limited).tree(rng),
            depth=2 if limited else None,
            sparse=index % 2 == 1,
            keywords=index % 3 == 0,
            again=index % 8 == 0,
        )


def long_games(function: str, rng: Random) -> Cases:
    carousel = Problem(Carousel(), depth=rng.randint(3, 5), evaluate=seat_guess)
    yield Search(function, carousel, f"a game whose states recur, with depth={carousel.depth}")
    yield LongGame(function, Min(rng.randint(1, 9), 10))


def real_games(function: str, rng: Random) -> Cases:
    """plylab's games, often from the middle."""
    squares = tuple(rng.sample(range(9), 4))
    problems = {
        "tic-tac-toe, four moves in": Problem(TicTacToe(), squares),
        "tic-tac-toe to depth 2": Problem(TicTacToe(), squares[:3], 2, squares_guess),
        "halving, one move in": Problem(Halving(rng.randint(8, 14)), ("subtract",)),
    }
    if has_chance(function):
        low, high = sorted(rng.sample(range(1, 14), 2))
        cards = ClosestNumber(rng.sample(range(1, 14), 3), {low: 0.3, high: 0.7})
        problems["Closest Number with other cards"] = Problem(cards)
        problems["a coin race"] = Problem(CoinRace(rng.choice((0.2, 0.7, 0.9)), 0.4))
    if function == "expectimax":
        spawns = ((squares[0], 2), (squares[1], 4))
        problems["2048 to depth 1"] = Problem(Game2048(), spawns, 1, tiles_guess)
    for title, problem in problems.items():
        yield Search(function, problem, title)
