"""A report as one HTML page that needs no network.

Every text goes through `_text`, as any of it may be a student's. Only the suites' pictures go in
as they are, and the page's policy lets no script run but its own.
"""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files

from plygrade.model.results import Adjustment, Feedback, Report, Step, TestResult, Walkthrough
from plygrade.reports import listing, wording
from plygrade.reports.wording import points

_CONTROLS = """<div class="controls" hidden>
<button type="button" data-go="first">First</button>
<button type="button" data-go="back">Back</button>
<button type="button" data-go="next">Next</button>
<button type="button" data-go="last">Last</button>
<input type="range" min="0" value="0" aria-label="Step">
</div>
<p class="now" role="status"></p>"""
_LEGEND = """<p class="legend" hidden><span class="key order">1</span> order of visits
<span class="key read"></span> leaf read <span class="key pruned"></span> pruned
<span class="key current"></span> this step. The arrow keys, Home and End work too.</p>"""


def content_policy(script: str) -> str:
    """A page with this policy loads nothing, and runs no script but `script`."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; "
        "base-uri 'none'; form-action 'none'"
    )


def render(report: Report, whose: str = "", code: Mapping[str, str] | None = None) -> str:
    """`whose` names the students, and `code` holds their files by name."""
    script, code = _asset("stepper.js"), code or {}
    questions = "\n".join(_question(report, *each, code) for each in report.questions().items())
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{content_policy(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_text(report.title)}: {_text(whose or "your results")}</title>
<style>{style_sheet()}</style>
</head>
<body>
<main>
{_summary(report, whose)}
{questions}
{_code(report, code)}
</main>
<script>{script}</script>
</body>
</html>
"""


def _summary(report: Report, whose: str) -> str:
    pending = any(report.pending.values())
    score = f"{points(report.score)} / {points(report.points)}"
    heads = ("Question", *(("Public", "Hidden") if pending else ("Score",)), "Result")
    rows = [_summary_row(report, *each, pending) for each in report.questions().items()]
    remarks = [
        *(_adjustment(report, each) for each in report.adjustments),
        *map(str, report.leaderboard),
        *(f"Note: {note}" for note in report.notes),
    ]
    return (
        f'<header><h1>{_text(report.title)}</h1><p class="total">{score}</p></header>'
        + _prose(whose, "whose")
        + _prose(wording.still_to_come(report), "faint")
        + _table(heads, rows)
        + "".join(_prose(remark, "remark") for remark in remarks)
    )


def _summary_row(report: Report, name: str, tests: list[TestResult], pending: bool) -> list[str]:
    link = f'<a href="#{_text(name)}">{_title(report, name, tests)}</a>'
    hidden = [f"? / {points(report.pending.get(name, 0))}"] if pending else []
    manual = tests[0].number == wording.MANUAL
    verdict = _text(tests[0].title) if manual else _verdict(tests, wording.status(tests))
    return [link, _score(report, name, tests), *hidden, verdict]


def _score(report: Report, name: str, tests: Sequence[TestResult]) -> str:
    return f"{points(report.question_score(name))} / {points(sum(t.points for t in tests))}"


def _adjustment(report: Report, adjustment: Adjustment) -> str:
    sign = "+" if adjustment.points > 0 else ""
    where = f" to {report.titles[adjustment.question]}" if adjustment.question else ""
    return f"Adjustment of {sign}{points(adjustment.points)}{where}: {adjustment.reason}"


def _title(report: Report, name: str, tests: Sequence[TestResult]) -> str:
    extra = " (extra credit)" if tests[0].extra_credit else ""
    return _text(report.titles.get(name, name) + extra)


def _verdict(tests: Sequence[TestResult], words: str) -> str:
    outcomes = {test.outcome for test in tests}
    waiting = outcomes <= {"not_implemented", "grader_fault", "passed"}
    look = "good" if outcomes == {"passed"} else "faint" if waiting else "bad"
    return f'<span class="{look}">{_text(words)}</span>'


