"""Arguments that are not plain data. The worker imports this file."""

from __future__ import annotations

from typing import Any


class Formula:
    """A function of x. Unlike a lambda, it can be sent to the worker and shown to a student."""

    def __init__(self, body: str) -> None:
        self.body = body

    def __call__(self, x: Any) -> Any:
        return eval(self.body, {"x": x})

    def __repr__(self) -> str:
        return f"lambda x: {self.body}"
