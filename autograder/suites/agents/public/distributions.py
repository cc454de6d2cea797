"""A case for functions that return (action, probability) pairs."""

from __future__ import annotations

from typing import Any

from plygrade.suite import PASS, Call, Pass, Wrong, as_number, as_sequence, frozen, same, show


class Distribution(Call):
    """Order does not matter, and an action with probability 0 may be left out."""

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(self.args[0]) // 2  # ahead of the searches that call this function

    def judge(self, got: Any, expected: Any) -> Pass:
        theirs = self.tally(got)
        if not same(theirs, self.tally(expected)):
            reason = f"{self.source()} gave {show(got)}; the right answer is {show(expected)}."
            raise Wrong(reason, sorted(theirs.values()))
        return PASS

    def tally(self, pairs: Any) -> dict[Any, float]:
        what, due = f"What {self.function} returns", "a list of (action, probability) pairs"
        totals: dict[Any, float] = {}
        for pair in as_sequence(
            list(pairs.items()) if isinstance(pairs, dict) else pairs, what, due
        ):
            action, p = as_sequence(pair, "Each item", "an (action, probability) pair", 2)
            totals[frozen(action)] = totals.get(frozen(action), 0) + as_number(p, "A probability")
        return {action: p for action, p in totals.items() if not abs(p) < 1e-12}