def _question(report: Report, name: str, tests: list[TestResult], code: Mapping[str, str]) -> str:
    feedback = wording.leading_feedback(tests)
    passed = all(test.outcome == "passed" for test in tests)
    walkthroughs = report.walkthroughs.get(name, ())
    parts = [
        f"<h2>{_title(report, name, tests)} <span>{_score(report, name, tests)}</span></h2>",
        *(
            _prose(_adjustment(report, a), "remark")
            for a in report.adjustments
            if a.question == name
        ),
        _feedback(feedback) if feedback else "",
        listing.excerpts(code, feedback.lines) if feedback else "",
        _prose(wording.cap(tests), "reason"),
        *(_stepper(each, not passed and not index) for index, each in enumerate(walkthroughs)),
        _prose(f"This question is {tests[0].title}.")
        if tests[0].number == wording.MANUAL
        else _tests(tests, feedback),
    ]
    return f'<section id="{_text(name)}">\n' + "\n".join(filter(None, parts)) + "\n</section>"


def _code(report: Report, code: Mapping[str, str]) -> str:
    leading = map(wording.leading_feedback, report.questions().values())
    places = {place for feedback in leading if feedback for place in feedback.lines}
    listings = "".join(_folded(_text(file), listing.whole(code, file, places)) for file in code)
    return listings and f'<section class="code"><h2>Your code</h2>{listings}</section>'


def _feedback(feedback: Feedback) -> str:
    advice = "".join(_prose(paragraph) for paragraph in wording.advice(feedback))
    paste = _block(feedback.reproduce, "To try it, paste this into Python in the starter folder:")
    parts = [
        feedback.case and f"<h3>Smallest failing case: {_text(feedback.case)}</h3>",
        _picture(feedback.svg) if feedback.svg else _block(feedback.drawing),
        _prose(feedback.reason, "reason"),
        _prose(feedback.details),
        advice and '<div class="advice">{}</div>'.format(re.sub(r"`(.+?)`", r"<b>\1</b>", advice)),
        _block(feedback.printed, "Your code printed on this case:"),
        paste and f'<div class="paste">{paste}</div>',
    ]
    return "\n".join(filter(None, parts))


def _tests(tests: Sequence[TestResult], feedback: Feedback | None) -> str:
    said = feedback.reason if feedback else ""
    rows = [
        [
            _text(test.title + ("" if test.public else " (hidden)"))
            + _prose("" if test.message == said else test.message, "faint")
            + (test.printed.strip() and _folded("Your code printed", _block(test.printed))),
            wording.out_of([test]),
            _verdict([test], wording.tally(test)),
        ]
        for test in tests
    ]
    failing = any(test.outcome not in ("passed", "not_implemented") for test in tests)
    return _folded("The tests", _table(("Test", "Score", "Result"), rows), failing)


def _stepper(walkthrough: Walkthrough, is_open: bool) -> str:
    steps = "".join(map(_step, walkthrough.steps))
    title = _text(walkthrough.title)
    body = (
        f'<div class="stepper" tabindex="0" role="group" aria-label="{title}">'
        f'{_CONTROLS}{_picture(walkthrough.svg)}{_LEGEND}<ol class="steps">{steps}</ol></div>'
    )
    return _folded(f"Step through: {title}", body, is_open)


def _step(step: Step) -> str:
    return (
        f'<li data-at="{_text(step.node)}" data-kind="{_text(step.kind)}">{_text(step.text)}</li>'
    )


def _picture(svg: str) -> str:
    return f'<div class="picture">{wording.printable(svg)}</div>'


def _folded(summary: str, body: str, is_open: bool = False) -> str:
    return f"<details{' open' if is_open else ''}><summary>{summary}</summary>{body}</details>"


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head = "".join(f"<th>{each}</th>" for each in heads)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _prose(text: str, look: str = "") -> str:
    """Paragraphs. As in the terminal, indented lines are code or tables and keep their columns."""
    runs = re.split(r"((?:^[ \t].*\n?)+)", text, flags=re.M)
    return "".join(
        _block(run) if index % 2 else f'<p class="prose {look}">{_text(run.strip())}</p>'
        for index, run in enumerate(runs)
        if run.strip()
    )


def _block(text: str, introduction: str = "") -> str:
    shown = _text(text.strip("\n"))
    return f"{_prose(introduction)}<pre>{shown}</pre>" if shown.strip() else ""


def _text(text: str) -> str:
    return escape(wording.printable(text))


def style_sheet(own: str | None = None) -> str:
    """The colours that every page shares, and then `own` rules or else the report's."""
    return _asset("palette.css") + (own or _asset("report.css"))


def _asset(name: str) -> str:
    return files("plygrade.reports").joinpath(name).read_text(encoding="utf-8")
