"""Reporting a suite's error at the line of the course where it stands."""

from __future__ import annotations

import pickle
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plygrade.grading import Kit
from plygrade.model.cases import Test
from plygrade.model.code import Failure
from plygrade.staff.course import Source
from plygrade.staff.errors import CourseError
from plygrade.worker.errors import FORBIDDEN


def _original(path: str, source: Source, kit: Kit) -> Path | None:
    """The course's file that a kit's file is a copy of."""
    for copy in (kit.path / "suite", kit.library / kit.package):
        if Path(path).is_relative_to(copy):
            name = (
                Path(path).relative_to(copy).as_posix().replace("shared_solvers", "shared/solvers")
            )
            return (
                source.suite_dir.parent if name in source.shared_files() else source.suite_dir
            ) / name
    return None


def error_at(test: Test, message: str, source: Source, kit: Kit) -> CourseError:
    if test.place and (path := _original(test.place[0], source, kit)):
        return CourseError(message, path, test.place[1])
    return CourseError(message, source.suite_dir)


@contextmanager
def blaming_suite(source: Source, kit: Kit, test: Test | None = None) -> Iterator[None]:
    """Report an exception at the suite's own line."""
    try:
        yield
    except CourseError:
        raise
    except Exception as error:
        if isinstance(error, Failure) and error.exception == FORBIDDEN and error.lines:
            raise breaks_own_rule(error, source) from None
        message = _describe(error, test)
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
        for filename, line in [] if isinstance(error, Failure) else reversed(places):
            if path := _original(filename, source, kit):
                raise CourseError(message, path, line) from error
        if test is None:
            raise CourseError(message, source.suite_dir) from error
        raise error_at(test, message, source, kit) from error


def _describe(error: Exception, test: Test | None) -> str:
    if isinstance(error, Failure) and test:
        return f"The reference gives no answer in {test.title!r}:\n{error.reason}"
    text = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    if isinstance(error, pickle.PicklingError):
        return f"{text}\nArguments must be plain data, a Callback, or defined in fixtures.py."
    return text


def breaks_own_rule(failure: Failure, source: Source) -> CourseError:
    file, line = failure.lines[0]
    message = f"The reference breaks `forbid:`. A student would be told:\n{failure.reason}"
    return CourseError(message, source.solution_dir / file, line)
