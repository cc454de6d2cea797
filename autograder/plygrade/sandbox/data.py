"""The `given` files that are data. They lie beside the submission, to open by a relative path."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


def data_files(library: Path, given: Iterable[str]) -> list[Path]:
    """Given code is imported from the library, so it needs no copy."""
    found = (path for name in given for path in (library / name, *(library / name).rglob("*")))
    return [path for path in found if path.is_file() and path.suffix not in (".py", ".pyc")]


def copy_data(library: Path, given: Iterable[str], into: Path) -> None:
    for path in data_files(library, given):
        target = into / path.relative_to(library)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


@contextmanager
def working_in(folder: Path | str) -> Iterator[None]:
    before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)
