"""Running the public tests on the files in a student's own folder."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from plygrade.grading import Kit
from plygrade.grading.grader import Grader
from plygrade.grading.sitting import Options
from plygrade.model.results import Report, TestResult
from plygrade.model.settings import Question
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.remote import RemoteRunner
from plygrade.sandbox.runner import Runner

Escapes = Callable[[BaseException], bool]


class Checker:
    """With `escapes`, code runs in this process, and those exceptions reach the caller."""

    def __init__(self, kit: Kit, folder: Path, options: Options, escapes: Escapes | None) -> None:
        self.folder, self.escapes = folder, escapes
        self.grader = Grader(kit, options)
        self.box = Sandbox(kit.library, kit.settings, conceal=None)
        self.grader.admit(folder, self.box, local=True)

    def check(self, name: str) -> list[TestResult]:
        for question, entries in self.grader.sittings():
            if question.id == name and not self._results(name):
                self._look_back(question)
                self.grader.sit(question, entries, self._runner(question))
        return self._results(name)

    def _look_back(self, question: Question) -> None:
        """Under `-k`, what it builds on has not run, yet may be the cause of a failure."""
        for earlier in () if self.escapes else question.builds_on:
            self.check(earlier)

    def _results(self, name: str) -> list[TestResult]:
        return [each for each in self.grader.record.results if each.question == name]

    def _runner(self, question: Question) -> Runner:
        if self.escapes is None or question.file in self.box.unusable:
            return RemoteRunner(self.box, question)
        from plygrade.sandbox.in_process import InProcessRunner

        # The real files where possible, as an editor's breakpoints are set in those.
        files = (self.folder / file for file in self.grader.kit.settings.files)
        intact = all(file.is_file() and _is_utf8(file) for file in files)
        folder = self.folder if intact else self.box.upload
        return InProcessRunner(folder, self.box.homes, question, self.escapes)

    def report(self, questions: list[str]) -> Report:
        whole = self.grader.report()
        ran = {result.question for result in self.grader.record.results} & set(questions)
        unseen = set(whole.titles) - set(whole.questions())  # they have no public test
        extra = {each.id for each in self.grader.kit.settings.questions if each.extra_credit}
        counted = ran | (unseen - extra if ran == set(whole.questions()) else set())
        return replace(
            whole,
            tests=tuple(test for test in whole.tests if test.question in ran),
            pending={name: points for name, points in whole.pending.items() if name in counted},
        )

    def close(self) -> None:
        self.box.close()


def _is_utf8(file: Path) -> bool:
    try:
        return "\0" not in file.read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        return False
