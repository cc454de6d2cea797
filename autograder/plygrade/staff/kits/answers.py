"""Asking the reference for every case's answer."""

from __future__ import annotations

import math
import pickle
import traceback
from collections.abc import Collection, Iterator, Sequence, Sized
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from plygrade.grading import Kit, case_digest, forbidding, suites
from plygrade.grading.key import Key, KeyedTest
from plygrade.model.cases import Case, Test
from plygrade.model.code import Failure
from plygrade.model.settings import Question
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.remote import RemoteRunner
from plygrade.staff.course import Source
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.staff.kits.unittest_key import UnittestSuite
from plygrade.worker.errors import FORBIDDEN
from plygrade.worker.plain import opaque_parts, to_json

_PATIENCE = 10.0  # times the students' limit: an answer may take many calls


def make_key(source: Source, kit: Kit, questions: Collection[str] | None = None) -> Key:
    with _blaming_suite(source, kit):
        tests = {public: kit.tests(public) for public in (True, False)}
    for test in (*tests[True], *tests[False]):
        _check_test(test, source, kit)
    entries: list[KeyedTest] = []
    with Sandbox(kit.library, kit.settings, conceal=None) as box:
        box.deadline = math.inf
        write_files(encoded(source.reference()), box.upload)
        for index, question in enumerate(kit.settings.questions, 1):
            if question.manual or (questions is not None and question.id not in questions):
                continue
            prefix = _padded(index, kit.settings.questions)
            if question.unittest:
                _check_allowed(question, (), box, source)
                suite = UnittestSuite(source, kit, question, box)
                parts = split_points(question.points, suite.weights())
                numbers = [f"{prefix}.{_padded(n, parts)}" for n in range(1, len(parts) + 1)]
                entries += suite.entries(numbers, parts)
                continue
            planned = _plan(question, tests, source, kit)
            with closing(RemoteRunner(box, question)) as reference:
                for place, (test, public, points) in enumerate(planned, 1):
                    answers, digest = _answers(test, public, reference, source, kit)
                    entry = KeyedTest(
                        question=question.id,
                        number=f"{prefix}.{_padded(place, planned)}",
                        title=test.title,
                        public=public,
                        visibility="visible" if public else question.visibility,
                        points=points,
                        answers=answers,
                        cases_digest=digest,
                        essential=bool(test.essential),
                    )
                    entries.append(entry)
    return Key(tuple(entries))


def _padded(number: int, among: Sized) -> str:
    """Gradescope sorts numbers as text."""
    return str(number).zfill(len(str(len(among))))


def _check_test(test: Test, source: Source, kit: Kit) -> None:
    ids = [question.id for question in kit.settings.questions]
    if not source.knows(test.question):
        advice = did_you_mean(test.question, ids)
        raise _at(test, f"assignment.yaml has no question {test.question!r}. {advice}", source, kit)
    if test.question in ids and kit.settings.question(test.question).unittest:
        message = f"{test.question} is graded by its unittest suite alone. Move this test there."
        raise _at(test, message, source, kit)
    if test.question in ids and kit.settings.question(test.question).manual:
        raise _at(test, f"{test.question} is manual, so it has no tests. Remove this.", source, kit)
    if not (isinstance(test.weight, (int, float)) and 0 <= test.weight < math.inf):
        raise _at(test, "A test's weight must be a number, zero or more.", source, kit)


def _plan(
    question: Question, tests: dict[bool, list[Test]], source: Source, kit: Kit
) -> list[tuple[Test, bool, float]]:
    planned: list[tuple[Test, bool, float]] = []
    shares = {
        True: round(question.points - question.hidden_points, 4),
        False: question.hidden_points,
    }
    for public, points in shares.items():
        own = [test for test in tests[public] if test.question == question.id]
        part = "public" if public else "hidden"
        if (points or not (own or planned or public)) and not any(test.weight for test in own):
            message = (
                f'{question.id} has no {part} test. Add a `@test("{question.id}", "A title")` to '
                f"{part}.py, or set `hidden_share: {1 if public else 0}` for this question."
            )
            raise source.yaml.error(["questions", question.id], message)
        for earlier, test in enumerate(own):
            if test.title in (each.title for each in own[:earlier]):
                message = f"{question.id} has two {part} tests called {test.title!r}. Rename one."
                raise _at(test, message, source, kit)
        parts = split_points(points, [test.weight for test in own])
        planned += [(test, public, each) for test, each in zip(own, parts, strict=True)]
    return planned


