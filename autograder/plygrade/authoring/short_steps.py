"""One case that holds every short sequence of some calls, so that a failure is a shortest one.

The reference is absent at grading time, so a long sequence cannot be shrunk freely.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from plygrade.model.call import Call
from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Failure, Halted, Wrong
from plygrade.model.steps import Steps

Path = tuple[int, ...]  # places in `calls`

_MOST_SEQUENCES = 100
_SHARED = (
    "A new object behaves differently once other objects have been used. Do your objects share a "
    "list or a dict? Make it in `__init__`, not in the class's body or as a default argument."
)


class ShortSteps(Steps):
    """Each of `makers`, and then `methods` in every order that leads somewhere new."""

    def __init__(
        self, makers: Sequence[Call], methods: Sequence[Call], longest: int, **options: Any
    ) -> None:
        super().__init__(makers[0], **options)
        self.calls = (*makers, *(each.as_method_of(self.name) for each in methods))
        self.makers, self.longest = len(makers), longest

    def __repr__(self) -> str:
        return "short"  # so that it is the smallest case of its test

    @property
    def size(self) -> int:  # type: ignore[override]
        return 0

    def _along(self, path: Sequence[int]) -> Steps:
        steps = Steps(self.calls[0], title=self.title, details=self.details)
        steps.calls = tuple(self.calls[place] for place in path)
        steps.view, steps.skip = self.view, self.skip
        return steps

    def answer(self, reference: Code) -> Any:
        paths, changing = self._search(reference)
        looks = [n for n in range(self.makers, len(self.calls)) if n not in changing]
        whole = [(*path, *looks) for path in paths if path[-1] not in looks]
        return [(path, self._along(path).answer(reference)) for path in whole[:_MOST_SEQUENCES]]

    def _search(self, reference: Code) -> tuple[list[Path], set[int]]:
        """Breadth first through the reference's states. Also gives the calls that change one."""
        methods = range(self.makers, len(self.calls))
        waiting: list[Path] = [(place,) for place in range(self.makers)]
        states: set[str] = set()
        paths, changing = [], set()
        for path in waiting:
            *before, seen = self._along(path).on_reference(reference)
            if not seen.is_one_of(self.skip):
                paths.append(path)
            if before and (not seen.state or seen.state != before[-1].state):
                changing.add(path[-1])
            is_new = (not seen.state or seen.state not in states) and not seen.raised
            states.add(seen.state)
            if is_new and len(path) <= self.longest and len(waiting) < 2 * _MOST_SEQUENCES:
                waiting += [(*path, place) for place in methods]
        return paths, changing

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        return ((self._along(path), answer) for path, answer in expected)

    def check(self, code: Code, expected: Any) -> Pass:
        passed: list[tuple[Case, Any]] = []
        for steps, answer in self.smaller(expected):
            try:
                steps.check(code, answer)
            except Failure as failure:
                failure.size = 0  # no other case shows a fault more simply
                if passed and not isinstance(failure, Halted) and _fails(*passed[0], code):
                    raise _shared_state(failure, *passed[-1], code) from None
                raise
            passed.append((steps, answer))
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        return Explanation()  # each failure brings the explanation of its own sequence


def _fails(steps: Case, expected: Any, code: Code) -> bool:
    try:
        steps.check(code, expected)
    except Halted:
        raise
    except Failure:
        return True
    return False


def _shared_state(failure: Failure, earlier: Case, expected: Any, code: Code) -> Wrong:
    """The failure needs an earlier object, so the lines to paste make two."""

    def explain() -> Explanation:
        assert failure.explain
        first, second = earlier.explain(code, expected), failure.explain()
        both: Explanation = replace(second, reproduce=f"{first.reproduce}\n\n{second.reproduce}")
        return both

    shared = Wrong(f"{failure.reason}\n{_SHARED}", "shared state", explain=explain)
    shared.size = 0
    return shared
