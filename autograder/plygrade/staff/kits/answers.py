"""Asking the reference for every case's answer."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence, Sized
from contextlib import closing, contextmanager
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
from plygrade.staff.errors import did_you_mean
from plygrade.staff.kits import store
from plygrade.staff.kits.blame import blaming_suite, breaks_own_rule, error_at
from plygrade.staff.kits.parallel import in_parallel
from plygrade.staff.kits.scope import scope_digest
from plygrade.staff.kits.unittest_key import ExistingTests
from plygrade.worker.plain import opaque_parts, to_json

Plan = list[tuple[Test, bool, float]]  # each test, whether it is public, and its points

_PATIENCE = 10.0  # times the students' limit: an answer may take many calls


def make_key(source: Source, kit: Kit, questions: Collection[str] | None = None) -> Key:
    with blaming_suite(source, kit):
        tests = {public: kit.tests(public) for public in (True, False)}
    for test in (*tests[True], *tests[False]):
        _check_test(test, source, kit)
    wanted = [
        each
        for each in kit.settings.questions
        if (questions is None or each.id in questions) and not each.manual
    ]
    plans = {each.id: _plan(each, tests, source, kit) for each in wanted if not each.existing_tests}
    scopes = {each.id: scope_digest(kit, each.id) for each in wanted}

    def entries(question: Question) -> list[KeyedTest]:
        prefix = _padded(kit.settings.questions.index(question) + 1, kit.settings.questions)
        if question.existing_tests:
            return _unittest_entries(question, prefix, source, kit)
        return _entries(question, prefix, plans[question.id], scopes[question.id], source, kit)

    label = f"{source.name}: working out the answers"
    return Key(tuple(entry for each in in_parallel(entries, wanted, label) for entry in each))


@contextmanager
def _reference_box(source: Source, kit: Kit) -> Iterator[Sandbox]:
    with Sandbox(kit.library, kit.settings, conceal=None) as box:
        box.deadline = math.inf
        write_files(encoded(source.reference()), box.upload)
        yield box


def _unittest_entries(question: Question, prefix: str, source: Source, kit: Kit) -> list[KeyedTest]:
    with _reference_box(source, kit) as box:
        _check_allowed(question, (), box, source)
        suite = ExistingTests(source, kit, question, box)
        parts = split_points(question.points, suite.weights())
        numbers = [f"{prefix}.{_padded(n, parts)}" for n in range(1, len(parts) + 1)]
        return list(suite.entries(numbers, parts))


def _entries(
    question: Question, prefix: str, plan: Plan, scope: str, source: Source, kit: Kit
) -> list[KeyedTest]:
    cases = [(test, _cases(test, public, source, kit)) for test, public, _ in plan]
    digests = [list(map(case_digest.digest, each)) for _, each in cases]
    key = store.key_of("answers", scope, source.reference(), digests)
    if (answers := store.load(key)) is None:
        with _reference_box(source, kit) as box, closing(RemoteRunner(box, question)) as reference:
            answers = [_answers(test, each, reference, source, kit) for test, each in cases]
        store.save(key, answers)
    return [
        KeyedTest(
            question=question.id,
            number=f"{prefix}.{_padded(place + 1, plan)}",
            title=test.title,
            public=public,
            visibility="visible" if public else question.visibility,
            points=points,
            answers=[answer for _, answer in answers[place]],
            cases_digest=" ".join(digests[place][kept] for kept, _ in answers[place]),
            essential=bool(test.essential),
        )
        for place, (test, public, points) in enumerate(plan)
    ]


def _padded(number: int, among: Sized) -> str:
    """Gradescope sorts numbers as text."""
    return str(number).zfill(len(str(len(among))))


def _check_test(test: Test, source: Source, kit: Kit) -> None:
    ids = [question.id for question in kit.settings.questions]
    if not source.knows(test.question):
        advice = did_you_mean(test.question, ids)
        raise error_at(
            test, f"assignment.yaml has no question {test.question!r}. {advice}", source, kit
        )
    if test.question in ids and kit.settings.question(test.question).existing_tests:
        message = f"{test.question} is graded by its existing tests alone. Move this test there."
        raise error_at(test, message, source, kit)
    if test.question in ids and kit.settings.question(test.question).manual:
        message = f"{test.question} is manual, so it has no tests. Remove this."
        raise error_at(test, message, source, kit)
    if not (isinstance(test.weight, (int, float)) and 0 <= test.weight < math.inf):
        raise error_at(test, "A test's weight must be a number, zero or more.", source, kit)


def _plan(question: Question, tests: dict[bool, list[Test]], source: Source, kit: Kit) -> Plan:
    planned: Plan = []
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
                raise error_at(test, message, source, kit)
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


def _cases(test: Test, public: bool, source: Source, kit: Kit) -> list[Case]:
    with blaming_suite(source, kit, test):
        cases = suites.generate(test, "" if public else kit.settings.seed)
        if not cases or not all(isinstance(case, Case) for case in cases):
            message = "A test must yield at least one case, and only cases, such as Call(...)."
            raise error_at(test, message, source, kit)
        return cases


def _answers(
    test: Test, cases: list[Case], reference: RemoteRunner, source: Source, kit: Kit
) -> list[tuple[int, Any]]:
    """The answers of the cases that the test keeps, each with the place of its case."""
    with blaming_suite(source, kit, test):
        _check_allowed(reference.question, cases, reference.box, source)
        reference.begin(_PATIENCE)
        answers = [case.answer(reference) for case in cases]
        if opaque := next(opaque_parts(answers), None):
            message = f"An expected answer holds {opaque!r}; only plain data can be compared."
            raise error_at(test, message, source, kit)
        places = test.choose(answers) if test.choose else range(len(cases))
        return [(place, to_json(answers[place])) for place in places]


def _check_allowed(question: Question, cases: Sequence[Case], box: Sandbox, source: Source) -> None:
    try:
        forbidding.check_source(question, box.upload, cases)
    except Failure as failure:
        raise breaks_own_rule(failure, source) from None
