"""Apply staff's adjustments to a report. They never change a record, so need no grading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from plygrade.grading import Grader, Kit
from plygrade.model.results import Adjustment, Report, TestResult
from plygrade.model.settings import Settings
from plygrade.reports.wording import MANUAL
from plygrade.staff.regrade.reading.adjustments import AdjustmentRow

Rows = Sequence[AdjustmentRow]


def blank_report(kit: Kit) -> Report:
    """The report of a student who handed in nothing."""
    report = Grader(kit).report()
    tests = (replace(each, outcome="missing", message="") for each in report.tests)
    return replace(report, tests=tuple(tests), notes=("No submission was found.",))


def unmarked(settings: Settings, rows: Rows) -> list[str]:
    """The manual questions that none of one student's rows marks."""
    if any(row.points == "full" and not row.question for row in rows):
        return []
    marked = {row.question for row in rows}
    return [each.id for each in settings.questions if each.manual and each.id not in marked]


def adjust_questions(report: Report, settings: Settings, rows: Rows) -> Report:
    """These points count as earned, so the late rule applies to them as it does to a test's."""
    report = _with_manual_questions(report, settings, rows)
    for question, tests in report.questions().items():
        own = [row for row in rows if row.question == question]
        report = _add(report, *_waived_tests(tests, own))
        gap = sum(test.points for test in tests) - report.question_score(question)
        report = _add(report, *_full_then_numbers(gap, own, tests))
    return report


def adjust_total(report: Report, rows: Rows) -> Report:
    """These come after the late rule, so they can give a penalty back."""
    own = [row for row in rows if not row.question]
    return _add(report, *_full_then_numbers(report.points - report.score, own, ()))


def exceeds_its_worth(report: Report, rows: Rows) -> bool:
    """Whether a question or a test got more than all of its points, as when two rows overlap."""
    for test in report.tests:
        given = [row.points for row in rows if row.test == test.number]
        start = test.points if "full" in given else test.score
        added = sum(each for each in given if not isinstance(each, str))
        if added > 0 and start + added > test.points + 1e-6:
            return True
    return any(
        report.question_score(question) > sum(test.points for test in tests) + 1e-3
        for question, tests in report.questions().items()
        if any(row.question == question for row in rows)
    )


def _with_manual_questions(report: Report, settings: Settings, rows: Rows) -> Report:
    """A manual question gets one stand-in test, which holds what the question is worth."""
    tested, waiting = report.questions(), unmarked(settings, rows)
    tests: list[TestResult] = []
    for each in settings.questions:
        title = "not marked yet" if each.id in waiting else "marked by staff"
        stand_in = TestResult(each.id, MANUAL, title, True, "visible", each.points, 0, "missing")
        stand_in = replace(stand_in, extra_credit=each.extra_credit)
        tests += [stand_in] if each.manual else tested.get(each.id, [])
    titles = {each.id: each.title for each in settings.questions}
    return replace(report, tests=tuple(tests), titles=titles, pending={})


def _waived_tests(tests: Sequence[TestResult], rows: Rows) -> Iterator[Adjustment]:
    waived = {row.test: row for row in rows if row.test and row.points == "full"}
    for test in tests:
        if test.number in waived and test.score < test.points:
            yield _adjustment(test.points - test.score, waived[test.number], tests)
    caps = [test for test in tests if test.misses_the_idea]
    lost = sum(test.lost_to_cap for test in tests if test.number not in waived)
    if lost and all(test.number in waived for test in caps):
        reason = "The essential test is waived, so its cap no longer applies."
        yield Adjustment(round(lost, 4), reason, tests[0].question)


def _full_then_numbers(gap: float, rows: Rows, tests: Sequence[TestResult]) -> Iterator[Adjustment]:
    """`full` comes first, so that the order of the rows does not matter. It never takes away."""
    full = next((row for row in rows if row.points == "full" and not row.test), None)
    if full and round(gap, 4) > 0:
        yield _adjustment(gap, full, tests)
    for row in rows:
        if not isinstance(row.points, str):
            yield _adjustment(row.points, row, tests)


def _adjustment(points: float, row: AdjustmentRow, tests: Sequence[TestResult]) -> Adjustment:
    where = "".join(f' (test "{test.title}")' for test in tests if test.number == row.test)
    return Adjustment(round(points, 4), (row.reason or "Set by staff") + where, row.question)


def _add(report: Report, *adjustments: Adjustment) -> Report:
    return replace(report, adjustments=(*report.adjustments, *adjustments))
