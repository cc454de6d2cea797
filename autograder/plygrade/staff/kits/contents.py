"""Which files go into a kit."""

from __future__ import annotations

from pathlib import Path

import plygrade
import plylab
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, read_files, under

_SHARED = (
    *("__init__.py", "suite.py", "worker", "model", "authoring"),
    *("sandbox", "uploads", "grading", "reports"),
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
    return under("library", files)


def for_staff(source: Source) -> Files:
    fixtures = suite_part(source, "fixtures")
    suite = {name: data for name, data in source.suite_files().items() if name not in fixtures}
    if solvers := source.shared_files().get(_SHARED_SOLVERS):
        suite["shared_solvers.py"] = solvers
    return {**_library(source, "gradescope"), **under("suite", suite)}


def for_students(source: Source) -> Files:
    return {**_library(source, "local"), **under("suite", suite_part(source, "public"))}
