"""A mistake that is found before its place in the handout's file is known."""


class HandoutError(Exception):
    """`line` counts from 0 in the Markdown that Jinja gave; it is None while Jinja runs."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
