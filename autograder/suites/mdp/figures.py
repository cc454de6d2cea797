"""The handout's pictures and worked examples."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import numpy as np

from plylab import MAX
from plylab.games import DiceRace, Pig, Piglet
from plylab.mdp import draw_grid_svg, four_by_three, haggle, lake

from .public.learning_cases import Learning

__all__ = ["Learning", "Pig", "Piglet", "draw_grid_svg", "four_by_three", "haggle", "lake"]

array = np.array

_INK, _BLUE, _ORANGE, _GREY = "#212529", "#d0ebff", "#ffe8cc", "#f1f3f5"


def _svg(width: int, height: int, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, words: object, size: int = 14) -> str:
    return f'<text x="{x}" y="{y + 5}" font-size="{size}" fill="{_INK}">{escape(str(words))}</text>'


def _box(x: float, y: float, words: object, fill: str, width: int = 96, corner: int = 6) -> str:
    return (
        f'<rect x="{x - width / 2}" y="{y - 18}" width="{width}" height="36" rx="{corner}" '
        f'fill="{fill}" stroke="{_INK}"/>{_text(x, y, words)}'
    )


def _arrow(start: complex, end: complex, label: str, bend: float = 0, side: float = 14) -> str:
    """Points are x + yj. `bend` and `side` push the curve and its label to the arrow's left."""
    left = (end - start) / abs(end - start) * -1j
    control = (start + end) / 2 + 2 * bend * left
    back = (control - end) / abs(control - end) * 10
    head = (end, end + back * (1 + 0.4j), end + back * (1 - 0.4j))
    middle = (start + end) / 2 + (bend + side) * left
    return (
        f'<path d="M{_xy(start)} Q{_xy(control)} {_xy(end)}" fill="none" stroke="{_INK}"/>'
        f'<polygon points="{" ".join(map(_xy, head))}" fill="{_INK}"/>'
        f"{_text(round(middle.real), round(middle.imag), label, 13)}"
    )


def _xy(point: complex) -> str:
    return f"{point.real:.0f},{point.imag:.0f}"


def lake_picture() -> str:
    p, r = lake().transitions, lake().rewards
    return _svg(
        640,
        250,
        [
            _box(190, 125, "0: plenty", _BLUE),
            _box(450, 125, "1: few", _BLUE),
            _box(55, 125, f"rod: +{r[0, 0]:g}", _GREY, 76, 18),
            _box(320, 35, f"net: +{r[0, 1]:g}", _GREY, 76, 18),
            _box(320, 215, f"rod: +{r[1, 0]:g}", _GREY, 76, 18),
            _box(590, 125, f"net: +{r[1, 1]:g}", _GREY, 80, 18),
            _text(590, 158, "nothing follows", 12),
            _arrow(142 + 133j, 92 + 133j, "", 6),
            _arrow(92 + 117j, 142 + 117j, f"{p[0, 0, 0]:g}", 6),
            _arrow(180 + 107j, 282 + 33j, "", 22),
            _arrow(300 + 53j, 225 + 107j, f"{p[0, 1, 0]:g}"),
            _arrow(358 + 33j, 460 + 107j, f"{p[0, 1, 1]:g}", 22),
            _arrow(460 + 143j, 358 + 217j, "", 22),
            _arrow(340 + 197j, 415 + 143j, f"{p[1, 0, 1]:g}"),
            _arrow(282 + 217j, 180 + 143j, f"{p[1, 0, 0]:g}", 22),
            _arrow(498 + 125j, 550 + 125j, ""),
        ],
    )


def haggle_picture() -> str:
    game = haggle()
    (_, heads), (_, tails) = game.chance_outcomes("coin")
    ends = zip((80, 280, 480), ("one", "four", "two"), strict=True)
    return _svg(
        560,
        220,
        [
            _box(80, 85, '"max"', _BLUE),
            _box(280, 85, '"coin"', _GREY, corner=18),
            _box(480, 85, '"min"', _ORANGE),
            *(_box(x, 190, f'"{end}": {game.utility(end)}', "#fff", 76, 0) for x, end in ends),
            _arrow(128 + 85j, 232 + 85j, "toss"),
            _arrow(328 + 85j, 432 + 85j, f"tails, {tails:g}"),
            _arrow(460 + 67j, 100 + 67j, "again", -40, -12),
            _arrow(80 + 103j, 80 + 172j, "take", side=22),
            _arrow(280 + 103j, 280 + 172j, f"heads, {heads:g}", side=40),
            _arrow(480 + 103j, 480 + 172j, "pay", side=20),
        ],
    )


def race_picture(game: DiceRace, state: Any) -> str:
    start = game.length + 1
    parts = [_text(50, 12, "MAX's distance", 12), _text(50, 108, "MIN's distance", 12)]
    for square in range(start + 1):
        x = 140 + 64 * square
        pieces = "X" * state[0].count(start - square) + "O" * state[1].count(square)
        parts.append(_box(x, 60, pieces, _BLUE if 0 < square < start else "#fff", 60, 0))
        parts += [_text(x, 12, start - square), _text(x, 108, square)]
    return _svg(180 + 64 * start, 124, parts)


def sweeps(backup: Callable[..., Any], mdp: Any, count: int) -> list[Any]:
    """The values after 0, 1, ..., `count` backups."""
    values = [np.zeros(mdp.n_states)]
    for _ in range(count):
        values.append(backup(mdp, values[-1]))
    return values


def game_sweeps(backup: Callable[..., Any], game: Any, count: int) -> list[dict[Any, float]]:
    values = [dict.fromkeys(game.graph, 0.0)]
    for _ in range(count):
        values.append({state: backup(game, state, values[-1]) for state in game.graph})
    return values


def first_wins(game: Any, values: dict[Any, float]) -> float:
    return (1 + values[game.initial_state()]) / 2


def race_position() -> tuple[DiceRace, Any]:
    return DiceRace(4), ((2, 4), (2, 5), MAX, 1)
