"""What the tests work out at build time. Students do not get this file."""

from __future__ import annotations

from typing import Any

from plygrade.suite import trees
from plylab import MAX, MIN, Action
from plylab.trees import Node


def minimax_moves(tree: Node) -> dict[tuple[Action, ...], Action]:
    """A minimax move for each of MIN's nodes."""

    def value(node: Node) -> Any:
        best = max if node.player == MAX else min
        return best(map(value, node.children), default=node.utility)

    return {
        moves: node.actions[list(map(value, node.children)).index(value(node))]
        for moves, node in trees.walk(tree)
        if node.player == MIN
    }
