"""Pictures of a grid, with a value and an action in each square."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from html import escape
from typing import SupportsFloat

from plylab.mdp.grid import ACTIONS, Grid

Numbers = Iterable[SupportsFloat] | None

_SIDE = 76  # of a square, in pixels


def draw_grid_text(
    grid: Grid, values: Numbers = None, policy: Numbers = None, marked: Collection[int] = ()
) -> str:
    """The grid in ASCII, with a `*` after the `marked` states' numbers.

    >>> print(draw_grid_text(Grid(". 1"), [0.95, 1], [1, 0]))
    +---------+---------+
    |   s0    |   s1    |
    |  0.950  |  1.000  |
    |    >    | exit +1 |
    +---------+---------+
    """
    squares = _squares(grid, values, policy, "^>v<")
    for state in marked:
        squares[state][0] += "*"
    width = max(7, *(len(line) for lines in squares for line in lines)) + 2
    wall = ["#" * width] * len(squares[0])
    rule = "+" + ("-" * width + "+") * len(grid.rows[0])
    drawn = [rule]
    for row, marks in enumerate(grid.rows):
        states = [grid.states.get((row, column)) for column in range(len(marks))]
        blocks = [wall if state is None else squares[state] for state in states]
        for lines in zip(*blocks, strict=True):
            drawn.append("|" + "|".join(f"{line:^{width}}" for line in lines) + "|")
        drawn.append(rule)
    return "\n".join(drawn)


def draw_grid_svg(
    grid: Grid,
    values: Numbers = None,
    policy: Numbers = None,
    marked: Collection[int] = (),
    label: str = "A grid world",
) -> str:
    """The grid as an SVG element, with the `marked` states in yellow; `label` is its alt text."""
    squares = _squares(grid, values, policy, "\u2191\u2192\u2193\u2190")
    width, height = len(grid.rows[0]) * _SIDE + 2, len(grid.rows) * _SIDE + 2
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}" '
        'font-family="sans-serif" text-anchor="middle">'
    ]
    for row, marks in enumerate(grid.rows):
        for column in range(len(marks)):
            state = grid.states.get((row, column))
            if state is None:
                fill, lines = "#868e96", []
            else:
                fill = "#ffec99" if state in marked else _fill(grid.exits.get((row, column)))
                lines = squares[state]
            parts.append(_svg_square(column * _SIDE + 1, row * _SIDE + 1, fill, lines))
    return "".join(parts) + "</svg>"


def _fill(payoff: float | None) -> str:
    if payoff is None:
        return "#ffffff"
    return "#d3f9d8" if payoff >= 0 else "#ffe3e3"


def _svg_square(x: int, y: int, fill: str, lines: list[str]) -> str:
    parts = [
        f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}" fill="{fill}" stroke="#343a40"/>'
    ]
    for index, line in enumerate(lines):
        baseline = y + 5 + _SIDE * (index + 1) // (len(lines) + 1)
        size = 11 if index == 0 else 15 if len(line) > 1 else 20
        parts.append(
            f'<text x="{x + _SIDE // 2}" y="{baseline}" font-size="{size}" '
            f'fill="#212529">{escape(line)}</text>'
        )
    return "".join(parts)


def _squares(grid: Grid, values: Numbers, policy: Numbers, arrows: str) -> list[list[str]]:
    """For each state its lines: its number, its value if given, and its action or its payoff."""
    worth, actions = _per_state(grid, "values", values), _per_state(grid, "policy", policy)
    if any(action not in ACTIONS for action in actions):
        raise ValueError(f"a grid's actions are 0, 1, 2 and 3, but the policy is {actions}")
    squares = []
    for state, cell in enumerate(grid.cells):
        lines = [f"s{state}"] + ([f"{worth[state]:.3f}"] if worth else [])
        if cell in grid.exits:
            lines.append(f"exit {grid.exits[cell]:+g}")
        else:
            lines.append(arrows[int(actions[state])] if actions else "")
        squares.append(lines)
    return squares


def _per_state(grid: Grid, name: str, numbers: Numbers) -> list[float]:
    if numbers is None:
        return []
    listed = [float(number) for number in numbers]
    if len(listed) != len(grid.cells):
        raise ValueError(f"the grid has {len(grid.cells)} states, but {name} has {len(listed)}")
    return listed
