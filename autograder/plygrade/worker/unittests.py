"""Listing and running the tests of a gradescope-utils suite, one at a time.

A suite's source comes with each call, so that no worker can find it on the disk.
"""

from __future__ import annotations

import os
import sys
import traceback
import unittest
from contextlib import suppress
from types import ModuleType
from typing import Any

from plygrade.worker import errors
from plygrade.worker.unittest_marks import DECLARED, forget, gives_partial_credit, layers, mark

_LIBRARY = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))

Verdict = tuple[str, str, str, int]  # outcome, text, signature, line of the suite (0 if none)


class _Suite:
    """One suite, and how far its fixtures have been set up."""

    def __init__(self, file: str, source: str, package: str, submitted: str) -> None:
        self.source = source
        self.folder = os.path.dirname(sys.modules[submitted.removesuffix(".py")].__file__ or "")
        # Beside the `given` files, which it may look for next to itself.
        self.path = os.path.join(_LIBRARY, os.path.basename(file))
        self.module = ModuleType(f"{package}.{os.path.basename(file).removesuffix('.py')}")
        self.module.__file__, self.module.__package__ = self.path, package
        self.faults: dict[str, BaseException | None] = {}  # of the steps taken so far

    def load(self) -> None:
        self._once("import", self._import)

    def _import(self) -> None:
        from gradescope_utils.autograder_utils import files

        files.SUBMISSION_BASE = self.folder
        files.check_submitted_files.__defaults__ = (self.folder,)
        sys.modules[self.module.__name__] = self.module
        exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(self.module))

    def _once(self, step: str, action: Any) -> None:
        """A step that failed fails every test that needs it, in the same words."""
        if step not in self.faults:
            try:
                action()
                self.faults[step] = None
            except BaseException as error:
                self.faults[step] = error
        if (fault := self.faults[step]) is not None:
            raise fault

    def run(self, group: str, method: str) -> tuple[Verdict, Any, Any]:
        self.load()
        self._once("module", getattr(self.module, "setUpModule", lambda: None))
        case = getattr(self.module, group)
        self._once(f"class {group}", case.setUpClass)
        holders = layers(getattr(case, method))
        forget(holders, "score")
        forget(holders, "leaderboard_value")
        result = _Result(self)
        case(method).run(result)
        return result.verdict(), mark(holders, "score"), mark(holders, "leaderboard_value")

    def tear_down(self, group: str, whole: bool) -> None:
        """What fails here comes after the scores, and changes none."""
        case = getattr(self.module, group, unittest.TestCase)
        steps = [case.tearDownClass, case.doClassCleanups]
        if whole:
            steps += [getattr(self.module, "tearDownModule", lambda: None)]
            steps += [unittest.case.doModuleCleanups]
        for step in steps:
            with suppress(Exception):
                step()

    def verdict_on(self, error: BaseException) -> Verdict:
        if isinstance(error, unittest.SkipTest):
            return _skipped(str(error))
        outcome, text, signature, *_ = errors.describe(error, self.folder)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path]
        outcome = "wrong" if isinstance(error, AssertionError) else outcome
        return outcome, text, signature, lines[-1] if lines else 0


def _skipped(reason: str) -> Verdict:
    return "wrong", f"This test was skipped, so it earns nothing: {reason[:300]}", "skipped", 0


class _Result(unittest.TestResult):
    """However many things happen to a test, it has one verdict: its first failure."""

    def __init__(self, suite: _Suite) -> None:
        super().__init__()
        self.suite = suite
        self.passed = False
        self.first_failure: Verdict | None = None

    def verdict(self) -> Verdict:
        unfinished = ("error", "This test ended without a result.", "", 0)
        return self.first_failure or (("passed", "", "", 0) if self.passed else unfinished)

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.passed = True

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.passed = True

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.first_failure = self.first_failure or self.suite.verdict_on(err[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err and not self.first_failure:
            outcome, text, signature, line = self.suite.verdict_on(err[1])
            label = subtest.id().removeprefix(test.id()).strip()[:300]
            self.first_failure = outcome, f"{text}\nIn the subtest {label}", signature, line

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.first_failure = self.first_failure or _skipped(reason)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        failure = ("wrong", "This test was expected to fail, and it passed.", "", 0)
        self.first_failure = self.first_failure or failure


open_suites: dict[str, _Suite] = {}  # by source


def run_test(
    about: tuple[str, str, str, str], group: str, method: str, closes: str
) -> tuple[Verdict, Any, Any]:
    """The verdict, score and leaderboard value. `closes` is "", "class" or "module"."""
    source = about[1]
    suite = open_suites[source] = open_suites.get(source) or _Suite(*about)
    try:
        return suite.run(group, method)
    except KeyboardInterrupt:  # under `pytest --in-process`, it is the student's Ctrl-C
        raise
    except BaseException as error:
        return suite.verdict_on(error), None, None
    finally:
        if closes:
            suite.tear_down(group, whole=closes == "module")
        if closes == "module":
            del open_suites[source]


def list_tests(about: tuple[str, str, str, str]) -> tuple[Verdict | None, list[dict[str, Any]]]:
    """Why the suite cannot be imported, or else its tests in unittest's order."""
    suite = _Suite(*about)
    try:
        suite.load()
    except BaseException as error:
        return suite.verdict_on(error), []
    groups = {
        case: name
        for name, case in sorted(vars(suite.module).items(), reverse=True)
        if isinstance(case, type) and issubclass(case, unittest.TestCase)
    }
    return None, [
        _facts(suite, name, case, method)
        for case, name in sorted(groups.items(), key=lambda pair: pair[1])
        for method in _test_names(case)
    ]


def _test_names(case: type[unittest.TestCase]) -> list[str]:
    names = list(unittest.TestLoader().getTestCaseNames(case))
    is_own = not case.__module__.startswith("unittest.")
    return names or (["runTest"] if is_own and hasattr(case, "runTest") else [])


def _facts(suite: _Suite, group: str, case: type[unittest.TestCase], method: str) -> dict[str, Any]:
    holders = layers(getattr(case, method))
    own = [
        each
        for each in holders
        if getattr(getattr(each, "__code__", None), "co_filename", "") == suite.path
    ]
    written = own[-1] if own else holders[0]
    summary = (getattr(holders[0], "__doc__", "") or written.__doc__ or "").strip()
    return {
        "group": group,
        "method": method,
        "title": summary.partition("\n")[0].strip() or f"{group}.{method}",
        "lines": [each.__code__.co_firstlineno for each in own],
        "partial": gives_partial_credit(holders),
        # A decorator on the class stands for each of its tests that has none of its own.
        **{name: mark([*holders, *case.__mro__], name) for name in DECLARED},
    }
