"""A handout as Markdown that stands alone, section by section, for the text cells of a notebook."""

from __future__ import annotations

import base64
import html
import re
from typing import NamedTuple

from plygrade.model.settings import Question
from plygrade.staff.course import Source
from plygrade.staff.handout.markup import Document, plain, worth
from plygrade.staff.handout.page import expanded

# Code comes first, so that nothing inside it is changed.
_SPECIAL = re.compile(
    r"(?P<code>(?P<ticks>`+).+?(?<!`)(?P=ticks)(?!`)|\\`)|(?P<comment><!--.*?-->)"
    r"|!\[(?P<alt>[^\]]*)\]\((?P<image>[^)\s]+)[^)]*\)|\]\(#",
    re.DOTALL,
)


class Section(NamedTuple):
    markdown: str
    question: Question | None


def handout_sections(source: Source) -> list[Section]:
    """The first one is the title, with the text below it."""
    document, markdown = expanded(source, signatures=lambda question: "")  # the stubs follow
    document.render(markdown)
    lines = markdown.split("\n")
    starts = [(0, None), *((h.line, h.question) for h in document.headings if h.level == 2)]
    ends = [*(line for line, _ in starts[1:]), len(lines)]
    sections = []
    for (start, question), end in zip(starts, ends, strict=True):
        text = "\n".join(lines[start:end])
        text = _SPECIAL.sub(lambda found: _standing_alone(found, document, source), text)
        sections.append(Section(re.sub(r"\n{3,}", "\n\n", text).strip(), question))
    if not any(heading.level == 1 and heading.anchor for heading in document.headings):
        title = f"# {plain(source.settings.title)}\n\n{sections[0].markdown}"
        sections[0] = Section(title.strip(), None)
    return [each for each in sections if each.markdown]


def _standing_alone(found: re.Match[str], document: Document, source: Source) -> str:
    if found["code"]:
        return found[0]
    if found["image"]:
        return _image(document.address_of(found["image"], found["alt"]), found["alt"])
    if not found["comment"]:
        return "](handout.html#"  # the section may be in another notebook
    if figure := document.figures.get(found[0]):
        svg = figure.svg[figure.svg.index("<svg") :]
        if "xmlns=" not in svg:
            svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        address = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        return f"{_image(address, figure.alt)}\n\n{figure.caption}"
    headed = (q for q in source.settings.questions if found[0] == f"<!--question {q.id}-->")
    return next((f" ({worth(question)})" for question in headed), "")  # or a note for staff


def _image(address: str, alt: str) -> str:
    return f'<img src="{html.escape(address)}" alt="{html.escape(" ".join(alt.split()))}">'
