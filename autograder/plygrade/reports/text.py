"""A report as plain text, for terminals and for Gradescope's test output."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence

from plygrade.model.results import Feedback, Report, TestResult
from plygrade.reports import wording
from plygrade.reports.wording import points, printable

_WIDTH = 96
PASTE = "To try it, paste this into Python in the starter folder:"


def _indented(text: str) -> str:
    return textwrap.indent(text.strip("\n"), "    ")


def _wrapped(text: str) -> str:
    """Break long lines of prose; indented lines are code or tables, and stay whole."""
    return "\n".join(
        line if line[:1].isspace() else textwrap.fill(line, _WIDTH, break_on_hyphens=False)
        for line in text.splitlines()
    )


def _paragraphs(*parts: str) -> str:
    return printable("\n\n".join(part for part in parts if part))


def _prints(printed: str, where: str = "") -> str:
    return printed.strip() and f"Your code printed{where}:\n{_indented(printed)}"


def lead_message(feedback: Feedback) -> str:
    return _paragraphs(
        feedback.case and f"Smallest failing case: {feedback.case}",
        _indented(feedback.drawing),
        _wrapped(feedback.reason),
        _wrapped(feedback.details),
        *map(_wrapped, wording.advice(feedback)),
        _prints(feedback.printed, " on this case"),
        feedback.reproduce and PASTE,
        feedback.reproduce.strip("\n"),  # not indented, as Python refuses an indented paste
    )


def test_output(test: TestResult) -> str:
    """One test on its own, led by the question's message if it carries that."""
    return _paragraphs(lead_message(test.feedback) if test.feedback else "", *about_test(test))


def about_test(test: TestResult, wrap: Callable[[str], str] = _wrapped) -> list[str]:
    """The paragraphs on a test that its question's message does not hold."""
    feedback = test.feedback
    repeated = feedback and feedback.reason == test.message
    return [
        f"This test: {wording.tally(test)}.",
        "" if repeated else wrap(test.message),
        wrap(wording.cap([test])),
        "" if feedback and feedback.printed else _prints(test.printed),
    ]


def question_output(tests: Sequence[TestResult]) -> str:
    """One message, then a line for each test."""
    feedback = wording.leading_feedback(tests)
    if feedback and all(test.outcome == "not_implemented" for test in tests):
        return lead_message(feedback)
    said = {feedback.reason if feedback else "", ""}
    lines = []
    for test in tests:
        kind = "" if test.public else " (hidden)"
        lines.append(f"{wording.out_of([test]):>12}  {test.title}{kind}: {wording.tally(test)}")
        # Beside the leading message, only the first test's own and other kinds of failure.
        if test.message not in said and (test.feedback or test.outcome != "wrong"):
            said.add(test.message)
            lines.append(textwrap.indent(_wrapped(test.message), " " * 16))
    return _paragraphs(
        lead_message(feedback) if feedback else "",
        "\n".join(lines),
        _wrapped(wording.cap(tests)),
        "" if feedback and feedback.printed else question_prints(tests),
    )


def question_prints(tests: Sequence[TestResult]) -> str:
    return printable(_prints(next((test.printed for test in tests if test.printed.strip()), "")))


def score_table(report: Report) -> str:
    questions = report.questions()
    pending = any(report.pending.values())
    rows = [("question", "public" if pending else "score", "hidden" if pending else "", "")]
    for name, tests in questions.items():
        hidden = f"? / {points(report.pending.get(name, 0))}" if pending else ""
        label = f"{name} (extra credit)" if tests[0].extra_credit else name
        rows.append((label, wording.out_of(tests), hidden, wording.status(tests)))
    rows += [("adjustment", points(each.points), "", "") for each in report.adjustments]
    rows.append(("total", f"{points(report.score)} / {points(report.points)}", "", ""))
    first, second, third = (max(len(row[column]) for row in rows) for column in range(3))
    lines = [f"{a:<{first}}  {b:>{second}}  {c:>{third}}  {d}".rstrip() for a, b, c, d in rows]
    return _paragraphs(
        "\n".join(lines),
        *(_wrapped(each.reason) for each in report.adjustments),
        "\n".join(map(str, report.leaderboard)),
        wording.still_to_come(report),
    )


def notes(report: Report) -> str:
    return printable("\n".join(_wrapped(f"Note: {note}") for note in report.notes))


def staff_log(report: Report) -> str:
    """For a platform's log, which only staff see, in an encoding that we do not know."""
    lines = (*report.staff_notes, *(f"Protection off: {each}" for each in report.guards_off))
    return printable("\n".join(lines)).encode("ascii", "backslashreplace").decode()


def render(report: Report) -> str:
    failing = [
        f"--- {name}: {report.titles.get(name, name)} ".ljust(_WIDTH, "-")
        + f"\n\n{question_output(tests)}"
        for name, tests in report.questions().items()
        if any(test.outcome != "passed" for test in tests)
    ]
    heading = f"=== {report.title} ".ljust(_WIDTH, "=")
    return _paragraphs(*failing, heading, notes(report), score_table(report))
