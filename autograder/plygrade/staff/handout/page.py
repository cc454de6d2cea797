"""The whole page."""

from __future__ import annotations

import jinja2

from plygrade.reports.html import style_sheet
from plygrade.staff.course import Source
from plygrade.staff.errors import CourseError
from plygrade.staff.handout.errors import HandoutError
from plygrade.staff.handout.markup import Document, Heading
from plygrade.staff.handout.names import Names, resource
from plygrade.staff.handout.reference import reference_of
from plygrade.staff.handout.template import expand, source_line
from plygrade.uploads.text import decode_text


def render_handout(source: Source) -> str:
    """One HTML page that needs no network. The same course gives the same text."""
    body, headings = _render_body(source)
    title_end = body.index("</h1>") + len("</h1>")
    template = jinja2.Environment(autoescape=True).from_string(resource("page.html"))
    return template.render(
        assignment=source.settings,
        title=next(heading.text for heading in headings if heading.level == 1),
        top=body[:title_end],
        contents=[heading for heading in headings if heading.level == 2],
        body=body[title_end:],
        css=style_sheet(resource("handout.css")),
    )


def handout_headings(source: Source) -> set[str]:
    """The sections that a hint can send a student to."""
    return {heading.text for heading in _render_body(source)[1]}


def expanded(source: Source, **replaced: object) -> tuple[Document, str]:
    """The handout's Markdown. `replaced` stand for the template's names."""
    document = Document(source.settings, source.handout_path.parent)
    with reference_of(source) as reference:
        names = Names(source).for_template(document, reference) | replaced
        return document, expand(_read(source), names, source.handout_path)


def _render_body(source: Source) -> tuple[str, list[Heading]]:
    path, text = source.handout_path, _read(source)
    document, markdown = expanded(source)
    try:
        body = document.render(markdown)
    except HandoutError as error:
        raise CourseError(str(error), path, source_line(text, markdown, error.line or 0)) from None
    covered = {heading.question for heading in document.headings}
    for question in source.settings.questions:
        if question not in covered:
            raise CourseError(
                f"The question {question.id!r} has no section. "
                f'Start one with {{{{ heading("{question.id}") }}}} on a line of its own.',
                path,
                text.rstrip().count("\n") + 1,
            )
    return body, document.headings


def _read(source: Source) -> str:
    try:
        return decode_text(source.handout_path.read_bytes())
    except OSError as error:
        raise CourseError(
            f"Cannot read the handout ({error.strerror}). Write it, with a section a question.",
            source.handout_path,
        ) from None
