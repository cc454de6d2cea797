"""Which files go into a kit."""

from __future__ import annotations

import re
from pathlib import Path

import plygrade
import plylab
from plygrade.model.settings import Limits
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, read_files, under

_SHARED = (
    *("__init__.py", "suite.py", "worker", "model", "authoring"),
    *("sandbox", "uploads", "repair", "grading", "reports"),
)
_IMPORT = re.compile(r"(?m)^(?:from|import) (\w[\w.]*)")
# These do nothing at import that depends on the process, its folder or its user.
_SAFE_TO_PRELOAD: tuple[str, ...] = (
    *("plylab", "plygrade", "__future__", "collections", "dataclasses", "fractions"),
    *("functools", "heapq", "itertools", "math", "random", "re", "typing"),
)
_SHARED_SOLVERS = "shared/solvers.py"


def engine(*parts: str) -> Files:
    root = Path(plygrade.__file__).parent
    return {k: v for part in parts for k, v in under("plygrade", read_files(root / part)).items()}


def lab() -> Files:
    return read_files(Path(plylab.__file__).parent)


def suite_part(source: Source, part: str) -> Files:
    return {**read_files(source.suite_dir / f"{part}.py"), **read_files(source.suite_dir / part)}


def _library(source: Source, front_end: str) -> Files:
    shared = {k: v for k, v in source.shared_files().items() if k != _SHARED_SOLVERS}
    fixtures = under(source.package(), {**shared, **suite_part(source, "fixtures")})
    files = {**engine(*_SHARED, front_end), **lab(), **source.given_files(), **fixtures}
    return under("library", {**files, "preload.txt": _preload(source, fixtures)})


def _preload(source: Source, fixtures: Files) -> bytes:
    """What workers are sure to import, so that their launcher can do it once for all of them."""
    texts = [
        *source.stubs().values(),
        *(data.decode("utf-8", "replace") for data in fixtures.values()),
    ]
    names = {name for text in texts for name in _IMPORT.findall(text)}
    for data in suite_part(source, "public").values():
        names.update(n for n in _IMPORT.findall(data.decode("utf-8", "replace")) if "plylab" in n)
    safe = _SAFE_TO_PRELOAD
    if all(each.limits.memory_mb >= Limits.memory_mb for each in source.settings.questions):
        safe += ("numpy",)  # which takes some of the memory limit
    if any(each.framework == "pytest" for each in source.settings.questions):
        names.add("plygrade.worker.pytests")
    return "\n".join(sorted(name for name in names if name.split(".")[0] in safe)).encode()


def for_staff(source: Source) -> Files:
    fixtures = suite_part(source, "fixtures")
    suite = {name: data for name, data in source.suite_files().items() if name not in fixtures}
    if solvers := source.shared_files().get(_SHARED_SOLVERS):
        suite["shared_solvers.py"] = solvers
    return {**_library(source, "gradescope"), **under("suite", suite)}


def for_students(source: Source) -> Files:
    return {**_library(source, "local"), **under("suite", suite_part(source, "public"))}
