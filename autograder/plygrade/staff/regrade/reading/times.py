"""Moments in time as Ruby writes them and as staff type them. Nothing ambiguous is guessed."""

from __future__ import annotations

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_TIME = re.compile(
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:T|,?\s+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?"
    r"\s*(?:([AP]M)\b)?\s*(\S*)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([01]?\d)(?::?([0-5]\d))?")
_ZONES = "end it with a zone such as America/New_York, UTC or -05:00"


def parse_time(text: str, zone: tzinfo | None = None) -> datetime:
    """`zone` is that of a time which names none. A ValueError says how to mend the text."""
    match = _TIME.fullmatch(text.strip())
    if not match:
        raise ValueError(f"write {text!r} as year-month-day and time, like 2025-03-01 23:59")
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups()[:6])
    half, zone_name = match.groups()[6:]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half.upper() == "PM" else 0)
    if zone_name:
        zone = _zone(zone_name)
    if zone is None:
        raise ValueError(f"{text!r} names no time zone: {_ZONES}")
    try:
        return datetime(year, month, day, hour, minute, second, tzinfo=zone)
    except ValueError as error:
        raise ValueError(f"{text!r} is not a real time: {error}") from None


def _zone(name: str) -> tzinfo:
    if name.upper() in ("Z", "UTC", "GMT"):
        return timezone.utc
    if match := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(-offset if match[1] == "-" else offset)
    try:
        if "/" in name:  # CST, IST and their like each stand for several zones
            return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        pass
    raise ValueError(f"the time zone {name!r} is unknown or ambiguous: {_ZONES}")
