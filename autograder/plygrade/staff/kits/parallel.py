"""Doing independent pieces of work on every core."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from plygrade.staff.cores import cores
from plygrade.staff.progress import progress

T = TypeVar("T")
R = TypeVar("R")

_TICK = 0.5  # seconds between looks at the clock
_inherited: list[Any] = []  # in a pool's process: the work, which is too large to send


def in_parallel(
    work: Callable[[T], R], items: Sequence[T], label: str = "", jobs: int | None = None
) -> Iterator[R]:
    """In order. Forking keeps the imported suite, but is safe only on Linux and without threads."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not _inherited
    jobs = min(jobs or cores(), len(items))
    with progress(label if items else "", len(items)) as advance:
        if not can_fork or jobs < 2:
            for item in items:
                yield work(item)
                advance(1)
            return
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor, wait

        fork = multiprocessing.get_context("fork")
        pool = ProcessPoolExecutor(jobs, fork, _inherit, (work, items))
        try:
            for future in [pool.submit(_do, place) for place in range(len(items))]:
                while wait([future], _TICK).not_done:
                    advance(0)
                yield future.result()
                advance(1)
        finally:
            pool.shutdown(cancel_futures=True)


def _inherit(*work_and_items: Any) -> None:
    from plygrade.worker.kernel import tie_to_grader

    _inherited[:] = work_and_items
    tie_to_grader()  # or it would wait for work for ever, if the command were killed


def _do(place: int) -> Any:
    work, items = _inherited
    return work(items[place])
