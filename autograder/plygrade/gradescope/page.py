"""A failing test's output as HTML for Gradescope.

Gradescope strips what is not on a list that it does not publish. So the words say everything:
the image and the styles only add to them.
"""

from __future__ import annotations

from html import escape

from plygrade.model.results import Feedback, TestResult
from plygrade.reports import text, wording
from plygrade.reports.png import image_of

_MOST_IN_A_PART = 6000  # characters
_CAUSE = "margin:12px 0;padding:2px 12px;border-left:4px solid #0b4f9e;background:#eef5fd"
_CELL = "padding:4px 32px 4px 0;vertical-align:top"


def _text(words: str) -> str:
    words = words.strip("\n")
    cut = words[:_MOST_IN_A_PART] + "..." * (len(words) > _MOST_IN_A_PART)
    return escape(wording.printable(cut), quote=False)


def _code(words: str) -> str:
    return words.strip() and f'<pre style="white-space:pre-wrap">{_text(words)}</pre>'


def _prose(words: str) -> str:
    """Text of several lines is a traceback or a table, so it keeps its layout."""
    return _code(words) if "\n" in words.strip() else words and f"<p>{_text(words)}</p>"


def _picture(feedback: Feedback) -> str:
    drawing = feedback.drawing.strip() and f"<pre>{_text(feedback.drawing)}</pre>"
    if not (image := image_of(feedback.svg)):
        return drawing
    label = escape(wording.printable(f"A picture of the failing case: {feedback.case[:200]}"))
    shown = f'<img src="{image.uri}" width="{image.width}" alt="{label}" style="max-width:100%">'
    as_text = drawing and f"<details><summary>The case, drawn in text</summary>{drawing}</details>"
    return f"<figure>{shown}</figure>{as_text}"


def _side_by_side(answers: tuple[str, ...]) -> str:
    if len(set(answers)) < 2:  # shortened, they look alike
        return ""
    # Each cell has its own label, for the case that the table's tags are stripped.
    cells = (
        f'<td style="{_CELL}"><strong>{label}</strong> <code>{_text(answer)}</code></td>'
        for label, answer in zip(("Your answer:", "Right answer:"), answers, strict=True)
    )
    return f"<table><tr>{' '.join(cells)}</tr></table>"


def test_output(test: TestResult, limit: int) -> str | None:
    """None where plain text says as much, or where this would be over `limit` characters."""
    if not (feedback := test.feedback):
        return None
    advice = "".join(map(_prose, wording.advice(feedback)))
    if not (advice or feedback.svg or feedback.answers):
        return None
    parts = (
        feedback.case and f"<p><strong>Smallest failing case:</strong> {_text(feedback.case)}</p>",
        _picture(feedback),
        _prose(feedback.reason),
        _side_by_side(feedback.answers),
        _prose(feedback.details),
        advice and f'<blockquote style="{_CAUSE}">{advice}</blockquote>',
        feedback.printed.strip() and "<p>Your code printed on this case:</p>",
        _code(feedback.printed),
        feedback.reproduce and f"<p>{text.PASTE}</p>{_paste(feedback.reproduce)}",
        *map(_prose, text.about_test(test, wrap=str)),
    )
    page = "\n".join(part for part in parts if part)
    return page if len(page) <= limit else None


def _paste(lines: str) -> str:
    """Never cut, as they would not run."""
    return f"<pre>{escape(wording.printable(lines), quote=False)}</pre>"
