"""The console that student code sees: capped prints, and nobody at the keyboard."""

from __future__ import annotations

import builtins
import io
import sys
from _sitebuiltins import Quitter
from collections.abc import Callable
from typing import Any


class Prints(io.RawIOBase):
    """Forwards what is printed at once, so that it survives a timeout, until `room` runs out."""

    def __init__(self, forward: Callable[[str], None]) -> None:
        self.forward = forward
        self.room = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open: a dropped wrapper of `sys.stdout.buffer` would close it for everyone."""

    def write(self, data: Any) -> int:
        if self.room > 0 and data:
            text = bytes(data[: 4 * self.room]).decode("utf-8", "replace")[: self.room]
            self.room -= len(text)
            self.forward(text)
        return len(data)


def install(prints: Prints) -> None:
    def stream() -> Any:
        buffer: Any = prints
        return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", write_through=True)

    out, err, real_print = stream(), stream(), print
    nobody, real_input = sys.stdin, input

    def capped_print(*args: Any, **kwargs: Any) -> None:
        # Past the cap, skip the formatting too, so that a chatty solution does not time out.
        target = kwargs.get("file") or sys.stdout
        if prints.room > 0 or (target is not out and target is not err):
            real_print(*args, **kwargs)

    def given_input(prompt: object = "") -> str:
        if sys.stdin is not nobody:  # a test supplies it
            return real_input(prompt)
        raise EOFError("input() waits for a keyboard, and the tests have none. Remove the call.")

    def skip_breakpoint(*args: Any, **kwargs: Any) -> None:
        print("[breakpoint() was skipped; `pytest --in-process` stops there]", file=err)

    vars(sys).update(stdout=out, __stdout__=out, stderr=err, __stderr__=err)
    sys.breakpointhook = skip_breakpoint
    # The worker starts without `site`, which is what defines exit and quit.
    leave = {name: Quitter(name, "") for name in ("exit", "quit")}
    vars(builtins).update(print=capped_print, input=given_input, **leave)
