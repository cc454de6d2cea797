"""How long staff wait: with an empty cache, after an edit, and beside the released commit."""

from __future__ import annotations

import ast
import os
import random
import re
import shutil
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.make_class import make_class
from benchmarks.measuring import Row, medians, run
from benchmarks.regrading import ASSIGNMENT
from plygrade.staff.build.rehearsal import unpack
from plygrade.staff.course import Course, find_course
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.course.source import definitions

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
    mistakes = sorted((games.solution_dir / "wrong").glob("*.yaml"))
    tests = _generators(games.suite_dir / "public")
    changes = {
        "mistake": [partial(_edit_mistake, path) for path in mistakes],
        "test": [partial(_edit_test, path, name) for path, name in tests],
    }
    for kind, possible in changes.items():
        again = []
        for edit in random.Random(0).sample(possible, min(rounds, len(possible))):
            edit()
            again.append(today.seconds("verify", course=copy))
        work = f"verify games: after editing one {kind} / cold"
        yield _ratio(f"{work}, median of {len(again)}", median(again), cold, 0.2)
        yield _ratio(f"{work}, slowest", max(again), cold)


def _edit_mistake(path: Path) -> None:
    more = '  edits:\n    - {find: "import annotations", replace: "import annotations  # new"}\n'
    path.write_text(re.sub(r"(?m)^  edits:\n", more, path.read_text("utf-8"), count=1), "utf-8")


def _generators(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each function that a `family` of its own file names as its generator."""
    for path in sorted(folder.glob("*.py")):
        text = path.read_text("utf-8")
        names = dict.fromkeys(re.findall(r"generate=(?:partial\()?(\w+)", text))
        yield from ((path, name) for name in names if f"\ndef {name}(" in text)


def _edit_test(path: Path, name: str) -> None:
    lines = path.read_text("utf-8").splitlines(keepends=True)
    lines.insert(definitions(ast.parse("".join(lines)))[name].end_lineno or 0, "    pass\n")
    path.write_text("".join(lines), "utf-8")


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
