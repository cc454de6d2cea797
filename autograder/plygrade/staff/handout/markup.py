"""Markdown to HTML, with its maths, code, pictures and headings."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from plygrade.model.settings import Question, Settings
from plygrade.staff.handout.errors import HandoutError
from plygrade.staff.handout.maths import mathml
from plygrade.staff.handout.pictures import figure_html, image_address

# None of these loads anything. Any other tag is more likely a <placeholder> that would vanish.
_TAG = re.compile(
    "a|abbr|b|blockquote|br|caption|code|d[dlt]|del|details|div|em|hr|i|kbd|li|mark|[ou]l|p|pre"
    "|s|small|span|strong|su[bp]|summary|table|tbody|t[dhr]|thead|u|var"
)
_MATHS_AND_PUNCTUATION = re.compile(r"<math (?:(?!</math>).)*</math>[.,;:?!)]+")
_QUESTION = re.compile(r"<!--question (\S+)-->")


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    anchor: str
    question: Question | None
    line: int = 0  # of the Markdown, from 0


@dataclass(frozen=True)
class Figure:
    svg: str
    alt: str
    caption: str
    html: str


def plain(text: str) -> str:
    """Markdown that shows `text` as it is."""
    return re.sub(r"([\\`*_\[\]<>&$|#~])", r"\\\1", text)


def worth(question: Question) -> str:
    unit = "point" if question.points == 1 else "points"
    return f"{question.points:g} {unit}{', extra credit' if question.extra_credit else ''}"


def question_heading(question: Question) -> str:
    return f"## {plain(question.title)}<!--question {question.id}-->"


class Document:
    """Collects figures while the template runs, then renders the Markdown that it gave."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self.headings: list[Heading] = []
        self._settings, self._folder = settings, folder
        self.figures: dict[str, Figure] = {}
        self._links: list[tuple[str, int]] = []
        self._markdown = MarkdownIt("commonmark", {"highlight": _highlight})
        self._markdown.enable(["table", "strikethrough"])
        self._markdown.use(
            dollarmath_plugin,
            allow_labels=False,
            allow_digits=False,  # so that "$2 and $10" is money
            allow_blank_lines=False,
            double_inline=True,
        )

    def figure(self, svg: object, alt: object = "", caption: str = "") -> str:
        """A comment that stands for the figure, which keeps its SVG away from Markdown."""
        tokens = self._markdown.parseInline(caption)
        for token in tokens[0].children or ():
            self._prepare(token, 0)
        comment = f"<!--figure {len(self.figures)}-->"
        drawn = figure_html(svg, alt, self._html(tokens), len(self.figures))
        self.figures[comment] = Figure(str(svg), str(alt), caption, drawn)
        return comment

    def address_of(self, image: str, alt: str) -> str:
        return image_address(image, alt, self._folder)

    def render(self, markdown: str) -> str:
        tokens = self._markdown.parse(markdown)
        for line, token, following in _in_order(tokens):
            try:
                if token.type == "heading_open":
                    self._add_heading(token, following, line)
                self._prepare(token, line)
            except HandoutError as error:
                raise HandoutError(str(error), line) from None
        self._check_links()
        page = self._html(tokens)
        if not any(heading.level == 1 for heading in self.headings):
            self.headings.insert(0, Heading(1, self._settings.title, "", None))
            page = f"<h1>{html.escape(self._settings.title)}</h1>\n{page}"
        page = _MATHS_AND_PUNCTUATION.sub(r'<span class="together">\g<0></span>', page)
        return re.sub(r"(?s)<table>.*?</table>", r'<div class="wide">\g<0></div>', page)

    def _html(self, tokens: list[Token]) -> str:
        return str(self._markdown.renderer.render(tokens, self._markdown.options, {}))

    def _prepare(self, token: Token, line: int) -> None:
        if token.type in ("html_block", "html_inline"):
            token.content = self._raw_html(token.content)
        elif token.type.startswith("math_"):
            display = token.type != "math_inline"
            maths = mathml(token.content, display)
            token.type = "html_inline"
            token.content = f'<span class="wide">{maths}</span>' if display else maths
        elif token.type == "text" and "$$" in token.content:
            raise HandoutError("This $$ has no partner. Close it, with no blank line between.")
        elif token.type == "image":
            token.attrSet("src", self.address_of(str(token.attrs["src"]), token.content))
        elif token.type == "link_open" and str(token.attrs["href"]).startswith("#"):
            self._links.append((unquote(str(token.attrs["href"])[1:]), line))

    def _raw_html(self, text: str) -> str:
        """Figures go in and other comments go out: they are staff's notes."""
        comment = re.compile(r"(?s)<!--.*?-->")
        bare = comment.sub("", text)
        if "<!--" in bare:
            raise HandoutError("This comment never ends. Close it with -->.")
        for tag in re.findall(r"<([a-zA-Z][\w-]*)", bare):
            if not _TAG.fullmatch(tag.lower()):
                raise HandoutError(
                    f"A handout cannot hold the tag <{tag}>. For a picture, use figure(svg, alt) "
                    "or ![alt](file); to show the brackets, put the text in `backticks`."
                )
        figures = {key: figure.html for key, figure in self.figures.items()}
        return comment.sub(lambda found: figures.get(found[0], ""), text)

    def _add_heading(self, opening: Token, inline: Token, line: int) -> None:
        parts = inline.children or []
        text = "".join(part.content for part in parts if part.type != "html_inline").strip()
        marker = _QUESTION.search(inline.content)
        question = self._settings.question(marker[1]) if marker else None
        if question is None:
            anchor = self._free_anchor(text)
        elif any(heading.question == question for heading in self.headings):
            raise HandoutError(f"The question {question.id!r} has two headings. Remove one.")
        else:
            text, anchor = question.title, question.id
            badge = f' <span class="points">{html.escape(worth(question))}</span>'
            parts.append(Token("html_inline", "", 0, content=badge))
        opening.attrSet("id", anchor)
        self.headings.append(Heading(int(opening.tag[1]), text, anchor, question, line))

    def _free_anchor(self, text: str) -> str:
        taken = {heading.anchor for heading in self.headings}
        taken |= {question.id for question in self._settings.questions}
        slug = "-".join(re.findall(r"\w+", re.sub("['’]", "", text.lower()))) or "section"
        options = (slug, *(f"{slug}-{count}" for count in range(2, len(taken) + 2)))
        return next(option for option in options if option not in taken)

    def _check_links(self) -> None:
        anchors = [heading.anchor for heading in self.headings]
        for anchor, line in self._links:
            if anchor not in anchors:
                raise HandoutError(
                    f"The link to #{anchor} leads nowhere. If that question can be left out, put "
                    f"the link inside {{% if has(...) %}}. The anchors are: {', '.join(anchors)}.",
                    line,
                )


def _in_order(tokens: list[Token]) -> Iterator[tuple[int, Token, Token]]:
    """Every token, inline ones too, with its line and the token that follows it."""
    line = 0
    for token, following in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        line = token.map[0] if token.map else line
        yield line, token, following
        for child in token.children or ():
            breaks = child.content.count("\n") + child.type.endswith("break")
            yield line, child, following
            line += breaks


def _highlight(code: str, language: str, _attributes: str) -> str:
    try:
        return str(highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))
    except ClassNotFound:
        return ""  # markdown-it then escapes the code itself
