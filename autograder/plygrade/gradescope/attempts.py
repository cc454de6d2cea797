"""A limit on graded attempts.

Gradescope passes on only the latest results. So each result carries, in its `extra_data`, the
times of all the runs so far that used no attempt.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from plygrade.gradescope.metadata import Metadata, Previous, as_dict, as_list, parse_time
from plygrade.gradescope.rules_text import describe_attempts, moment
from plygrade.model.words import counted

Results = dict[str, Any]

_KEY = "attempts"
_SAME_TIME = timedelta(seconds=1)  # Two fields may give one time to different precisions.


def refusal(rules: Mapping[str, Any], metadata: Metadata) -> Results | None:
    """The whole results.json of a submission past the limit; None if it is to be graded."""
    rule, now = rules.get("attempts"), metadata.submitted
    if not rule or now is None:
        return None
    used = _used(rule, metadata, now)
    if len(used) < rule["limit"]:
        return None
    notice = (
        "This submission was not graded and used no attempt. Your last result stands. "
        f"{describe_attempts(rule)} "
    )
    if period := _period(rule):
        again = (used[-rule["limit"]] + period).astimezone(now.tzinfo)
        notice += f"You can submit again from {moment(again, round_up=True)}."
    else:
        notice += "You have none left."
    free = [*_free_times(metadata), now]
    return _stamped(_last_result(metadata), notice, free, refused=True)


def record_attempt(results: Results, rules: Mapping[str, Any], metadata: Metadata) -> Results:
    """The results of a graded run, with the attempts that are left and the record for next time."""
    rule, now = rules.get("attempts"), metadata.submitted
    if not rule or now is None:
        return results
    free, left = _free_times(metadata), rule["limit"] - len(_used(rule, metadata, now))
    if _has_fault(results):
        notice = "This submission used no attempt, because the grader had a fault."
        return _stamped(results, notice, [*free, now], refused=False)
    notice = f"{describe_attempts(rule)} That leaves {counted(max(0, left - 1), 'attempt')} now."
    return _stamped(results, notice, free, refused=False)


def _used(rule: Mapping[str, Any], metadata: Metadata, now: datetime) -> list[datetime]:
    """The attempts that count at `now`. Replaying the rule finds refusals that left no record."""
    free = _free_times(metadata)
    used: list[datetime] = []
    for previous in metadata.previous:
        is_free = any(abs(previous.time - time) < _SAME_TIME for time in free)
        was_allowed = len(_within(rule, used, previous.time)) < rule["limit"]
        if _gave_a_result(previous) and was_allowed and not is_free:
            used.append(previous.time)
    return _within(rule, used, now)


def _period(rule: Mapping[str, Any]) -> timedelta | None:
    return timedelta(hours=rule["per_hours"]) if rule.get("per_hours") else None


def _within(rule: Mapping[str, Any], times: Sequence[datetime], now: datetime) -> list[datetime]:
    period = _period(rule)
    return [time for time in times if period is None or now - time < period]


def _record(results: Results) -> dict[str, Any]:
    return as_dict(as_dict(results.get("extra_data")).get(_KEY))


def _free_times(metadata: Metadata) -> list[datetime]:
    times = {
        parse_time(text)
        for previous in metadata.previous
        for text in as_list(_record(previous.results).get("free"))
    }
    times.update(previous.time for previous in metadata.previous if _has_fault(previous.results))
    return sorted(time for time in times if time)


def _has_fault(results: Results) -> bool:
    parts = [results, *as_list(results.get("tests"))]
    return any(
        as_dict(as_dict(part).get("extra_data")).get("outcome") == "grader_fault" for part in parts
    )


def _gave_a_result(previous: Previous) -> bool:
    failed = previous.platform_error or _has_fault(previous.results)
    return previous.score is not None and not failed


def _last_result(metadata: Metadata) -> Results:
    last = [previous for previous in metadata.previous if _gave_a_result(previous)][-1]
    results = {**last.results, "score": last.score}
    tests = [test for test in as_list(results.get("tests")) if isinstance(test, dict)]
    # With no unreleased test, Gradescope would show the total, hidden points included.
    stand_in = {
        "name": "Your last result",
        "status": "passed",
        "output": "Its tests are in your submission history.",
        "visibility": "after_published",
    }
    return {**results, "tests": tests or [stand_in]}


def _stamped(results: Results, notice: str, free: Sequence[datetime], *, refused: bool) -> Results:
    """`results` with `notice` on top, in place of any earlier notice."""
    output, earlier = results.get("output"), _record(results).get("notice")
    output = output.removeprefix(str(earlier or "")) if isinstance(output, str) else ""
    notice = f"<p>{notice}</p>" if results.get("output_format") == "html" else f"{notice}\n\n"
    record = {"refused": refused, "free": [time.isoformat() for time in free], "notice": notice}
    extra_data = {**as_dict(results.get("extra_data")), _KEY: record}
    return {**results, "output": notice + output, "extra_data": extra_data}
