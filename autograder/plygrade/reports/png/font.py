"""Text as pixels. font.npz holds the ASCII letters of Aileron, a public-domain typeface.

`python -m plygrade.staff.make_font` writes it.
"""

from __future__ import annotations

import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

FILE = Path(__file__).with_name("font.npz")
SIZE, HEIGHT, BASELINE = 48, 64, 48  # of the stored letters, in pixels

_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "×": "x", "·": ".", "∞": "inf", "≤": "<=", "≥": ">=", "≠": "!="}
    | {"←": "<", "→": ">", "↑": "^", "↓": "v", "√": "sqrt ", "α": "alpha", "β": "beta"}
)


@cache
def _letters() -> dict[str, Any]:
    with np.load(FILE) as stored:
        letters = np.split(stored["pixels"], stored["ends"][:-1], axis=1)
    return {chr(code): letter for code, letter in enumerate(letters, ord(" "))}


def cover(text: str, size: float) -> Any:
    """How much of each pixel the text covers. Raises KeyError for a letter that is not stored."""
    spelled = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    large = np.hstack([_letters()[c] for c in spelled if not unicodedata.combining(c)]) / 255
    return _resized(_resized(large, size / SIZE).T, size / SIZE).T


def _resized(rows: Any, factor: float) -> Any:
    """Each new row is the mean of the old rows that it overlaps."""
    totals = np.vstack([np.zeros_like(rows[:1]), np.cumsum(rows, axis=0)])
    edges = np.minimum(np.arange(len(rows) * factor + 1) / factor, len(rows) - 1e-9)
    whole, part = edges.astype(int), (edges % 1)[:, None]
    return np.diff(totals[whole] + rows[whole] * part, axis=0) * factor


def thickened(pixels: Any, by: int) -> Any:
    """Larger by `by` pixels on every side."""
    pixels = np.pad(pixels, by)
    for axis in (0, 1) * by:
        pixels = np.maximum.reduce([np.roll(pixels, step, axis) for step in (-1, 0, 1)])
    return pixels
