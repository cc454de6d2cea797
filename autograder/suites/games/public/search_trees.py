"""Tests of the five exact searches."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from plygrade.suite import Formula, family, inputs, trees
from plylab import CHANCE, MAX, MIN
from plylab.trees import Chance, Leaf, Max, Min, Node

from ..fixtures import Carousel, Corridor
from .common import EVERYDAY, EXTREME, MID_GAME, and_mirrors, nested, whole
from .search_case import BY_NAME, Search, SecondSearch
from .search_lecture import has_chance, lecture

_SHARED = Min(e=3, f=1, name="s")
_REVISIT = Min(a=Max(c=5, d=_SHARED), b=Max(c=_SHARED, d=0))  # first cut short, then needed
_SAME = Leaf(8, name="s")

# The smallest trees on which the usual mistakes show.
_CORNERS = [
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
    # Huge and tiny values, and near ties.
    Max(a=-2e300, b=-1e300),
    Min(a=Max(c=-3e300, d=-2e300)),
    Max(a=1e-200, b=3e-200),
    Max(a=1e-200, b=Min(c=3e-200, d=2e-200)),
    Max(a=1, b=1.00000002, c=1),
]
# States that several paths lead to. All these games use the same names for other states.
_SHARING = [
    _REVISIT,
    trees.backwards(_REVISIT),
    Max(a=_SHARED, b=_SHARED),
    Max(go=Min(a=Max(c=5, d=_SHARED), b=_SHARED)),
    Min(a=_SAME, b=_SAME, c=2),
    Max(a=Min(c=1, name=-1), b=Min(c=2, name=-2)),  # alike once hashed
    Max(a=Min(c=1, name=1), b=Min(c=2, name="1")),  # alike once printed
]
_CHANCE_CORNERS = [
    Chance((0.9, 0), (0.1, 10)),
    Chance((0.25, 0), (0.75, 1)),
    Chance((0.25, 3), (0.25, 3), (0.5, 8)),
    Chance((0.25, _SAME), (0.25, _SAME), (0.5, 2)),
    Chance((0.0, 100), (1.0, 2)),
    Max(a=5, b=Chance((0.5, 0), (0.5, 12))),
    Chance((0.25, Max(a=1, b=3)), (0.75, Chance((0.2, 5), (0.8, Min(a=10, b=0))))),
    Max(a=2, b=Chance((1e-12, 1e13), (1 - 1e-12, 0))),
    Max(a=Chance((1 / 3, 1e-200), (2 / 3, 4e-200)), b=2e-200),
    Max(a=Chance((0.1, 7e15), (0.2, 7e15), (0.7, -3e15)), b=-1e9),  # the terms cancel
]


def _random_trees(f: str) -> trees.GameTrees:
    heights = (2, 5) if f == "alpha_beta" else (2, 4)
    kind = inputs.game_trees(has_chance(f), heights=heights, widths=(1, 2, 2, 2, 3))
    return kind.but(numbers=EVERYDAY, odds=trees.ANY_ODDS, labels=trees.ANY_LABELS)


def _with_policies(tree: Node, rng: Random) -> Node:
    def add_policy(node: Node) -> Node:
        if node.player != MIN:
            return node
        return node._replace(probabilities=rng.choice(trees.ANY_ODDS[:-1])(rng, len(node.actions)))

    return trees.changed(tree, add_policy)


def shapes(f: str, rng: Random, hidden: bool) -> Iterator[Search]:
    kind = _random_trees(f)
    forms = [] if hidden else and_mirrors(_CORNERS + _CHANCE_CORNERS * has_chance(f))
    forms += [trees.scaled(tree, 1, rng.randint(1, 50) * hidden) for tree in and_mirrors(_SHARING)]
    widest = [rng.randint(0, 50) for _ in range(36)] + [60]  # the last one decides
    forms += and_mirrors([Max(*widest), Min(Max(*widest), 70)])
    forms += [Chance(*[(1 / 37, worth) for worth in widest])] * has_chance(f)
    tied = kind.but(heights=(2, 2), widths=(3,), numbers=[whole(4, 4)], labels=[trees.odd_labels])
    forms += tied.sample(rng, 3, small=0)
    forms += kind.sample(rng, (48 if f == "alpha_beta" else 24) if hidden else 5, small=0)
    for numbers in EXTREME if hidden else ():
        forms += kind.but(heights=(1, 3), numbers=[numbers]).sample(rng, 3, small=0)
    yield from (Search(f, tree) for tree in forms)
    for tree in [Max(a=1, b=Min(c=5, d=3)), *kind.sample(rng, 6 if hidden else 1, small=0)]:
        yield Search(f, nested(tree), MID_GAME)


def _ladders(f: str) -> Iterator[Search]:
    """Every node has an estimate, which is right to use only where the depth runs out."""
    step = Min(c=Max(e=Leaf(1, estimate=-9), estimate=3), estimate=2)
    fork = Max(a=step, b=Min(c=Max(e=Leaf(0, estimate=9), estimate=6), estimate=5), estimate=4)
    limited = [(fork, depth) for depth in (0, 1, 2, 3, 4, None)]
    limited += [(Leaf(1, estimate=-9), 0), (Max(a=Leaf(1, estimate=-9), estimate=4), 1)]
    limited += [(Max(a=Min(c=Leaf(1, estimate=7), estimate=0), estimate=4), 1), (step, 0)]
    if has_chance(f):
        gamble = Chance((0.25, step), (0.75, Leaf(8, estimate=0)), estimate=-4)
        limited += [(gamble, 0), (gamble, 1), (Max(a=gamble, estimate=7), 1)]
    yield from (Search(f, tree, depth=depth) for tree, depth in limited)
    yield SecondSearch(f, fork, depth=2)


def _passage(f: str, rng: Random, players: tuple[int, ...]) -> Search:
    """These kinds of node are the best line of play to the depth limit, so each has an effect."""
    numbers = iter(rng.sample(range(-20, 21), 4 + len(players)))
    tree = Leaf(next(numbers), estimate=next(numbers))
    for _ in range(2):
        tree = rng.choice((Max, Min))(z=tree, estimate=next(numbers))
    for player in reversed(players):
        aside = Leaf(-50 if player == MAX else 50, estimate=0)
        odds = (0.75, 0.25) if player == CHANCE else ()
        tree = Node(player, ("on", "off"), (tree, aside), odds, None, next(numbers))
    return Search(f, trees.shuffled(tree, rng), depth=len(players) - players.count(CHANCE))


def _detours(f: str, rng: Random) -> Iterator[Search]:
    """One state is met twice, with different depths left."""
    low, middle, high = sorted(rng.sample(range(1, 20), 3))
    for near, next_one, far in ((middle, high, low), (high, low, middle)):
        late = Max(e=Max(f=Leaf(far, estimate=0), estimate=next_one), estimate=near, name="s")
        detour = Max(a=late, b=Max(c=late, estimate=0), estimate=0)
        for tree, depth in product((detour, trees.backwards(detour)), (2, 3)):
            yield Search(f, tree, depth=depth)


def limits(f: str, rng: Random, hidden: bool) -> Iterator[Search]:
    kind = _random_trees(f).but(heights=(3, 4), early_end=0.15, estimates=True)
    yield from () if hidden else _ladders(f)
    yield from (_passage(f, rng, turns) for turns in product(kind.movers, repeat=2 + hidden))
    yield from _detours(f, rng)
    for index, tree in enumerate(kind.sample(rng, 18 if hidden else 4, small=0)):
        game, state = (nested(tree), MID_GAME) if index % 5 == 4 else (tree, None)
        case, depth = (
            SecondSearch if index % 7 == 3 else Search,
            (2, 1, 3, 2, 0, 4, None)[index % 7],
        )
        yield case(f, game, state, depth=depth, keywords=BY_NAME * (index % 3 == 1))
    for tree in kind.but(heights=(2, 3), shared=True).sample(rng, 8 * hidden, small=0):
        yield Search(f, tree, depth=rng.choice((2, 3, 4, None)))
    for tree in kind.but(heights=(3, 3), numbers=EXTREME).sample(rng, 4 * hidden, small=0):
        yield Search(f, tree, depth=2)
    guess = Formula("(7.5, 3.25, 5.75)[state[0]] - state[1]", "state")
    title = "a game whose states recur"
    yield Search(f, Carousel(), depth=rng.randint(3, 5), evaluate=guess, title=title)
    yield Search(f, Corridor(Min(rng.randint(1, 9), 10), 105), title="a game of 106 moves")


def opponents(rng: Random, hidden: bool) -> Iterator[Search]:
    """Policies at every level, some of which leave out moves."""
    search = partial(Search, "expectimax")
    biased = Min(c=0, d=10, e=40)._replace(probabilities=(0.75, 0.25, 0.0))
    deep = Min(a=Max(b=Chance((1.0, biased))))._replace(probabilities=(1.0,))
    for tree in () if hidden else (biased, Max(a=biased, b=3), Chance((1.0, biased)), deep):
        yield from (search(tree), search(trees.backwards(tree), keywords=BY_NAME))
    guessed = Min(c=Leaf(0, estimate=1), d=Leaf(10, estimate=2), estimate=3)
    guessed = guessed._replace(probabilities=(0.75, 0.25))
    yield SecondSearch("expectimax", Max(a=guessed, estimate=4), depth=2)
    kind = _random_trees("expectimax").but(movers=(MIN, MIN, MAX, CHANCE), heights=(3, 3))
    for index in range(30 if hidden else 6):
        tree = _with_policies(kind.but(estimates=index % 4 == 0).draw(rng, 1), rng)
        yield search(tree, depth=None if index % 4 else 2, keywords=BY_NAME * (index % 3 == 0))


for name in ("minimax", "alpha_beta", "expectimax", "value", "expectiminimax"):
    family(name, "The lecture's games", generate=partial(lecture, name))
    family(name, "Trees of every shape", generate=partial(shapes, name))
    family(name, "Depth limits", generate=partial(limits, name))
family("expectimax", "Known opponents", generate=opponents)
