"""Walking an SVG picture. What is not understood raises an error, so no picture is misdrawn."""

from __future__ import annotations

from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from plygrade.reports.png import font
from plygrade.reports.png.canvas import Canvas, Colour
from plygrade.reports.png.outlines import dashes, numbers, outlines

Attributes = dict[str, str]

_INHERITED = ("fill", "stroke", "font", "text-anchor")
_UNSUPPORTED = ("transform", "style", "opacity", "fill-opacity", "marker-end", "clip-path")
_NAMED = {"black": "#000", "white": "#fff", "currentColor": "#000", "red": "#f00", "gray": "#888"}
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}


class Picture:
    def __init__(self, svg: str) -> None:
        self.root = fromstring(svg)
        box = numbers(self.root.get("viewBox") or "0 0 {width} {height}".format(**self.root.attrib))
        self.corner, self.width, self.height = complex(box[0], box[1]), box[2], box[3]

    def draw(self, scale: float) -> Canvas:
        self.scale = scale
        self.canvas = Canvas(round(self.width * scale), round(self.height * scale))
        self._draw(self.root, {})
        return self.canvas

    def _draw(self, element: Element, inherited: Attributes) -> None:
        tag, look = element.tag.rpartition("}")[2], {**inherited, **element.attrib}
        if element is not self.root and any(name in look for name in _UNSUPPORTED):
            raise ValueError(f"this <{tag}> cannot be drawn")
        if tag in ("svg", "g"):
            for child in element:
                self._draw(child, {k: v for k, v in look.items() if k.startswith(_INHERITED)})
        elif tag == "text":
            self._text("".join(element.itertext()).strip(), look)
        elif tag not in ("title", "desc"):
            self._shape(tag, look)

    def _length(self, look: Attributes, name: str) -> float:
        text = look.get(name, "0").removesuffix("px")
        if text.endswith("%"):
            return float(text[:-1]) / 100 * (self.width if name in ("x", "width") else self.height)
        return float(text)

    def _shape(self, tag: str, look: Attributes) -> None:
        fill, stroke = _colour(look.get("fill", "black")), _colour(look.get("stroke", "none"))
        width = float(look.get("stroke-width", 1)) * self.scale
        pattern = [each * self.scale for each in numbers(look.get("stroke-dasharray", ""))]
        for outline in outlines(tag, look, lambda name: self._length(look, name)):
            points = [(each - self.corner) * self.scale for each in outline]
            if fill and len(points) > 2:
                self.canvas.fill(points, fill)
            parts = dashes(points, pattern[0], pattern[-1]) if any(pattern) else pairwise(points)
            for a, b in parts if stroke else ():
                self.canvas.line(a, b, width, stroke)

    def _text(self, words: str, look: Attributes) -> None:
        if not words:
            return
        size = float(look.get("font-size", "16").removesuffix("px")) * self.scale
        cover = font.cover(words, size)
        if look.get("font-weight") in ("bold", "700"):
            cover = (cover + font.thickened(cover, 1)[1:-1, 1:-1] * 0.55).clip(0, 1)
        at = (complex(self._length(look, "x"), self._length(look, "y")) - self.corner) * self.scale
        drop = 0.35 if look.get("dominant-baseline") in ("middle", "central") else 0
        left = round(at.real - cover.shape[1] * _ANCHORS[look.get("text-anchor", "start")])
        top = round(at.imag - size * (font.BASELINE / font.SIZE - drop))
        if halo := _colour(look.get("stroke", "none")):
            by = round(float(look.get("stroke-width", 1)) * self.scale / 2)
            self.canvas.paint(left - by, top - by, font.thickened(cover, by), halo)
        self.canvas.paint(left, top, cover, _colour(look.get("fill", "black")))


def _colour(text: str) -> Colour:
    """Empty for none."""
    digits = "" if text == "none" else _NAMED.get(text, text).removeprefix("#")
    colour = tuple(bytes.fromhex("".join(2 * c for c in digits) if len(digits) == 3 else digits))
    if len(colour) not in (0, 3):
        raise ValueError(f"the colour {text} cannot be drawn")
    return colour
