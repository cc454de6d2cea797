"""The plain judge of a call's answer, from which all others derive."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from plygrade.model.cases import Explanation
from plygrade.model.code import Code
from plygrade.model.results import Walkthrough
from plygrade.model.values import same, show

if TYPE_CHECKING:
    from plygrade.model.call import Call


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
