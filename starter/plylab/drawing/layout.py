"""Where each node of a picture goes. Every subtree has a column to itself, so nothing overlaps."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping

from plylab.api import CHANCE, MIN
from plylab.drawing.labels import Path, number, probability
from plylab.trees import Node
from plylab.trees.notation import is_numbered

FONT = 13
LINE = 15
RADIUS = 19  # half the height of an inner node
LEAF_HEIGHT = 28
GAP = 10
EDGE_DROP = 26
NOTE_COLUMNS = 22


def text_width(text: str) -> float:
    """A generous guess, since the viewer chooses the font."""
    return FONT * sum(
        1.0 if c in "mwMW@%" or c >= "\u2e80" else 0.76 if c.isupper() else 0.62 for c in text
    )


class Box:
    """One node with its texts. `left` and `right` are how far its subtree reaches from `x`."""

    def __init__(self, node: Node, path: Path, parent: Box | None, note: str) -> None:
        self.node, self.path, self.parent = node, path, parent
        self.children: list[Box] = []
        self.edge = _edge_lines(parent.node, path[-1]) if parent else []
        self.inside = _inside(node)
        self.height = LEAF_HEIGHT if node.player is None else 2 * RADIUS
        self.half_width = max(15.0, text_width(self.inside) / 2 + 6)
        if node.player is not None:
            self.half_width = max(self.half_width, RADIUS + 4)
        self.facts = [] if node.name is None else [f"state {_short(node.name)}"]
        if node.estimate is not None:
            self.facts.append(f"est. {number(node.estimate)}")
        self.note = [
            line
            for part in note.splitlines()
            for line in textwrap.wrap(part, NOTE_COLUMNS, break_on_hyphens=False)
        ]
        self.x = self.y = self.left = self.right = self.offset = 0.0

    def measure(self) -> None:
        """Set the reach of this subtree and the children's offsets, once theirs are known."""
        remarks = max(map(text_width, self.facts + self.note), default=0)
        self.left = self.right = max([self.half_width] + [text_width(t) / 2 for t in self.edge])
        if not self.children:  # remarks go below a leaf, and to the right of any other node
            self.left = self.right = max(self.left, remarks / 2)
            return
        end = 0.0
        gap = 2 * GAP if any(child.children for child in self.children) else GAP  # families apart
        for child in self.children:
            child.offset = end + child.left
            end = child.offset + child.right + gap
        middle = (self.children[0].offset + self.children[-1].offset) / 2
        for child in self.children:
            child.offset -= middle
        self.left = max(self.left, middle)
        self.right = max(self.right, end - gap - middle, self.remark_offset + remarks)

    @property
    def remark_offset(self) -> float:
        """Remarks of more than one line reach up beside the move's label, and must clear it."""
        labels = self.edge if self.remark_height > LINE else []
        return max([self.half_width] + [text_width(text) / 2 for text in labels]) + 4

    @property
    def remark_height(self) -> float:
        return LINE * (len(self.facts) + len(self.note))


def lay_out(root: Node, notes: Mapping[Path, str]) -> tuple[list[Box], float, float]:
    """The boxes, level by level, and the picture's width and height."""
    levels = [[Box(root, (), None, notes.get((), ""))]]
    while below := [child for box in levels[-1] for child in _add_children(box, notes)]:
        levels.append(below)
    boxes = [box for level in levels for box in level]
    for box in reversed(boxes):
        box.measure()
    y = float(GAP)
    for level in levels:
        y += max(_room_above(box) for box in level)
        for box in level:
            box.x = box.parent.x + box.offset if box.parent else GAP + box.left
            box.y = y
        y += max(_room_below(box) for box in level)
    return boxes, boxes[0].left + boxes[0].right + 2 * GAP, y + GAP


def _add_children(box: Box, notes: Mapping[Path, str]) -> list[Box]:
    for index, child in enumerate(box.node.children):
        path = (*box.path, index)
        box.children.append(Box(child, path, box, notes.get(path, "")))
    return box.children


def _room_above(box: Box) -> float:
    """From the top of a level to its nodes' centres. Long remarks grow upwards, clear of edges."""
    return max(RADIUS, box.remark_height - 10 if box.children else 0) + LINE * len(box.edge) + 4


def _room_below(box: Box) -> float:
    return box.height - RADIUS + (EDGE_DROP if box.children else box.remark_height + 4)


def _inside(node: Node) -> str:
    if node.player is None:
        return number(node.utility)
    return f"P{node.player}" if node.player > MIN else ""


def _edge_lines(parent: Node, index: int) -> list[str]:
    action = _short(parent.actions[index])
    if parent.player != CHANCE:
        return [action]
    odds = f"p={probability(parent.probabilities[index])}"
    return [odds] if is_numbered(parent) else [action, odds]


def _short(value: object) -> str:
    """Words go without quotes, unless they could be taken for something else."""
    is_word = isinstance(value, str) and value[:1].isalpha() and value.isprintable()
    return str(value) if is_word else repr(value)
