"""What a notebook's check cell does: it grades one question, and shows the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path

from plygrade.grading import Grader, Kit, Options
from plygrade.grading.hosts import SandboxHost
from plygrade.local.live import Namespace, NotebookHost
from plygrade.model.results import Report
from plygrade.reports import html, text, wording
from plygrade.sandbox.in_process import Escaped

Show = Callable[[dict[str, str]], object]  # takes one output, in each of its media types

_SAVED = "A program is checked as it was last saved. After a change, save the notebook first."
_NOT_RUN = "Did you run the cell that defines it? After a restart, run all the cells above."


def check(folder: Path, asked: Sequence[str], namespace: Namespace, show: Show) -> None:
    """`folder` is the starter, and `namespace` holds the notebook's variables."""
    kit = Kit.open(folder / "checks")
    known = [each.id for each in kit.settings.tested]
    if len(asked) != 1 or asked[0] not in known:
        print(f"Write one question after check.py. The questions are: {', '.join(known)}.")
        return
    question = kit.settings.question(asked[0])
    grader = Grader(kit, Options(walkthroughs=True))
    try:
        with (
            SandboxHost(kit, folder, conceal=None)
            if question.is_program
            else NotebookHost(kit, folder, question.file, namespace)
        ) as host:
            grader.grade(host, kit.settings.with_prerequisites(asked))
    except Escaped as interrupted:
        raise interrupted.error from None
    report = grader.report(asked)
    if not report.tests:
        print("This question has only hidden tests, which run on Gradescope.")
        return
    _show(report, question.id, show)
    if question.is_program:
        print(_SAVED)
    elif any(test.outcome == "missing" for test in report.tests):
        print(_NOT_RUN)


def _show(report: Report, question: str, show: Show) -> None:
    tests = report.tests
    print(f"{question}: {wording.status(tests)}, {wording.out_of(tests)} public points.\n")
    feedback = wording.leading_feedback(tests)
    if feedback and feedback.svg:
        show({"image/svg+xml": feedback.svg, "text/plain": feedback.drawing})
        without_drawing = replace(feedback, drawing="")
        tests = tuple(
            replace(each, feedback=without_drawing) if each.feedback is feedback else each
            for each in tests
        )
    parts = (text.question_output(tests), wording.still_to_come(report), text.notes(report))
    print("\n\n".join(filter(None, (*parts, *report.staff_notes[:1]))))
    if report.walkthroughs.get(question):
        frame = f'<iframe srcdoc="{escape(html.render(report))}" width="100%" height="700">'
        summary = "<summary>Step through your search</summary>"
        show({"text/html": f"<details>{summary}{frame}</iframe></details>"})
