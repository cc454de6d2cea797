"""A judge of how much of an argument the code reads."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any

from plygrade.model.call import Call, Judge
from plygrade.model.cases import Explanation
from plygrade.model.code import Callback, Code, Wrong
from plygrade.worker.watched import WatchedList


class AtMost(Judge):
    """A right answer, after using the argument at `place` at most `limit(*args)` times.

    A use is a call of a function, or a read of a list's item. Using one again is free.
    """

    def __init__(
        self, limit: int | Callable[..., int], place: int = 0, judge: Judge | None = None
    ) -> None:
        self.limit, self.place, self.judge = limit, place, judge or Judge()

    def answer(self, call: Call, reference: Code) -> Any:
        return self.judge.answer(call, reference)

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        limit = self.limit(*call.args) if callable(self.limit) else self.limit
        argument = call.args[self.place]
        used: set[str] = set()

        def use(*args: Any) -> Any:
            value = argument(*args) if callable(argument) else argument[args[0]]
            used.add(repr(args))
            if len(used) > limit:
                did = "called the function" if callable(argument) else "read an item of the list"
                reason = f"{call.function} {did} {len(used)} times or more; the limit is {limit}."
                raise Wrong(reason, "too many uses")
            return value

        watcher = Callback(use) if callable(argument) else WatchedList(len(argument), Callback(use))
        watched = copy(call)
        watched.args = (*call.args[: self.place], watcher, *call.args[self.place + 1 :])
        return self.judge.observe(watched, code, expected)

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        return self.judge.accepts(call, got, expected)

    def right(self, call: Call, expected: Any) -> str:
        return self.judge.right(call, expected)

    def picture(self, call: Call, expected: Any) -> Explanation:
        return self.judge.picture(call, expected)
