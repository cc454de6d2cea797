"""The class on one page: scores, pass rates, and what to go over in the next lecture."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import TYPE_CHECKING

import jinja2
from markupsafe import Markup

from plygrade.model.results import Feedback, Mistake, TestResult
from plygrade.model.settings import Settings
from plygrade.model.words import counted
from plygrade.reports import html, wording
from plygrade.staff.regrade.grades import Grade, Seat
from plygrade.staff.regrade.writing.cautions import NEEDS_A_LOOK, Caution, label
from plygrade.staff.regrade.writing.comparison import Comparison
from plygrade.staff.regrade.writing.results import Results
from plygrade.staff.regrade.writing.tally import Group, Misconception, Tally

if TYPE_CHECKING:
    from plygrade.staff.regrade.repairs import ClassRepairs

_BINS = 10
_OUTCOMES = {  # as they read after a number of students
    "error": "crashed",
    "timeout": "timed out",
    "memory": "out of memory",
    "not_implemented": "not begun",
    "missing": "with no file",
}
MOST_CLUSTERS = 20  # of each kind, with an example; the page counts the others


@dataclass(frozen=True)
class Bar:
    label: str
    students: int


@dataclass
class Finding:
    """A way of failing: who fails so, and the smallest example."""

    questions: list[str]
    members: dict[str, int]
    submission: str  # the example's
    test: TestResult
    mistake: Mistake | None = None

    @property
    def students(self) -> int:
        return sum(self.members.values())

    @property
    def feedback(self) -> Feedback:
        return self.test.feedback or Feedback("", self.test.message)


@dataclass
class Findings:
    shown: list[Finding] = field(default_factory=list)
    others: int = 0


@dataclass(frozen=True)
class ClassReport:
    results: Results
    seats: Sequence[Seat]
    comparison: Comparison | None
    warnings: Sequence[Caution]
    repairs: ClassRepairs | None = None

    @property
    def settings(self) -> Settings:
        return self.results.settings

    @property
    def tally(self) -> Tally:
        return self.results.tally

    @property
    def scores(self) -> list[float]:
        return [seat.grade.scores.total for seat in self.seats if seat.grade.scores]

    def question_scores(self, question: str) -> list[float]:
        known = (seat.grade.scores.questions for seat in self.seats if seat.grade.scores)
        return [each[question] for each in known if question in each]

    def render(self) -> str:
        clusters = self.tally.clusters()
        answered = [each for each in clusters if each.answered]
        return _template().render(
            report=self,
            seats=sorted(self.seats, key=lambda seat: not _needs_a_look(seat.grade)),
            fuller=self.results.enrolment.fuller,
            grades={grade.submission.id: grade for grade in reversed(self.results.grades)},
            titles={question.id: question.title for question in self.settings.questions},
            bars=distribution(self.scores, self.settings.points),
            median=statistics.median(self.scores or [0]),
            mean=statistics.fmean(self.scores or [0]),
            misconceptions=[self._misconception(each) for each in self.tally.misconceptions()],
            clusters=self._merged(each for each in answered if not each.knock_on),
            knock_ons=self._merged(each for each in answered if each.knock_on),
            accidents=self._merged(each for each in clusters if not each.answered),
        )

    def _finding(self, group: Group) -> Finding:
        where = group.example
        test = self.results.load(where.submission).tests[where.test]
        return Finding([group.question], group.members, where.submission, test)

    def _misconception(self, misconception: Misconception) -> Finding:
        # Sizes mean nothing across questions, so the example is from where it is most common.
        groups = sorted(misconception.groups.values(), key=lambda each: -each.students)
        finding = self._finding(groups[0])
        finding.questions = [group.question for group in groups]
        finding.members = misconception.members
        finding.mistake = misconception.mistakes[groups[0].question]
        return finding

    def _merged(self, groups: Iterable[Group]) -> Findings:
        """One bug that costs the same students several questions is shown once."""
        findings = Findings()
        for group in groups:
            alike = [each for each in findings.shown if each.members == group.members]
            if not alike and len(findings.shown) == MOST_CLUSTERS:
                findings.others += 1
                continue
            finding = self._finding(group)
            if cause := next((each for each in alike if _follows_from(finding, each)), None):
                cause.questions.append(group.question)
            elif len(findings.shown) < MOST_CLUSTERS:
                findings.shown.append(finding)
            else:
                findings.others += 1
        return findings


def _needs_a_look(grade: Grade) -> bool:
    return not NEEDS_A_LOOK.keys().isdisjoint(grade.remarks)


def _follows_from(finding: Finding, cause: Finding) -> bool:
    feedback = finding.feedback
    return feedback.earlier in cause.questions or feedback.reason == cause.feedback.reason


def distribution(scores: Iterable[float], points: float) -> list[Bar]:
    """Tenths of the points, each up to but not including its end; then full marks or more."""
    counts = [0] * (_BINS + 1)
    for score in scores:
        counts[min(_BINS, math.floor(_BINS * score / points + 1e-9)) if points else _BINS] += 1
    starts = [wording.points(points * index / _BINS) for index in range(_BINS + 1)]
    labels = [f"{start}–" for start in starts[:-1]] + [starts[-1]]
    return [Bar(*each) for each in zip(labels, counts, strict=True)]


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: wording.printable(value) if type(value) is str else value,
    )
    environment.filters.update(points=wording.points, counted=counted, label=label)
    environment.tests.update(needing_a_look=_needs_a_look)
    rules = (files(__package__) / "class_report.css").read_text(encoding="utf-8")
    script = (files(__package__) / "students.js").read_text(encoding="utf-8")
    environment.globals.update(
        style=Markup(html.style_sheet() + rules),
        script=Markup(script),
        policy=html.content_policy(script),
        outcomes=_OUTCOMES,
    )
    return environment.get_template("class_report.html")
