"""Random trees of every shape that a game may have."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, pairwise, product
from random import Random
from typing import Any

from plygrade.authoring.data import integers
from plygrade.authoring.game_trees.editing import Moves, changed, nodes_of
from plygrade.authoring.input import Input
from plygrade.model.cases import Explanation
from plylab import CHANCE, MAX, MIN
from plylab.trees import Node

Odds = Callable[[Random, int], tuple[float, ...]]  # given the number of children
Labels = Callable[[Random, int, int], Moves]  # given that number, and the level

MOST_DRAWN = 25  # nodes

# These are falsy, have no order, look like a pair, or are alike once hashed or printed.
_ODD_ACTIONS = (0, "", (), "pass", -1, -2, 0.5, (1, 0.5), ("a",), "0", 7)
_ODD_STATES: tuple[Hashable, ...] = (0, "", -1, -2, 1, "1", 2.5, "s", frozenset(), 2, "2", "t")


def uneven(rng: Random, width: int) -> tuple[float, ...]:
    """Tenths, twentieths, sevenths and the like, none of them 0."""
    parts = rng.choice([each for each in (7, 10, 10, 12, 20, 20, 100 * width) if each > width])
    cuts = [0, *sorted(rng.sample(range(1, parts), width - 1)), parts]
    return tuple([(high - low) / parts for low, high in pairwise(cuts)])


def even(rng: Random, width: int) -> tuple[float, ...]:
    return (1 / width,) * width


def one_unlikely(rng: Random, width: int) -> tuple[float, ...]:
    """One outcome is very rare or impossible."""
    if width == 1:
        return (1.0,)
    rare = rng.choice((0.0, 0.0, 0.0, 1e-2, 1e-3, 1e-4, 1e-6))
    shares = [float(f"{p * (1 - rare):.15g}") for p in uneven(rng, width - 1)]
    shares.insert(rng.randrange(width), rare)
    return tuple(shares)


def letters(rng: Random, width: int, level: int) -> Moves:
    """Other letters at each level, so that a move from further down is no legal answer."""
    places = range(2 * level, 2 * level + width)
    return tuple([chr(ord("a") + place % 26) * (1 + place // 26) for place in places])


def shuffled_numbers(rng: Random, width: int, level: int) -> Moves:
    return tuple(rng.sample(range(width + 2), width))


def odd_labels(rng: Random, width: int, level: int) -> Moves:
    return tuple(rng.sample([*_ODD_ACTIONS, *range(10, width)], width))


ANY_ODDS = (uneven, uneven, one_unlikely, one_unlikely, even)
ANY_LABELS = (letters, odd_labels, shuffled_numbers)


def relabelled(tree: Node, labels: Labels, rng: Random, level: int = 0) -> Node:
    children = tuple(relabelled(child, labels, rng, level + 1) for child in tree.children)
    return tree._replace(actions=labels(rng, len(children), level), children=children)


@dataclass(frozen=True)
class GameTrees(Input[Node]):
    """Each tree takes one item of `numbers`, one of `odds` and one of `labels`."""

    movers: Sequence[int] = (MAX, MIN)  # repeat one to make it more likely
    payoffs: int = 0  # if not 0, a utility is a tuple of this length
    heights: tuple[int, int] = (0, 4)
    widths: Sequence[int] = (1, 2, 2, 2, 3, 3)
    in_turn: float = 0.3  # the share of trees in which turns alternate
    early_end: float = 0.25  # the probability that play ends above the last level
    numbers: Sequence[Input[Any]] = (integers(-9, 9),)
    odds: Sequence[Odds] = (uneven,)
    labels: Sequence[Labels] = (letters,)
    estimates: bool = False  # on every node, even where they must not be used
    shared: bool = False  # states have names, and some can be reached in several ways

    def but(self, **changes: Any) -> GameTrees:
        return replace(self, **changes)

    def draw(self, rng: Random, scale: float) -> Node:
        low, high = self.heights
        turns = rng.sample(self.movers, len(self.movers)) if rng.random() < self.in_turn else ()
        return self._tree(rng, min(high, low + int(scale * (high - low + 1))), turns)

    def small(self) -> Iterator[Node]:
        """Every order of turns, up to two levels."""
        rng, narrow = Random(0), self.but(widths=(min(2, max(self.widths)),), early_end=0)
        for height in range(self.heights[0], min(2, self.heights[1]) + 1):
            for turns in product(dict.fromkeys(self.movers), repeat=height):
                yield from (narrow._tree(rng, height, turns) for _ in range(1 + height % 2))

    def size(self, value: Node) -> int:
        return len(nodes_of(value))

    def key(self, value: Node) -> Hashable:
        return value

    def picture(self, value: Node) -> Explanation:
        return drawn(value)

    def _tree(self, rng: Random, height: int, turns: Sequence[int]) -> Node:
        numbers, odds = rng.choice(self.numbers), rng.choice(self.odds)
        labels, narrowest = rng.choice(self.labels), min(2, max(self.widths))

        def grow(level: int) -> Node:
            estimate = numbers.draw(rng, 1) if self.estimates else None
            if level == height or (level and rng.random() < self.early_end):
                payoffs = tuple([numbers.draw(rng, 1) for _ in range(self.payoffs)])
                return Node(None, (), (), (), payoffs or numbers.draw(rng, 1), estimate)
            player = turns[level % len(turns)] if turns else rng.choice(self.movers)
            width = max(rng.choice(self.widths), 1 if level else narrowest)
            children = tuple([grow(level + 1) for _ in range(width)])
            shares = odds(rng, width) if player == CHANCE else ()
            return Node(player, labels(rng, width, level), children, shares, None, estimate)

        return _with_shared_states(grow(0), rng) if self.shared else grow(0)


def _with_shared_states(tree: Node, rng: Random) -> Node:
    names = chain(rng.sample(_ODD_STATES, len(_ODD_STATES)), count(10))
    made: list[Node] = []

    def share(node: Node) -> Node:
        if made and not node.children and rng.random() < 0.5:
            return rng.choice([each for each in made if len(nodes_of(each)) < 9][-4:])
        made.append(node._replace(name=next(names)))
        return made[-1]

    return changed(tree, share)


def game_trees(chance: bool = False, players: int = 2, **options: Any) -> GameTrees:
    """Trees in which any kind of node may follow any other. `options` are `GameTrees`' fields."""
    if players < 1:
        raise ValueError(f"A game needs at least one player, not {players}.")
    movers = (*range(players), *[CHANCE] * chance)
    return GameTrees(movers, players if players > 2 else 0).but(**options)


def drawn(tree: Node, notes: Any = None, marked: Any = (), title: str = "") -> Explanation:
    """The tree as text and as a picture, unless it is too large to be of help."""
    from plylab.drawing import draw_svg, draw_text

    if len(nodes_of(tree)) > MOST_DRAWN:
        return Explanation()
    svg = draw_svg(tree, notes, marked, label=title or "A game tree")
    return Explanation(draw_text(tree, notes), svg=svg)
