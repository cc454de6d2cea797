"""pytest in a starter folder: a test for each question, then the score table."""

from __future__ import annotations

import sys
from bdb import BdbQuit
from collections.abc import Iterator
from pathlib import Path

import pytest

from plygrade.grading import Grader, Kit, Options
from plygrade.grading.hosts import Host, InProcessHost, SandboxHost
from plygrade.model.results import Report
from plygrade.reports import text
from plygrade.sandbox.in_process import Escaped

_NAME = "plygrade-public-tests"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("plygrade", "this assignment")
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


class PublicTests:
    def __init__(self, config: pytest.Config, folder: Path) -> None:
        self.config, self.folder = config, folder
        self.kit = Kit.open(folder / "checks")
        self.questions = list(dict.fromkeys(entry.question for entry in self.kit.key.entries))
        self.asked: list[str] = []
        self.grader = Grader(self.kit, Options(walkthroughs=bool(config.option.report)))
        self.host: Host | None = None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "public_tests" in metafunc.fixturenames:
            metafunc.parametrize("question", self.questions)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """`-k value` means that question, not `expected_value` as well."""
        wanted = self.config.option.keyword.strip()
        if wanted in self.questions:
            others = [i for i in items if "public_tests" in getattr(i, "fixturenames", ())]
            others = [item for item in others if not item.name.endswith(f"[{wanted}]")]
            self.config.hook.pytest_deselected(items=others)
            items[:] = [item for item in items if item not in others]

    def start(self) -> Host:
        option = self.config.option
        if option.in_process or option.usepdb or option.trace:
            self.host = InProcessHost(self.kit, self.folder, self._escapes)
        else:
            self.host = SandboxHost(self.kit, self.folder, conceal=None)
        return self.host

    def _escapes(self, error: BaseException) -> bool:
        if isinstance(error, (KeyboardInterrupt, BdbQuit, pytest.exit.Exception)):
            return True
        is_bug = isinstance(error, Exception) and not isinstance(error, NotImplementedError)
        return bool(self.config.option.usepdb) and is_bug

    def check(self, question: str) -> None:
        __tracebackhide__ = True
        assert self.host
        # Under `-k`, what it builds on has not run, yet may be the cause of a failure.
        needed = self.kit.settings.with_prerequisites([question])
        try:
            self.grader.grade(
                self.host, needed if isinstance(self.host, SandboxHost) else [question]
            )
        except Escaped as escaped:
            raise escaped.error from None
        self.asked.append(question)
        tests = self.grader.report([question]).tests
        if any(test.outcome != "passed" for test in tests):
            pytest.fail(for_console(text.question_output(tests)), pytrace=False)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.host is None:
            return
        report = self.grader.report(self.asked)
        sections = {
            f"{name} passed": text.question_prints(tests)
            for name, tests in report.questions().items()
            if all(test.outcome == "passed" for test in tests)
        }
        sections["for the course staff"] = "\n".join(report.staff_notes)
        parts = (text.notes(report), text.score_table(report), self._write_page(report))
        sections[report.title] = "\n\n".join(part for part in parts if part)
        for title, body in sections.items():
            if body:
                terminalreporter.section(for_console(title))
                terminalreporter.write_line(for_console(body))

    def _write_page(self, report: Report) -> str:
        if not self.config.option.report:
            return ""
        from plygrade.reports import html

        path = self.config.invocation_params.dir / self.config.option.report
        if path.suffix.lower() not in (".html", ".htm"):
            path = path.with_name(path.name + ".html")  # never over a student's own file
        try:
            path.write_text(html.render(report), encoding="utf-8")
        except OSError as error:
            return f"The report could not be written: {error}"
        return f"Open {path} in a browser to see the report."


@pytest.fixture(scope="session")
def public_tests(pytestconfig: pytest.Config) -> Iterator[PublicTests]:
    tests = pytestconfig.pluginmanager.get_plugin(_NAME)
    assert isinstance(tests, PublicTests)
    with tests.start():
        yield tests


def install(config: pytest.Config, folder: Path) -> None:
    config.pluginmanager.register(PublicTests(config, folder), _NAME)
