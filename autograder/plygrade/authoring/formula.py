"""A function as an argument."""

from __future__ import annotations

from functools import cache
from typing import Any


class Formula:
    """`Formula("x > 3")` is `lambda x: x > 3`, but it can be sent to a worker and shown."""

    def __init__(self, body: str, parameters: str = "x") -> None:
        self.body, self.parameters = body, parameters

    def __call__(self, *args: Any) -> Any:
        return _compiled(repr(self))(*args)

    def __repr__(self) -> str:
        return f"lambda {self.parameters}: {self.body}"


@cache
def _compiled(source: str) -> Any:
    return eval(source, {})
