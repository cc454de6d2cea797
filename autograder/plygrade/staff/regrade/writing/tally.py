"""What a class got wrong, gathered one report at a time. Only counts and pointers are kept."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from plygrade.grading.patterns import PASSED, UNKNOWN
from plygrade.model.results import Mistake, Outcome, Report, TestResult


@dataclass(frozen=True, order=True, slots=True)
class Pointer:
    """Where a failing case is recorded. The least makes the best example."""

    caseless: bool
    mixed: bool  # the submission has several mistakes, so the case may show another one
    size: int
    hidden: bool
    submission: str
    test: int


@dataclass(slots=True)
class Group:
    """Submissions that fail one question in one way."""

    question: str
    outcome: Outcome
    answered: bool  # False if there were no answers to compare, as after a syntax error
    knock_on: bool  # a question that this one builds on fails too
    example: Pointer
    members: dict[str, int] = field(default_factory=dict)  # students, by submission id

    @property
    def students(self) -> int:
        return sum(self.members.values())


@dataclass
class Misconception:
    """One id may be met in several questions, and its hint may differ among them."""

    id: str
    groups: dict[str, Group] = field(default_factory=dict)  # by question
    mistakes: dict[str, Mistake] = field(default_factory=dict)

    @property
    def members(self) -> dict[str, int]:
        return {name: n for group in self.groups.values() for name, n in group.members.items()}

    @property
    def students(self) -> int:
        return sum(self.members.values())


@dataclass
class TestTally:
    __test__ = False

    title: str
    public: bool
    passed: int = 0


class Tally:
    """Every count is of students, so a group counts once for each member."""

    def __init__(self) -> None:
        self.students = 0
        self.outcomes: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
        self.tests: defaultdict[str, dict[str, TestTally]] = defaultdict(dict)
        self._misconceptions: dict[str, Misconception] = {}
        self._clusters: dict[bytes, Group] = {}

    def add(self, submission: str, students: int, report: Report) -> None:
        self.students += students
        for question, tests in report.questions().items():
            failed = [test for test in tests if test.outcome != "passed"]
            self.outcomes[question][failed[0].outcome if failed else "passed"] += students
            for test in tests:
                tally = self.tests[question].setdefault(
                    test.number, TestTally(test.title, test.public)
                )
                tally.passed += students * (test.outcome == "passed")
            if failed and failed[0].outcome not in ("not_implemented", "missing"):
                self._join_groups(tests, failed, submission, students, report)

    def _join_groups(
        self,
        tests: Sequence[TestResult],
        failed: Sequence[TestResult],
        name: str,
        students: int,
        report: Report,
    ) -> None:
        question, outcome = failed[0].question, failed[0].outcome
        example = min(_pointer(test, name, report) for test in failed)
        answered = outcome in ("wrong", "error") and any(
            PASSED in test.pattern or set(test.pattern) - {UNKNOWN} for test in failed
        )
        knock_on = any(test.feedback and test.feedback.earlier for test in failed)
        new = Group(question, outcome, answered, knock_on, example)
        groups = []
        for mistake in _diagnosis(failed):
            known = self._misconceptions.setdefault(mistake.id, Misconception(mistake.id))
            known.mistakes[question] = mistake
            groups.append(known.groups.setdefault(question, replace(new, members={})))
        if not groups:
            likeness = [test.pattern for test in tests] if answered else failed[0].message
            key = hashlib.sha256(ascii((question, outcome, knock_on, likeness)).encode()).digest()
            groups.append(self._clusters.setdefault(key, new))
        for group in groups:
            group.example = min(group.example, example)
            group.members[name] = students

    def misconceptions(self) -> list[Misconception]:
        return sorted(self._misconceptions.values(), key=lambda each: (-each.students, each.id))

    def clusters(self) -> list[Group]:
        return sorted(self._clusters.values(), key=lambda each: -each.students)


def _diagnosis(failed: Sequence[TestResult]) -> Sequence[Mistake]:
    """The last one made, since it had the most cases to go on."""
    messages = [test.feedback for test in failed if test.feedback]
    return messages[-1].mistakes if messages else ()


def _pointer(test: TestResult, submission: str, report: Report) -> Pointer:
    index = next(index for index, each in enumerate(report.tests) if each is test)
    mixed = bool(test.feedback and len(test.feedback.mistakes) > 1)
    size = test.feedback.size if test.feedback else 0
    return Pointer(test.feedback is None, mixed, size, not test.public, submission, index)
