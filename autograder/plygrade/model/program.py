"""The case for a script: run it, and compare what it prints and how it ends."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath
from typing import Any

from plygrade.model.cases import PASS, Case, Explanation, Pass
from plygrade.model.code import Code, Wrong
from plygrade.model.effects import Reports, garbled
from plygrade.model.printed import Lines, difference, lines_of, listing, shortened, visible
from plygrade.worker.script import Script

_SCRATCH_COPY = (
    'folder = shutil.copytree(".", Path(tempfile.mkdtemp(), "copy"), '
    'ignore=shutil.ignore_patterns(".*", "*env", "checks"))'
)


class Program(Case):
    """`python file *args` must print what the reference prints, and end with its exit status.

    `files` are in its folder when it starts. The files named in `writes` are compared too.
    Line endings, and spaces at the ends of lines, do not matter.
    """

    def __init__(
        self,
        file: str,
        /,
        stdin: str = "",
        args: Iterable[Any] = (),
        files: Mapping[str, str | bytes] | None = None,
        *,
        writes: Iterable[str] = (),
        title: str = "",
        details: str = "",
    ) -> None:
        if isinstance(args, str) or isinstance(writes, str):
            raise ValueError('`args` and `writes` are lists, as in args=["-w"].')
        self.file, self.stdin, self.args = file, stdin, [str(each) for each in args]
        self.files, self.writes = dict(files or {}), list(writes)
        self.title, self.details = title, details
        if not isinstance(stdin, str):
            raise ValueError(f"`stdin` must be text, not {stdin!r:.60}.")
        for name in (file, *self.files, *self.writes):
            if not name or re.search(r"^/|[\\:]", name) or ".." in PurePosixPath(name).parts:
                raise ValueError(f"{name!r} must be a path inside the program's folder.")
        for name, content in self.files.items():
            if not isinstance(content, (str, bytes)):
                raise ValueError(f"The content of {name} must be text or bytes.")

    def __repr__(self) -> str:
        return f"Program({self.file!r}, {self.stdin!r}, {self.args!r}, {self.files!r})"

    @property
    def size(self) -> int:  # type: ignore[override]
        return len(repr(self))

    def _run(self, code: Code, look: Callable[[list[Any]], bool]) -> None:
        """`look` gets the status, the output and the files. If it says no, a crash is raised."""

        def checked(*report: Any) -> bool:
            match report:
                case (str(printed), int(status), list(written)):
                    if reports.count == 1 and len(written) == len(self.writes):
                        return look([status, *map(lines_of, (printed, *written))])
            raise garbled()

        reports = Reports(checked)
        script = Script(self.file, self.stdin, self.args, self.files, self.writes, reports.callback)
        reports.run(code, script)
        if not reports.count:
            raise garbled()

    def answer(self, reference: Code) -> Any:
        found: list[Any] = []

        def look(result: list[Any]) -> bool:
            found.extend(result)
            return False  # so that a crash is never taken for the answer

        self._run(reference, look)
        return found

    def check(self, code: Code, expected: Any) -> Pass:
        found: list[Any] = []

        def look(result: list[Any]) -> bool:
            found.extend(result)
            return bool(result == expected)

        self._run(code, look)
        names = ("the output", *self.writes)
        for name, got, right in zip(names, found[1:], expected[1:], strict=True):
            if got != right:
                raise Wrong(difference(name, got, right), [name, got])
        if found[0] != expected[0]:
            reason = f"The output is right, but the exit status is {found[0]}, not {expected[0]}."
            raise Wrong(reason, ["status", found[0]])
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        parts = [shlex.join(["python", self.file, *self.args])]
        parts += [listing("standard input", self.stdin)] * bool(self.stdin)
        parts += [listing(name, content) for name, content in self.files.items()]
        return Explanation("\n\n".join(parts), self.details, "\n".join(self._lines(expected)))

    def _lines(self, expected: Any) -> Lines:
        lines, place = ["import subprocess, sys"], ""
        if self.files or self.writes:  # in a copy, so that no file of the student's is replaced
            lines = ["import shutil, subprocess, sys, tempfile", "from pathlib import Path"]
            lines, place = [*lines, _SCRATCH_COPY], ", cwd=folder"
        for name, content in self.files.items():
            data = content.encode() if isinstance(content, str) else content
            if "/" in name:
                lines.append(f"(folder / {name!r}).parent.mkdir(parents=True, exist_ok=True)")
            lines.append(f"_ = (folder / {name!r}).write_bytes({data!r})")
        command = ", ".join(["sys.executable", *map(repr, [self.file, *self.args])])
        lines.append(f"run = subprocess.run([{command}], input={self.stdin.encode()!r}{place})")
        printed = shortened([visible(line) for line in expected[1]])
        lines += ["# It should print:", *(f"#   {line}" for line in printed or ["(nothing)"])]
        lines.append(f'print("exit status", run.returncode)  # should be {expected[0]}')
        return lines + [f"print((folder / {name!r}).read_text())" for name in self.writes]
