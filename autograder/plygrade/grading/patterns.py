"""A pattern has a short token for each case of a test. Equal tokens stand for equal failures."""

from __future__ import annotations

import re
from typing import Any
from zlib import crc32

from plygrade.grading.oddities import is_stand_in_for_infinity
from plygrade.model.code import Failure
from plygrade.model.values import is_number

PASSED, UNKNOWN = ".", "?"
_SUITE_PACKAGE = re.compile(r"suite_\w+_[0-9a-f]{8}")


def token(failure: Failure) -> str:
    if failure.signature is None:
        return UNKNOWN
    text = f"{failure.outcome} {_canonical(failure.signature)}"
    text = _SUITE_PACKAGE.sub("", text)  # its name changes with every edit of the suite
    return f"{crc32(text.encode('utf-8', 'replace')) & 0xFFFFF:05x}"


def _canonical(value: Any) -> str:
    """The same text for answers that differ only by rounding, order or kind of container."""
    if is_stand_in_for_infinity(value):  # the same mistake, whichever large number was chosen
        return "+large" if value > 0 else "-large"
    if is_number(value):
        return f"{value + 0.0:.8g}"
    if isinstance(value, (list, tuple)):
        return f"[{' '.join(map(_canonical, value))}]"
    if isinstance(value, (dict, set, frozenset)):
        items = value.items() if isinstance(value, dict) else value
        return f"{{{' '.join(sorted(map(_canonical, items)))}}}"
    return repr(value)
