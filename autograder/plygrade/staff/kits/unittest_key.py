"""The key's entries for a question that is graded by a gradescope-utils suite."""

from __future__ import annotations

import ast
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from plygrade.grading import Kit
from plygrade.grading.key import KeyedTest
from plygrade.grading.unittests import Method, about, run_method
from plygrade.model.code import Failure
from plygrade.model.results import RELEASE_ORDER, Visibility
from plygrade.model.settings import Question, Settings
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.remote import RemoteRunner
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.kits.unittest_dropped import dropped_tests
from plygrade.staff.kits.unittest_source import without
from plygrade.worker.unittests import list_tests

_SHIPPED = ("public", "fixtures", "hidden")  # these have other jobs, and two go to students
_SEPARATE = (
    "Tests that are released earlier run without the source of those released later, and that "
    "does not work here. Give each visibility its own test methods."
)


class Found(BaseModel):
    """A test as the worker lists it, with what its decorators say."""

    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    group: str
    method: str
    title: str
    lines: list[int]
    partial: bool
    weight: Annotated[float, Field(ge=0)] | None
    number: str | None
    tags: list[str] | None
    visibility: Visibility | None
    hide_errors: str | None
    leaderboard_column: str | None
    leaderboard_sort_order: Literal["desc", "asc"] | None

    @property
    def name(self) -> str:
        return f"{self.group}.{self.method}"


