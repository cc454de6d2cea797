"""What a class got wrong, gathered one report at a time. Only counts and pointers are kept."""

from __future__ import annotations

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from plygrade.grading.patterns import PASSED, UNKNOWN
from plygrade.model.results import Mistake, Outcome, Report, TestResult


@dataclass(frozen=True, order=True, slots=True)
class Pointer:
    """Where a failing case is recorded. The least makes the best example."""

    caseless: bool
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
                group = self._group_for(tests, failed, submission, report)
                group.members[submission] = students

    def _group_for(
        self, tests: Sequence[TestResult], failed: Sequence[TestResult], name: str, report: Report
    ) -> Group:
        question, outcome = failed[0].question, failed[0].outcome
        example = min(_pointer(test, name, report) for test in failed)
        answered = outcome in ("wrong", "error") and any(
            PASSED in test.pattern or set(test.pattern) - {UNKNOWN} for test in failed
        )
        knock_on = any(test.feedback and test.feedback.earlier for test in failed)
        new = Group(question, outcome, answered, knock_on, example)
        if mistake := _diagnosis(failed):
            known = self._misconceptions.setdefault(mistake.id, Misconception(mistake.id))
            known.mistakes[question] = mistake
            group = known.groups.setdefault(question, new)
        else:
            likeness = [test.pattern for test in tests] if answered else failed[0].message
            key = hashlib.sha256(ascii((question, outcome, knock_on, likeness)).encode()).digest()
            group = self._clusters.setdefault(key, new)
        group.example = min(group.example, example)
        return group

    def misconceptions(self) -> list[Misconception]:
        return sorted(self._misconceptions.values(), key=lambda each: (-each.students, each.id))

    def clusters(self) -> list[Group]:
        return sorted(self._clusters.values(), key=lambda each: -each.students)


def _diagnosis(failed: Sequence[TestResult]) -> Mistake | None:
    """The last one made, since it had the most cases to go on."""
    messages = [test.feedback for test in failed if test.feedback]
    suspects = messages[-1].suspects if messages else ()
    return suspects[0] if len(suspects) == 1 else None


def _pointer(test: TestResult, submission: str, report: Report) -> Pointer:
    index = next(index for index, each in enumerate(report.tests) if each is test)
    size = test.feedback.size if test.feedback else 0
    return Pointer(test.feedback is None, size, not test.public, submission, index)
