"""Problems drawn as SVG. Each state of a graph or maze is a <g data-node="...">."""

from __future__ import annotations

import cmath
from collections import Counter
from collections.abc import Collection, Mapping
from html import escape

from plylab.problems.graph import Graph
from plylab.problems.maze import WALL, Maze
from plylab.problems.network import Network, network_of
from plylab.problems.problem import State
from plylab.problems.puzzle import BLANK, Board, EightPuzzle
from plylab.problems.text import state_name

INK, PAPER, MARK, MUD, NOTE = "#1f2933", "#ffffff", "#fde68a", "#e7d3b8", "#1d4ed8"
RADIUS, COLUMN, ROW, MARGIN, SQUARE = 19, 135, 100, 62, 34

# Points are complex numbers, so that turning and scaling are multiplication.
Point = complex


def node_id(problem: Graph | Maze, state: State) -> str:
    """The `data-node` attribute of a state's part of the picture."""
    return f"s{problem.states.index(state)}"


def draw_svg(
    problem: Graph | Maze | EightPuzzle | Network,
    notes: Mapping[State, str] | None = None,
    marked: Collection[State] = (),
    label: str = "A search problem",
) -> str:
    """`notes` stand by a graph's states, `marked` states are shaded, `label` is the alt text."""
    if isinstance(problem, Graph):
        problem = network_of(problem, notes or {})
    if isinstance(problem, Network):
        parts, size = _network(problem, marked)
    elif isinstance(problem, Maze):
        parts, size = _maze(problem, marked)
    else:
        parts = _board(problem.start, 2, "board") + _board(problem.goal, 2 + 4 * SQUARE, "goal")
        size = complex(7 * SQUARE + 4, 4 * SQUARE)
    width, height = round(size.real), round(size.imag)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" aria-label="{escape(label)}" font-family="sans-serif" '
        f'font-size="14" text-anchor="middle"><rect width="{width}" height="{height}" '
        f'fill="{PAPER}"/>{"".join(parts)}</svg>'
    )


def _network(network: Network, marked: Collection[State]) -> tuple[list[str], Point]:
    places, size = _in_columns(network) if network.directed else _in_a_ring(network)
    pairs = {(link.source, link.target) for link in network.links}
    drawn: Counter[tuple[State, State]] = Counter()
    parts = []
    for source, target, label, _ in network.links:
        start, end, repeat = places[source], places[target], drawn[source, target]
        drawn[source, target] += 1
        if source == target:
            parts.append(_loop(start, label, repeat))
        else:
            blocked = any(_between(start, place, end) for place in places.values())
            bend = 40 * repeat + (88 if blocked else 26 if (target, source) in pairs else 0)
            parts.append(_curve(start, end, bend, label, network.directed))
    for number, (node, note) in enumerate(network.notes.items()):
        at = places[node]
        outwards = -1j if at.imag < size.imag / 2 else 1j  # where there are fewest edges
        shape = _node(node, at, node in marked, node in network.goals)
        parts.append(f'<g data-node="s{number}">{shape}</g>')
        parts.append(_text(at + (RADIUS + 11) * outwards, note, NOTE, halo=True))
    return parts, size


def _in_columns(network: Network) -> tuple[dict[State, Point], Point]:
    columns = network.columns() or [[]]
    tallest = max(map(len, columns))
    places = {
        state: complex(MARGIN + x * COLUMN, MARGIN + (y + (tallest - len(column)) / 2) * ROW)
        for x, column in enumerate(columns)
        for y, state in enumerate(column)
    }
    return places, complex((len(columns) - 1) * COLUMN, (tallest - 1) * ROW) + 2 * MARGIN * (1 + 1j)


def _in_a_ring(network: Network) -> tuple[dict[State, Point], Point]:
    count = len(network.notes)
    turns = [cmath.pi * (1 + (2 * number + (count > 2)) / count) for number in range(count)]
    points = [cmath.rect(45 + 15 * count, turn) for turn in turns] or [0j]
    low = complex(min(p.real for p in points), min(p.imag for p in points)) - MARGIN * (1 + 1j)
    high = complex(max(p.real for p in points), max(p.imag for p in points)) + MARGIN * (1 + 1j)
    return {node: at - low for node, at in zip(network.notes, points, strict=False)}, high - low


