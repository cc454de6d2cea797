"""How long staff wait: with an empty cache, after an edit, and beside the released commit."""

from __future__ import annotations

import ast
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.make_class import make_class
from benchmarks.measuring import Row, medians, run
from benchmarks.regrading import ASSIGNMENT
from plygrade.staff.build.rehearsal import unpack
from plygrade.staff.course import Course, find_course
from plygrade.staff.course.files import encoded, write_files

RELEASE = "6e8bf8f"
_FIVE = ("probability", "search", "games", "agents", "mdp")
_CLASS = 300


class Version:
    """The command of one checkout, with a cache of its own."""

    def __init__(self, root: Path, cache: Path) -> None:
        path = os.pathsep.join(str(root / part) for part in ("autograder", "starter"))
        self.root, self.cache = root, cache
        self.environment = {**os.environ, "PYTHONPATH": path, "PLYGRADE_CACHE": str(cache)}
        self.seconds("verify", "--help")  # writes its bytecode, as installing it would

    def seconds(self, *args: object, cold: bool = False, course: Path | None = None) -> float:
        if cold:
            shutil.rmtree(self.cache, ignore_errors=True)
        began = time.perf_counter()
        command = [sys.executable, "-m", "plygrade", *map(str, args)]
        run(command, cwd=course or self.root, env=self.environment)
        return time.perf_counter() - began


def _ratio(work: str, first: float, second: float, at_most: float | None = None) -> Row:
    return Row(work, f"{first:.1f} s / {second:.1f} s", first / second, at_most=at_most)


def edits(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    today, copy = Version(course.root, folder / "cache"), folder / "course"
    today.seconds("init", copy, "--only", "games")
    games = find_course(copy).assignment("games")
    grade = ("grade", "games", write_files(encoded(games.reference()), folder / "answers"))
    took = medians(
        {
            "cold": lambda: today.seconds(*grade, cold=True, course=copy),
            "warm": lambda: today.seconds(*grade, course=copy),
        },
        rounds,
    )
    yield _ratio("grade games: empty cache / full", took["cold"], took["warm"], 3)
    cold = today.seconds("verify", cold=True, course=copy)
    for kind, changes in (
        ("mistake", _edit_mistakes(games.solution_dir / "wrong")),
        ("test", _edit_tests(games.suite_dir / "public")),
    ):
        again = [today.seconds("verify", course=copy) for _ in changes]
        work = f"verify games: after editing one {kind} / cold"
        yield _ratio(f"{work}, median of {len(again)}", median(again), cold, 0.2)
        yield _ratio(f"{work}, slowest", max(again), cold)


def _edit_mistakes(folder: Path) -> Iterator[None]:
    """The first mistake of each file in turn."""
    more = '  edits:\n    - {find: "import annotations", replace: "import annotations  # new"}\n'
    for path in sorted(folder.glob("*.yaml")):
        path.write_text(re.sub(r"(?m)^  edits:\n", more, path.read_text("utf-8"), count=1), "utf-8")
        yield


def _edit_tests(folder: Path) -> Iterator[None]:
    """Each function that a `family` names as its generator, in turn."""
    for path in sorted(folder.glob("*.py")):
        for name in dict.fromkeys(
            re.findall(r"generate=(?:partial\()?(\w+)", path.read_text("utf-8"))
        ):
            lines = path.read_text("utf-8").splitlines(keepends=True)
            for node in ast.parse("".join(lines)).body:
                if isinstance(node, ast.FunctionDef) and node.name == name:
                    lines.insert(node.end_lineno or 0, "    pass\n")
                    path.write_text("".join(lines), "utf-8")
                    yield


def against_the_release(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    run(["git", "archive", "--output", folder / "release.zip", RELEASE], cwd=course.root)
    released = unpack((folder / "release.zip").read_bytes(), folder / "release")
    versions = [Version(course.root, folder / "new"), Version(released, folder / "old")]
    now, then = (
        each.seconds("build", *_FIVE, "--out", folder / "out", cold=True) for each in versions
    )
    yield _ratio(f"build of five assignments, empty cache: today / {RELEASE}", now, then, 0.4)
    export = folder / "class.zip"
    make_class(course.assignment(ASSIGNMENT), _CLASS, export)
    now, then = (
        each.seconds("regrade", ASSIGNMENT, export, "--out", f"{each.cache}-regrade")
        for each in versions
    )
    yield _ratio(f"regrade of {_CLASS} submissions: today / {RELEASE}", now, then, 0.5)
