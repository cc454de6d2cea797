"""A tree as an outline, in ASCII."""

from __future__ import annotations

from collections.abc import Mapping

from plylab.api import CHANCE, player_name
from plylab.drawing.labels import Path, number, probability, root_of
from plylab.trees import Node, TreeGame
from plylab.trees.notation import is_numbered


def draw_text(node: Node | TreeGame, notes: Mapping[Path, str] | None = None) -> str:
    """One line for each node, with the move that leads to it in brackets.

    >>> from plylab.trees import Chance, Max
    >>> print(draw_text(Max(left=Chance((0.4, 3), (0.6, 7)), right=4), {(0,): "worth 5.4"}))
    MAX
    |-- ['left'] CHANCE  <- worth 5.4
    |   |-- [p=0.4] 3
    |   `-- [p=0.6] 7
    `-- ['right'] 4
    """
    lines = []
    waiting: list[tuple[Node, Path, str, str]] = [(root_of(node), (), "", "")]
    while waiting:
        node, path, lead, indent = waiting.pop()
        note = " ".join((notes or {}).get(path, "").splitlines())
        lines.append(lead + _describe(node) + (f"  <- {note}" if note else ""))
        for index, edge in reversed(list(enumerate(_edges(node)))):
            fork, stem = ("`--", "    ") if index == len(node.children) - 1 else ("|--", "|   ")
            lead = f"{indent}{fork} [{edge}] "
            waiting.append((node.children[index], (*path, index), lead, indent + stem))
    return "\n".join(lines).encode("ascii", "backslashreplace").decode()


def _describe(node: Node) -> str:
    text = number(node.utility) if node.player is None else player_name(node.player)
    extras = [] if node.name is None else [f"state {node.name!r}"]
    if node.estimate is not None:
        extras.append(f"estimate {number(node.estimate)}")
    return f"{text} ({', '.join(extras)})" if extras else text


def _edges(node: Node) -> list[str]:
    if node.player != CHANCE:
        return [repr(action) for action in node.actions]
    odds = [f"p={probability(p)}" for p in node.probabilities]
    if is_numbered(node):
        return odds
    return [f"{action!r}, {p}" for action, p in zip(node.actions, odds, strict=True)]
