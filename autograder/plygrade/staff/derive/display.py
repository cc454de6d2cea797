"""What `new --from` tells the instructor."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from plygrade.reports.wording import printable
from plygrade.staff.derive.assignment import Derived

_WIDTH = 98
_UNUSUAL = (
    "The tests make calls like these. If one is not allowed, they can fail correct solutions: "
    "add an `assert` that refuses it, and start again."
)


def report(derived: Derived) -> Iterator[str]:
    yield from (f"  {path}" for path in derived.paths)
    for note in derived.notes:
        yield from _wrapped(note, "")
    for plan in derived.plans:
        yield f"\n{plan.id}: {'NOT GRADED' if plan.obstacle else plan.summary}"
        advice = "Write a test for it, then enable it and give it points in assignment.yaml."
        for text in [f"{plan.obstacle} {advice}"] if plan.obstacle else plan.decisions:
            yield from _wrapped(text, "  - ")
        if plan.unusual and not plan.obstacle:
            yield from _wrapped("\n  ".join([_UNUSUAL, *plan.unusual]), "  - ")
    yield ""
    if any(plan.decisions or plan.unusual or plan.obstacle for plan in derived.plans):
        yield "Each line with a dash is a choice that was made for you. Please check it."


def _wrapped(text: str, bullet: str) -> Iterator[str]:
    first, *details = printable(text).split("\n")
    indent = " " * len(bullet)
    yield textwrap.fill(
        first, _WIDTH, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )
    yield from (indent + each for each in details)
