"""A host whose code is the functions of the notebook that is running now."""

from __future__ import annotations

import gc
import io
import linecache
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from plygrade.grading import Kit
from plygrade.grading.hosts import InProcessHost
from plygrade.model.settings import Question
from plygrade.sandbox.in_process import InProcessRunner
from plygrade.sandbox.runner import Runner
from plygrade.worker import cells
from plygrade.worker.console import Prints
from plygrade.worker.notebook import syntax_error
from plygrade.worker.submission import Submission

Namespace = dict[str, Any]


class NotebookHost(InProcessHost):
    """`namespace` stands for `file`. Any other file is read from `folder`."""

    def __init__(self, kit: Kit, folder: Path, file: str, namespace: Namespace) -> None:
        super().__init__(kit, folder, lambda error: isinstance(error, KeyboardInterrupt))
        self._problems.pop(file, None)
        self._submission = live = _LiveSubmission(self._submission, file, namespace)
        self.callback(live.restore)

    def runner(self, question: Question) -> Runner:
        problem = self._problems.get(question.file)
        return _QuietRunner(self._submission, question, self._escapes, problem)

    def notes(self) -> tuple[str, ...]:
        return ()


class _LiveSubmission(Submission):
    """The cells that have run are written to a file, as those of a handed-in notebook are.

    While it is checked, each function has the same code compiled from that file. So an error names
    its cell, and `forbid:` works as it does on Gradescope.
    """

    def __init__(self, saved: Submission, file: str, namespace: Namespace) -> None:
        self.file = file
        self._compiled_for: object = None
        self.offsets: dict[str, int] = {}  # by a cell's text, the line of its mark
        source = cells.HEADER
        for count, text in enumerate(namespace.get("In", ())):
            if text.strip() and not syntax_error(text):
                self.offsets[text.strip()] = source.count("\n") + 1
                source += f"{cells.mark(f'[{count}]', 'this notebook')}\n{text}\n"
        path = Path(saved.clean_copy, file)
        path.write_bytes(source.encode("utf-8", "replace"))
        super().__init__(saved.clean_copy, saved.file_by_function)
        self.module = type("Notebook", (), {"__file__": str(path)})()
        self.module.__dict__ = namespace
        self.originals = {
            each: each.__code__
            for each in gc.get_objects()
            if type(each) is FunctionType and each.__globals__ is namespace
        }

    def load(self, file: str) -> Any:
        if self._compiled_for is not self.guard:
            self._compiled_for = self.guard
            self._swap_code()
        sys.modules[self.file.removesuffix(".py")] = self.module
        return self.module if file == self.file else super().load(file)

    def _swap_code(self) -> None:
        found: dict[tuple[str, int], list[CodeType]] = {}
        for whole in self.guard.cells(self.path(self.file)).each_compiled():
            for code in _inside(whole):
                found.setdefault((code.co_name, code.co_firstlineno), []).append(code)
        for function, old in self.originals.items():
            offset = self.offsets.get("".join(linecache.getlines(old.co_filename)).strip())
            match found.get((old.co_name, old.co_firstlineno + offset)) if offset else None:
                case [new] if new.co_freevars == old.co_freevars:
                    function.__code__ = new

    def restore(self) -> None:
        for function, code in self.originals.items():
            function.__code__ = code


def _inside(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _inside(inner)


class _QuietRunner(InProcessRunner):
    """It keeps what the code prints, as a worker does, so that many cases do not flood the cell."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._printed: list[str] = []
        self._sink: Any = Prints(self._printed.append)
        self.take_prints()

    def perform(self, payload: bytes) -> Any:
        stream = io.TextIOWrapper(self._sink, "utf-8", "replace", "\n", write_through=True)
        try:
            with redirect_stdout(stream):
                return super().perform(payload)
        finally:
            self.has_printed = self.has_printed or bool(self._printed)

    def take_prints(self) -> str:
        printed, self._printed[:] = "".join(self._printed), []
        self._sink.room = self.question.limits.output_characters
        return printed
