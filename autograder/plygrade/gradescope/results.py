"""A report as Gradescope's results.json, written by gradescope-utils.

Its runner is given our finished results in place of tests, so it cannot skip or lose one.
"""

from __future__ import annotations

import io
import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

from plygrade.model.results import FAULT, Report, TestResult
from plygrade.reports import text, wording

_MAX_OUTPUT = 90_000  # Gradescope drops the middle of anything over 100,000


def _entry(result: TestResult, report: Report, as_html: bool) -> dict[str, Any]:
    worth = 0 if result.extra_credit else result.points
    html = _page(result) if as_html and result.feedback else None
    return {
        "name": _name(result, report),
        "score": result.score,
        "max_score": worth,
        "status": "passed" if result.outcome == "passed" and result.score >= worth else "failed",
        "tags": [result.question, "public" if result.public else "hidden", *result.tags],
        "visibility": result.visibility,
        "number": result.own_number or result.number,
        "output": html or text.test_output(result)[:_MAX_OUTPUT],
        "output_format": "html" if html else "text",
        "name_format": "text",
        "extra_data": _extra_data(result),
    }


def _page(result: TestResult) -> str | None:
    from plygrade.gradescope import page  # a correct submission does not need it

    return page.test_output(result, _MAX_OUTPUT)


def _extra_data(result: TestResult) -> dict[str, Any]:
    mistakes = [each.id for each in result.feedback.mistakes] if result.feedback else []
    lines = result.feedback.suspect_lines if result.feedback else ()
    known = {
        "mistake": mistakes[0] if mistakes else result.mistake,
        "mistakes": mistakes,
        "suspects": [
            {"file": each.file, "line": each.line} | ({"cell": each.cell} if each.cell else {})
            for each in lines
        ],
    }
    return {"outcome": result.outcome, **{key: value for key, value in known.items() if value}}


def _name(result: TestResult, report: Report) -> str:
    question = report.titles.get(result.question, result.question)
    extra = f" (extra credit, up to {wording.points(result.points)})" if result.extra_credit else ""
    return wording.printable(f"{question}: {result.title}{extra}")


def _summary(report: Report) -> str:
    """Students see this at once, so it draws on the visible tests alone."""
    visible = tuple(test for test in report.tests if test.visibility == "visible")
    pending: dict[str, float] = {}
    for test in report.tests:
        if test.visibility != "visible" and not test.extra_credit:
            pending[test.question] = pending.get(test.question, 0.0) + test.points
    seen = replace(report, tests=visible, pending=pending, adjustments=(), leaderboard=())
    parts = (
        FAULT if any(test.outcome == "grader_fault" for test in visible) else "",
        text.notes(report),
        text.score_table(seen),
        *(wording.printable(each.reason) for each in report.adjustments),
    )
    return "\n\n".join(part for part in parts if part)[:_MAX_OUTPUT]


def results_for(report: Report, as_html: bool = True) -> dict[str, Any]:
    def complete(data: dict[str, Any]) -> None:
        data.update(
            score=report.score,
            execution_time=report.seconds,
            output=_summary(report),
            output_format="text",
            test_output_format="text",
            test_name_format="text",
            leaderboard=[vars(column) for column in report.leaderboard],
            extra_data={
                "faults": [wording.printable(note) for note in report.staff_notes],
                "guards_off": list(report.guards_off),
            },
        )

    stream = io.StringIO()
    runner = JSONTestRunner(
        stream,
        buffer=False,
        visibility="visible",
        stdout_visibility="hidden",
        post_processor=complete,
    )
    entries = [_entry(test, report, as_html) for test in report.tests]
    runner.run(lambda collector: collector.results.extend(entries))
    results: dict[str, Any] = json.loads(stream.getvalue())
    return results


def write_results(results: dict[str, Any], path: Path) -> None:
    """All at once, so that a grader killed meanwhile leaves the earlier file whole."""
    data = json.dumps(results, allow_nan=False).encode("ascii")
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(data)
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
