"""The ready-made case: call a function, and have a judge look at the answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, Protocol

from plygrade.model import pasting, watching
from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Failure, Wrong
from plygrade.model.difference import first_difference
from plygrade.model.effects import Effects, Exceptions, class_names
from plygrade.model.judge import Judge
from plygrade.model.results import Walkthrough
from plygrade.model.source import source_of
from plygrade.model.values import TOLERANCE, show
from plygrade.worker.observed import Request
from plygrade.worker.special_methods import SPECIAL_METHODS

__all__ = ["Call", "Judge"]

_FROM_REFERENCE: Any = object()
_MOST_ITEMS = 1000


class Arguments(Protocol):
    """The input that a call's arguments came from."""

    def picture(self, value: Any) -> Explanation: ...


class Call(Case):
    """`function(*args, **kwargs)` must give what the reference gives.

    `expect` is a literal answer to use instead, which holds the reference to it as well.
    Numbers may differ by `tolerance` times the larger of their size and `scale`.
    Give a `judge`, or override the method of that name, where several answers are right.
    The call must raise `raises`, and must raise `may_raise` wherever the reference does.
    `mutates` says whether the arguments end as the reference leaves them, or as they were.
    A generator's answer is its items, up to `take` of them.
    """

    judged_by = Judge()
    drawn_from: Arguments | None = None
    # Not named as the options are, because a suite's subclass may well use those names.
    must_raise: tuple[str, ...] = ()
    may_raise: tuple[str, ...] = ()
    changes_arguments: bool | None = None
    item_limit: int | None = None
    _receiver = ""  # the variable whose method this is
    _written = ""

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
        raises: Exceptions | None = None,
        may_raise: Exceptions | None = None,
        mutates: bool | None = None,
        take: int | None = None,
    ) -> None:
        self.function, self.args, self.kwargs = function, args, kwargs or {}
        self.expect, self.title, self.details = expect, title, details
        self.tolerance, self.scale = tolerance, scale
        if judge:
            self.judged_by = judge
        self.must_raise, self.may_raise = class_names(raises), class_names(may_raise)
        self.changes_arguments, self.item_limit = mutates, take
        if raises and expect is not _FROM_REFERENCE:
            raise ValueError("A call that raises has no answer. Remove `raises` or `expect`.")
        if mutates not in (None, True, False):
            raise ValueError(f"`mutates` is True or False, not {mutates!r}.")
        if take is not None and not (isinstance(take, int) and take > 0):
            raise ValueError(f"`take` is a number of items, at least 1, not {take!r}.")

    def __repr__(self) -> str:
        return self.source()

    @cached_property
    def size(self) -> int:  # type: ignore[override]
        return len(self.source())

    def source(self) -> str:
        """The call as a student would type it."""
        values = (*self.args, *self.kwargs.values())
        return self._written or self._source([source_of(value) for value in values])

    def _source(self, values: Sequence[str]) -> str:
        named = map("{}={}".format, self.kwargs, values[len(self.args) :])
        arguments = ", ".join([*values[: len(self.args)], *named])
        if not self._receiver:
            return f"{self.function}({arguments})"
        if self.function in SPECIAL_METHODS:
            return SPECIAL_METHODS[self.function][1].format(self._receiver, *values, "", "")
        return f"{self._receiver}.{self.function}({arguments})"

    def answer_source(self, expected: Effects, values: Sequence[str] | None = None) -> str:
        """Source whose value is the answer, with `values` for the arguments if they are given."""
        source = self._source(values) if values else self.written_as("").source()
        if expected.form == "attribute":
            return f"{self._receiver}.{self.function}"
        if expected.form != "items":
            return source
        source = self._receiver if self.function == "__iter__" else source
        is_cut = self.item_limit or self.is_cut(expected.value)
        return f"list(islice({source}, {self.most_items}))" if is_cut else f"list({source})"

    def brief(self) -> str:
        source = self.source()
        is_readable = len(source) <= 200 and "pickle.loads(" not in source
        return source if is_readable else f"{self.function}(...)"

    def written_as(self, source: str) -> Call:
        other = copy(self)
        other._written = source
        return other

    def as_method_of(self, receiver: str) -> Call:
        """This call as a method of the variable `receiver`."""
        other = copy(self)
        other._receiver = receiver
        return other

    def argument_values(self) -> Iterator[Any]:
        """The arguments. One that is itself a call, to make an object, gives its own."""
        for value in (*self.args, *self.kwargs.values()):
            yield from value.argument_values() if isinstance(value, Call) else [value]

    @property
    def is_watched(self) -> bool:
        """Whether the worker has more to do than to make the call and send the result."""
        nested = any(isinstance(each, Call) for each in (*self.args, *self.kwargs.values()))
        return any(
            (
                self.must_raise,
                self.may_raise,
                self.item_limit,
                self.changes_arguments is not None,
                nested,
            )
        )

    @property
    def has_judge(self) -> bool:
        return type(self.judged_by) is not Judge

    @property
    def most_items(self) -> int:
        return self.item_limit or _MOST_ITEMS

    def is_cut(self, items: Any) -> bool:
        return isinstance(items, list) and len(items) >= self.most_items

    def worker_request(self, *call: Any) -> Request:
        """For the worker. A judge may give another function, `args` and `kwargs` to use."""
        function, args, kwargs = call or (self.function, self.args, self.kwargs)

        def packed(value: Any) -> Any:
            return value.worker_request() if isinstance(value, Call) else value

        named = {name: packed(value) for name, value in kwargs.items()}
        watch = self.changes_arguments is not None
        return Request(function, list(map(packed, args)), named, self.most_items, watch)

    def run(self, code: Code) -> Any:
        return code.call(self.function, *self.args, **self.kwargs)

    def gave(self, got: Any) -> str:
        """The start of a sentence about an answer."""
        return f"{self.brief()} gave {show(got)}"

    def answer(self, reference: Code) -> Any:
        watch = watching.watch_reference(self, reference)
        return watching.expected_of(self, reference, watch).packed()

    def judged_answer(self, reference: Code) -> Any:
        if self.expect is _FROM_REFERENCE:
            return self.judged_by.answer(self, reference)
        if not self.has_judge:
            return self.expect
        expected = self.judged_by.answer(self, reference)
        try:
            self.judge(self.expect, expected)
        except Wrong as wrong:
            raise ValueError(f"The judge refuses `expect`: {wrong.reason}") from None
        return expected

    def check(self, code: Code, expected: Any) -> Pass:
        effects = Effects.unpacked(expected)
        if effects.value is expected and not self.is_watched:
            return self.judge(self.judged_by.observe(self, code, expected), expected)
        try:
            return watching.check(self, code, watching.watch(self, code, effects.raised), effects)
        except Failure as failure:
            raise watching.with_expectation(failure, self, effects) from None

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
        effects = Effects.unpacked(expected)
        judge = Judge() if effects.raised else self.judged_by
        picture = judge.picture(self, effects.value)
        lines = pasting.runnable([*pasting.lines_for(self, effects)], [*self.argument_values()])
        shown = replace(picture, details=self.details or picture.details, reproduce=lines)
        return judge.explain(self, code, effects.value, shown)

    def walkthrough(self, code: Code, expected: Any) -> Walkthrough | None:
        effects = Effects.unpacked(expected)
        return None if effects.raised else self.judged_by.walkthrough(self, code, effects.value)
