"""A script's standard input and output. They are real files, so that `open(0)` works too."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

MOST_BYTES = 500_000


class TooMuchOutput(Exception):
    pass


class _Capped(io.FileIO):
    room = MOST_BYTES

    def write(self, data: Any) -> int:
        self.room -= len(data)
        if self.room < 0:
            raise TooMuchOutput(f"Over {MOST_BYTES:,} bytes were printed. Does a loop never end?")
        return super().write(data)


@contextmanager
def redirected(folder: str, stdin: str) -> Iterator[str]:
    """Gives the path of the file in `folder` that holds the output afterwards."""
    paths = [os.path.join(folder, name) for name in ("stdin", "stdout")]
    with ExitStack() as undo:
        for descriptor, content in enumerate((stdin, "")):
            with open(paths[descriptor], "wb+") as file:
                file.write(content.encode())
                file.seek(0)
                undo.callback(_restore, os.dup(descriptor), descriptor)
                os.dup2(file.fileno(), descriptor)
        source = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        out = io.TextIOWrapper(io.BufferedWriter(_Capped(1, "w", closefd=False)), "utf-8")
        new: dict[str, Any] = {"stdin": source, "__stdin__": source}
        new.update(stdout=out, __stdout__=out)
        if sys.breakpointhook is sys.__breakpointhook__:
            new["breakpointhook"] = _debug_at_the_terminal
        undo.callback(vars(sys).update, {name: getattr(sys, name) for name in (*new, "stderr")})
        undo.callback(_close, out)
        vars(sys).update(new)
        yield paths[1]


def _close(out: Any) -> None:
    with suppress(OSError, ValueError, TooMuchOutput):
        out.close()


def _restore(saved: int, descriptor: int) -> None:
    os.dup2(saved, descriptor)
    os.close(saved)


def _debug_at_the_terminal(*args: Any, **kwargs: Any) -> None:
    """The usual debugger would take the script's input for its commands."""
    from pdb import Pdb

    terminal = "CON" if os.name == "nt" else "/dev/tty"
    try:
        debugger = Pdb(stdin=open(terminal), stdout=open(terminal, "w", 1))  # noqa: SIM115
    except OSError:
        print("[breakpoint() was skipped, because there is no terminal]", file=sys.stderr)
    else:
        debugger.set_trace(sys._getframe(1))


def read(path: str) -> str | None:
    """None if there is no such file. One byte past the limit is kept, so that it differs."""
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1).decode("utf-8", "replace")
    except OSError:
        return None
