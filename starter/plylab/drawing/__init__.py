"""Pictures of trees. A path here is a tuple of child indices from the root, which is ()."""

from plylab.drawing.svg import draw_svg
from plylab.drawing.text import draw_text

__all__ = ["draw_svg", "draw_text"]
