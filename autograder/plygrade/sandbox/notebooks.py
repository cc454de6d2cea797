"""A trial run of a notebook. What cannot finish is left out, so it costs its time only once."""

from __future__ import annotations

import ast
import time
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing

from plygrade.model.code import Callback, Failure
from plygrade.model.settings import Limits, Question, Settings
from plygrade.sandbox.box import Sandbox
from plygrade.sandbox.remote import RemoteRunner
from plygrade.worker import cells
from plygrade.worker.notebook_trial import ImportNotebook

_SHARE = 0.8  # of the time limit, so that what is kept surely fits in every later worker
_ONE_BY_ONE = 2  # after this many stops, one slow function is probably tried out many times
_MOST_STOPS = 8
_MOST_NOTES = 6
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_WHY = {"timeout": "it did not finish in time", "memory": "it used too much memory"}


def try_out(box: Sandbox, settings: Settings, notebooks: list[str]) -> list[str]:
    """Edits the notebooks' files in `box.upload`, and gives notes for the student."""
    trial = _Trial(box, notebooks)
    for file in notebooks:
        limits = [each.limits for each in settings.tested if each.file == file]
        if limits and file not in settings.scripts:
            trial.settle(file, min(limits, key=lambda each: each.cpu_seconds))
    notes = [*trial.stops, *(trial.errors[place] for place in sorted(trial.errors))]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [f"{len(notes) - _MOST_NOTES + 1} more lines were skipped."]
    return notes


class _Trial:
    def __init__(self, box: Sandbox, notebooks: list[str]) -> None:
        self.box = box
        self.sources = {file: (box.upload / file).read_text("utf-8") for file in notebooks}
        self.stops: list[str] = []
        self.errors: dict[tuple[str, int], str] = {}
        self._began: list[tuple[str, int, float]] = []

    def settle(self, file: str, limits: Limits) -> None:
        for stop in range(_MOST_STOPS):
            self._began = []
            with closing(
                RemoteRunner(self.box, Question("", "", file, (), 0, 0, limits=limits))
            ) as code:
                try:
                    code.begin(_SHARE)
                    code.run(ImportNotebook(file, Callback(self._observe)))
                    return
                except Failure as failure:
                    if not self._began:
                        return
                    culprit = self._slowest() if failure.outcome == "timeout" else self._began[-1]
                    why = _WHY.get(failure.outcome, "it stopped Python")
            self._leave_out(culprit[0], culprit[1], why, with_later_calls=stop >= _ONE_BY_ONE)

    def _observe(self, file: str, line: int, error: str) -> None:
        """The worker calls this, so its arguments may be anything."""
        place = cells.place(file, self.sources[file], line)
        if not error:
            self._began.append((file, line, time.monotonic()))
        else:
            self.errors[file, line] = (
                f"{place} failed, and grading went on without it: {error[:300]}"
            )

    def _slowest(self) -> tuple[str, int]:
        ends = [*(began for _, _, began in self._began[1:]), time.monotonic()]
        seconds: defaultdict[tuple[str, int], float] = defaultdict(float)
        for (file, line, began), end in zip(self._began, ends, strict=True):
            seconds[file, line] += end - began
        return max(seconds, key=seconds.__getitem__)

    def _leave_out(self, file: str, line: int, why: str, with_later_calls: bool) -> None:
        source = self.sources[file]
        lines = source.split("\n")
        for index in set(_lines_to_drop(source, line, with_later_calls)):
            lines[index] = cells.LEFT_OUT + lines[index]
        self.sources[file] = "\n".join(lines)
        (self.box.upload / file).write_bytes(self.sources[file].encode())
        also = " So were the later lines that call your functions." * with_later_calls
        self.stops.append(f"{cells.place(file, source, line)} was skipped, because {why}.{also}")


def _lines_to_drop(source: str, line: int, with_later_calls: bool) -> Iterator[int]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        statements = ast.parse(source).body
    own = {each.name for each in statements if isinstance(each, _DEFINITIONS)}
    for statement in statements:
        called = {getattr(n.func, "id", "") for n in ast.walk(statement) if isinstance(n, ast.Call)}
        tries_out = not isinstance(statement, _DEFINITIONS) and called & own
        if statement.lineno == line or (with_later_calls and tries_out and statement.lineno > line):
            first = min(
                node.lineno for node in (statement, *getattr(statement, "decorator_list", ()))
            )
            yield from range(first - 1, statement.end_lineno or first)
