"""A report as PrairieLearn's results.json. All of its words are shown as plain text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plygrade.model.results import FAULT, Report, TestResult
from plygrade.reports import text, wording
from plygrade.reports.png import image_of

_ROOM = 900_000  # characters; the whole file may take 1 MB
_MAX_OUTPUT = 30_000
_BYTES_PER_CHARACTER = 12  # at worst, once escaped for JSON


def results_for(report: Report) -> dict[str, Any]:
    if any(test.outcome == "grader_fault" for test in report.tests):
        return {"gradable": False, "format_errors": FAULT}  # which costs no attempt
    questions = report.questions()
    room = _ROOM // (2 * max(1, len(questions)))
    rows = []
    for name, tests in questions.items():
        title = wording.printable(report.titles.get(name, name))
        title += " (extra credit)" if tests[0].extra_credit else ""
        shown = [test for test in tests if test.visibility == "visible"]
        secret = [test for test in tests if test.visibility != "visible"]
        rows += [{**_row(title, shown), **_feedback(shown, room)}] if shown else []
        rows += [_row(f"{title}: hidden tests", secret)] if secret else []
    # If all is extra credit, the score is the share of that.
    worth = report.points or round(sum(test.points for test in report.tests), 4)
    return {
        "gradable": True,
        "score": min(1.0, report.score / worth) if worth else 0.0,
        "message": text.notes(report)[:5000],
        "tests": rows,
    }


def _row(name: str, tests: Sequence[TestResult]) -> dict[str, Any]:
    return {
        "name": name,
        "points": round(sum(test.score for test in tests), 4),
        "max_points": round(sum(test.points for test in tests if not test.extra_credit), 4),
    }


def _feedback(tests: Sequence[TestResult], room: int) -> dict[str, Any]:
    output = text.question_output(tests)
    limit = min(_MAX_OUTPUT, room // (2 if output.isascii() else _BYTES_PER_CHARACTER))
    feedback = wording.leading_feedback(tests)
    image = feedback and image_of(feedback.svg, room)
    images = [{"url": image.uri, "label": "The smallest failing case"}] if image else []
    return {"output": output[:limit], "images": images}
