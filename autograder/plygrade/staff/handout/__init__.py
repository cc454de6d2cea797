"""A handout's way: Markdown with Jinja -> Markdown -> one self-contained HTML page."""

from plygrade.staff.handout.page import handout_headings, render_handout

__all__ = ["handout_headings", "render_handout"]
