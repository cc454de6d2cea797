"""Running edited versions of a submission, counting their steps and noting the lines that run.

A file comes in parts, one for each top-level statement, so that an edit recompiles only its part.
"""

from __future__ import annotations
import __future__

import importlib
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.machinery import ModuleSpec
from time import perf_counter, process_time
from types import CodeType, FrameType, ModuleType
from typing import Any

from plygrade.worker import cells, harmless
from plygrade.worker.calls import Task, perform
from plygrade.worker.submission import Submission

LINES_IN_A_PART = 100_000  # a place is `part * LINES_IN_A_PART + line`

_LIBRARY = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_ENGINE = os.path.join(_LIBRARY, "plygrade")
_DEFINITION = re.compile(r"(\s*#.*\n)*\s*(@|(def|async|class|import|from)\s)")
_FUNCTION = 2  # CO_NEWLOCALS
_WATCHED_LINES = 300  # of a call, during which the kinds of its variables are noted
# For steps that grow without end, such as doubling a list. Ordinary steps never get near it.
_SECONDS, _SECONDS_A_STEP = 0.05, 20e-6


class OutOfSteps(BaseException):
    pass


class OutOfTime(OutOfSteps):
    pass


@lru_cache(maxsize=500)
def _compiled(text: str, name: str, flags: int) -> CodeType:
    code: CodeType = compile(text, name, "exec", flags, dont_inherit=True)
    return code


class _Variants:
    """Imports the submission's files from their parts. It is a finder and a loader."""

    def __init__(
        self, folder: str, files: Sequence[str], texts: Sequence[str], script: str
    ) -> None:
        self.folder, self.files, self.original, self.script = folder, files, texts, script
        self.texts = list(texts)
        self.names = [
            os.path.join(folder, file if file == script else f"{file}#{part}")
            for part, file in enumerate(files)
        ]
        self.parts = {name: part for part, name in enumerate(self.names)}
        # Whether the top level of any other part has run says nothing.
        self.plain = {
            name
            for name, file, text in zip(self.names, files, texts, strict=True)
            if file == script or not _DEFINITION.match(text)
        }
        self.modules = {file.removesuffix(".py"): file for file in files}
        self.steps = 0  # in all, with the calls of the course's own code
        self.lines = 0  # that the last call ran
        self.covered: set[int] = set()
        self.kinds: set[tuple[str, str]] = set()  # a variable, and a kind of value that it held

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name in self.modules else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file, flags = self.modules[module.__name__], 0
        module.__file__ = os.path.join(self.folder, file)
        is_notebook = self.texts[self.files.index(file)].startswith(cells.HEADER)
        for owner, text, name in zip(self.files, self.texts, self.names, strict=True):
            if owner == file:
                code = _compiled(text, name, flags)
                flags = code.co_flags & __future__.annotations.compiler_flag
                try:
                    exec(code, vars(module))
                except (Exception, SystemExit):
                    if not is_notebook:  # whose cells go on after an error
                        raise

    def start_again(self, changes: dict[int, str]) -> None:
        self.texts = [changes.get(part, text) for part, text in enumerate(self.original)]
        for name in self.modules:
            sys.modules.pop(name, None)
        if self.script:
            with open(os.path.join(self.folder, self.script), "wb") as file:
                file.write(self.texts[self.files.index(self.script)].encode())
        if suites := sys.modules.get("plygrade.worker.suite_calls"):
            suites.forget()
        if random := sys.modules.get("random"):
            random.seed(0)

    def traced(self, action: Callable[[], Any], limit: int, cover: bool) -> Any:
        parts, covered, plain = self.parts, self.covered, self.plain
        lines = calls = 0
        seconds = _SECONDS + limit * _SECONDS_A_STEP
        look_at, deadline = perf_counter() + seconds, process_time() + seconds

        def on_line(frame: FrameType, event: str, arg: Any) -> Any:
            nonlocal lines, look_at
            if event == "line":
                lines += 1
                if cover:
                    covered.add(parts[frame.f_code.co_filename] * LINES_IN_A_PART + frame.f_lineno)
                if lines > limit:
                    raise OutOfSteps
                if perf_counter() > look_at:
                    look_at = perf_counter() + deadline - process_time()
                    if process_time() > deadline:
                        raise OutOfTime
            elif cover and lines < _WATCHED_LINES:
                self.kinds.update(_kinds(frame))
            return on_line

        def on_call(frame: FrameType, event: str, arg: Any) -> Any:
            nonlocal calls
            name = frame.f_code.co_filename
            if name in parts:
                return on_line if frame.f_code.co_flags & _FUNCTION or name in plain else None
            calls += _is_the_courses(name)
            return None

        sys.settrace(on_call)
        try:
            return action()
        finally:
            sys.settrace(None)
            self.lines = lines
            self.steps += lines + 2 * calls

    def place_of(self, error: BaseException) -> int:
        place, entry = 0, error.__traceback__
        while entry:
            if (part := self.parts.get(entry.tb_frame.f_code.co_filename)) is not None:
                place = part * LINES_IN_A_PART + (entry.tb_lineno or 0)
            entry = entry.tb_next
        return place


