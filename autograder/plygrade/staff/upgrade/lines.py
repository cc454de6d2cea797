"""A three-way merge of a file's lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from plygrade.staff.course.origin import line_fingerprints

_OPEN, _MIDDLE, _CLOSE = b"<<<<<<< yours\n", b"=======\n", b">>>>>>> new version\n"
_MARK = re.compile(rb"(?m)^(<<<<<<< yours|>>>>>>> new version)")


class Edit(NamedTuple):
    start: int  # the old lines that it replaces
    end: int
    side: int  # 0 for the instructor's file, 1 for the new version's
    growth: int  # how many lines longer it makes the file


def conflict(yours: bytes, new: bytes) -> bytes:
    return _OPEN + _ended(yours) + _MIDDLE + _ended(new) + _CLOSE


def conflict_line(data: bytes) -> int | None:
    """The number of the first line that marks a conflict."""
    found = _MARK.search(data)
    return data.count(b"\n", 0, found.start()) + 1 if found else None


def merge_lines(old: Sequence[str], yours: bytes, new: bytes, *, is_list: bool = False) -> bytes:
    """Both sides' edits to the lines whose fingerprints are `old`, with conflicts marked.

    Unlike git, this lets edits to neighbouring lines merge: the result is verified afterwards.
    In a list, entries that both sides add at one place are all kept.
    """
    sides = [_ended(data).splitlines(keepends=True) for data in (yours, new)]
    edits = sorted(edit for side in (0, 1) for edit in _edits(old, sides[side], side))
    merged: list[bytes] = []
    shift, done = [0, 0], 0  # an old line's number + shift[side] is its number on that side
    for group in _overlapping(edits):
        start, end = group[0].start, max(edit.end for edit in group)
        merged += sides[0][done + shift[0] : start + shift[0]]
        texts = []
        for side in (0, 1):
            first = start + shift[side]
            shift[side] += sum(edit.growth for edit in group if edit.side == side)
            texts.append(b"".join(sides[side][first : end + shift[side]]))
        if len(group) == 1 or texts[0] == texts[1]:
            merged.append(texts[group[0].side])
        else:
            merged.append(texts[1] + texts[0] if is_list and start == end else conflict(*texts))
        done = end
    return b"".join(merged + sides[0][done + shift[0] :])


def _edits(old: Sequence[str], lines: Sequence[bytes], side: int) -> list[Edit]:
    matcher = SequenceMatcher(None, old, line_fingerprints(lines), autojunk=False)
    return [
        Edit(start, end, side, (last - first) - (end - start))
        for kind, start, end, first, last in matcher.get_opcodes()
        if kind != "equal"
    ]


def _overlapping(edits: Sequence[Edit]) -> list[list[Edit]]:
    groups: list[list[Edit]] = []
    for edit in edits:
        earlier = groups[-1] if groups else []
        if any(edit.start < other.end or edit.start == other.start for other in earlier):
            earlier.append(edit)
        else:
            groups.append([edit])
    return groups


def _ended(data: bytes) -> bytes:
    return data + b"\n" if data and not data.endswith(b"\n") else data
