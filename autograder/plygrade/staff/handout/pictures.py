"""Pictures, made part of the page."""

from __future__ import annotations

import base64
import html
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

from plygrade.staff.handout.errors import HandoutError

_TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "svg": "svg+xml"}


def figure_html(svg: object, alt: object, caption_html: str, number: int) -> str:
    if not isinstance(alt, str) or not alt.strip():
        raise HandoutError("A figure needs alt text: figure(svg, 'what the picture shows').")
    if not isinstance(svg, str) or "<svg" not in svg:
        raise HandoutError("The first argument of figure must be the text of an <svg> element.")
    try:
        ElementTree.fromstring(svg.strip())
    except ElementTree.ParseError as error:
        raise HandoutError(f"The SVG is not well-formed ({error}). Escape & and <.") from None
    # Ids are shared by the whole page, so one figure's arrowhead could replace another's.
    picture = re.sub(
        r"""(\sid=["']|url\(#|href=["']#)""", rf"\1figure{number}-", svg[svg.index("<svg") :]
    )
    caption = f"<figcaption>{caption_html}</figcaption>" if caption_html else ""
    label = html.escape(alt)
    return f'<figure><div role="img" aria-label="{label}">{picture}</div>{caption}</figure>'


def image_address(address: str, alt: str, folder: Path) -> str:
    """The data: address of an image file beside the handout."""
    if not alt.strip():
        raise HandoutError(f"An image needs alt text: ![what it shows]({address[:60]}).")
    if address.startswith("data:"):
        return address
    if urlsplit(address).netloc:
        raise HandoutError(f"{address} would not show offline. Save it beside the handout.")
    path = folder / unquote(address)
    kind = _TYPES.get(path.suffix[1:].lower())
    if kind is None:
        raise HandoutError(f"{address} is not an image. Use one of: {', '.join(_TYPES)}.")
    try:
        data = base64.b64encode(path.read_bytes()).decode("ascii")
    except OSError as error:
        raise HandoutError(
            f"Cannot read the image {path} ({error.strerror}). Paths start at the handout's folder."
        ) from None
    return f"data:image/{kind};base64,{data}"
