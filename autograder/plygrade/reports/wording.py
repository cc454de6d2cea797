"""The words that every renderer shares."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from plygrade.model.results import ESSENTIAL_CAP, Feedback, Report, SuspectLine, TestResult

MANUAL = "manual"  # the number of the stand-in test of a question that staff mark
OUTCOMES = {
    "passed": "passed",
    "wrong": "wrong answer",
    "error": "error",
    "timeout": "timed out",
    "memory": "out of memory",
    "not_implemented": "not implemented yet",
    "missing": "missing",
    "grader_fault": "grader fault, not yours",
}

# Control characters, text-direction overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def printable(text: str) -> str:
    """`text` with nothing in it that a terminal would obey or an encoder refuse."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def points(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def out_of(tests: Sequence[TestResult]) -> str:
    return f"{points(sum(t.score for t in tests))} / {points(sum(t.points for t in tests))}"


def status(tests: Sequence[TestResult]) -> str:
    """One phrase for a question."""
    outcome = next((test.outcome for test in tests if test.outcome != "passed"), "passed")
    return OUTCOMES[outcome] + (", capped" if any(test.capped_by for test in tests) else "")


def tally(test: TestResult) -> str:
    if test.outcome == "passed":
        return f"{test.cases} of {test.cases} cases passed" if test.cases > 1 else "passed"
    if test.outcome in ("not_implemented", "missing", "grader_fault") and not test.passed:
        return OUTCOMES[test.outcome]
    return f"{OUTCOMES[test.outcome]}; {test.passed} of {test.cases} cases passed"


def leading_feedback(tests: Sequence[TestResult]) -> Feedback | None:
    """The first with a diagnosis, as hidden cases may tell apart what public ones could not."""
    messages = [test.feedback for test in tests if test.feedback]
    leading = min(messages, key=lambda each: not each.suspects, default=None)
    if leading and (first := messages[0]).suspect_lines:
        return replace(leading, suspect_lines=first.suspect_lines, lines=first.lines)
    return leading


def advice(feedback: Feedback) -> list[str]:
    """Paragraphs on the likely cause, and on where it is."""
    return [*_causes(feedback), *_where(feedback.suspect_lines)]


def _where(lines: Sequence[SuspectLine]) -> list[str]:
    quoted = [f"{x.cell or f'line {x.line} of {x.file}'}:\n    {x.text}" for x in lines]
    first = [f"Look again at {each}" for each in quoted[:1]]
    return [*first, *(f"Also check {each}" for each in quoted[1:])]


def _causes(feedback: Feedback) -> list[str]:
    said = []
    if feedback.earlier:
        said.append(
            f"This question builds on `{feedback.earlier}`, which fails too. Fix that one first."
        )
    if feedback.observation:
        said.append(feedback.observation)
    hints = [f'{each.hint} (Handout: "{each.section}".)' for each in feedback.suspects]
    if len(hints) < 2:
        return [*said, *(f"Likely cause: {hint}" for hint in hints)]
    if feedback.together:
        heading = f"Your code shows {len(hints)} mistakes. The case above is about the first:"
        return [*said, heading, *hints]
    return [*said, "Your answers fit more than one known mistake. Check each:", *hints]


def cap(tests: Sequence[TestResult]) -> str:
    """Why these tests of one question earn less than their cases alone would."""
    title = next((test.capped_by for test in tests if test.capped_by), "")
    return title and (
        f'The test "{title}" is essential: it checks the idea that this question is about. Your '
        f"code passes at most half of its cases, so the question is capped at {ESSENTIAL_CAP:.0%} "
        "of its points. Pass more than half of them to remove the cap."
    )


def still_to_come(report: Report) -> str:
    waiting = {name: n for name, n in report.manual.items() if name not in report.questions()}
    listed = (
        f"{report.titles.get(name, name)} ({points(n)} points)" for name, n in waiting.items()
    )
    manual = f"Marked by a person, and not in this total: {'; '.join(listed)}." if waiting else ""
    return "\n".join(filter(None, (_hidden_points(report), manual)))


def _hidden_points(report: Report) -> str:
    """What the hidden tests that a student has not seen are worth."""
    extra = {test.question for test in report.tests if test.extra_credit}
    shown = report.questions()
    required = sum(n for name, n in report.pending.items() if name not in extra)
    bonus = sum(n for name, n in report.pending.items() if name in extra and name in shown)
    if not required and not bonus:
        return ""
    also = f", and {points(bonus)} of extra credit," if bonus else ""
    return f"{points(required)} more points{also} are still to come from hidden tests."
