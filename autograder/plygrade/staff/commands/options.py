"""What several commands share."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from plygrade.staff.course import Source, find_course
from plygrade.staff.errors import CourseError, did_you_mean


def aside(message: str) -> None:
    """Progress and warnings go to standard error, apart from a command's result."""
    click.echo(message, err=True)


def with_course(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add --course, pass the course that is meant as `course`, and say which it is."""

    @click.option(
        "--course",
        "course_folder",
        metavar="DIR",
        help="The course. By default this folder or a parent, else the one in the package.",
    )
    @functools.wraps(command)
    def wrapper(*args: Any, course_folder: str | None, **kwargs: Any) -> Any:
        named = course_folder or click.get_current_context().find_root().params.get("course")
        course = find_course(Path(named) if named else None)
        whose = " (the one that the package carries)" if course.carried else ""
        aside(f"Course: {course.root}{whose}")
        return command(*args, course=course, **kwargs)

    return wrapper


def check_questions(names: Iterable[str], sources: Iterable[Source]) -> None:
    known = [question.id for source in sources for question in source.settings.questions]
    for name in names:
        if name not in known:
            raise CourseError(f"There is no question {name!r}. {did_you_mean(name, known)}")
