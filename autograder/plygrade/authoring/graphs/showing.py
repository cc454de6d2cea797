"""Pictures of graphs, and of a search on one."""

from __future__ import annotations

from collections.abc import Collection

from plygrade.model.cases import Explanation
from plygrade.model.values import show
from plylab.problems import (
    EightPuzzle,
    Graph,
    Heuristic,
    Maze,
    Network,
    State,
    draw_svg,
    draw_text,
)

Shown = Graph | Maze | EightPuzzle

_MOST_DRAWN = 70  # nodes and edges together


def picture_of(
    shown: Shown | Network, heuristic: Heuristic | None = None, marked: Collection[State] = ()
) -> Explanation:
    """A drawing in text and in SVG; or neither, if it would be too large to read."""
    parts = len(shown.notes) + len(shown.links) if isinstance(shown, Network) else 1
    notes = {}
    if isinstance(shown, Graph):
        parts = len(shown.states) + len(shown.edges)
        notes = {state: f"h={show(heuristic(state))}" for state in shown.states if heuristic}
    if not 0 < parts <= _MOST_DRAWN:
        return Explanation()
    svg = draw_svg(shown, notes, marked, "A picture of this case")
    return Explanation(draw_text(shown, notes, marked), svg=svg)
