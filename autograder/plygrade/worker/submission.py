"""Importing a submission's files and finding its functions."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

from plygrade.worker.cells import handed_in, is_notebook
from plygrade.worker.errors import Missing, read_source
from plygrade.worker.forbidden import MethodGuard


class Submission:
    def __init__(
        self, folder: str, file_by_function: Mapping[str, str], clean_copy: str = ""
    ) -> None:
        """`clean_copy` holds only the submission and its data, where `folder` holds more."""
        self.folder = folder
        self.file_by_function = file_by_function
        self.clean_copy = clean_copy or folder
        files = (name for name in os.listdir(folder) if name.endswith(".py"))
        self._has_notebooks = any(is_notebook(os.path.join(folder, name)) for name in files)
        self.forbid(())

    def forbid(self, names: Sequence[str]) -> None:
        self.guard = MethodGuard(self.folder, self.clean_copy, names, self._has_notebooks)

    def path(self, file: str) -> str:
        path = os.path.join(self.folder, file)
        if not os.path.isfile(path):
            raise Missing(f"{file} was not handed in.")
        return path

    def load(self, file: str) -> ModuleType:
        self.path(file)
        return self.guard.watch(lambda: importlib.import_module(file.removesuffix(".py")))

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self.file_by_function:
            raise Missing(f"{name!r} is not a graded function: no question lists it.")
        file = self.file_by_function[name]
        module = self.load(file)
        found: object = getattr(module, name, None)
        if callable(found):
            return found
        file = handed_in(file, read_source(os.path.join(self.folder, file)))
        if name in vars(module):
            kind = type(found).__name__
            raise Missing(f"In {file}, {name} is a {kind}, not a function. Was it assigned to?")
        kind = "class" if name[0].isupper() else "function"
        raise Missing(f"{file} has no {kind} called {name}.{self._suggestion(name, module)}")

    def _suggestion(self, name: str, module: ModuleType) -> str:
        from difflib import get_close_matches

        others = {
            other.lower(): other
            for other, value in vars(module).items()
            if callable(value) and other not in self.file_by_function
        }
        near = get_close_matches(name.lower(), others, n=1)
        return f" Is it the one that you called {others[near[0]]}?" if near else ""
