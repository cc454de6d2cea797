"""Running existing unittest or pytest tests. The worker runs each, and it is scored here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from plygrade.grading.key import KeyedTest
from plygrade.grading.kit import Kit
from plygrade.grading.patterns import PASSED, token
from plygrade.grading.trials import TestRun
from plygrade.model.code import Code, Failure
from plygrade.model.results import Outcome
from plygrade.model.settings import Question
from plygrade.model.values import is_number
from plygrade.worker.suite_base import About
from plygrade.worker.suite_calls import run_test

_FAILURES: tuple[Outcome, ...] = ("wrong", "error", "memory", "not_implemented")
_LONGEST_VALUE = 100  # characters
_MOST_AFTER_A_FAILURE = 0.9  # as in any other test


@dataclass(frozen=True)
class Release:
    """The tests' files, without the tests that are released later."""

    files: dict[str, str]  # the bytes of each, as Latin-1 text
    test_files: list[str]

    @classmethod
    def of(cls, files: dict[str, bytes], test_files: list[str]) -> Release:
        return cls({name: data.decode("latin-1") for name, data in files.items()}, test_files)


@dataclass(frozen=True)
class Method:
    """One existing test. It is stored as its entry's one answer."""

    file: str
    group: str  # its class
    name: str
    closes: str  # "class", "module" or "suite", if it is the last of one in its release
    weight: float
    partial: bool
    hide_errors: str
    column: str
    order: str
    release: dict[str, Any] | None  # one test of each release holds it

    @classmethod
    def of(cls, entry: KeyedTest) -> Method:
        return cls(**entry.answers[0])


@dataclass(frozen=True)
class Run:
    failure: Failure | None
    share: float = 0.0
    value: float | str | None = None  # for the leaderboard
    excess: bool = False  # it set a score above its weight


def release_of(kit: Kit, test: KeyedTest) -> Release:
    together = (
        e for e in kit.key.entries if e.question == test.question and e.release == test.release
    )
    return Release(**next(filter(None, (entry.answers[0]["release"] for entry in together))))


def about(kit: Kit, question: Question, release: Release) -> About:
    files = release.files, release.test_files
    return About(
        question.framework == "pytest", *files, kit.package, question.file, kit.settings.given
    )


def run_method(kit: Kit, question: Question, method: Method, code: Code, release: Release) -> Run:
    suite = about(kit, question, release)
    try:
        reply = code.run(run_test, suite, method.file, method.group, method.name, method.closes)
    except Failure as stopped:
        return Run(stopped)
    match reply:
        case [["passed", *_], score, value]:
            return _scored(method, None, _finite(score), _for_leaderboard(value))
        case [[outcome, str(text), str(signature), str(file), int(line), str(name)], score, _] if (
            outcome in _FAILURES
        ):
            quoted = "" if outcome == "not_implemented" else _quote(release, file, line)
            failure = Failure(
                outcome, text[:5000] + quoted, signature[:1000] or None, (), name[:200]
            )
            return _scored(method, failure, _finite(score), None)
    return Run(Failure("error", "Your code interfered with the running of the test."))


def _finite(value: Any) -> float | None:
    number = int(value) if isinstance(value, bool) else value
    return float(number) if is_number(number) and abs(number) < 1e300 else None


def _for_leaderboard(value: Any) -> float | str | None:
    """Gradescope also takes text, such as a row of stars."""
    if not isinstance(value, str):
        return _finite(value)
    return "".join(each for each in value[:_LONGEST_VALUE] if each.isprintable())


def _quote(release: Release, file: str, line: int) -> str:
    lines = release.files.get(file, "").encode("latin-1").decode("utf-8", "replace").split("\n")
    if not 0 < line <= len(lines):
        return ""
    return f"\nAt line {line} of {file}:\n    {lines[line - 1].strip()[:200]}"


def _scored(
    method: Method, failure: Failure | None, score: float | None, value: float | str | None
) -> Run:
    if method.column and value is None and not failure:
        failure = Failure(
            "wrong", f"The test gave no number or text for the column {method.column!r}."
        )
    if not method.partial:
        return Run(failure, 0.0 if failure else 1.0, value)
    if score is None:
        return Run(
            failure or Failure("wrong", "The test ended without giving a score.", "no score")
        )
    share = max(0.0, score / method.weight) if method.weight else 1.0
    excess = score > method.weight + 1e-9
    if failure:
        return Run(failure, min(share, _MOST_AFTER_A_FAILURE), None, excess)
    if share < 1 - 1e-9:
        reason = f"The test gave partial credit: {score:g} of {method.weight:g}."
        return Run(Failure("wrong", reason, score), share, value)
    return Run(None, 1.0, value, excess)


def run_into(run: TestRun, kit: Kit, code: Code) -> None:
    """Run the test as one case."""
    method, tally = Method.of(run.test), run.tally
    run.hides_prints = bool(method.hide_errors)
    question = kit.settings.question(run.test.question)
    ended = run_method(kit, question, method, code, release_of(kit, run.test))
    if ended.excess and not run.test.is_excused:
        run.faults.append(f"{run.test.title!r} set a score above its weight.")
    if method.column and ended.value is not None:
        tally.columns[method.column] = ended.value
    tally.tokens.append(token(ended.failure) if ended.failure else PASSED)
    if ended.failure is None:
        tally.passed = 1
        return
    tally.credit = ended.share
    hidden = Failure(ended.failure.outcome, method.hide_errors, exception=ended.failure.exception)
    tally.halt = hidden if method.hide_errors else ended.failure
