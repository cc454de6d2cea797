"""The key's entries for a question that is graded by existing unittest or pytest tests."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import Any

from pydantic import ValidationError

from plygrade.grading import Kit
from plygrade.grading.key import EXCUSED, KeyedTest
from plygrade.grading.unittests import Method, Release, Run, about, run_method
from plygrade.model.code import Failure
from plygrade.model.results import RELEASE_ORDER, Visibility
from plygrade.model.settings import Question
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.remote import RemoteRunner
from plygrade.staff.course import Source
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.kits.unittest_dropped import ADVICE, dropped_tests
from plygrade.staff.kits.unittest_files import gather
from plygrade.staff.kits.unittest_found import Found
from plygrade.staff.kits.unittest_source import without_later
from plygrade.worker.suite_base import SKIPPED, Verdict
from plygrade.worker.suite_calls import list_tests

_SEPARATE = (
    "Tests that are released earlier run without the source of those released later, and that "
    "does not work here. Give each visibility its own test functions, and name each data file of "
    "an earlier test in full."
)


class ExistingTests:
    """`box` holds the reference."""

    def __init__(self, source: Source, kit: Kit, question: Question, box: Sandbox) -> None:
        self.source, self.kit, self.box = source, kit, box
        self.question = source.settings.question(question.id)
        self.files, test_files = gather(source, question)
        # `hidden_share: 1` keeps the whole suite out of the starter.
        self.private = 0 < self.question.points == self.question.hidden_points
        self.tests = sorted(self._list(Release.of(self.files, test_files)), key=self._release)
        self._check_none_is_dropped(test_files)
        self._check_excuses()
        stages = groupby(self.tests, self._release)
        tried = [each for _, tests in stages for each in self._try_out(list(tests))]
        if not tried:
            raise self._error("The reference skips every test of this question.", self.tests[0])
        self.tests, self.methods = [test for test, _ in tried], [method for _, method in tried]

    def weights(self) -> list[float]:
        """A test without a weight counts for nothing, unless no test has any."""
        stated = [test.weight or 0.0 for test in self.tests]
        return stated if any(stated) else [float(not t.leaderboard_column) for t in self.tests]

    def entries(self, numbers: list[str], points: list[float]) -> list[KeyedTest]:
        files_with = Counter(title for title, _ in {(t.title, t.file) for t in self.tests})
        return [
            KeyedTest(
                question=self.question.id,
                number=number,
                title=test.title + f" ({test.file})" * (files_with[test.title] > 1),
                public=self._visibility(test) == "visible" and not self.private,
                visibility=self._visibility(test),
                points=worth,
                answers=[vars(method)],
                tags=(*(test.tags or ()), *[EXCUSED] * self._is_excused(test)),
                own_number=test.number or "",
            )
            for test, method, number, worth in zip(
                self.tests, self.methods, numbers, points, strict=True
            )
        ]

    def _visibility(self, test: Found) -> Visibility:
        return test.visibility or (self.question.visibility if self.private else "visible")

    def _release(self, test: Found) -> int:
        return RELEASE_ORDER.index(self._visibility(test))

    def _is_excused(self, test: Found) -> bool:
        return EXCUSED in (test.tags or ()) or not test.spellings().isdisjoint(self.question.excuse)

    def _error(self, message: str, test: Found) -> CourseError:
        return CourseError(message, self.source.suite_dir / test.place[0], test.place[1])

    def _check_none_is_dropped(self, test_files: list[str]) -> None:
        framework, folder = self.question.framework, self.source.suite_dir
        trees = {name: ast.parse(data) for name, data in self.files.items() if name[-3:] == ".py"}
        for name, tree in trees.items():
            own = [t for t in self.tests if name in (t.file, t.place[0])]
            listed = {(test.group, test.function) for test in own}
            for message, line in dropped_tests(tree, listed, framework, trees.values()):
                raise CourseError(message, folder / name, line)
        for name in test_files:
            is_needed = name in self.question.existing_tests or not self.tests
            if is_needed and not any(test.file == name for test in self.tests):
                raise CourseError(f"There is no test here. {ADVICE[framework]}", folder / name)

    def _check_excuses(self) -> None:
        for name in self.question.excuse:
            if not any(name in test.spellings() for test in self.tests):
                advice = did_you_mean(name, sorted({test.function for test in self.tests}))
                place = ["questions", self.question.id, "excuse"]
                raise self.source.yaml.error(place, f"There is no test {name!r}. {advice}".strip())

    def _list(self, release: Release, advice: str = "") -> list[Found]:
        try:
            with closing(RemoteRunner(self.box, self.question)) as reference:
                reference.begin()
                verdict, tests = reference.run(list_tests, about(self.kit, self.question, release))
        except Failure as failure:
            verdict = Verdict(failure.outcome, failure.reason)
        if verdict:
            _, reason, _, file, line, _ = verdict
            message = f"The suite cannot be imported with the reference.\n{reason}\n{advice}"
            path = self.source.suite_dir / (file or release.test_files[0])
            raise CourseError(message.strip(), path, line)
        return [self._checked(facts) for facts in tests]

    def _checked(self, facts: dict[str, Any]) -> Found:
        try:
            return Found(**facts)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            message = f"@{error['loc'][0]} is given {error['input']!r}. {error['msg']}."
            raise self._error(message, Found.model_construct(**facts)) from None

    def _try_out(self, tests: list[Found]) -> list[tuple[Found, Method]]:
        """Run one release on the reference. An excused test that it skips is left out."""
        release = self._files_up_to(self._release(tests[0]))
        kept = []
        with closing(RemoteRunner(self.box, self.question)) as reference:
            for test, method in zip(tests, self._methods(tests, release), strict=True):
                reference.begin()
                run = run_method(self.kit, self.question, method, reference, release)
                if not self._is_excused(test):
                    self._check_passed(test, run, is_cut=len(release.files) < len(self.files))
                if not (run.failure and run.failure.signature == SKIPPED):
                    kept.append(test)
        return list(zip(kept, self._methods(kept, release), strict=True))

    def _methods(self, tests: list[Found], release: Release) -> Iterator[Method]:
        holder = min(tests, key=self._is_excused, default=None)  # checks leave out the excused
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            yield test.as_method(following, release if test is holder else None)

    def _files_up_to(self, stage: int) -> Release:
        kept = [test for test in self.tests if self._release(test) <= stage]
        later = self.tests[len(kept) :]
        files = without_later(self.files, later, kept) if later else self.files
        release = Release.of(files, list(dict.fromkeys(test.file for test in kept)))
        if later:
            left = {(test.file, test.name) for test in self._list(release, _SEPARATE)}
            for place, test in enumerate(self.tests):
                if ((test.file, test.name) in left) != (place < len(kept)):
                    raise self._error(f"{test.name}: {_SEPARATE}", test)
        return release

    def _check_passed(self, test: Found, run: Run, is_cut: bool) -> None:
        if run.failure:
            message = (
                f"The reference does not pass {test.name}. Fix one of them, or, if this is meant, "
                f"add `excuse: [{test.function}]` to the question.\n{run.failure.reason}"
            )
            lacks_a_file = is_cut and run.failure.exception == "FileNotFoundError"
            raise self._error(message + f"\n{_SEPARATE}" * lacks_a_file, test)
        if run.excess:
            message = f"{test.name} sets a score above its weight. Raise its @partial_credit."
            raise self._error(message, test)
