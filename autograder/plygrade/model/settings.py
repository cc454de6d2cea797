"""assignment.yaml once checked. Bundles and starters carry it as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from plygrade.model.results import Visibility


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 5.0  # for one test
    wall_factor: float = 3.0  # a test's wall-clock backstop, as a multiple of cpu_seconds
    total_seconds: float = 480.0  # wall clock, for the whole submission
    memory_mb: int = 450
    disk_mb: int = 50
    processes: int = 32  # threads included
    output_characters: int = 2000  # of prints, for one test


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    file: str
    functions: tuple[str, ...]
    points: float
    hidden_points: float
    visibility: Visibility = "after_published"  # of its hidden tests
    extra_credit: bool = False
    builds_on: tuple[str, ...] = ()
    existing_tests: tuple[str, ...] = ()  # files and folders that stand for its tests
    limits: Limits = Limits()
    manual: bool = False  # a person marks it, so it has points and no tests
    forbid: tuple[str, ...] = ()  # modules, built-ins and methods
    framework: Literal["unittest", "pytest"] = "unittest"  # of its existing tests
    excuse: tuple[str, ...] = ()  # existing tests that the build does not check

    @property
    def unittest(self) -> str:
        """For handouts that were written when there was only this kind."""
        return ", ".join(self.existing_tests)

    @property
    def is_program(self) -> bool:
        """Its file is run as a script, and is never imported."""
        return not (self.functions or self.existing_tests or self.manual)


@dataclass(frozen=True)
class Settings:
    name: str
    title: str
    questions: tuple[Question, ...]
    seed: str = ""  # empty in a starter
    given: tuple[str, ...] = ()  # files that students get ready-made
    limits: Limits = Limits()
    rules: dict[str, Any] = field(default_factory=dict)
    leaderboard: dict[str, Literal["desc", "asc"]] = field(default_factory=dict)
    output_format: Literal["html", "text"] = "html"  # on Gradescope
    packages: tuple[str, ...] = ()  # as pip names them
    notebook: bool = False  # the starter holds a notebook for each of the `files`
    suspect_lines: bool = True  # whether students are told which line to look at

    @property
    def files(self) -> tuple[str, ...]:
        """The Python files that a student hands in."""
        return tuple(dict.fromkeys(q.file for q in self.questions if q.file.endswith(".py")))

    @property
    def tested(self) -> tuple[Question, ...]:
        """The questions that the autograder marks."""
        return tuple(question for question in self.questions if not question.manual)

    @property
    def scripts(self) -> set[str]:
        return {question.file for question in self.questions if question.is_program}

    @property
    def points(self) -> float:
        return round(sum(each.points for each in self.questions if not each.extra_credit), 4)

    @property
    def extra_points(self) -> float:
        return round(sum(each.points for each in self.questions if each.extra_credit), 4)

    @property
    def file_by_function(self) -> dict[str, str]:
        by_id = {each.id: each.file for each in self.questions if each.is_program}  # for a `Call`
        return by_id | {name: each.file for each in self.questions for name in each.functions}

    def in_starter(self, file: str) -> str:
        """The name under which students get a question's file, and hand it in."""
        return f"{file[:-3]}.ipynb" if self.notebook and file.endswith(".py") else file

    def with_prerequisites(self, question_ids: Iterable[str]) -> set[str]:
        """These questions, and all that they build on."""
        found: set[str] = set()
        waiting = set(question_ids)
        while waiting:
            found |= waiting
            waiting = {name for each in waiting for name in self.question(each).builds_on} - found
        return found

    def question(self, question_id: str) -> Question:
        return {question.id: question for question in self.questions}[question_id]

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Settings:
        parts = {
            "questions": tuple(_question_from(each) for each in data["questions"]),
            "given": tuple(data["given"]),
            "packages": tuple(data.get("packages", ())),
            "limits": Limits(**data["limits"]),
        }
        return cls(**{**data, **parts})


def _question_from(data: dict[str, Any]) -> Question:
    parts = {
        "functions": tuple(data["functions"]),
        "builds_on": tuple(data["builds_on"]),
        **{key: tuple(data[key]) for key in ("forbid", "existing_tests", "excuse")},
        "limits": Limits(**data["limits"]),
    }
    return Question(**{**data, **parts})
