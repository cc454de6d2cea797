"""Running a notebook's cells. As a module it goes on after an error; as a program it does not."""

from __future__ import annotations
import __future__

import ast
import builtins
import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import CodeType
from typing import Any, NoReturn

from plygrade.worker import cells
from plygrade.worker.console import Prints

# It is told the file and line of each statement before it runs, and again with its error.
Observer = Callable[[str, int, BaseException | None], object]

_DEFINED = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)


class Cells:
    def __init__(self, path: str, source: str, tree: ast.Module) -> None:
        self.path, self.lines = path, source.split("\n")
        # Jupyter takes these imports in any cell, and Python only at the top of a file.
        futures = [s for s in tree.body if getattr(s, "module", None) == "__future__"]
        self.statements = [each for each in tree.body if each not in futures]
        names = {node.name for s in futures for node in ast.walk(s) if isinstance(node, ast.alias)}
        self.flags = __future__.annotations.compiler_flag if "annotations" in names else 0
        vars(builtins).setdefault("display", _display)

    def as_program(self) -> CodeType:
        for error, _ in self._broken_cells():
            raise error
        return self._compiled(self.statements)

    def run(self, namespace: dict[str, Any], observer: Observer | None) -> None:
        tell = observer or (lambda *event: None)
        with _no_console():
            for statement in self.statements:
                tell(self.path, statement.lineno, None)
                try:
                    exec(self._compiled([statement]), namespace)
                except (Exception, SystemExit) as error:
                    if type(error).__name__ in ("MemoryError", "BdbQuit"):
                        raise
                    tell(self.path, statement.lineno, error)
                    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                        namespace[statement.name] = _raising(error)
        for broken, text in self._broken_cells():
            tell(self.path, broken.lineno or 1, broken)
            for name in _DEFINED.findall(text):
                namespace.setdefault(name, _raising(broken))

    def each_compiled(self) -> Iterator[CodeType]:
        for statement in self.statements:
            with suppress(SyntaxError):  # such as an `await` outside a function
                yield self._compiled([statement])

    def _compiled(self, statements: list[ast.stmt]) -> CodeType:
        module = ast.Module(statements, [])
        code: CodeType = compile(module, self.path, "exec", self.flags, dont_inherit=True)
        return code

    def _broken_cells(self) -> Iterator[tuple[SyntaxError, str]]:
        starts = [n for n, line in enumerate(self.lines) if cells.is_mark(line)]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            if self.lines[start].endswith(cells.BROKEN):
                lines = self.lines[start + 1 : end]
                text = "\n".join(line.removeprefix(cells.LEFT_OUT) for line in lines).rstrip("\n")
                if error := syntax_error(text):
                    error.filename, error.lineno = self.path, start + 1 + (error.lineno or 1)
                    yield error, text


def syntax_error(text: str) -> SyntaxError | None:
    try:
        ast.parse(text, "<cell>")
    except SyntaxError as error:
        return error
    except (RecursionError, MemoryError, ValueError):
        return SyntaxError("the code is nested too deeply")
    return None


def _raising(error: BaseException) -> Callable[..., NoReturn]:
    """It stands for a function that could not be defined, so that a call shows the cause."""
    frames = error.__traceback__

    def undefined(*args: Any, **kwargs: Any) -> NoReturn:
        raise error.with_traceback(frames)

    return undefined


def _display(*values: Any, **options: Any) -> None:
    print(*values, sep="\n")


@contextmanager
def _no_console() -> Iterator[None]:
    """What the cells print or read on their way belongs to no test."""
    before = sys.stdin, sys.stdout, sys.stderr
    nowhere: Any = Prints(lambda text: None)
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = io.TextIOWrapper(nowhere, "utf-8", "replace")
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
