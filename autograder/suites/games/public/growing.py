"""Random trees of every shape that a game may have."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

from plylab import CHANCE, MAX, MIN, Action
from plylab.trees import Node

Numbers = Callable[[Random], float]
Odds = Callable[[Random, int], tuple[float, ...]]
Labels = Callable[[Random, int, int], tuple[Action, ...]]  # given the width and the level

# Falsy, unorderable, shaped like a pair, or alike once hashed or printed.
ODD_ACTIONS: tuple[Action, ...] = (0, "", (), "pass", -1, -2, 0.5, (1, 0.5), ("a",), "0", 7)
ODD_STATES: tuple[Hashable, ...] = (0, "", -1, -2, 1, "1", 2.5, "s", frozenset(), 2, "2", "t")


def whole(low: int, high: int) -> Numbers:
    return lambda rng: low + int(rng.random() * (high - low + 1))


def decimals(rng: Random) -> float:
    return round(rng.uniform(-10, 10), 2)


def scaled(factor: float, low: int = -9, high: int = 9) -> Numbers:
    return lambda rng: float(f"{rng.randint(low, high) * factor:.3g}")


def near(middle: float, gap: float) -> Numbers:
    return lambda rng: float(f"{middle + rng.randint(-4, 4) * gap:.12g}")


def any_size(rng: Random) -> float:
    return float(f"{rng.choice((-1, 1)) * rng.randint(1, 9)}e{rng.randint(-30, 30)}")


def uneven(rng: Random, width: int) -> tuple[float, ...]:
    """Tenths, twentieths, sevenths and the like, none of them 0."""
    parts = rng.choice([each for each in (7, 10, 10, 12, 20, 100) if each > width])
    cuts = [0, *sorted(rng.sample(range(1, parts), width - 1)), parts]
    return tuple([(cuts[index + 1] - cuts[index]) / parts for index in range(width)])


def even(rng: Random, width: int) -> tuple[float, ...]:
    return (1 / width,) * width


def one_unlikely(chances: Sequence[float]) -> Odds:
    def odds(rng: Random, width: int) -> tuple[float, ...]:
        if width == 1:
            return (1.0,)
        rare = rng.choice(chances)
        shares = [float(f"{p * (1 - rare):.15g}") for p in uneven(rng, width - 1)]
        shares.insert(rng.randrange(width), rare)
        return tuple(shares)

    return odds


one_impossible = one_unlikely([0.0])
one_rare = one_unlikely([1e-2, 1e-3, 1e-4, 1e-6])


def numbered(rng: Random, width: int, level: int) -> tuple[Action, ...]:
    return tuple(range(width))


def letters(width: int, level: int) -> tuple[Action, ...]:
    """Other letters at each level, so that a move from further down is no legal answer."""
    return tuple([chr(ord("a") + (2 * level + index) % 26) for index in range(width)])


def lettered(rng: Random, width: int, level: int) -> tuple[Action, ...]:
    return letters(width, level)


def shuffled(rng: Random, width: int, level: int) -> tuple[Action, ...]:
    """Numbers that are not the children's positions."""
    return tuple(rng.sample(range(width + 2), width))


def odd(rng: Random, width: int, level: int) -> tuple[Action, ...]:
    return tuple(rng.sample(ODD_ACTIONS, width))


