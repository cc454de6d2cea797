"""Showing that a wait is going somewhere. In a pipe or a log, nothing is shown."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], None]  # takes the number of steps done; 0 only moves the clock

_shown: list[str] = []  # a terminal has room for one bar


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Advance]:
    """The bar has no thread of its own, because a process with threads cannot safely fork."""
    if _shown or not label or not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich import progress as bars
    from rich.console import Console

    counter = [bars.MofNCompleteColumn()] if total else []
    bar = bars.Progress(
        *(bars.TextColumn("{task.description}", markup=False), bars.BarColumn(), *counter),
        bars.TimeElapsedColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(label, total=total)
    _shown.append(label)
    try:
        with bar:
            yield lambda steps: bar.update(task, advance=steps, refresh=True)
    finally:
        _shown.pop()
