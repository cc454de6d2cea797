"""A tree as a self-contained SVG picture.

Each node, with the edge into it, is a <g data-node="r.0.1">. Looks are set by attributes, which
any style sheet overrides: the classes are edge, shape, move, value, fact, note and marked.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from html import escape

from plylab.api import CHANCE, MAX, MIN
from plylab.drawing.labels import Path, root_of
from plylab.drawing.layout import FONT, LINE, RADIUS, Box, lay_out
from plylab.trees import Node, TreeGame

INK = "#1f2933"
GREY = "#52606d"
NOTE = "#0b4f9e"
MARK = "#b3261e"
_FILLS = {MAX: "#d6e8fb", MIN: "#fde3cf", CHANCE: "#e3f3dc", None: "#ffffff"}


def draw_svg(
    node: Node | TreeGame,
    notes: Mapping[Path, str] | None = None,
    marked: Collection[Path] = (),
    label: str = "A game tree",
    dashed: Collection[Path] = (),
) -> str:
    """MAX points up, MIN points down, chance is round. `label` is the text for screen readers.

    Marked nodes are drawn heavier as well as in red, so that they show in black and white.
    Dashed nodes suit what a search never reaches.
    """
    boxes, width, height = lay_out(root_of(node), notes or {})
    groups = "\n".join(_group(box, box.path in marked, box.path in dashed) for box in boxes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{_escape(label)}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" width="{width:.0f}" height="{height:.0f}" '
        f'font-family="Helvetica, Arial, sans-serif" font-size="{FONT}" text-anchor="middle">\n'
        f"<title>{_escape(label)}</title>\n"
        f'<rect class="paper" width="100%" height="100%" rx="6" fill="#ffffff"/>\n{groups}\n</svg>'
    )


def _group(box: Box, is_marked: bool, is_dashed: bool) -> str:
    stroke = f'stroke="{MARK}" stroke-width="3"' if is_marked else f'stroke="{GREY}"'
    if is_dashed:
        stroke += ' stroke-dasharray="2 4"'
    identity = ".".join(["r", *map(str, box.path)])
    mark = ' class="marked"' if is_marked else ""
    parts = [*_edge(box, stroke), _shape(box, stroke), *_inside(box), *_remarks(box)]
    return f'<g data-node="{identity}"{mark}>{"".join(parts)}</g>'


def _edge(box: Box, stroke: str) -> list[str]:
    """The line stops at the move's label, which sits on top of the node."""
    if box.parent is None:
        return []
    top = box.y - RADIUS - LINE * len(box.edge) - 2
    line = (
        f'<line class="edge" x1="{box.parent.x:.1f}" y1="{box.parent.y + RADIUS:.1f}" '
        f'x2="{box.x:.1f}" y2="{top:.1f}" stroke-linecap="round" {stroke}/>'
    )
    look = f'fill="{GREY}" font-style="italic"'  # unlike the values, which are numbers too
    return [line] + [
        _text("move", text, box.x, top + LINE * (row + 1) - 3, look)
        for row, text in enumerate(box.edge)
    ]


def _shape(box: Box, stroke: str) -> str:
    x, y, half, player = box.x, box.y, box.half_width, box.node.player
    look = f'class="shape" fill="{_FILLS.get(player, "#ebe2f7")}" {stroke}'
    if player == CHANCE:
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{RADIUS}" {look}/>'
    if player in (MAX, MIN):
        tip, base = (y - RADIUS, y + RADIUS) if player == MAX else (y + RADIUS, y - RADIUS)
        points = f"{x:.1f},{tip:.1f} {x - half:.1f},{base:.1f} {x + half:.1f},{base:.1f}"
        return f'<polygon points="{points}" stroke-linejoin="round" {look}/>'
    return (
        f'<rect x="{x - half:.1f}" y="{y - RADIUS:.1f}" width="{2 * half:.1f}" '
        f'height="{box.height}" rx="4" {look}/>'
    )


def _inside(box: Box) -> list[str]:
    if box.node.player in (MAX, MIN):
        word, shift = ("MAX", 15) if box.node.player == MAX else ("MIN", -7)
        return [_text("value", word, box.x, box.y + shift, f'fill="{INK}" font-size="10"')]
    y = box.y + (0 if box.node.player is None else 5)
    look = f'fill="{INK}" font-weight="bold"'
    return [_text("value", box.inside, box.x, y, look)] if box.inside else []


def _remarks(box: Box) -> list[str]:
    if box.children:
        x, anchor = box.x + box.remark_offset, ' text-anchor="start"'
        y = box.y + 5 - (box.remark_height - LINE)
    else:
        x, y, anchor = box.x, box.y - RADIUS + box.height + LINE, ""
    rows = [("fact", text, GREY) for text in box.facts] + [("note", t, NOTE) for t in box.note]
    return [
        _text(kind, text, x, y + LINE * row, f'fill="{colour}"{anchor}')
        for row, (kind, text, colour) in enumerate(rows)
    ]


def _text(kind: str, text: str, x: float, y: float, look: str) -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}" {look}>{_escape(text)}</text>'


def _escape(text: str) -> str:
    """Safe in XML, which forbids control characters, and in a file of any encoding."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    return escape(printable).encode("ascii", "xmlcharrefreplace").decode()
