"""A short code for a case's inputs, by which each case finds its own answer in the key."""

from __future__ import annotations

import json
import re
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import blake2s
from typing import Any

from plygrade.model.cases import Case

_MAX_DEPTH = 40
# Sums round differently from one Python to the next. Scaling by this first keeps round numbers
# away from the points at which the last digit kept would change.
_UNROUND = 0.7390851332151607
_NOISE = 1e-13
_FLOAT = re.compile(r"(-?\d+[.e][\d.e+-]*)")
_WORDS = ("title", "details", "drawn_from", "judged_by")  # of a case, but not its inputs


def digest(case: Case) -> str:
    text = _Describer().attributes(case, 0, private=True)
    return blake2s(text.encode("utf-8", "backslashreplace"), digest_size=4).hexdigest()


def in_order(cases: Sequence[Case], digests: Sequence[str]) -> list[Case] | None:
    """The cases in the order of `digests`, or None if they are other cases."""
    waiting: defaultdict[str, deque[Case]] = defaultdict(deque)
    for case in cases:
        waiting[digest(case)].append(case)
    ordered = [waiting[each].popleft() for each in digests if waiting[each]]
    return ordered if len(ordered) == len(digests) == len(cases) else None


def chosen(cases: Sequence[Case], digests: Sequence[str]) -> list[Case] | None:
    """Those of the cases that `digests` names, or None if one is not there."""
    found = {digest(case): case for case in cases}
    return [found[each] for each in digests] if set(digests) <= set(found) else None


class _Describer:
    def __init__(self) -> None:
        self.seen: dict[int, tuple[Any, str]] = {}  # holds the value, so that its id is not reused

    def describe(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind is str or value is None or kind is bool or kind is bytes:
            return repr(value)
        if kind is int:
            return hex(value)
        if isinstance(value, float):
            return "0" if abs(value) < _NOISE else f"{value * _UNROUND:.5e}"
        if id(value) not in self.seen and depth < _MAX_DEPTH:
            self.seen[id(value)] = value, "itself"
            text = self.parts(value, depth + 1)
            self.seen[id(value)] = value, text if len(text) < 200 else _shortened(text)
        return self.seen.get(id(value), (None, ""))[1]

    def parts(self, value: Any, depth: int) -> str:
        if type(value).__module__ == "plylab.trees.nodes":
            with suppress(TypeError, ValueError, RecursionError):  # the same job, far quicker
                return _FLOAT.sub(lambda x: self.describe(float(x[1]), depth), json.dumps(value))
        if isinstance(value, (list, tuple, deque)):
            return f"[{','.join([self.describe(item, depth) for item in value])}]"
        if isinstance(value, dict):
            return self.parts(list(value.items()), depth)
        if isinstance(value, (set, frozenset)):
            return f"{{{','.join(sorted(self.describe(item, depth) for item in value))}}}"
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return self.describe(value.tolist(), depth)
        if callable(value) and hasattr(value, "__name__"):
            return str(value.__name__)
        if type(value).__module__ in ("builtins", "fractions", "decimal", "datetime"):
            return "" if " at 0x" in repr(value) else repr(value)
        return self.attributes(value, depth)

    def attributes(self, value: Any, depth: int, private: bool = False) -> str:
        """An object's private attributes may be caches, which other tests have filled."""
        kind = type(value)
        slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
        described = (
            f"{name}={self.describe(item, depth)}"
            for name, item in sorted({**slots, **getattr(value, "__dict__", {})}.items())
            if (name not in _WORDS if private else not name.startswith("_"))
            and not isinstance(getattr(kind, name, None), cached_property)
        )
        return f"{kind.__name__}({','.join(described)})"


def _shortened(text: str) -> str:
    return blake2s(text.encode("utf-8", "backslashreplace")).hexdigest()
