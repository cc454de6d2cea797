"""Showing a repair as a diff, and making it in a file whose other lines keep their bytes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from difflib import unified_diff

from plygrade.repair.version import differences, lines_of
from plygrade.uploads.text import source_encoding_of

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MARK = "\ufeff"


def unified(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    return "".join(
        line
        for file, text in after.items()
        for line in unified_diff(lines_of(before[file]), lines_of(text), f"a/{file}", f"b/{file}")
    )


def patched(original: bytes, before: str, after: str) -> bytes:
    """`before` is `original` as grading reads it, line for line."""
    if not (changes := differences(before, after)):
        return original
    encoding = source_encoding_of(original)
    try:
        text = original.decode(encoding, "surrogateescape")
        lines = _LINE.findall(text.removeprefix(_MARK))
        ending = next(iter(re.findall(r"\r\n|\r|\n", text)), "\n")
        for start, end, new in reversed(changes):
            if start == len(lines) and lines and not lines[-1].endswith(("\r", "\n")):
                lines[-1] += ending
            lines[start:end] = [line.removesuffix("\n") + ending for line in new]
        whole = _MARK * text.startswith(_MARK) + "".join(lines)
        return whole.encode(encoding, "surrogateescape")
    except UnicodeError:
        return after.encode()
