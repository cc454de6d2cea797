"""Running a starter's public tests on the student's files, one question at a time."""

from __future__ import annotations

import sys
from argparse import Namespace
from bdb import BdbQuit
from dataclasses import replace
from pathlib import Path

import pytest

from plygrade.grading import Grader, Kit, Options
from plygrade.grading.hosts import Host, InProcessHost, SandboxHost
from plygrade.local import debugger
from plygrade.model.results import Report
from plygrade.sandbox.in_process import Escaped

_NO_LIMITS = "Your code ran inside pytest, for debugging, so it had no time or memory limit."
_FROM_A_COPY = (
    "Your code ran from a copy, where an editor's breakpoints do not stop. To use them, save "
    "{files} in the starter folder, in UTF-8."
)


class Checks:
    def __init__(self, kit: Kit, folder: Path, option: Namespace) -> None:
        self.kit, self.folder, self.option = kit, folder, option
        walkthroughs = bool(getattr(option, "report", None))
        self.grader = Grader(kit, Options(walkthroughs=walkthroughs, suspect_lines=True))
        asked = (getattr(option, name, False) for name in ("in_process", "usepdb", "trace"))
        self.debugging = any(asked) or debugger.is_attached()
        self.host: Host
        if self.debugging:
            self.host = InProcessHost(kit, folder, self._escapes)
            sys.path.sort(key=lambda entry: entry == str(folder))  # after the host's copy, if any
        else:
            self.host = SandboxHost(kit, folder, conceal=None)

    def run(self, question: str) -> Report:
        __tracebackhide__ = True
        # Under `-k`, what it builds on has not run, yet may be the cause of a failure.
        needed = [question] if self.debugging else self.kit.settings.with_prerequisites([question])
        try:
            self.grader.grade(self.host, needed)
        except Escaped as escaped:
            raise escaped.error from None
        report = self.grader.report([question])
        walkthroughs = {k: v for k, v in report.walkthroughs.items() if k == question}
        return replace(report, notes=(*report.notes, *self._notes()), walkthroughs=walkthroughs)

    def _escapes(self, error: BaseException) -> bool:
        if isinstance(error, (KeyboardInterrupt, BdbQuit, pytest.exit.Exception)):
            return True
        is_bug = isinstance(error, Exception) and not isinstance(error, NotImplementedError)
        return bool(getattr(self.option, "usepdb", False)) and is_bug

    def _notes(self) -> list[str]:
        if not self.debugging:
            return []
        if self.host.folder == self.folder:
            return [_NO_LIMITS]
        return [_NO_LIMITS, _FROM_A_COPY.format(files=" and ".join(self.kit.settings.files))]
