"""pytest in a starter folder: a test for each question, then the score table.

Each starter of a run has a plugin of its own. Results travel on pytest's test reports, so the
score is whole even when xdist runs the tests in other processes.
"""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import pytest

from plygrade.grading import Kit
from plygrade.local import selection, summary
from plygrade.local.checks import Checks
from plygrade.local.own_imports import OwnImports
from plygrade.model.results import Report
from plygrade.reports import text

_PREFIX = "plygrade-starter:"
_Wrapper = Generator[None, Any, Any]


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    group = parser.getgroup("plygrade", "this assignment")
    # Once tests are being collected, the command line has been read and options are of no use.
    if group.options or pluginmanager.has_plugin("session"):
        return
    group.addoption(
        "--in-process",
        action="store_true",
        help="run your code inside pytest, with no time limit, so that breakpoint() works",
    )
    group.addoption(
        "--report",
        metavar="FILE",
        help="write an HTML report, in which you can step through your search",
    )


def for_console(message: str) -> str:
    """A Windows console may know only cp1252."""
    encoding = getattr(sys.__stdout__, "encoding", None) or "ascii"
    return message.encode(encoding, "backslashreplace").decode(encoding)


def _plugin_name(path: Path) -> str | None:
    """That of the nearest starter around `path`."""
    path = path.resolve()
    folders = (each for each in (path, *path.parents) if (each / "checks/library").is_dir())
    return next((f"{_PREFIX}{folder}" for folder in folders), None)


class Starter:
    def __init__(self, config: pytest.Config, imports: OwnImports) -> None:
        self.config, self.imports, self.folder = config, imports, imports.folder
        self.name = f"{_PREFIX}{self.folder}"
        self.kit = Kit.open(self.folder / "checks")
        tested = {entry.question for entry in self.kit.key.entries}
        self.questions = [each for each in self.kit.settings.questions if each.id in tested]
        self.checks: Checks | None = None
        self.unsent: Report | None = None
        self.results: list[str] = []  # a report in JSON for each question that has run
        self.nothing_selected = self.summarised = False

    def _imports_for(self, node: pytest.Item | pytest.Collector) -> AbstractContextManager[None]:
        return self.imports if _plugin_name(node.path) == self.name else nullcontext()

    def _is_question(self, node: pytest.Item) -> bool:
        is_ours = _plugin_name(node.path) == self.name
        return is_ours and "check_question" in getattr(node, "fixturenames", ())

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> _Wrapper:
        with self._imports_for(collector):
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> _Wrapper:
        with self._imports_for(item):
            return (yield)

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """pytest.ini says this too, but it is not read when pytest starts in a parent folder."""
        return collection_path.resolve() in (self.folder / "checks", self.folder / "plylab") or None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if self._is_question(metafunc.definition):
            metafunc.parametrize("question", [each.id for each in self.questions])

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> _Wrapper:
        ours = {
            item: self.kit.settings.question(str(item.callspec.params["question"]))
            for item in items
            # With no public test, pytest makes one skipped item that stands for no question.
            if isinstance(item, pytest.Function) and self._is_question(item) and self.questions
        }
        typed = self.config.option.keyword
        self.config.option.keyword = selection.narrow(typed, self.questions, ours)
        try:
            return (yield)
        finally:
            self.config.option.keyword = typed

    def check(self, question: str) -> None:
        __tracebackhide__ = True
        self.checks = self.checks or Checks(self.kit, self.folder, self.config.option)
        self.unsent = self.checks.run(question)
        if any(test.outcome != "passed" for test in self.unsent.tests):
            pytest.fail(for_console(text.question_output(self.unsent.tests)), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> _Wrapper:
        report = yield
        if self.unsent:
            report.plygrade = {self.name: json.dumps(self.unsent.to_data())}
            self.unsent = None
            worker = getattr(self.config, "workerinput", None)
            if worker is not None and self.name not in worker:
                warnings.warn(f"To see your score, run pytest in {self.folder}.", stacklevel=1)
        return report

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """Tell an xdist worker that its results are awaited. From a parent folder they are not."""
        node.workerinput[self.name] = True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if result := getattr(report, "plygrade", {}).get(self.name):
            self.results.append(result)

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        self.nothing_selected = exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
        if self.checks:
            with self.imports:
                self.checks.host.close()

    def pytest_terminal_summary(self) -> None:
        if self.summarised or hasattr(self.config, "workerinput"):
            return
        self.summarised = True
        with self.imports:
            sections = self._sections()
        terminal = self.config.pluginmanager.get_plugin("terminalreporter")
        for title, body in sections.items():
            if terminal and body:
                terminal.section(for_console(title))
                terminal.write_line(for_console(body))

    def pytest_unconfigure(self) -> None:
        """Under `--no-summary`, which PyCharm passes, pytest 8 asks no plugin for its summary."""
        self.pytest_terminal_summary()

    def _sections(self) -> dict[str, str]:
        label = self._label()
        title = self.kit.settings.title + (f" ({label})" if label else "")
        if not self.questions:
            return {title: "This assignment has no public tests. Hand it in to see your result."}
        if self.nothing_selected and self.config.option.keyword:
            return {title: selection.no_match(self.config.option.keyword, self.questions)}
        if not self.results:
            return {}
        parts = [Report.from_data(json.loads(result)) for result in self.results]
        asked = getattr(self.config.option, "report", None)
        page = asked and summary.page_path(self.config.invocation_params.dir / asked, label)
        return summary.sections(summary.joined(self.kit, parts), title, page)

    def _label(self) -> str:
        """The least of this folder's path that tells it from the run's other starters."""
        names = (name for name, _ in self.config.pluginmanager.list_name_plugin())
        folders = [name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX)]
        return "-".join(self.folder.relative_to(os.path.commonpath(folders)).parts)


@pytest.fixture
def check_question(request: pytest.FixtureRequest) -> Callable[[str], None]:
    starter: Any = request.config.pluginmanager.get_plugin(_plugin_name(request.path) or "")
    check: Callable[[str], None] = starter.check
    return check


def install(config: pytest.Config, imports: OwnImports) -> None:
    with imports:
        starter = Starter(config, imports)
    config.pluginmanager.register(starter, starter.name)
