"""The ready-made case: call a function and compare with the reference."""

from __future__ import annotations

from typing import Any

from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Wrong
from plygrade.model.values import TOLERANCE, same, show

_FROM_REFERENCE: Any = object()


class Call(Case):
    """`function(*args, **kwargs)` must give what the reference gives.

    `expect` is a literal answer to use instead, which holds the reference to it as well.
    Numbers may differ by `tolerance` times the larger of their size and `scale`.
    Override `judge` where several answers are right.
    """

    def __init__(
        self,
        function: str,
        /,
        *args: Any,
        kwargs: dict[str, Any] | None = None,
        expect: Any = _FROM_REFERENCE,
        title: str = "",
        details: str = "",
        tolerance: float = TOLERANCE,
        scale: float = 1.0,
    ) -> None:
        self.function, self.args, self.kwargs = function, args, kwargs or {}
        self.expect, self.title, self.details = expect, title, details
        self.tolerance, self.scale = tolerance, scale

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(self.source())

    def source(self) -> str:
        """The call as a student would type it."""
        named = [f"{name}={value!r}" for name, value in self.kwargs.items()]
        return f"{self.function}({', '.join([*map(repr, self.args), *named])})"

    def answer(self, reference: Code) -> Any:
        if self.expect is not _FROM_REFERENCE:
            return self.expect
        return reference.call(self.function, *self.args, **self.kwargs)

    def check(self, code: Code, expected: Any) -> Pass:
        return self.judge(code.call(self.function, *self.args, **self.kwargs), expected)

    def judge(self, got: Any, expected: Any) -> Pass:
        if same(got, expected, self.scale, self.tolerance):
            return PASS
        source = self.source()
        shown = source if len(source) <= 200 else f"{self.function}(...)"
        raise Wrong(f"{shown} gave {show(got)}; the right answer is {show(expected)}.", [got])

    def explain(self, code: Code, expected: Any) -> Explanation:
        line = f"print({self.source()})  # should be {show(expected, 80)}"
        return Explanation(details=self.details, reproduce=line)
