"""A tree side by side with the right value of each node, which the staff worked out beforehand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from plylab import CHANCE, Action, State
from plylab.trees import Node, TreeGame

from ..fixtures.searching import depth_below

Path = tuple[int, ...]  # child indices from the root
Known = list[Any]  # [value, first child's Known, ...]; no children at a leaf or a cut-off


class Spot(NamedTuple):
    node: Node
    path: Path
    moves: tuple[Action, ...]  # the path as actions
    depth: int | None  # what is left of it here
    value: float
    children: tuple[Spot, ...]

    @property
    def is_cut_off(self) -> bool:
        return self.depth == 0 and self.node.player not in (None, CHANCE)

    @property
    def place(self) -> str:
        return place_after(self.moves)

    def walk(self) -> Iterator[Spot]:
        """Parents before their children."""
        yield self
        for child in self.children:
            yield from child.walk()


def place_after(moves: Sequence[Action]) -> str:
    return "the node after " + " > ".join(map(ascii, moves)) if moves else "the root"


def locate(
    node: Node, known: Known, depth: int | None, path: Path = (), moves: tuple[Action, ...] = ()
) -> Spot:
    below = depth_below(node.player, depth)
    children = [
        locate(node.children[index], part, below, (*path, index), (*moves, node.actions[index]))
        for index, part in enumerate(known[1:])
    ]
    return Spot(node, path, moves, depth, known[0], tuple(children))


def nodes_of(node: Node) -> list[Node]:
    found = [node]
    for each in found:
        found.extend(each.children)
    return found


def states_of(game: TreeGame, state: State, path: Path = ()) -> Iterator[tuple[State, Path]]:
    """A state that has several paths comes once for each."""
    yield state, path
    for index, action in enumerate(game.node(state).actions):
        yield from states_of(game, game.result(state, action), (*path, index))


def leaf_chances(node: Node, chance: float = 1.0) -> Iterator[tuple[float, float]]:
    """Each leaf's utility, with the probability that random play ends there."""
    if isinstance(node.utility, (int, float)):
        yield node.utility, chance
    for index, child in enumerate(node.children):
        share = node.probabilities[index] if node.probabilities else 1 / len(node.children)
        yield from leaf_chances(child, chance * share)