def split_points(points: float, weights: list[float]) -> list[float]:
    """Hundredths in proportion to `weights`, adding up to exactly `points`."""
    parts = [math.floor(100 * points * w / (sum(weights) or 1) + 1e-9) / 100 for w in weights]
    if parts:
        heaviest = weights.index(max(weights))
        parts[heaviest] = round(parts[heaviest] + points - sum(parts), 4)
    return parts


def _answers(
    test: Test, public: bool, reference: RemoteRunner, source: Source, kit: Kit
) -> tuple[list[Any], str]:
    with _blaming_suite(source, kit, test):
        cases = suites.generate(test, "" if public else kit.settings.seed)
        if not cases or not all(isinstance(case, Case) for case in cases):
            message = "A test must yield at least one case, and only cases, such as Call(...)."
            raise _at(test, message, source, kit)
        _check_allowed(reference.question, cases, reference.box, source)
        digests = list(map(case_digest.digest, cases))
        reference.begin(_PATIENCE)
        answers = [case.answer(reference) for case in cases]
        if opaque := next(opaque_parts(answers), None):
            message = f"An expected answer holds {opaque!r}; only plain data can be compared."
            raise _at(test, message, source, kit)
        places = test.choose(answers) if test.choose else range(len(cases))
        return [to_json(answers[n]) for n in places], " ".join(digests[n] for n in places)


def _check_allowed(question: Question, cases: Sequence[Case], box: Sandbox, source: Source) -> None:
    try:
        forbidding.check_source(question, box.upload, cases)
    except Failure as failure:
        raise _breaks_own_rule(failure, source) from None


def _breaks_own_rule(failure: Failure, source: Source) -> CourseError:
    file, line = failure.lines[0]
    message = f"The reference breaks `forbid:`. A student would be told:\n{failure.reason}"
    return CourseError(message, source.solution_dir / file, line)


def _original(path: str, source: Source, kit: Kit) -> Path | None:
    """The course's file that a kit's file is a copy of."""
    for copy in (kit.path / "suite", kit.library / kit.package):
        if Path(path).is_relative_to(copy):
            name = (
                Path(path).relative_to(copy).as_posix().replace("shared_solvers", "shared/solvers")
            )
            return (
                source.suite_dir.parent if name in source.shared_files() else source.suite_dir
            ) / name
    return None


def _at(test: Test, message: str, source: Source, kit: Kit) -> CourseError:
    code = getattr(test.generate, "__code__", None)
    place = getattr(test.generate, "declared_at", code and (code.co_filename, code.co_firstlineno))
    if place and (path := _original(place[0], source, kit)):
        return CourseError(message, path, place[1])
    return CourseError(message, source.suite_dir)


@contextmanager
def _blaming_suite(source: Source, kit: Kit, test: Test | None = None) -> Iterator[None]:
    """Report an exception at the suite's own line."""
    try:
        yield
    except CourseError:
        raise
    except Exception as error:
        if isinstance(error, Failure) and error.exception == FORBIDDEN and error.lines:
            raise _breaks_own_rule(error, source) from None
        message = _describe(error, test)
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
        for filename, line in [] if isinstance(error, Failure) else reversed(places):
            if path := _original(filename, source, kit):
                raise CourseError(message, path, line) from error
        if test is None:
            raise CourseError(message, source.suite_dir) from error
        raise _at(test, message, source, kit) from error


def _describe(error: Exception, test: Test | None) -> str:
    if isinstance(error, Failure) and test:
        return f"The reference gives no answer in {test.title!r}:\n{error.reason}"
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    if isinstance(error, pickle.PicklingError) or "local object" in text:
        return f"{text}\nArguments must be plain data, a Callback, or defined in fixtures.py."
    return text
