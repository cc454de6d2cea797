"""Our SVG pictures as PNG, the one kind of image that grading platforms are known to show.

A bundle has no imaging library, so this draws the few shapes that we use with numpy.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

_SCALES = (2.0, 1.4, 1.0)  # the first is sharp on any screen
_MAX_PIXELS = 2_500_000


class Image(NamedTuple):
    uri: str
    width: int  # at which to show it


@lru_cache(maxsize=64)
def image_of(svg: str, max_characters: int = 60_000) -> Image | None:
    """None if the picture is too large, or uses something that cannot be drawn here."""
    if not svg:
        return None
    from base64 import b64encode
    from xml.etree.ElementTree import ParseError

    from plygrade.reports.png.svg import Picture

    try:
        picture = Picture(svg)
        for scale in _SCALES:
            if picture.width * picture.height * scale**2 <= _MAX_PIXELS:
                uri = "data:image/png;base64," + b64encode(picture.draw(scale).png()).decode()
                if len(uri) <= max_characters:
                    return Image(uri, round(picture.width))
    except (ParseError, ValueError, LookupError):
        pass
    return None
