"""Running a script as `python script.py` would, in this process and afresh each time."""

from __future__ import annotations

import builtins
import io
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import Context
from types import ModuleType
from typing import Any

from plygrade.worker import streams
from plygrade.worker.calls import Task
from plygrade.worker.submission import Submission

_LIBRARY = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))  # with the given files
_PREFIX = "program-run-"
_STATEFUL = ("logging", "fileinput")  # they would hold on to the streams of an earlier run
_NOT_A_STATUS = ("NotImplementedError", "MemoryError", "BdbQuit", "Exit", "TooMuchOutput")


class Script(Task):
    """Gives `report` the output, the exit status and the files in `writes`.

    `report` says whether that is right. If not, an exception that ended the script is raised.
    """

    def __init__(
        self,
        file: str,
        stdin: str,
        args: Sequence[str],
        files: Mapping[str, str | bytes],
        writes: Sequence[str],
        report: Callable[..., Any],
    ) -> None:
        self.file, self.stdin, self.args = file, stdin, args
        self.files, self.writes, self.report = files, writes, report

    def __call__(self, submission: Submission) -> None:
        code = submission.guard.compile(submission.path(self.file))
        with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as scratch:
            folder = os.path.join(scratch, "files")
            self._lay_out(submission.clean_copy, folder)
            with self._fresh_interpreter(folder), streams.redirected(scratch, self.stdin) as out:
                status, crash = Context().run(_execute, code, os.path.join(folder, self.file))
            written = [streams.read(os.path.join(folder, name)) for name in self.writes]
            printed = streams.read(out)
        if not self.report(printed, status, written) and crash:
            raise crash

    def _lay_out(self, original: str, folder: str) -> None:
        ignored = shutil.ignore_patterns(f"{_PREFIX}*", "__pycache__")
        shutil.copytree(original, folder, ignore=ignored, copy_function=shutil.copyfile)
        for name, content in self.files.items():
            os.makedirs(os.path.dirname(os.path.join(folder, name)), exist_ok=True)
            with open(os.path.join(folder, name), "wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)

    @contextmanager
    def _fresh_interpreter(self, folder: str) -> Iterator[None]:
        own_files = {*os.listdir(folder), *os.listdir(_LIBRARY)} - {"plygrade", "plylab"}
        with ExitStack() as undo:
            undo.callback(os.chdir, os.getcwd())
            undo.callback(_forget_modules, set(sys.modules), own_files)
            undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
            undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            undo.callback(vars(sys).update, argv=sys.argv, path=list(sys.path))
            undo.callback(vars(builtins).update, dict(vars(builtins)))
            undo.callback(os.environ.update, dict(os.environ))
            os.chdir(folder)
            sys.argv = [self.file, *self.args]
            yield


def _execute(code: Any, path: str) -> tuple[int, Exception | None]:
    """The exit status, and the exception that nothing caught."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    earlier_threads = set(threading.enumerate())
    try:
        exec(code, vars(main))
        status = 0
    except SystemExit as leaving:
        status = _status(leaving.code)
    except Exception as error:
        if type(error).__name__ in _NOT_A_STATUS:
            raise
        return 1, error
    for thread in set(threading.enumerate()) - earlier_threads:
        if not thread.daemon:
            thread.join()
    for value in (sys.stdout, *vars(main).values()):
        if isinstance(value, io.IOBase):  # Python writes out the files that were left open
            with suppress(OSError, ValueError):
                value.flush()
    return status, None


def _status(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def _forget_modules(before: set[str], own_files: set[str]) -> None:
    """The submission's helpers and the given files start again too. Packages are slow to import."""
    for name in set(sys.modules) - before:
        top = name.partition(".")[0]
        path = getattr(sys.modules.get(top), "__file__", None) or ""
        is_own = not own_files.isdisjoint((top, f"{top}.py")) and "-packages" not in path
        if is_own or top in _STATEFUL:
            del sys.modules[name]
