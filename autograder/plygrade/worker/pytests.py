"""Listing and running existing pytest tests, one at a time, in a session that stays open.

pytest has no public way to pause a session between tests, so this takes the steps of `pytest.main`
itself. Each private name used here is the same in pytest 8 and 9.
"""

from __future__ import annotations

import io
import os
import unittest
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any

import pytest
from _pytest.config import _prepareconfig

from plygrade.worker.suite_base import (
    PASSED,
    SKIPPED,
    UNFINISHED,
    About,
    Ended,
    Facts,
    Suite,
    Verdict,
    skipped,
)
from plygrade.worker.unittest_marks import forget_results, layers, results

_UNUSED_PLUGINS = ("cacheprovider", "stepwise", "faulthandler", "unraisableexception")
_MARKS = ("weight", "number", "tags", "visibility", "hide_errors")
_NOT_FOUND = "This test was not found. Do its parameters change from run to run?"


class PytestSuite(Suite):
    """It is also a plugin of its own session."""

    def __init__(self, about: About) -> None:
        super().__init__(about)
        self._opened = ExitStack()
        self._session: Any = None
        self._items: dict[tuple[str, str, str], Any] | None = None
        self._uncollected: dict[str, Verdict] = {}  # by the file or folder; "" stands for all
        self._verdict = UNFINISHED

    def forget(self) -> None:
        with suppress(Exception):
            self._opened.close()
        self._session, self._items, self._uncollected = None, None, {}
        super().forget()

    def _collected(self) -> dict[tuple[str, str, str], Any]:
        if self._items is None:
            self._items = {}
            try:
                with self.importing(), _plain_environment(), redirect_stdout(io.StringIO()):
                    self._start()
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                self._uncollected.setdefault("", self.verdict_on(error))
            for item in self._session.items if self._session else ():
                classes = [each.name for each in item.listchain() if isinstance(each, pytest.Class)]
                self._items[self.name_of(str(item.path)), ".".join(classes), item.name] = item
        return self._items

    def _start(self) -> None:
        scratch = os.path.dirname(self.root)
        with open(settings := os.path.join(scratch, "pytest.ini"), "w") as file:
            file.write("[pytest]\nmarkers =\n" + "".join(f"  {name}\n" for name in _MARKS))
        options = [
            *("-c", settings, "--rootdir", self.root, "--confcutdir", self.root),
            *("--basetemp", os.path.join(scratch, "tmp"), "--capture=no", "--tb=no", "-qq"),
            *(f"-pno:{name}" for name in _UNUSED_PLUGINS),
        ]
        config = _prepareconfig([*options, *map(self.path, self.about.test_files)], [self])
        self._opened.callback(config._ensure_unconfigure)
        config._do_configure()
        self._session = session = pytest.Session.from_config(config)
        config.hook.pytest_sessionstart(session=session)
        self._opened.callback(session._setupstate.teardown_exact, None)
        config.hook.pytest_collection(session=session)

    def list_tests(self) -> tuple[Verdict | None, list[Facts]]:
        found = [self._facts_of(*key, item) for key, item in self._collected().items()]
        for place, verdict in self._uncollected.items():
            return verdict._replace(file=verdict.file or place), []
        return None, found

    def _facts_of(self, file: str, group: str, name: str, item: Any) -> Facts:
        outer = getattr(getattr(item, "cls", None), "__mro__", ())
        facts = self.facts(file, group, name, getattr(item, "function", item), outer)
        for key in _MARKS:
            if (found := item.get_closest_marker(key)) and facts[key] is None:
                values = [*found.args, *found.kwargs.values()]
                facts[key] = values[0] if len(values) == 1 and key != "tags" else values
        return facts

    def run(self, file: str, group: str, name: str) -> Ended:
        if not (item := self._collected().get((file, group, name))):
            causes = (v for place, v in self._uncollected.items() if file.startswith(place))
            return next(causes, Verdict("error", _NOT_FOUND)), None, None
        holders = layers(getattr(item, "function", item))
        forget_results(holders)
        self._verdict = UNFINISHED
        with suppress(Exception):
            self._session._setupstate.teardown_exact(item)
        # With its parent as the next item, only the test's own fixtures are torn down.
        item.ihook.pytest_runtest_protocol(item=item, nextitem=item.parent)
        return self._verdict, *results(holders)

    def tear_down(self, file: str, group: str, closes: str) -> None:
        """The next test does that, or else `close`."""

    def verdict_on(self, error: BaseException) -> Verdict:
        while type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__cause__:
            error = error.__cause__
        if isinstance(error, (pytest.skip.Exception, unittest.SkipTest)):
            return skipped(str(error))
        if isinstance(error, pytest.FixtureLookupError):
            return Verdict("error", f"pytest has no fixture called {error.argname!r}.")
        verdict = super().verdict_on(error)
        is_wrong = isinstance(error, pytest.fail.Exception)
        return verdict._replace(outcome="wrong") if is_wrong else verdict

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, Any]:
        report = yield
        if not report.passed:
            verdict = self.verdict_on(report.call.excinfo.value)
            self._uncollected.setdefault(self.name_of(str(collector.path)), verdict)
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, Any]:
        """However many things happen to a test, it has one verdict: its first failure."""
        report = yield
        if self._verdict in (UNFINISHED, PASSED):
            if call.excinfo:
                self._verdict = self.verdict_on(call.excinfo.value)
                if hasattr(report, "wasxfail"):
                    text = f"{self._verdict.text}\nThe test is marked `xfail`."
                    self._verdict = self._verdict._replace(text=text, signature=SKIPPED)
            elif call.when == "call":
                self._verdict = PASSED
        return report


@contextmanager
def _plain_environment() -> Iterator[None]:
    """So that what else is installed or set on a machine changes no verdict."""
    before = dict(os.environ)
    os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="", PYTEST_PLUGINS="")
    try:
        yield
    finally:
        for name in ("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
            os.environ.pop(name, None)
            os.environ.update({name: before[name]} if name in before else {})
