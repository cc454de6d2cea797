"""The one result model behind the terminal, pytest, results.json, HTML and CSV.

Any text here may hold a student's words: renderers must escape all of it but `Walkthrough.svg`.
"""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Outcome = Literal[
    "passed", "wrong", "error", "timeout", "memory", "not_implemented", "missing", "grader_fault"
]
Visibility = Literal["visible", "after_due_date", "after_published", "hidden"]

# Tests run in this order, so nothing from a later release can reach an earlier one.
RELEASE_ORDER: tuple[Visibility, ...] = ("visible", "after_due_date", "after_published", "hidden")

ESSENTIAL_CAP = 0.25  # the share of a question that is left after failing an essential test
FAULT = (
    "The grader itself failed here. This is not your fault. Tell the course staff, "
    "who can see the details and grade it again."
)


@dataclass(frozen=True)
class Step:
    """One moment of a search. `node` matches a `data-node` attribute in the picture."""

    node: str
    kind: Literal["visit", "read", "pruned"]
    text: str


@dataclass(frozen=True)
class Walkthrough:
    """The student's own search on one case, to step through in the HTML report."""

    title: str
    svg: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Mistake:
    """A named misconception: `id` is stable, `section` is a heading of the handout."""

    id: str
    hint: str
    section: str


@dataclass(frozen=True)
class SuspectLine:
    """A line of the submission that is likely to hold the bug."""

    file: str
    line: int
    text: str
    cell: str = ""  # where it is in a notebook, in words


@dataclass(frozen=True)
class Feedback:
    """The message that leads a failing question."""

    case: str  # the title of the smallest failing case
    reason: str  # their answer beside the right one, or their error
    drawing: str = ""
    svg: str = ""
    details: str = ""
    reproduce: str = ""
    printed: str = ""
    size: int = 0
    suspects: tuple[Mistake, ...] = ()  # one is a diagnosis; several fit equally well...
    together: bool = False  # ...unless they were all recognised at once
    observation: str = ""  # what is odd about the answers, or about the way in which they fail
    earlier: str = ""  # a failing question that this one builds on
    lines: tuple[tuple[str, int], ...] = ()  # files and lines of their code, the likeliest first
    answers: tuple[str, ...] = ()  # theirs and a right one, to show side by side
    suspect_lines: tuple[SuspectLine, ...] = ()  # the likeliest first

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The mistakes that were recognised, as opposed to those that merely fit."""
        return self.suspects if self.together or len(self.suspects) == 1 else ()


@dataclass(frozen=True)
class TestResult:
    __test__ = False

    question: str
    number: str
    title: str
    public: bool
    visibility: Visibility
    points: float
    score: float
    outcome: Outcome
    cases: int = 0
    passed: int = 0
    message: str = ""
    printed: str = ""
    extra_credit: bool = False
    mistake: str | None = None
    feedback: Feedback | None = None
    pattern: tuple[str, ...] = ()  # a token for each case; equal tokens are equal answers
    tags: tuple[str, ...] = ()
    own_number: str = ""  # from an existing test's @number; unlike `number`, it may repeat
    capped_by: str = ""  # the title of a failed essential test that lowered the scores
    lost_to_cap: float = 0.0  # what a regrade gives back if it waives the essential tests
    misses_the_idea: bool = False  # it is essential, and at most half of its cases pass
    import_failed: bool = False  # its file could not be imported
    cpu_seconds: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Adjustment:
    """Points added to the sum of the tests (negative for a penalty), and why."""

    points: float
    reason: str
    question: str = ""  # if given, the points count as earned on that question


@dataclass(frozen=True)
class Column:
    """A leaderboard entry."""

    name: str
    value: float | str
    order: Literal["desc", "asc"] = "desc"

    def __str__(self) -> str:
        return f"{self.name}: {self.value:{'' if isinstance(self.value, str) else 'g'}}"


@dataclass(frozen=True)
class Report:
    assignment: str
    title: str
    tests: tuple[TestResult, ...]
    titles: dict[str, str] = field(default_factory=dict)  # of the questions, by id, in order
    pending: dict[str, float] = field(default_factory=dict)  # hidden points not run, by question
    notes: tuple[str, ...] = ()  # for the student: what was done with the upload
    staff_notes: tuple[str, ...] = ()  # never for students: details of faults
    guards_off: tuple[str, ...] = ()  # protections that this machine could not give
    adjustments: tuple[Adjustment, ...] = ()
    leaderboard: tuple[Column, ...] = ()
    walkthroughs: dict[str, tuple[Walkthrough, ...]] = field(default_factory=dict)  # by question
    seconds: float = 0.0
    manual: dict[str, float] = field(
        default_factory=dict
    )  # points that a person gives, by question

    @property
    def earned(self) -> float:
        adjusted = sum(each.points for each in self.adjustments if each.question)
        return round(sum(test.score for test in self.tests) + adjusted, 4)

    @property
    def score(self) -> float:
        adjusted = sum(each.points for each in self.adjustments if not each.question)
        return max(0.0, round(self.earned + adjusted, 4))

    @property
    def points(self) -> float:
        """What the tests that ran are out of; extra credit comes on top."""
        return round(sum(test.points for test in self.tests if not test.extra_credit), 4)

    def question_score(self, question: str) -> float:
        tested = sum(test.score for test in self.tests if test.question == question)
        adjusted = sum(each.points for each in self.adjustments if each.question == question)
        return round(tested + adjusted, 4)

    def questions(self) -> dict[str, list[TestResult]]:
        grouped: dict[str, list[TestResult]] = {}
        for test in self.tests:
            grouped.setdefault(test.question, []).append(test)
        return grouped

    def to_data(self) -> dict[str, Any]:
        """JSON-ready data. Regrade folders store it, so add fields with defaults; rename none."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Report:
        parts = {
            "tests": tuple(_test_from(test) for test in data["tests"]),
            "adjustments": tuple(Adjustment(**each) for each in data.get("adjustments", ())),
            "leaderboard": tuple(Column(**each) for each in data.get("leaderboard", ())),
            "walkthroughs": {
                question: tuple(_walkthrough_from(each) for each in walkthroughs)
                for question, walkthroughs in data.get("walkthroughs", {}).items()
            },
            **{key: tuple(data.get(key, ())) for key in ("notes", "staff_notes", "guards_off")},
        }
        return cls(**{**data, **parts})


def _test_from(data: dict[str, Any]) -> TestResult:
    feedback = data.get("feedback")
    if feedback:
        suspects = tuple(Mistake(**each) for each in feedback.get("suspects", ()))
        lines = tuple((file, line) for file, line in feedback.get("lines", ()))
        parts = {
            "suspects": suspects,
            "lines": lines,
            "suspect_lines": tuple(SuspectLine(**x) for x in feedback.get("suspect_lines", ())),
            "answers": tuple(feedback.get("answers", ())),
        }
        feedback = Feedback(**{**feedback, **parts})
    lists = {key: tuple(data.get(key, ())) for key in ("pattern", "tags")}
    return TestResult(**{**data, **lists, "feedback": feedback})


def _walkthrough_from(data: dict[str, Any]) -> Walkthrough:
    return Walkthrough(**{**data, "steps": tuple(Step(**step) for step in data["steps"])})
