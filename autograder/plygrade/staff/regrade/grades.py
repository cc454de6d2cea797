"""A student's grade: what is kept of a report once the late rule and adjustments are applied."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timezone
from itertools import count

from plygrade.model.results import Adjustment, Report, TestResult
from plygrade.staff.regrade.submissions import Scores, Student, Submission

GRADER_FAULT = "not graded: grader fault"
NO_SUBMISSION = "no submission"
EXCUSED = "excused"
IMPORT_FAILED = "could not be imported"
ONLY_PUBLIC = "passes only public tests"
TIMED_OUT = "timed out"
NO_FILES = "no usable files"
UNMARKED = "not fully marked"
ABOVE_WORTH = "adjusted above full marks"
# Windows has no files of these names.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
_LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)


@dataclass(frozen=True, slots=True)
class Grade:
    """The members of a group share one, unless their adjustments differ."""

    submission: Submission  # its id is empty for a student who handed in nothing
    members: tuple[Student, ...]
    scores: Scores | None = None  # None is "not graded", which is never a zero
    late_penalty: float = 0.0
    adjustments: tuple[Adjustment, ...] = ()  # those that staff made
    remarks: tuple[str, ...] = ()
    page: str = ""  # the student's report, within the out folder

    @property
    def status(self) -> str:
        return "; ".join(self.remarks) or "graded"


@dataclass(frozen=True, slots=True)
class Seat:
    """One student, and the grade that counts for them."""

    student: Student
    grade: Grade

    @property
    def key(self) -> str:
        return self.grade.submission.key_of(self.student)


def remarks_on(report: Report) -> list[str]:
    """What the tests alone say that staff should look at."""
    outcomes = {test.outcome for test in report.tests}
    flags = {
        TIMED_OUT: "timeout" in outcomes,
        NO_FILES: outcomes == {"missing"},
        IMPORT_FAILED: any(test.import_failed for test in report.tests),
        ONLY_PUBLIC: any(map(_passes_only_public, report.questions().values())),
    }
    return [remark for remark, applies in flags.items() if applies]


def _passes_only_public(tests: Sequence[TestResult]) -> bool:
    """Replayed answers can pass a few hidden cases too, by luck. Slow code is another matter."""
    public, hidden = [t for t in tests if t.public], [t for t in tests if not t.public]
    if {t.outcome for t in public} != {"passed"} or not hidden:
        return False
    wrong = [test for test in hidden if test.outcome not in ("passed", "timeout", "memory")]
    cases_lost = sum(test.cases - test.passed for test in wrong)
    return len(wrong) == len(hidden) or 2 * cases_lost > sum(test.cases for test in hidden)


@dataclass
class Seating:
    """Which submission counts for each student: of several, the latest."""

    members: dict[str, list[Student]] = field(default_factory=dict)  # by submission id
    repeated: list[Student] = field(default_factory=list)

    @classmethod
    def of(cls, submissions: Iterable[Submission]) -> Seating:
        seating, seated = cls(), set()
        for submission in sorted(submissions, key=lambda s: s.submitted or _LONG_AGO, reverse=True):
            members = seating.members[submission.id] = []
            for student in submission.students:
                key = submission.key_of(student)
                (seating.repeated if key in seated else members).append(student)
                seated.add(key)
        return seating

    def students(self) -> list[Student]:
        return [student for members in self.members.values() for student in members]


def page_name(student: Student, submission: str, taken: set[str]) -> str:
    """A file name for a report that is safe and distinct on any system. It joins `taken`."""
    name, number = _slug(str(student)), _slug(submission or str(student))
    stem = number if name in number else f"{name}_{number}"
    candidates = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    chosen = next(each for each in candidates if each not in taken and each not in _DEVICES)
    taken.add(chosen)
    return f"{chosen}.html"


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9_]+", "-", plain)[:60].strip("-") or "student"
