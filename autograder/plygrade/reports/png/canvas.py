"""Pixels, and ways to paint them. A point is a complex number."""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

Colour = tuple[int, ...]

_SHADES = 4  # of a smoothed edge; few colours make a small file


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.pixels = np.full((height, width, 3), 255, np.uint8)

    def paint(self, left: int, top: int, cover: Any, colour: Colour) -> None:
        """`cover` says how much of each pixel is painted, from 0 to 1."""
        cover = cover[max(0, -top) :, max(0, -left) :]
        area = self.pixels[max(0, top) :, max(0, left) :][: cover.shape[0], : cover.shape[1]]
        shades = np.round(cover[: area.shape[0], : area.shape[1]] * _SHADES)
        area[shades == _SHADES] = colour
        edge = (shades > 0) & (shades < _SHADES)
        share = shades[edge][:, None] / _SHADES
        area[edge] = area[edge] * (1 - share) + np.array(colour) * share

    def _around(self, points: Sequence[complex], margin: float) -> tuple[int, int, Any, Any]:
        """A corner, and the middles of the pixels near `points` as a row and a column."""
        height, width, _ = self.pixels.shape
        xs, ys = [each.real for each in points], [each.imag for each in points]
        left, top = (max(0, math.floor(min(each) - margin)) for each in (xs, ys))
        x = np.arange(left, min(width, max(xs) + margin), dtype=np.float32) + 0.5
        y = np.arange(top, min(height, max(ys) + margin), dtype=np.float32) + 0.5
        return left, top, x[None, :], y[:, None]

    def fill(self, points: Sequence[complex], colour: Colour) -> None:
        left, top, x, y = self._around(points, 1)
        inside = np.zeros((y.size, x.size), bool)
        for a, b in pairwise([*points, points[0]]):
            if a.imag != b.imag:
                crossing = a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
                inside ^= ((a.imag > y) != (b.imag > y)) & (x < crossing)
        self.paint(left, top, inside.astype(np.float32), colour)

    def line(self, a: complex, b: complex, width: float, colour: Colour) -> None:
        left, top, x, y = self._around([a, b], width / 2 + 1)
        step, x, y = b - a, x - a.real, y - a.imag
        along = np.clip((x * step.real + y * step.imag) / max(abs(step) ** 2, 1e-9), 0, 1)
        distance = np.hypot(x - along * step.real, y - along * step.imag)
        self.paint(left, top, np.clip(width / 2 + 0.5 - distance, 0, 1), colour)

    def png(self) -> bytes:
        height, width, _ = self.pixels.shape
        rows = np.insert(self.pixels.reshape(height, -1), 0, 0, axis=1)  # 0 is "no filter"
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
            b"IDAT": zlib.compress(rows.tobytes()),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
            for kind, data in chunks.items()
        )
