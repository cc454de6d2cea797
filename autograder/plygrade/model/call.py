"""The ready-made case: call a function, and have a judge look at the answer."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Protocol

from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Callback, Code, Wrong
from plygrade.model.difference import first_difference
from plygrade.model.results import Walkthrough
from plygrade.model.source import source_of, with_imports
from plygrade.model.values import TOLERANCE, same, show

_FROM_REFERENCE: Any = object()


class Judge:
    """Decides whether a call's answer is right. This one wants the reference's answer.

    Only `answer` runs at build time. The other methods get what it returned as `expected`.
    """

    def answer(self, call: Call, reference: Code) -> Any:
        """Plain data that says which answers are right."""
        return call.run(reference)

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        """The code's answer. Override it to watch the code while it works."""
        return call.run(code)

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        """`got` may be any plain value. Raise `Wrong` to give a reason of your own."""
        return same(got, expected, call.scale, call.tolerance)

    def right(self, call: Call, expected: Any) -> str:
        """Words that end the sentence "The right answer is ..."."""
        return show(expected)

    def picture(self, call: Call, expected: Any) -> Explanation:
        """The `drawing`, `svg` and `details` of a failed call: by default, its inputs' picture."""
        return call.drawn_from.picture(call.args) if call.drawn_from else Explanation()

    def explain(self, call: Call, code: Code, expected: Any, shown: Explanation) -> Explanation:
        """`shown` has the picture and the lines to paste. Override this to add what `code` did."""
        return shown

    def walkthrough(self, call: Call, code: Code, expected: Any) -> Walkthrough | None:
        """The code's own steps, for the HTML report."""
        return None


class Arguments(Protocol):
    """The input that a call's arguments came from."""

    def picture(self, value: Any) -> Explanation: ...


class Call(Case):
    """`function(*args, **kwargs)` must give what the reference gives.

    `expect` is a literal answer to use instead, which holds the reference to it as well.
    Numbers may differ by `tolerance` times the larger of their size and `scale`.
    Give a `judge`, or override the method of that name, where several answers are right.
    """

    judged_by = Judge()
    drawn_from: Arguments | None = None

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
        judge: Judge | None = None,
    ) -> None:
        self.function, self.args, self.kwargs = function, args, kwargs or {}
        self.expect, self.title, self.details = expect, title, details
        self.tolerance, self.scale = tolerance, scale
        if judge:
            self.judged_by = judge

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(self.source())

    def source(self) -> str:
        """The call as a student would type it."""
        named = [f"{name}={source_of(value)}" for name, value in self.kwargs.items()]
        return f"{self.function}({', '.join([*map(source_of, self.args), *named])})"

    def run(self, code: Code) -> Any:
        return code.call(self.function, *self.args, **self.kwargs)

    def gave(self, got: Any) -> str:
        """The start of a sentence about an answer."""
        source = self.source()
        return f"{source if len(source) <= 200 else f'{self.function}(...)'} gave {show(got)}"

    def answer(self, reference: Code) -> Any:
        if self.expect is _FROM_REFERENCE:
            return self.judged_by.answer(self, reference)
        if type(self.judged_by) is Judge:
            return self.expect
        expected = self.judged_by.answer(self, reference)
        try:
            self.judge(self.expect, expected)
        except Wrong as wrong:
            raise ValueError(f"The judge refuses `expect`: {wrong.reason}") from None
        return expected

    def check(self, code: Code, expected: Any) -> Pass:
        return self.judge(self.judged_by.observe(self, code, expected), expected)

    def judge(self, got: Any, expected: Any) -> Pass:
        if self.judged_by.accepts(self, got, expected):
            return PASS
        reason = f"{self.gave(got)}; the right answer is {self.judged_by.right(self, expected)}."
        compared = None
        if type(self.judged_by).accepts is Judge.accepts:
            compared = (got, expected)
            reason += f" {first_difference(got, expected, self.scale, self.tolerance)}"
        raise Wrong(reason.rstrip(), [got], compared=compared)

    def explain(self, code: Code, expected: Any) -> Explanation:
        picture = self.judged_by.picture(self, expected)
        values = (*self.args, *self.kwargs.values())
        lines = ""
        if not any(isinstance(each, Callback) for each in values):  # it lives in the grader
            right = " ".join(self.judged_by.right(self, expected).split("\n"))
            lines = with_imports(f"print({self.source()})  # should be {right}", *values)
        shown = replace(picture, details=self.details or picture.details, reproduce=lines)
        return self.judged_by.explain(self, code, expected, shown)

    def walkthrough(self, code: Code, expected: Any) -> Walkthrough | None:
        return self.judged_by.walkthrough(self, code, expected)
