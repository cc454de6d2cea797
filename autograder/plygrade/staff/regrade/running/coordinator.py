"""See that every submission has a record, holding only a few of them in memory at a time."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field, replace

from plygrade.grading import Kit, Options
from plygrade.grading.grader import Grader
from plygrade.model.results import Report
from plygrade.staff.regrade.out_folder import OutFolder, record_key
from plygrade.staff.regrade.reading.store import Store
from plygrade.staff.regrade.running.parcel import Parcel, Unreadable, pack
from plygrade.staff.regrade.running.pool import Graders
from plygrade.staff.regrade.submissions import Submission

ATTEMPTS = 2


@dataclass
class Ledger:
    keys: dict[str, str] = field(default_factory=dict)  # each submission's record, by its id
    problems: dict[str, str] = field(default_factory=dict)  # why the others have none
    kept: int = 0  # submissions that an earlier run had graded


@dataclass
class _Job:
    key: str
    parcel: Parcel
    submissions: int = 1  # identical ones share a job
    attempt: int = 1


def has_fault(report: Report) -> bool:
    return any(test.outcome == "grader_fault" for test in report.tests)


class Coordinator:
    def __init__(
        self, kit: Kit, out: OutFolder, graders: Graders, advance: Callable[[int], None]
    ) -> None:
        self.kit, self.out, self.graders, self.advance = kit, out, graders, advance
        self.ledger = Ledger()
        self._running: dict[Future[bytes], _Job] = {}
        self._finished: set[str] = set()

    def run(
        self, store: Store, submissions: Iterable[Submission], again: Collection[str]
    ) -> Ledger:
        """`again` holds the ids of submissions to grade even if they have a record."""
        try:
            # Those go first, or an identical submission would be settled by the old record.
            for submission in sorted(submissions, key=lambda each: each.id not in again):
                self._take(store, submission, submission.id in again)
            while self._running:
                self._collect()
        except KeyboardInterrupt:
            for future, job in self._running.items():
                if future.done():
                    self.out.save(job.key, self._report_from(future))
            raise
        return self.ledger

    def _take(self, store: Store, submission: Submission, again: bool) -> None:
        try:
            if submission.problem:
                raise Unreadable(submission.problem)
            parcel = pack(store, submission.files)
        except Unreadable as problem:
            self.ledger.problems[submission.id] = str(problem)
            self.advance(1)
            return
        key = self.ledger.keys[submission.id] = record_key(self.kit.digest, parcel.digest())
        if twin := next((job for job in self._running.values() if job.key == key), None):
            twin.submissions += 1
        elif key in self._finished:
            self.advance(1)
        elif not again and (record := self.out.load(key)) and not has_fault(record):
            self.ledger.kept += 1
            self.advance(1)
        else:
            self._start(_Job(key, parcel))
            # As many again wait their turn, so that no grader waits for us.
            while len(self._running) >= 2 * max(1, self.graders.capacity()):
                self._collect()
        self._collect(timeout=0)

    def _start(self, job: _Job) -> None:
        self._running[self.graders.submit(job.parcel)] = job

    def _collect(self, timeout: float = 1.0) -> None:
        done = wait(self._running, timeout, FIRST_COMPLETED).done
        if timeout and not done:
            self.graders.capacity()  # raises if the graders are gone for good
        for future in done:
            job, report = self._running[future], self._report_from(future)
            if has_fault(report) and job.attempt < ATTEMPTS:
                self._start(replace(job, attempt=job.attempt + 1))
            else:
                self.out.save(job.key, report)
                self._finished.add(job.key)
                self.advance(job.submissions)
            del self._running[future]

    def _report_from(self, future: Future[bytes]) -> Report:
        try:
            return Report.from_data(json.loads(future.result()))
        except Exception as error:
            untested = Grader(self.kit, Options()).report()
            return replace(untested, staff_notes=(str(error) or repr(error),))