@dataclass(frozen=True)
class Recipe:
    players: tuple[int, ...] = (MAX, MIN)
    in_turn: bool = False  # level by level in that order; otherwise each node's is drawn
    height: int = 3
    widths: tuple[int, ...] = (1, 2, 2, 2, 3, 3)
    early: float = 0.25  # the chance that play ends above the last level
    numbers: Numbers = whole(-9, 9)  # noqa: RUF009
    odds: Odds = uneven
    labels: Labels = lettered
    estimates: bool = False  # on every node, even those where they must not be used
    policy: bool = False  # MIN's nodes get probabilities too

    def tree(self, rng: Random, level: int = 0) -> Node:
        if level == self.height or (level and rng.random() < self.early):
            return self._leaf(rng)
        width = self.widths[int(rng.random() * len(self.widths))]
        children = [self.tree(rng, level + 1) for _ in range(width if level else max(width, 2))]
        return self._parent(rng, level, children)

    def graph(self, rng: Random) -> Node:
        """Named states, most of which can be reached by several paths of different lengths."""
        names = rng.sample(ODD_STATES, 3 + 2 * self.height)
        nodes = [self._leaf(rng)._replace(name=names.pop()) for _ in range(4)]
        sizes = [1] * len(nodes)
        while names:
            newest = len(nodes) - 1
            room = [index for index in range(newest) if sizes[index] + sizes[newest] < 40] or [0]
            picks = [newest, *rng.choices(room, k=rng.choice((1, 1, 2)))]
            rng.shuffle(picks)
            parent = self._parent(rng, len(names), [nodes[pick] for pick in picks])
            nodes.append(parent._replace(name=names.pop()))
            sizes.append(1 + sum(sizes[pick] for pick in picks))
        return nodes[-1]

    def _leaf(self, rng: Random) -> Node:
        return Node(None, (), (), (), self.numbers(rng), self._estimate(rng))

    def _parent(self, rng: Random, level: int, children: list[Node]) -> Node:
        turn = level if self.in_turn else int(rng.random() * len(self.players))
        player = self.players[turn % len(self.players)]
        has_odds = player == CHANCE or (self.policy and player == MIN)
        odds = self.odds(rng, len(children)) if has_odds else ()
        actions = self.labels(rng, len(children), level)
        return Node(player, actions, tuple(children), odds, None, self._estimate(rng))

    def _estimate(self, rng: Random) -> float | None:
        return self.numbers(rng) if self.estimates else None


def rescaled(node: Node, factor: float, offset: float = 0) -> Node:
    if isinstance(node.utility, (int, float)):
        return node._replace(utility=node.utility * factor + offset)
    return node._replace(children=tuple(rescaled(each, factor, offset) for each in node.children))


def mirrored(node: Node) -> Node:
    """The same game with the players' roles exchanged."""
    if isinstance(node.utility, (int, float)):
        return node._replace(utility=0 - node.utility)
    player = {MAX: MIN, MIN: MAX}.get(node.player or 0, node.player)
    return node._replace(player=player, children=tuple(map(mirrored, node.children)))


def reordered(node: Node, order: Callable[[int], Sequence[int]]) -> Node:
    """Each move keeps its label, its probability and its subtree."""
    places = order(len(node.children))
    return node._replace(
        actions=tuple(node.actions[place] for place in places),
        children=tuple(reordered(node.children[place], order) for place in places),
        probabilities=tuple(node.probabilities[place] for place in places if node.probabilities),
    )


def backwards(node: Node) -> Node:
    return reordered(node, lambda width: range(width)[::-1])


def jumbled(node: Node, rng: Random) -> Node:
    return reordered(node, lambda width: rng.sample(range(width), width))


def relabelled(node: Node, labels: Labels, rng: Random, level: int = 0) -> Node:
    children = tuple(relabelled(child, labels, rng, level + 1) for child in node.children)
    return node._replace(actions=labels(rng, len(children), level), children=children)


def chain(end: Node, length: int) -> Node:
    """`length` forced moves by MAX, and then `end`."""
    for _ in range(length):
        end = Node(MAX, (0,), (end,))
    return end


def nested(tree: Node) -> Node:
    """A game in which `tree` comes after the move "play", and is not what the start is worth."""
    player, decoy = (MIN, -777) if tree.player == MAX else (MAX, 777)
    other = Node(None, utility=decoy, estimate=tree.estimate)
    return Node(player, ("quit", "play"), (other, tree), estimate=tree.estimate)
