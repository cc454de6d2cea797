"""Whole processes: our bundles against the peers', and a student's pytest."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import peers
from benchmarks.measuring import Row, medians, peak_megabytes, run
from benchmarks.waiting import wrong_everywhere
from plygrade.staff.build import build
from plygrade.staff.build.rehearsal import unpack
from plygrade.staff.course import Course
from plygrade.staff.course.files import encoded, write_files

_SECONDS_ALLOWED = {"agents": 120.0}


def _scoring(autograder: peers.Autograder, right: Callable[[float], bool]) -> Callable[[], None]:
    """A grader that is fast because it graded nothing must not be timed."""

    def grade() -> None:
        if not right(score := autograder.grade()):
            raise RuntimeError(f"{autograder.root.name} scored {score}")

    return grade


def rows(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    games = course.assignment("games")
    built, reference = build(games), encoded(games.reference())
    right = peers.ours(built["autograder.zip"], reference, folder / "right")
    wrong = peers.ours(built["autograder.zip"], wrong_everywhere(games), folder / "wrong")
    starter = write_files(reference, unpack(built["starter.zip"], folder) / "games")
    plain = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}  # a student has no plugins
    rivals: dict[str, Callable[[], object]] = {
        name: _scoring(each, lambda score: score == 20)
        for name, each in peers.twenty_cases(folder).items()
    }
    rivals["right"] = _scoring(right, lambda score: score == 100)
    rivals["wrong"] = _scoring(wrong, lambda score: score < 80)
    rivals["pytest"] = lambda: run([sys.executable, "-m", "pytest"], cwd=starter, env=plain)
    took = medians(rivals, rounds)

    def ratio(work: str, first: str, second: str, **target: float) -> Row:
        figures = f"{took[first]:.3f} s / {took[second]:.3f} s"
        low, high = target.get("at_least"), target.get("at_most")
        return Row(work, figures, took[first] / took[second], low, high)

    yield ratio("20 cases: Otter / plygrade", "otter", "plygrade", at_least=12)
    yield ratio("20 cases: plygrade / gradescope-utils", "plygrade", "bare", at_most=2.5)
    yield ratio("all of games / gradescope-utils' 20 cases", "right", "bare", at_most=25)
    yield ratio("all of games / Otter's 20 cases", "right", "otter", at_most=1)
    yield ratio("games: wrong in every question / correct", "wrong", "right", at_most=2)
    yield ratio("games: a student's pytest / the bundle", "pytest", "right", at_most=1)
    peak = peak_megabytes(right.command, True, 0.002, cwd=right.root, env=right.environment)
    yield Row("games: peak memory, grader and worker", "", peak, at_most=200, unit=" MB")


def one_core(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    for source in course.assignments():
        archive, full = build(source)["autograder.zip"], source.settings.points
        bundle = peers.ours(archive, encoded(source.reference()), folder / source.name)
        bundle.command = ["taskset", "-c", str(min(os.sched_getaffinity(0))), *bundle.command]
        took = medians({"": _scoring(bundle, full.__le__)}, min(rounds, 3))[""]
        peak = peak_megabytes(bundle.command, True, 0.01, cwd=bundle.root, env=bundle.environment)
        work, limit = (
            f"{source.name}: the bundle on one core",
            _SECONDS_ALLOWED.get(source.name, 15),
        )
        yield Row(work, f"peak {peak:.0f} MB", took, at_most=limit, unit=" s")
