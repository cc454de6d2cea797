"""Late penalties."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from plygrade.gradescope.metadata import Metadata
from plygrade.gradescope.rules_text import describe_late, moment, share, span
from plygrade.model.results import Adjustment, Report

_SECONDS = {"hour": 3600, "day": 86_400}


def apply_late(report: Report, rules: Mapping[str, Any], metadata: Metadata) -> Report:
    if not rules.get("late"):
        return report
    submitted, due = metadata.submitted, due_date(rules, metadata.due_dates)
    if submitted is None or due is None:
        note = "No late penalty was considered: the metadata lacks a readable time or due date."
        return replace(report, staff_notes=(*report.staff_notes, note))
    if metadata.accepted_until and submitted <= metadata.accepted_until:
        # Staff let this student hand in this late, so the cut-off would undo their decision.
        rules = {"late": {**rules["late"], "cutoff_hours": None}}
    adjustment = late_adjustment(rules, submitted, due, report.earned, report.points)
    return replace(report, adjustments=(*report.adjustments, adjustment)) if adjustment else report


def due_date(rules: Mapping[str, Any], members_dates: Iterable[datetime]) -> datetime | None:
    """The one due date of a submission, from each member's own."""
    earliest = (rules.get("late") or {}).get("group") == "earliest"
    return min(members_dates, default=None) if earliest else max(members_dates, default=None)


def late_adjustment(
    rules: Mapping[str, Any], submitted: datetime, due: datetime, earned: float, points: float
) -> Adjustment | None:
    """The penalty on `earned` out of `points`, or None for work that is in time.

    Students read the reason before hidden tests are released, so neither the reason nor whether
    there is one depends on `earned`. The adjustment's `points` do.
    """
    late = rules.get("late") or {}
    # In UTC, because two times of one zone would subtract as wall clocks across a clock change.
    overdue = (submitted.astimezone(timezone.utc) - due.astimezone(timezone.utc)).total_seconds()
    counted = overdue - 60 * late.get("grace_minutes", 0)
    if counted <= 0:
        return None
    cutoff = late.get("cutoff_hours")
    periods = math.ceil(counted / _SECONDS[late.get("per", "day")])
    percent = min(periods * late.get("percent", 0), late.get("max_percent", 100))
    if cutoff is not None and counted > 3600 * cutoff:
        lost, verdict = earned, "earns no points"
    elif percent:
        whole = points if late.get("of") == "total" else earned
        lost, verdict = min(earned, whole * percent / 100), f"loses {share(late, percent)}"
    else:
        return None
    opening = f"This submission came {span(overdue)} after your due date, {moment(due)}"
    reason = " ".join([f"{opening}, so it {verdict}.", *describe_late(late)])
    return Adjustment(0.0 - round(lost, 4), reason)
