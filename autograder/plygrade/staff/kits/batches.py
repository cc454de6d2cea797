"""Grading the course's own solutions, on every core and each question only once."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from plygrade.grading import Grader, Kit, Options
from plygrade.model.results import Report, TestResult
from plygrade.staff.course.files import Files, digest_of, write_files
from plygrade.staff.kits import store
from plygrade.staff.kits.parallel import in_parallel
from plygrade.staff.kits.scope import scope_digest
from plygrade.staff.kits.unittest_kit import without_excused


@dataclass(frozen=True)
class Job:
    files: Files
    questions: Collection[str] | None = None
    options: Options = field(default_factory=Options)
    is_correct: bool = False  # so a failure may be the machine's, and is never kept


def grade_job(kit: Kit, job: Job) -> Report:
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        submission = write_files(job.files, Path(folder))
        return Grader(without_excused(kit), job.options).run(submission, questions=job.questions)


def grade_jobs(kit: Kit, jobs: Sequence[Job], label: str = "") -> Iterator[Report]:
    return in_parallel(lambda job: grade_job(kit, job), jobs, label)


class Results:
    """Like `grade_jobs`, but what has been graded before is read from the cache.

    Its reports hold only tests and staff notes, and their feedback names no mistake.
    """

    def __init__(self, kit: Kit) -> None:
        kit = without_excused(kit)
        self.kit = replace(kit, key=replace(kit.key, mistakes=()))
        entries = kit.key.to_data()["entries"]
        self._scopes = {
            name: store.key_of(
                scope_digest(kit, name), [e for e in entries if e["question"] == name]
            )
            for name in dict.fromkeys(entry.question for entry in kit.key.entries)
        }

    def of(self, jobs: Sequence[Job], label: str = "") -> list[Report]:
        found = [self._stored(job) for job in jobs]
        waiting = {
            place: replace(job, questions=missing)
            for place, job in enumerate(jobs)
            if (missing := [name for name, tests in found[place].items() if tests is None])
        }
        notes = {}
        reports = grade_jobs(self.kit, list(waiting.values()), label)
        for (place, job), report in zip(waiting.items(), reports, strict=True):
            notes[place] = report.staff_notes
            found[place].update(report.questions())
            self._keep(job, report)
        return [self._report(tests, notes.get(place, ())) for place, tests in enumerate(found)]

    def if_stored(self, job: Job) -> Report | None:
        found = self._stored(job)
        return None if None in found.values() else self._report(found, ())

    def _key(self, job: Job, question: str) -> str:
        return store.key_of(self._scopes[question], digest_of(job.files), job.options.fail_fast)

    def _stored(self, job: Job) -> dict[str, list[TestResult] | None]:
        found: dict[str, list[TestResult] | None] = {}
        for name in self._scopes:
            if job.questions is None or name in job.questions:
                data = store.load(self._key(job, name))
                usable = data and (data["explained"] or not job.options.feedback)
                found[name] = self._tests_from(data) if usable else None
        return found

    def _tests_from(self, data: dict[str, Any]) -> list[TestResult]:
        """Lines to paste may name the suite's package, which every edit renames."""
        text = data["report"].replace(data["package"], self.kit.package)
        return list(Report.from_data(json.loads(text)).tests)

    def _keep(self, job: Job, report: Report) -> None:
        for name, tests in () if report.staff_notes else report.questions().items():
            outcomes = {test.outcome for test in tests}
            # A job that stops early leaves the rest as faults, but says nothing about them.
            if "grader_fault" in outcomes and not outcomes - {"passed", "grader_fault"}:
                continue
            if outcomes == {"passed"} or not job.is_correct:
                text = json.dumps(Report("", "", tuple(tests)).to_data())
                about = {"explained": job.options.feedback, "package": self.kit.package}
                store.save(self._key(job, name), {**about, "report": text})

    def _report(self, found: dict[str, list[TestResult] | None], notes: tuple[str, ...]) -> Report:
        tests = tuple(test for each in found.values() for test in each or ())
        return Report(self.kit.settings.name, self.kit.settings.title, tests, staff_notes=notes)
