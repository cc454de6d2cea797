"""submission_metadata.json. Whatever is absent or odd comes out as unknown, which costs nothing."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from plygrade.uploads.text import decode_text

_TIME = re.compile(
    r"((?:19|2\d)\d\d-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.(\d+))? ?"
    r"(?:Z|UTC|([+-]\d\d):?(\d\d)?)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Previous:
    """An earlier submission. Gradescope promises `results` only for the latest."""

    time: datetime
    score: float | None = None
    platform_error: bool = False
    results: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Metadata:
    submitted: datetime | None = None
    due_dates: tuple[datetime, ...] = ()  # each member's own; empty if any is unknown
    accepted_until: datetime | None = None  # a late due date that was extended for a member
    previous: tuple[Previous, ...] = ()  # oldest first


def read_metadata(path: Path) -> Metadata:
    try:
        text = decode_text(path.read_bytes())
        # Old results may be written out again, and Gradescope takes no NaN.
        return parse_metadata(json.loads(text, parse_constant=_number, parse_float=_number))
    except (OSError, ValueError, RecursionError):
        return Metadata()


def parse_metadata(data: Any) -> Metadata:
    data = as_dict(data)
    submitted = parse_time(data.get("created_at"))
    assignment = as_dict(data.get("assignment"))
    members = _members_dates(data.get("users"))
    due_dates = [parse_time(own.get("due_date") or assignment.get("due_date")) for own in members]
    known = tuple(due for due in due_dates if due)
    return Metadata(
        submitted,
        known if len(known) == len(members) else (),
        _extended_late_date(members, parse_time(assignment.get("late_due_date"))),
        _previous(data.get("previous_submissions"), submitted),
    )


def parse_time(value: Any) -> datetime | None:
    """A time with its offset. Without one, it could be out by a day, so it is unknown."""
    match = _TIME.fullmatch(value.strip()) if isinstance(value, str) else None
    if not match:
        return None
    day, clock, seconds, fraction, hours, minutes = match.groups("")
    offset = f"{hours or '+00'}:{minutes or '00'}"
    try:  # Python 3.10 reads only this spelling.
        return datetime.fromisoformat(f"{day}T{clock}{seconds or ':00'}.{fraction[:6]:0<6}{offset}")
    except ValueError:
        return None


def as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) and not isinstance(value, bool) else None


def _members_dates(users: Any) -> list[dict[str, Any]]:
    """Each member's own dates; none at all where an odd shape might hide an extension."""
    if not users:
        return [{}]
    if not isinstance(users, list) or not all(isinstance(user, dict) for user in users):
        return []
    dates = [user.get("assignment") or {} for user in users]
    return dates if all(isinstance(own, dict) for own in dates) else []


def _extended_late_date(members: list[dict[str, Any]], usual: datetime | None) -> datetime | None:
    dates = [parse_time(own.get("late_due_date")) for own in members]
    return max((date for date in dates if date and (not usual or date > usual)), default=None)


def _previous(entries: Any, submitted: datetime | None) -> tuple[Previous, ...]:
    found = []
    for entry in map(as_dict, as_list(entries)):
        time = parse_time(entry.get("submission_time"))
        # When staff run the grader again, later submissions must not count against this one.
        if time and submitted and time < submitted:
            results = as_dict(entry.get("results"))
            score = _number(entry.get("score"))
            score = _number(results.get("score")) if score is None else score
            failed = entry.get("autograder_error") not in (None, False, "false")
            found.append(Previous(time, score, failed, results))
    return tuple(sorted(found, key=lambda previous: previous.time))