def _between(start: Point, place: Point, end: Point) -> bool:
    along = (place - start) / (end - start)
    return 0.01 < along.real < 0.99 and abs(along.imag * (end - start)) < RADIUS + 4


def _unit(vector: Point) -> Point:
    return vector / abs(vector)


def _curve(start: Point, end: Point, bend: float, label: str, arrow: bool) -> str:
    control = (start + end) / 2 - 1j * bend * _unit(end - start)
    tail, tip = start + RADIUS * _unit(control - start), end + RADIUS * _unit(control - end)
    # Off the middle, where two edges that cross would meet.
    beside = 0.36 * tail + 0.48 * control + 0.16 * tip
    head = _arrowhead(tip, control) if arrow else ""
    return head + _edge(f"M{_xy(tail)} Q{_xy(control)} {_xy(tip)}", beside, label)


def _loop(centre: Point, label: str, repeat: int) -> str:
    out, back = (cmath.rect(1, angle + 1.3 * repeat) for angle in (-2.6, -1.7))
    tip, control = centre + RADIUS * back, centre + 60 * back
    path = f"M{_xy(centre + RADIUS * out)} C{_xy(centre + 60 * out)} {_xy(control)} {_xy(tip)}"
    return _arrowhead(tip, control) + _edge(path, centre + 26 * (out + back), label)


def _arrowhead(tip: Point, behind: Point) -> str:
    barbs = " ".join(_xy(tip + _unit(behind - tip) * barb) for barb in (0, 10 + 4j, 10 - 4j))
    return f'<polygon points="{barbs}" fill="{INK}"/>'


def _edge(path: str, beside: Point, label: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{INK}"/>' + _text(beside, label, halo=True)


def _node(node: State, at: Point, marked: bool, goal: bool) -> str:
    rings = "".join(
        f'<circle class="shape" cx="{at.real:g}" cy="{at.imag:g}" r="{radius}" stroke="{INK}" '
        f'fill="{MARK if marked else PAPER}"/>'
        for radius in ([RADIUS, RADIUS - 3] if goal else [RADIUS])
    )
    return rings + _text(at, state_name(node))


def _maze(maze: Maze, marked: Collection[State]) -> tuple[list[str], Point]:
    parts = []
    for row, marks in enumerate(maze.rows):
        for column, mark in enumerate(marks):
            corner, cell = complex(column, row) * SQUARE + 2 + 2j, (row, column)
            if mark == WALL:
                parts.append(_square(corner, "", INK))
            else:
                fill = MARK if cell in marked else MUD if mark.isdigit() else PAPER
                square = _square(corner, mark.strip("."), fill)
                parts.append(f'<g data-node="{node_id(maze, cell)}">{square}</g>')
    return parts, complex(len(maze.rows[0]), len(maze.rows)) * SQUARE + 4 + 4j


def _board(board: Board, left: int, caption: str) -> list[str]:
    corners = [complex(left + x * SQUARE, 2 + y * SQUARE) for y in range(3) for x in range(3)]
    squares = [
        _square(corner, "", PAPER) if tile == BLANK else _square(corner, str(tile), MUD)
        for corner, tile in zip(corners, board, strict=True)
    ]
    return [*squares, _text(left + (1.5 + 3.5j) * SQUARE, caption)]


def _square(corner: Point, words: str, fill: str) -> str:
    return (
        f'<rect class="shape" x="{corner.real:g}" y="{corner.imag:g}" width="{SQUARE}" '
        f'height="{SQUARE}" fill="{fill}" stroke="{INK}"/>'
        + _text(corner + SQUARE * (0.5 + 0.5j), words)
    )


def _text(at: Point, words: str, colour: str = INK, halo: bool = False) -> str:
    if not words:
        return ""
    outline = f' stroke="{PAPER}" stroke-width="5" paint-order="stroke"' if halo else ""
    place = f'x="{at.real:.0f}" y="{at.imag + 5:.0f}"'
    return f'<text {place} fill="{colour}"{outline}>{escape(words)}</text>'


def _xy(point: Point) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
