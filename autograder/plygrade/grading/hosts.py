"""Where a submission's code runs: in sandboxed workers, or in this process."""

from __future__ import annotations

import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from plygrade.grading.kit import Kit
from plygrade.model.code import Failure, Halted
from plygrade.model.settings import Question
from plygrade.sandbox import data, packages
from plygrade.sandbox.in_process import Escapes, InProcessRunner
from plygrade.sandbox.runner import Runner
from plygrade.uploads import Upload, prepare
from plygrade.worker.cells import is_notebook
from plygrade.worker.submission import Submission

# What a starter holds beside the stubs and the given files.
STARTER_NAMES = (
    *("plylab", "checks", "conftest.py", "test_public.py", "pytest.ini"),
    *("requirements.txt", "handout.html", "README.md"),
)


def prepare_upload(kit: Kit, submission: Path, into: Path, local: bool = False) -> Upload:
    """Write the files that the kit grades, and their helpers, to `into`."""
    settings = kit.settings
    wanted = {
        file: [name for q in settings.questions if q.file == file for name in q.functions]
        for file in settings.files
    }
    provided = (*STARTER_NAMES, *settings.given)
    return prepare(
        submission,
        into,
        wanted=wanted,
        stubs=kit.stubs,
        provided=provided,
        local=local,
        notebooks=settings.notebook,
    )


def _notebooks(kit: Kit, folder: Path) -> list[str]:
    """The files of a prepared upload that were handed in as notebooks."""
    return [file for file in kit.settings.files if is_notebook(str(folder / file))]


def _unusable(upload: Upload) -> dict[str, Failure]:
    return {file: Halted("missing", why) for file, why in upload.problems.items()}


def _not_installed(kit: Kit) -> dict[str, Failure]:
    """On a student's own machine. Anywhere else it is the grader's fault."""
    absent = " and ".join(packages.absent(kit.settings.packages))
    why = f"This assignment needs {absent}. Run `pip install -r requirements.txt` first."
    return {file: Halted("missing", why) for file in kit.settings.files if absent}


class Host(ExitStack, ABC):
    """One submission, ready to run. Close it, or use it in a `with` block."""

    folder: Path  # holds the submission's files

    @abstractmethod
    def runner(self, question: Question) -> Runner:
        """The code of one question, freshly imported."""

    def notes(self) -> tuple[str, ...]:
        """For the student: what was done with the upload."""
        return ()

    def guards_off(self) -> tuple[str, ...]:
        return ()


class SandboxHost(Host):
    """Workers cannot read `conceal`. None is for students who run their own folder.

    The imports are late, so that the rest of grading works where there are no processes.
    """

    def __init__(self, kit: Kit, submission: Path, conceal: Iterable[Path] | None) -> None:
        from plygrade.sandbox.box import Sandbox

        super().__init__()
        secrets = None if conceal is None else [kit.path / "suite", submission, *conceal]
        with ExitStack() as opened:
            self.box = opened.enter_context(Sandbox(kit.library, kit.settings, secrets))
            self.folder = self.box.upload
            kit.compile()
            self._upload = prepare_upload(kit, submission, self.folder, local=conceal is None)
            self.box.unusable.update(_unusable(self._upload))
            self.box.unusable.update(_not_installed(kit) if conceal is None else {})
            self._skipped: list[str] = []
            if notebooks := _notebooks(kit, self.folder):
                from plygrade.sandbox.notebooks import try_out

                self._skipped = try_out(self.box, kit.settings, notebooks)
            self.push(opened.pop_all())

    def runner(self, question: Question) -> Runner:
        from plygrade.sandbox.remote import RemoteRunner

        return RemoteRunner(self.box, question)

    def notes(self) -> tuple[str, ...]:
        return (*self._upload.notes, *self._skipped, *self.box.slow_imports.values())

    def guards_off(self) -> tuple[str, ...]:
        return self.box.guards_off


class InProcessHost(Host):
    """A student's own folder, with no limits and no isolation: for debuggers and browsers.

    The exceptions that `escapes` picks reach the caller, inside an `Escaped`.
    """

    def __init__(self, kit: Kit, folder: Path, escapes: Escapes = lambda error: False) -> None:
        super().__init__()
        copy = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="plygrade-")))
        self._upload = prepare_upload(kit, folder, copy, local=True)
        data.copy_data(kit.library, kit.settings.given, copy)
        self._problems = _unusable(self._upload) | _not_installed(kit)
        # The real files where possible, because an editor's breakpoints are set in those.
        intact = all(_is_utf8(folder / file) for file in kit.settings.files)
        self.folder = folder if intact and not _notebooks(kit, copy) else copy
        self._submission = Submission(str(self.folder), kit.settings.file_by_function, str(copy))
        self._escapes = escapes
        if str(self.folder) not in sys.path:
            sys.path.append(str(self.folder))
            self.callback(sys.path.remove, str(self.folder))

    def runner(self, question: Question) -> Runner:
        problem = self._problems.get(question.file)
        return InProcessRunner(self._submission, question, self._escapes, problem)

    def notes(self) -> tuple[str, ...]:
        return self._upload.notes


def _is_utf8(file: Path) -> bool:
    try:
        return "\0" not in file.read_bytes().decode("utf-8")
    except (OSError, UnicodeDecodeError):
        return False
