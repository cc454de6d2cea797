"""The handout's pictures."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any

from plylab.drawing import draw_svg
from plylab.trees import Chance, Max

from .public.lecture import BLACKJACK, DIE, DRIVE, TWO_DICE, WHEEL, Distribution

__all__ = ["BLACKJACK", "DIE", "DRIVE", "TWO_DICE", "WHEEL", "chart", "choice_tree", "sum_grid"]

PLAIN, MARKED = "#c3d9f2", "#175a9c"


def chart(distribution: Distribution, marked: Container[Any] = (), out_of: int = 0) -> str:
    """A bar for each number. Heights are labelled as fractions of `out_of`, if that is given."""
    low, high, tallest = min(distribution), max(distribution), max(distribution.values())
    width = min(46, 480 / len(distribution))
    parts = ['<path d="M10 140H590" stroke="#57616d"/>']
    for x, p in distribution.items():
        middle, height = 50 + 500 * (x - low) / (high - low), 115 * p / tallest
        parts.append(_box(middle - width / 2, 140 - height, width, height, x in marked))
        if len(distribution) < 15:
            label = f"{p * out_of:.0f}/{out_of}" if out_of else f"{p:g}"
            parts.append(_text(middle, 134 - height, label))
        if len(distribution) < 15 or x % 5 == 0:
            parts.append(_text(middle, 157, x))
    return _svg(600, 165, parts)


def sum_grid(total: int) -> str:
    """The 36 rolls of two dice, with those that make `total` marked."""
    parts = [_text(32 * n + 15, 22, n) + _text(15, 32 * n + 20, n) for n in DIE]
    for first in DIE:
        for second in DIE:
            x, y, hit = 32 * first, 32 * second, first + second == total
            parts += [_box(x, y, 30, 30, hit), _text(x + 15, y + 20, first + second, hit)]
    return _svg(226, 226, parts)


def choice_tree(options: dict[str, Distribution], mean: Callable[[Distribution], float]) -> str:
    """A chance node for each option that has several payoffs, noted with its mean."""
    branches = {
        name: Chance(*((p, x) for x, p in payoffs.items())) if len(payoffs) > 1 else min(payoffs)
        for name, payoffs in options.items()
    }
    notes: dict[tuple[int, ...], str] = {
        (index,): f"mean {mean(payoffs):.3g}"
        for index, payoffs in enumerate(options.values())
        if len(payoffs) > 1
    }
    return draw_svg(Max(branches), notes)


def _box(x: float, y: float, width: float, height: float, marked: bool) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {place} fill="{MARKED if marked else PLAIN}"/>'


def _text(x: float, y: float, text: object, on_dark: bool = False) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{"#fff" if on_dark else "#1d232b"}">{text}</text>'


def _svg(width: int, height: int, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'font-family="Arial, sans-serif" font-size="13" text-anchor="middle">'
        f"{''.join(parts)}</svg>"
    )