@cache
def _is_the_courses(name: str) -> bool:
    """Or the standard library's `random`, in which a sampled game spends much of its time."""
    is_library = name.startswith(_LIBRARY) and not name.startswith(_ENGINE)
    return is_library or os.path.basename(name) == "random.py"


def _kinds(frame: FrameType) -> Iterator[tuple[str, str]]:
    for name, value in frame.f_locals.items():
        kind = type(value)
        if hasattr(kind, "__sub__") and not issubclass(kind, (set, frozenset)):
            yield name, "number"  # or an array
        if hasattr(kind, "__len__"):
            yield name, "items"
        elif value is not None:
            yield name, "function" if callable(value) else kind.__name__


def _variants() -> _Variants:
    return next(each for each in sys.meta_path if isinstance(each, _Variants))


class Install(Task):
    """`files` and `texts` have an item for each part. The first file is the question's.

    `script` is a file that is run whole.
    """

    def __init__(self, files: Sequence[str], texts: Sequence[str], script: str) -> None:
        self.files, self.texts, self.script = files, texts, script

    def __call__(self, submission: Submission) -> None:
        warnings.simplefilter("ignore")
        harmless.keep_inside(submission.folder)
        if sys.platform != "emscripten":
            vars(sys.modules["time"])["sleep"] = lambda seconds: None  # steps do not show a wait
        sys.meta_path.insert(0, _Variants(submission.folder, self.files, self.texts, self.script))


class Attempt(Task):
    """Make a packed call. With `changes`, first import the submission anew with those parts."""

    def __init__(
        self,
        payload: bytes,
        ask: Callable[..., Any],
        changes: dict[int, str] | None,
        limit: int,
        cover: bool,
    ) -> None:
        self.payload, self.ask, self.changes = payload, ask, changes
        self.limit, self.cover = limit, cover

    def __call__(self, submission: Submission) -> list[Any]:
        variants = _variants()
        if self.changes is not None:
            variants.start_again(self.changes)

        def call() -> Any:
            if self.changes is not None and not variants.script:
                importlib.import_module(variants.files[0].removesuffix(".py"))
            return perform(self.payload, submission, lambda number, args: self.ask(number, *args))

        try:
            value, raised = variants.traced(call, self.limit, self.cover), None
        except BaseException as error:
            words = error.args[0] if error.args and type(error.args[0]) is str else ""
            value, raised = None, [type(error).__name__, words[:200], variants.place_of(error)]
        return [variants.steps, variants.lines, raised, value]


def take_coverage() -> list[Any]:
    """How many lines the last call ran, and the places and kinds seen since the last take."""
    variants = _variants()
    found = [variants.lines, sorted(variants.covered), sorted(variants.kinds)]
    variants.covered.clear()
    variants.kinds.clear()
    return found
