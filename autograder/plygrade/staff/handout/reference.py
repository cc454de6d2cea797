"""The reference solution's functions, for a handout's worked numbers."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import isfunction
from pathlib import Path
from typing import Any

from plygrade.sandbox.data import working_in
from plygrade.staff.course import Source
from plygrade.staff.handout.errors import HandoutError


class Reference:
    """Any top-level name of the solution's files. A file is imported when it is first needed."""

    def __init__(self, modules: list[str], folder: Path) -> None:
        self._modules, self._folder = modules, folder

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "jinja_pass_arg":
            raise AttributeError(name)
        with working_in(self._folder):  # where its data files are
            for module in map(importlib.import_module, self._modules):
                if isfunction(found := getattr(module, name, None)):
                    return working_in(self._folder)(found)
                if hasattr(module, name):
                    return found
        raise HandoutError(f"The reference solution defines no {name!r}. Check the spelling.")


@contextmanager
def reference_of(source: Source) -> Iterator[Reference]:
    """Its files import one another by bare names, which another assignment may use as well."""
    paths = [*map(Path, source.settings.files), *sorted(source.solution_dir.glob("*.py"))]
    imported = {each.file for each in source.settings.questions if not each.is_program}
    scripts = source.settings.scripts - imported  # importing one would run it
    names = list(dict.fromkeys(path.stem for path in paths if path.name not in scripts))
    displaced = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    folder, no_bytecode = str(source.solution_dir.resolve()), sys.dont_write_bytecode
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    try:
        yield Reference(names, Path(folder))
    finally:
        sys.dont_write_bytecode = no_bytecode
        sys.path.remove(folder)
        for name in names:
            sys.modules.pop(name, None)
        sys.modules.update(displaced)
