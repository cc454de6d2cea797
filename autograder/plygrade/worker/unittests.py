"""Listing and running existing unittest tests, one at a time."""

from __future__ import annotations

import os
import sys
import unittest
from collections.abc import Callable
from contextlib import suppress
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any

from plygrade.worker.suite_base import (
    PASSED,
    UNFINISHED,
    About,
    Ended,
    Facts,
    Suite,
    Verdict,
    skipped,
)
from plygrade.worker.unittest_marks import forget_results, layers, results


class UnittestSuite(Suite):
    def __init__(self, about: About) -> None:
        super().__init__(about)
        self.modules: dict[str, ModuleType] = {}
        self.faults: dict[str, BaseException | None] = {}  # of the steps taken so far

    def forget(self) -> None:
        super().forget()
        self.modules, self.faults = {}, {}

    def _load(self, file: str) -> ModuleType:
        self._once(f"import {file}", lambda: self._import(file))
        return self.modules[file]

    def _import(self, file: str) -> None:
        """Into a package in which `.fixtures` is the suite's, and `.helpers` a file beside it."""
        home, name = os.path.split(self.path(file))
        package = f"{self.about.package}_tests_{self.homes.index(home)}"
        parent = sys.modules.setdefault(package, ModuleType(package))
        parent.__path__ = [home, os.path.join(self.library, self.about.package)]
        spec = spec_from_file_location(f"{package}.{name.partition('.')[0]}", self.path(file))
        assert spec and spec.loader
        module = self.modules[file] = sys.modules[spec.name] = module_from_spec(spec)
        with self.importing():
            spec.loader.exec_module(module)

    def _once(self, step: str, action: Callable[[], object]) -> None:
        """A step that failed fails every test that needs it, in the same words."""
        if step not in self.faults:
            try:
                action()
                self.faults[step] = None
            except BaseException as error:
                self.faults[step] = error
        if (fault := self.faults[step]) is not None:
            raise fault

    def run(self, file: str, group: str, name: str) -> Ended:
        module = self._load(file)
        self._once(f"module {file}", getattr(module, "setUpModule", lambda: None))
        case = getattr(module, group)
        self._once(f"class {file} {group}", case.setUpClass)
        holders = layers(getattr(case, name))
        forget_results(holders)
        result = _Result(self)
        case(name).run(result)
        return result.verdict(), *results(holders)

    def tear_down(self, file: str, group: str, closes: str) -> None:
        module = self.modules.get(file)
        case = getattr(module, group, unittest.TestCase)
        steps = [case.tearDownClass, case.doClassCleanups]
        if closes != "class":
            steps += [getattr(module, "tearDownModule", lambda: None)]
            steps += [unittest.case.doModuleCleanups]
        for step in steps:
            with suppress(Exception):
                step()

    def verdict_on(self, error: BaseException) -> Verdict:
        is_skip = isinstance(error, unittest.SkipTest)
        return skipped(str(error)) if is_skip else super().verdict_on(error)

    def list_tests(self) -> tuple[Verdict | None, list[Facts]]:
        found = []
        for file in self.about.test_files:
            try:
                module = self._load(file)
            except BaseException as error:
                verdict = self.verdict_on(error)
                return verdict._replace(file=verdict.file or file), []
            groups = {
                case: name
                for name, case in sorted(vars(module).items(), reverse=True)
                if isinstance(case, type) and issubclass(case, unittest.TestCase)
            }
            found += [
                self.facts(file, group, name, getattr(case, name), case.__mro__)
                for case, group in sorted(groups.items(), key=lambda pair: pair[1])
                for name in _test_names(case)
            ]
        return None, found


def _test_names(case: type[unittest.TestCase]) -> list[str]:
    names = list(unittest.TestLoader().getTestCaseNames(case))
    is_own = not case.__module__.startswith("unittest.")
    return names or (["runTest"] if is_own and hasattr(case, "runTest") else [])


class _Result(unittest.TestResult):
    """However many things happen to a test, it has one verdict: its first failure."""

    def __init__(self, suite: Suite) -> None:
        super().__init__()
        self.suite = suite
        self.passed = False
        self.first_failure: Verdict | None = None

    def verdict(self) -> Verdict:
        return self.first_failure or (PASSED if self.passed else UNFINISHED)

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.passed = True

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.passed = True

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.first_failure = self.first_failure or self.suite.verdict_on(err[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err and not self.first_failure:
            verdict = self.suite.verdict_on(err[1])
            label = subtest.id().removeprefix(test.id()).strip()[:300]
            self.first_failure = verdict._replace(text=f"{verdict.text}\nIn the subtest {label}")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.first_failure = self.first_failure or skipped(reason)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        failure = Verdict("wrong", "This test was expected to fail, and it passed.")
        self.first_failure = self.first_failure or failure
