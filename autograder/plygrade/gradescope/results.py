"""A report as Gradescope's results.json.

The finished results are replayed through gradescope-utils as plain tests that cannot skip or
crash, so none of its ways of losing a test applies; what it has no words for is added after.
"""

from __future__ import annotations

import io
import json
import os
import unittest
from dataclasses import replace
from pathlib import Path
from typing import Any

from gradescope_utils.autograder_utils import decorators
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

from plygrade.model.results import FAULT, Report, TestResult
from plygrade.reports import text, wording

_MAX_OUTPUT = 90_000  # Gradescope drops the middle of anything over 100,000


def _replay(result: TestResult, name: str) -> unittest.TestCase:
    def run_test(self: unittest.TestCase, set_score: Any) -> None:
        set_score(result.score)
        self.assertEqual(result.outcome, "passed")

    run_test.__doc__ = name
    method = run_test
    for decorate in (
        decorators.partial_credit(0 if result.extra_credit else result.points),  # innermost
        decorators.number(result.own_number or result.number),
        decorators.visibility(result.visibility),
        decorators.tags(result.question, "public" if result.public else "hidden", *result.tags),
    ):
        method = decorate(method)
    case: unittest.TestCase = type("Replay", (unittest.TestCase,), {"runTest": method})()
    return case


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


def results_for(report: Report) -> dict[str, Any]:
    def complete(data: dict[str, Any]) -> None:
        for entry, result in zip(data["tests"], report.tests, strict=True):
            mistake = {"mistake": result.mistake} if result.mistake else {}
            entry.update(
                output=text.test_output(result)[:_MAX_OUTPUT],
                output_format="text",
                name_format="text",
                extra_data={"outcome": result.outcome, **mistake},
            )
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
    runner.run(unittest.TestSuite(_replay(test, _name(test, report)) for test in report.tests))
    results: dict[str, Any] = json.loads(stream.getvalue())
    return results


def write_results(results: dict[str, Any], path: Path) -> None:
    """All at once, so that a grader killed meanwhile leaves the earlier file whole."""
    data = json.dumps(results, indent=1, allow_nan=False).encode("ascii")
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(data)
        return
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
