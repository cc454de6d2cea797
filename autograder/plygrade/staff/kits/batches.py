"""Grading the course's own solutions, on every core."""

from __future__ import annotations

import multiprocessing
import sys
import tempfile
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from plygrade.grading import Grader, Kit, Options
from plygrade.model.results import Report
from plygrade.staff.cores import cores
from plygrade.staff.course.files import Files, write_files

_FEW = 3  # jobs that are not worth a pool
_inherited: list[Kit] = []  # in a pool's process; a key is too large to send with every job


@dataclass(frozen=True)
class Job:
    files: Files
    questions: Collection[str] | None = None
    options: Options = field(default_factory=Options)


def grade_job(kit: Kit, job: Job) -> Report:
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        submission = write_files(job.files, Path(folder))
        return Grader(kit, job.options).run(submission, questions=job.questions)


def _grade_inherited(job: Job) -> Report:
    return grade_job(_inherited[-1], job)


def grade_jobs(kit: Kit, jobs: Sequence[Job]) -> Iterator[Report]:
    """In order. Forking keeps the imported suite, but is safe only on Linux and without threads."""
    if sys.platform != "linux" or threading.active_count() > 1 or len(jobs) <= _FEW:
        yield from (grade_job(kit, job) for job in jobs)
        return
    fork = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(min(cores(), len(jobs)), fork, _inherited.append, (kit,))
    try:
        yield from pool.map(_grade_inherited, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
