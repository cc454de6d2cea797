"""The requests that the page makes. Each comes as JSON, with the student's files."""

from __future__ import annotations

import base64
import importlib
import io
import json
import linecache
import re
import shutil
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from plygrade.grading import Grader, Kit, Options
from plygrade.local.summary import joined
from plygrade.model.code import Halted
from plygrade.model.results import Report
from plygrade.reports import html, wording
from plygrade.sandbox import data, packages
from plygrade.web import transfer
from plygrade.web.host import BrowserHost, Console
from plygrade.web.watch import Page, Watch
from plygrade.worker import errors

Json = dict[str, Any]

_SCRATCH = "try_it.py"
_TRIAL_SECONDS = 10.0
_TRIAL_CHARACTERS = 50_000


class Workbench:
    """`folder` is for the student's files. Whatever it holds is deleted."""

    def __init__(self, starter: str, folder: str, page: Page) -> None:
        self.kit, self.folder, self.page = Kit.open(Path(starter, "checks")), Path(folder), page
        self.terminal = Console()

    def answer(self, text: str) -> None:
        request = json.loads(text)
        self.files: dict[str, str] = request["files"]
        try:
            self._lay_out()
            self.watch = Watch(self.page, str(self.folder), request["stopped"])
            self.page.tell("answer", json.dumps(getattr(self, request["action"])(request)))
        except BaseException:
            self.page.tell("crashed", json.dumps(traceback.format_exc()[-1000:]))

    def _lay_out(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        data.copy_data(self.kit.library, self.kit.settings.given, self.folder)
        for name, text in self.files.items():
            (self.folder / name).write_bytes(text.encode("utf-8", "replace"))
        for name, module in list(sys.modules.items()):
            if (getattr(module, "__file__", None) or "").startswith(f"{self.folder}/"):
                del sys.modules[name]
        linecache.clearcache()
        importlib.invalidate_caches()
        self.terminal.reset()

    def _import_packages(self, *texts: str) -> None:
        """A large package takes seconds to import here, which must not count against the code."""
        expected = (self.kit.library / "preload.txt").read_text(encoding="utf-8")
        words = set(re.findall(r"\w+", "\n".join([expected, *texts, *self.files.values()])))
        for name in words & {"numpy", *packages.import_names(self.kit.settings.packages)}:
            importlib.import_module(name)

    def test(self, request: Json) -> Json:
        """`finished` has the reports of the questions that an earlier try got through."""
        self._import_packages()
        if any(question.framework == "pytest" for question in self.kit.settings.questions):
            importlib.import_module("pytest")
        parts = {name: Report.from_data(each) for name, each in request["finished"].items()}
        grader = Grader(self.kit, Options(walkthroughs=True, suspect_lines=True))
        with BrowserHost(self.kit, self.folder, self.watch, self.terminal) as host:
            for name in (each for each in request["questions"] if each not in parts):
                self.page.tell("testing", json.dumps(name))
                grader.grade(host, self.kit.settings.with_prerequisites([name]))
                part = grader.report([name])
                own = {key: each for key, each in part.walkthroughs.items() if key == name}
                parts[name] = part = replace(part, walkthroughs=own)
                self.page.tell("finished", json.dumps({**_outline(part), "data": part.to_data()}))
        report = joined(self.kit, list(parts.values()))
        return {
            "score": wording.out_of([test for test in report.tests if not test.extra_credit]),
            "questions": [_outline(part) for part in parts.values()],
            "html": html.render(report, code=self.files),
            "faults": report.staff_notes,
        }

    def run(self, request: Json) -> Json:
        """Run one of the files as a script, or else the lines in `code`."""
        file = self.folder / (request.get("file") or _SCRATCH)
        if "code" in request:
            file.write_bytes(request["code"].encode("utf-8", "replace"))
        self._import_packages(request.get("code", ""))
        sys.stdin, sys.argv = io.StringIO(request["input"]), [file.name]
        names = {"__name__": "__main__", "__file__": str(file)}
        return self._attempt(lambda: exec(compile(file.read_bytes(), file, "exec"), names))

    def play(self, request: Json) -> Json:
        from plygrade.web.playing import turn

        self._import_packages()
        return self._attempt(lambda: turn(**request["turn"]))

    def _attempt(self, action: Callable[[], Any]) -> Json:
        self.terminal.take(_TRIAL_CHARACTERS)
        value, error, path = None, "", list(sys.path)
        sys.path.append(str(self.folder))
        try:
            with data.working_in(self.folder):
                value = self.watch.run("trial", _TRIAL_SECONDS, action)
        except Halted as halt:
            error = halt.reason
        except SystemExit as leaving:
            error = f"The program exited with {leaving.code!r}." if leaving.code else ""
        except BaseException as raised:
            error = errors.describe(raised, str(self.folder))[1]
        finally:
            sys.path[:] = path
        return {"value": value, "error": error, "printed": self.terminal.take(0)}

    def unpack(self, request: Json) -> Json:
        picked = {name: base64.b64decode(content) for name, content in request["picked"].items()}
        files, notes = transfer.opened(self.kit, picked)
        return {"files": files, "notes": notes}

    def pack(self, request: Json) -> str:
        return base64.b64encode(transfer.zipped(self.folder, self.files)).decode()


def _outline(part: Report) -> Json:
    """What the page itself shows of one question."""
    outcomes = {test.outcome for test in part.tests}
    feedback = wording.leading_feedback(part.tests)
    waiting = outcomes <= {"passed", "not_implemented"}
    return {
        "id": part.tests[0].question,
        "state": "passed" if outcomes == {"passed"} else "waiting" if waiting else "failed",
        "words": f"{wording.out_of(part.tests)}, {wording.status(part.tests)}",
        "lines": feedback.lines[:1] if feedback and not waiting else (),
        "reason": feedback.reason if feedback else "",
    }
