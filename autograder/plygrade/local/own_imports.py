"""Keeps one starter's modules apart from those of other starters in the same pytest run.

Two starters may hold different versions of plygrade and plylab, and different files of one name.
conftest.py loads this file by its path, so it imports nothing of ours.
"""

from __future__ import annotations

import sys
from pathlib import Path
from types import ModuleType


class OwnImports:
    """Inside a `with` block, `import` finds this starter's files. Outside, it finds none."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._library = folder / "checks" / "library"
        self._provided = {"test_public", *(entry.stem for entry in self._library.iterdir())}
        sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != folder]
        # The student's folder comes last, so that no file of theirs can hide a library.
        self._path = [str(self._library), *sys.path, str(folder)]
        self._modules: dict[str, ModuleType] = {}
        self._depth = 0

    def __enter__(self) -> None:
        self._depth += 1
        if self._depth == 1:
            self._outer_path, sys.path[:] = sys.path[:], self._path
            self._hidden = _take(self._provided | self._modules.keys())
            self._present = set(sys.modules)
            sys.modules.update(self._modules)

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            homes = {self._library.parent, *map(Path, set(sys.path) - set(self._outer_path))}
            new = sys.modules.keys() - self._present
            self._modules = _take({name for name in new if self._is_own(name, homes)})
            sys.modules.update(self._hidden)
            # pytest puts a test file's folder first, unless it has read the starter's pytest.ini.
            folder = str(self.folder)
            self._path = [*(entry for entry in sys.path if entry != folder), folder]
            sys.path[:] = self._outer_path

    def _is_own(self, name: str, homes: set[Path]) -> bool:
        """Only direct children count, because a virtual environment may lie inside the folder."""
        if "." in name:
            return False
        about = getattr(sys.modules[name], "__dict__", {})
        places = about.get("__path__") or [about.get("__file__") or ""]
        return name in self._provided or any(Path(place).parent in homes for place in places)


def _take(packages: set[str]) -> dict[str, ModuleType]:
    """Remove these top-level modules, with their submodules, from `sys.modules`."""
    names = [name for name in list(sys.modules) if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}