class UnittestSuite:
    """`box` holds the reference."""

    def __init__(self, source: Source, kit: Kit, question: Question, box: Sandbox) -> None:
        self.kit, self.question, self.box = kit, source.settings.question(question.id), box
        self.path = source.suite_dir / question.unittest
        self.text = _read(source, question)
        # `hidden_share: 1` keeps the whole suite out of the starter.
        self.private = 0 < self.question.points == self.question.hidden_points
        self._check_syntax()
        self.tests = sorted(self._list(self.text), key=self._release)
        listed = {(test.group, test.method) for test in self.tests}
        for message, line in dropped_tests(ast.parse(self.text), listed) if listed else ():
            raise CourseError(message, self.path, line)
        if not self.tests:
            message = "There is no test here. Write a `test_...` method in a unittest.TestCase."
            raise CourseError(message, self.path)

    def weights(self) -> list[float]:
        """A test without a weight counts for nothing, unless no test has any."""
        stated = [test.weight or 0.0 for test in self.tests]
        return stated if any(stated) else [float(not t.leaderboard_column) for t in self.tests]

    def entries(self, numbers: list[str], points: list[float]) -> list[KeyedTest]:
        stages = groupby(self.tests, self._release)
        methods = [each for _, tests in stages for each in self._methods(list(tests))]
        return [
            KeyedTest(
                question=self.question.id,
                number=number,
                title=test.title,
                public=self._visibility(test) == "visible" and not self.private,
                visibility=self._visibility(test),
                points=worth,
                answers=[vars(method)],
                tags=tuple(test.tags or ()),
                own_number=test.number or "",
            )
            for test, method, number, worth in zip(
                self.tests, methods, numbers, points, strict=True
            )
        ]

    def _visibility(self, test: Found) -> Visibility:
        return test.visibility or (self.question.visibility if self.private else "visible")

    def _release(self, test: Found) -> int:
        return RELEASE_ORDER.index(self._visibility(test))

    def _check_syntax(self) -> None:
        try:
            tree = ast.parse(self.text)
            compile(tree, self.path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            message = f"SyntaxError: {getattr(error, 'msg', error)}"
            raise CourseError(message, self.path, getattr(error, "lineno", None)) from None
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == "load_tests":
                message = "load_tests is not supported. Make each test a method of a TestCase."
                raise CourseError(message, self.path, node.lineno)

    def _list(self, text: str, advice: str = "") -> list[Found]:
        try:
            with closing(RemoteRunner(self.box, self.question)) as reference:
                reference.begin()
                verdict, tests = reference.run(list_tests, about(self.kit, self.question, text))
        except Failure as failure:
            verdict = ("", failure.reason, "", 0)
        if verdict:
            message = f"The suite cannot be imported with the reference.\n{verdict[1]}\n{advice}"
            raise CourseError(message.strip(), self.path, verdict[3])
        return [self._checked(facts) for facts in tests]

    def _checked(self, facts: dict[str, Any]) -> Found:
        try:
            return Found(**facts)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            message = f"@{error['loc'][0]} is given {error['input']!r}. {error['msg']}."
            raise CourseError(message, self.path, max(facts["lines"], default=None)) from None

    def _methods(self, tests: list[Found]) -> list[Method]:
        """The tests of one release, each checked against the reference."""
        text = self._text_up_to(self._release(tests[0]))
        following = [test.group for test in tests[1:]]
        closes = ["class" if t.group != g else "" for t, g in zip(tests, following, strict=False)]
        methods = [
            Method(
                group=test.group,
                name=test.method,
                source=text,
                closes=end,
                weight=test.weight or 0.0,
                partial=test.partial,
                hide_errors=test.hide_errors or "",
                column=test.leaderboard_column or "",
                order=test.leaderboard_sort_order or "desc",
            )
            for test, end in zip(tests, [*closes, "module"], strict=True)
        ]
        with closing(RemoteRunner(self.box, self.question)) as reference:
            for test, method in zip(tests, methods, strict=True):
                reference.begin()
                self._check_reference(test, method, reference)
        return methods

    def _text_up_to(self, release: int) -> str:
        kept = [test for test in self.tests if self._release(test) <= release]
        later = self.tests[len(kept) :]
        if not later:
            return self.text
        text = without(self.text, *([(t.group, t.lines) for t in part] for part in (later, kept)))
        left = {test.name for test in self._list(text, _SEPARATE)}
        for test in self.tests:
            if (test.name in left) != (test in kept):
                line = max(test.lines, default=None)
                raise CourseError(f"{test.name}: {_SEPARATE}", self.path, line)
        return text

    def _check_reference(self, test: Found, method: Method, reference: RemoteRunner) -> None:
        run = run_method(self.kit, self.question, method, reference)
        if run.failure:
            message = f"The reference does not pass {test.name}. Fix one of them, or drop the test."
            message += f"\n{run.failure.reason}"
        elif run.excess:
            message = f"{test.name} sets a score above its weight. Raise its @partial_credit."
        else:
            return
        raise CourseError(message, self.path, max(test.lines, default=None))


def _read(source: Source, question: Question) -> str:
    files = source.suite_files()
    usable = [
        name
        for name in files
        if name.endswith(".py") and name.partition("/")[0].removesuffix(".py") not in _SHIPPED
    ]
    if question.unittest not in usable:
        message = (
            f"`unittest` must name a .py file of the suite folder, outside {', '.join(_SHIPPED)}. "
            f"{did_you_mean(question.unittest, usable)}"
        )
        raise source.yaml.error(["questions", question.id, "unittest"], message.strip())
    return files[question.unittest].decode()


def _entries_of(kit: Kit) -> list[tuple[Question, list[KeyedTest]]]:
    return [
        (question, [entry for entry in kit.key.entries if entry.question == question.id])
        for question in kit.settings.questions
        if question.unittest
    ]


def settled(kit: Kit) -> Settings:
    """The kit's settings with what only the decorators can tell: hidden points and columns."""
    questions = {question.id: question for question in kit.settings.questions}
    columns: dict[str, Any] = {}
    for question, entries in _entries_of(kit):
        hidden = [entry for entry in entries if not entry.public]
        questions[question.id] = replace(
            question,
            hidden_points=round(sum(entry.points for entry in hidden), 4),
            visibility=hidden[-1].visibility if hidden else question.visibility,
        )
        columns.update({m.column: m.order for m in map(Method.of, entries) if m.column})
    leaderboard = {**columns, **kit.settings.leaderboard}
    return replace(kit.settings, questions=tuple(questions.values()), leaderboard=leaderboard)


def readable_copies(kit: Kit) -> Files:
    """The public tests as files, for students to read and for the build to search for answers."""
    return {
        f"unittest/{question.id}.py.txt": Method.of(entries[0]).source.encode()
        for question, entries in _entries_of(kit)
        if entries and entries[0].public
    }
