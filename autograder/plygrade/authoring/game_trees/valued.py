"""A tree together with the right value of each node, which was worked out at build time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from plygrade.authoring.game_trees.calling import depth_below
from plygrade.authoring.game_trees.editing import Moves, Path, keeping, scaled
from plylab import CHANCE
from plylab.trees import Node

Values = list[Any]  # [the value, the first child's Values, ...]
Facts = dict[Moves, Any]  # whatever else a question needs to know about some nodes


@dataclass(eq=False)
class ValuedNode:
    node: Node
    values: Values
    facts: Facts
    depth: int | None = None  # what is left of it here
    moves: Moves = ()
    path: Path = ()

    @property
    def value(self) -> Any:
        return self.values[0]

    @property
    def fact(self) -> Any:
        return self.facts.get(self.moves)

    @property
    def is_cut_off(self) -> bool:
        return self.depth == 0 and self.node.player not in (None, CHANCE)

    @cached_property
    def children(self) -> list[ValuedNode]:
        """There are none at the depth limit."""
        depth = depth_below(self.node.player, self.depth)
        rows = zip(self.node.actions, self.node.children, self.values[1:], strict=False)
        return [
            ValuedNode(child, values, self.facts, depth, (*self.moves, move), (*self.path, index))
            for index, (move, child, values) in enumerate(rows)
        ]

    def walk(self) -> Iterator[ValuedNode]:
        """Parents come before their children."""
        yield self
        for child in self.children:
            yield from child.walk()

    def shifted(self, offset: float) -> ValuedNode:
        def moved(values: Values) -> Values:
            return [values[0] + offset, *map(moved, values[1:])]

        return ValuedNode(scaled(self.node, 1, offset), moved(self.values), self.facts, self.depth)

    def as_root(self) -> ValuedNode:
        skipped = len(self.moves)
        facts = {at[skipped:]: x for at, x in self.facts.items() if at[:skipped] == self.moves}
        return ValuedNode(self.node, self.values, facts, self.depth)


def simpler(root: ValuedNode, can_drop: Any) -> Iterator[tuple[Node, Values]]:
    """The tree with one change that alters no value: a subtree becomes a leaf, or a move goes."""
    node, (value, *below) = root.node._replace(name=None), root.values
    if node.player is not None:
        yield Node(None, utility=value, estimate=node.estimate), [value]
    for index, child in enumerate(root.children):
        others = [other for other in range(len(below)) if other != index]
        if can_drop(root) and any(below[other][0] == value for other in others):
            yield keeping(node, others), [value, *(below[other] for other in others)]
        for new, values in simpler(child, can_drop):
            children = (*node.children[:index], new, *node.children[index + 1 :])
            kept = [value, *below[:index], values, *below[index + 1 :]]
            yield node._replace(children=children), kept


def place_of(moves: Moves) -> str:
    return "the node reached by " + ", then ".join(map(ascii, moves)) if moves else "the root"
