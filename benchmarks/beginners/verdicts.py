"""What a student with one of the bugs is told by `pytest`."""

from __future__ import annotations

import tempfile
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from benchmarks.beginners.bugs import Bug
from plygrade.grading import Kit, grade
from plygrade.model.results import Report
from plygrade.model.settings import Question
from plygrade.staff.course import Source, find_course
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.kits import grade_lazily, kit_for

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Verdict:
    cause: bool
    line: bool
    misleading: bool  # a cause that is not true, or only lines without a bug
    told: str

    @property
    def helps(self) -> bool:
        return (self.cause or self.line) and not self.misleading


def as_in_the_starter(kit: Kit) -> Kit:
    return replace(kit, key=kit.key.public())


@cache
def _assignment(name: str) -> tuple[Source, Kit]:
    source = find_course(_HERE.parents[1]).assignment(name)
    return source, kit_for(source, mistakes=False)


def _program(bug: Bug, source: Source, question: Question) -> tuple[str, set[int]]:
    """The text, and its faulty lines. Extra-credit functions start from the reference."""
    text = (_HERE / "styles" / question.file).read_text("utf-8")
    text = source.reference()[question.file] if question.extra_credit else text
    lines: set[int] = set()
    for old, new in bug.edits:
        at = text.index(old, text.index(f"def {bug.function}("))
        first = text.count("\n", 0, at) + 1
        # A statement that is missing has no line, so the lines on each side of the gap count.
        lines.update(range(first - (not new), first + new.count("\n") + 1))
        text = text[:at] + new + text[at + len(old) :]
    return text, lines


def verdict_on(bug: Bug) -> Verdict:
    [(source, kit, question)] = (
        (source, kit, question)
        for source, kit in map(_assignment, ("games", "search"))
        for question in kit.settings.questions
        if bug.function in question.functions
    )
    text, faulty = _program(bug, source, question)
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_files(encoded({question.file: text}), Path(scratch))

        def graded(kit: Kit) -> Report:
            return grade(
                as_in_the_starter(kit), folder, questions=[question.id], suspect_lines=True
            )

        report = grade_lazily(source, kit, graded)
    told = [test.feedback for test in report.tests if test.feedback]
    named = {each.id for feedback in told for each in feedback.mistakes}
    pointed = {each.line for feedback in told for each in feedback.suspect_lines}
    asks_of_print = any("`print` in place of" in each.observation for each in told)
    true = set(bug.causes.split())
    return Verdict(
        cause=bool(named & true) or (asks_of_print and bug.kind == "print for return"),
        line=bool(pointed & faulty),
        misleading=bool(named - true or (pointed and not pointed & faulty)),
        told=f"{sorted(named)}, lines {sorted(pointed)} for {sorted(faulty)}",
    )
