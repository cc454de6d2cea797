"""SVG shapes as lists of points."""

from __future__ import annotations

import cmath
import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise

Outline = list[complex]

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_POINTS_OF = {"M": 1, "L": 1, "Q": 2, "C": 3}
_CURVE_STEPS, _CIRCLE_STEPS = 14, 28


def numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(_NUMBER, text)]


def points(text: str) -> Outline:
    values = numbers(text)
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def outlines(tag: str, text: dict[str, str], length: Callable[[str], float]) -> list[Outline]:
    """`text` has the shape's attributes, and `length` reads one as a number."""
    if tag == "rect":
        corner, width, height = complex(length("x"), length("y")), length("width"), length("height")
        return [[corner + each for each in (0, width, complex(width, height), height * 1j, 0)]]
    if tag in ("circle", "ellipse"):
        centre = complex(length("cx"), length("cy"))
        rx, ry = (length("r" if tag == "circle" else name) for name in ("rx", "ry"))
        turns = (cmath.rect(1, cmath.tau * n / _CIRCLE_STEPS) for n in range(_CIRCLE_STEPS + 1))
        return [[centre + complex(rx * turn.real, ry * turn.imag) for turn in turns]]
    if tag == "line":
        return [[complex(length("x1"), length("y1")), complex(length("x2"), length("y2"))]]
    if tag in ("polygon", "polyline"):
        corners = points(text["points"])
        return [corners + corners[:1] if tag == "polygon" else corners]
    if tag == "path":
        return _path(text["d"])
    raise ValueError(f"<{tag}> cannot be drawn")


def _path(commands: str) -> list[Outline]:
    found: list[Outline] = []
    at = 0j
    for letter, rest in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", commands):
        kind = letter.upper()
        if kind == "Z":
            found[-1].append(at := found[-1][0])
        elif kind in "HV":
            unit, now = (1, at.real) if kind == "H" else (1j, at.imag)
            found[-1].append(at := at + unit * (float(rest) - now * letter.isupper()))
        else:
            given, step = points(rest), _POINTS_OF[kind]
            found += [[]] if kind == "M" else []
            for start in range(0, len(given), step):
                controls = [each + at * letter.islower() for each in given[start : start + step]]
                found[-1] += _curve([at, *controls]) if step > 1 else controls
                at = controls[-1]
    return found


def _curve(controls: Outline) -> Iterator[complex]:
    for step in range(1, _CURVE_STEPS + 1):
        level = controls
        while len(level) > 1:
            level = [a + (b - a) * step / _CURVE_STEPS for a, b in pairwise(level)]
        yield level[0]


def dashes(outline: Outline, on: float, off: float) -> Iterator[tuple[complex, complex]]:
    starts = accumulate((abs(b - a) for a, b in pairwise(outline)), initial=0.0)
    for (a, b), start in zip(pairwise(outline), starts, strict=False):
        length, at = abs(b - a), -(start % (on + off))
        while at < length:
            if at + on > 0 and length:
                low, high = max(at, 0) / length, min(at + on, length) / length
                yield a + (b - a) * low, a + (b - a) * high
            at += on + off
