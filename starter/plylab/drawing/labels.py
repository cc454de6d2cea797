"""The words and numbers that both kinds of drawing show."""

from __future__ import annotations

from plylab.trees import Node, TreeGame
from plylab.trees.notation import as_fraction

Path = tuple[int, ...]


def root_of(tree: Node | TreeGame) -> Node:
    if isinstance(tree, TreeGame):
        return tree.root
    if not isinstance(tree, Node):
        raise TypeError(
            f"only a tree can be drawn, not this {type(tree).__name__}. "
            "For a game, draw plylab.trees.unfold(game)."
        )
    return tree


def number(value: float | tuple[float, ...] | None) -> str:
    """Without the noise in a float's last digits, but with all that a test could turn on."""
    if isinstance(value, tuple):
        return f"({', '.join(map(number, value))})"
    return f"{value + 0.0:.12g}" if isinstance(value, float) else str(value)


def probability(value: float) -> str:
    return as_fraction(value) or number(value)
