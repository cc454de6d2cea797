"""Making the assignment's files, and checking them before any is written."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, encoded, under, write_files
from plygrade.staff.course.source import SUITES
from plygrade.staff.derive import writing
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.reading import Reading, read_solution
from plygrade.staff.errors import CourseError
from plygrade.staff.handout import render_handout
from plygrade.staff.scaffold.assignment import check_free
from plygrade.staff.scaffold.writing import create, fresh_seed
from plygrade.staff.verify.verification import verify

_SECONDS_A_QUESTION = 300


@dataclass(frozen=True)
class Derived:
    paths: list[str]
    plans: list[Plan]
    notes: list[str]  # about the file as a whole


def add_from_file(root: Path, name: str, path: Path) -> Derived:
    check_free(root, name)
    reading = read_solution(path)
    plans = studied(reading, path)
    if all(plan.obstacle for plan in plans):
        reasons = "".join(f"\n  {plan.id}: {plan.obstacle}" for plan in plans)
        raise CourseError(
            f"Nothing in this file can be tested, so nothing was written.{reasons}", path
        )
    files = assignment_files(name, reading, plans)
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        files |= _checked_stubs(write_files(files, Path(folder)), name, path)
    create(files, root)
    return Derived(list(files), plans, reading.notes)


def studied(reading: Reading, path: Path) -> list[Plan]:
    """The file runs in a process of its own, so that it can crash, print or loop without harm."""
    with tempfile.TemporaryDirectory(prefix="plygrade-") as scratch:
        folder = write_files(reading.solution_files(), Path(scratch, "solution"))
        answer = Path(scratch, "plans")
        command = [sys.executable, "-m", "plygrade.staff.derive.study", reading.file, str(answer)]
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                env={
                    **os.environ,
                    "PYTHONHASHSEED": "0",
                    "PYTHONUTF8": "1",
                    "OPENBLAS_NUM_THREADS": "1",
                },
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                timeout=_SECONDS_A_QUESTION * (1 + len(reading.tree.body)),
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise CourseError(
                "Running this file took too long. Does it wait for something?", path
            ) from None
        if not answer.exists():
            last = done.stderr.decode("utf-8", "replace")[-1500:].strip()
            raise CourseError(
                f"The process that ran this file ended with status {done.returncode}. {last}", path
            )
        outcome: list[Plan] | CourseError = pickle.loads(answer.read_bytes())
    if isinstance(outcome, CourseError):
        raise CourseError(outcome.message, path)
    return outcome


def assignment_files(name: str, reading: Reading, plans: list[Plan]) -> Files:
    more = {"packages": reading.packages, "given": list(reading.given_names)}
    public = [each for plan in plans for each in plan.public]
    suite = {
        "assignment.yaml": writing.settings(
            name, fresh_seed(), reading.file, reading.tree, plans, more
        ),
        "public.py": writing.suite(
            "The tests. Students receive this file, but not the hidden seed.", public
        ),
    }
    if hidden := [each for plan in plans for each in plan.hidden]:
        suite["hidden.py"] = writing.suite("The cases that students never receive.", hidden)
    return {
        **under(f"{SUITES}/{name}", encoded(suite)),
        **under(f"solutions/{name}", reading.solution_files()),
        f"handouts/{name}.md": writing.handout(reading.tree, plans).encode(),
    }


def _checked_stubs(scratch: Path, name: str, path: Path) -> Files:
    try:
        source = Source(scratch, name)
        render_handout(source)
        problems = verify(source).problems
    except CourseError as error:
        problems = [error.message]
    if problems:
        raise CourseError(
            f"The assignment does not verify, so nothing was written. {problems[0]}", path
        )
    return under(f"starter/{name}", encoded(source.stubs()))
