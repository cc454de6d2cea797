"""Moments in time as Ruby writes them and as staff type them. Nothing ambiguous is guessed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

_TIME = re.compile(
    r"(?P<moment>.*?\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[AP]\.?M\b\.?)?)\s*(?P<zone>\S*)",
    re.IGNORECASE,
)
_DAY_AND_MONTH = re.compile(r"(?:[A-Za-z]+,? )?(\d\d?)([-/. ]) ?(\d\d?)[-/. ] ?\d+\b(?!:)")
_SERIAL = re.compile(r"(\d{5})[.,](\d+)")  # a spreadsheet's days since its epoch
_EPOCH = datetime(1899, 12, 30)
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([01]?\d)(?::?([0-5]\d))?")
_ZONES = "end it with a zone such as America/New_York, UTC or -05:00"
_FORM = "as year-month-day and time, like 2025-03-01 23:59"


def parse_time(text: str, zone: tzinfo | None = None, day_first: bool | None = None) -> datetime:
    """`zone` is for a time that names none, and `day_first` for a date such as 3/4/2026.

    A ValueError says how to fix the text.
    """
    text = " ".join(text.split())
    if serial := _SERIAL.fullmatch(text):
        step = 1 if len(serial[2]) > 5 else 60  # fewer digits cannot hold the seconds
        seconds = step * round(float(f"0.{serial[2]}") * 86_400 / step)
        moment = _EPOCH + timedelta(int(serial[1]), seconds)
    elif match := _TIME.fullmatch(text):
        moment = _moment(match["moment"], day_first)
        zone = _zone(match["zone"]) if match["zone"] else zone
    else:
        raise ValueError(f"{text!r} is not a date with a time of day; write it {_FORM}")
    if zone is None:
        raise ValueError(f"{text!r} names no time zone: {_ZONES}")
    return moment.replace(microsecond=0, tzinfo=zone)


def shows_day_first(texts: Iterable[str]) -> bool | None:
    """Whether these dates put the day first, if some show it, as 14/3/2026 does, and all agree."""
    pairs = [(int(m[1]), int(m[3])) for m in map(_DAY_AND_MONTH.match, texts) if m]
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    return orders.pop() if len(orders) == 1 else None


def _moment(text: str, day_first: bool | None) -> datetime:
    numbers = _DAY_AND_MONTH.match(text)
    if numbers and numbers[2] == ".":
        day_first = True  # wherever dates are written with dots
    orders = [False] if not numbers else [False, True] if day_first is None else [day_first]
    readings = set()
    with suppress(ValueError, OverflowError):
        # A part that the text lacks is taken from the default, so two defaults show the gap.
        readings = {
            parser.parse(text, default=default, dayfirst=order, ignoretz=True)
            for order in orders
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        }
    if len({each.year for each in readings}) != 1 or (len(readings) > 1 and not numbers):
        raise ValueError(f"{text!r} is not a whole, real date; write it {_FORM}")
    if len(readings) > 1:
        either = " or ".join(f"{each.day} {each:%B}" for each in sorted(readings))
        raise ValueError(
            f"day and month cannot be told apart in {text!r}: it may be {either}. Write it {_FORM}"
        )
    return readings.pop()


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
