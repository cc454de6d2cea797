"""Importing a submission's files and finding its functions."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from plygrade.worker.errors import Missing


class Submission:
    def __init__(self, folder: str, file_by_function: Mapping[str, str]) -> None:
        """`file_by_function` gives the file of each graded function."""
        self.folder = folder
        self.file_by_function = file_by_function

    def load(self, file: str) -> ModuleType:
        if not os.path.isfile(os.path.join(self.folder, file)):
            raise Missing(f"{file} was not handed in.")
        return importlib.import_module(file.removesuffix(".py"))

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self.file_by_function:
            raise Missing(f"{name!r} is not a graded function: no question lists it.")
        file = self.file_by_function[name]
        module = self.load(file)
        found: object = getattr(module, name, None)
        if callable(found):
            return found
        if name in vars(module):
            kind = type(found).__name__
            raise Missing(f"In {file}, {name} is a {kind}, not a function. Was it assigned to?")
        raise Missing(f"{file} has no function called {name}.{self._suggestion(name, module)}")

    def _suggestion(self, name: str, module: ModuleType) -> str:
        from difflib import get_close_matches

        others = {
            other.lower(): other
            for other, value in vars(module).items()
            if callable(value) and other not in self.file_by_function
        }
        near = get_close_matches(name.lower(), others, n=1)
        return f" Is it the one that you called {others[near[0]]}?" if near else ""
