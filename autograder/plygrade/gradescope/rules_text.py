"""The rules in words for students. Nothing here depends on a score."""

from __future__ import annotations

import math
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from plygrade.model.words import counted


def describe_rules(rules: Mapping[str, Any]) -> list[str]:
    """A few sentences for the handout."""
    sentences = []
    if late := rules.get("late"):
        group = late.get("group", "latest")
        sentences += describe_late(late)
        sentences.append(f"Extensions count, and a group has its members' {group} due date.")
    if attempts := rules.get("attempts"):
        sentences.append(describe_attempts(attempts))
        sentences.append("A submission past that limit is not graded, and your last result stands.")
    return sentences


def describe_late(late: Mapping[str, Any]) -> list[str]:
    sentences = []
    if grace := late.get("grace_minutes"):
        sentences.append(f"Lateness is counted from {span(grace * 60)} after the due date.")
    if percent := late.get("percent"):
        most = late.get("max_percent", 100)
        sentences.append(
            f"Late work loses {share(late, percent)} for each {late.get('per', 'day')} "
            f"or part of one{f', up to {most:g}%' if most < 100 else ''}."
        )
    if (cutoff := late.get("cutoff_hours")) is not None:
        how = f"more than {span(cutoff * 3600)} late" if cutoff else "late"
        sentences.append(f"Work that is {how} earns no points.")
    return sentences


def describe_attempts(attempts: Mapping[str, Any]) -> str:
    hours = attempts.get("per_hours")
    period = f"in any period of {span(hours * 3600)}" if hours else "in all"
    return f"You have {counted(attempts['limit'], 'graded attempt')} {period}."


def share(late: Mapping[str, Any], percent: float) -> str:
    whole = "the assignment's points" if late.get("of") == "total" else "its score"
    return f"{percent:g}% of {whole}"


def span(seconds: float) -> str:
    """Rounded up to the minute, such as `1 day 5 minutes`."""
    hours, minutes = divmod(math.ceil(round(seconds / 60, 9)), 60)
    days, hours = divmod(hours, 24)
    parts = zip((days, hours, minutes), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(number, unit) for number, unit in parts if number) or "0 minutes"


def moment(time: datetime, *, round_up: bool = False) -> str:
    if round_up and (time.second or time.microsecond):
        time += timedelta(minutes=1)
    return f"{time:%Y-%m-%d %H:%M} (UTC{time:%z})"
