"""Running the zips as Gradescope and a student would, with this Python in place of setup.sh."""

from __future__ import annotations

import io
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from plygrade.grading import Kit
from plygrade.reports.wording import points
from plygrade.staff.course import Source
from plygrade.staff.course.files import encoded, write_files
from plygrade.staff.errors import CourseError
from plygrade.staff.kits.bytecode import reuse_bytecode
from plygrade.staff.kits.unittest_kit import EXCUSE_IT, without_excused


def unpack(archive: bytes, folder: Path) -> Path:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        opened.extractall(folder)
    return folder


def _run(command: list[str], folder: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    return subprocess.run(
        command,
        cwd=folder,
        env={**inherited, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )


def _results(archive: bytes, submission: dict[str, str]) -> tuple[dict[str, Any], float]:
    """The bundle's results without the excused tests, and the points of those."""
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        source = unpack(archive, Path(folder, "source"))
        reuse_bytecode(source / "library")
        excused = drop_excused(source)
        write_files(encoded(submission), Path(folder, "submission"))
        return run_grader(Path(folder), "source/run_autograder"), excused


def run_grader(root: Path, script: str) -> dict[str, Any]:
    (root / "results").mkdir(exist_ok=True)
    command = ["bash", script]
    if os.name != "posix" or not shutil.which("bash"):
        command = [sys.executable, str(Path(script).with_name("grade.py"))]
    done = _run(command, root, AUTOGRADER_ROOT=str(root), PLYGRADE_PYTHON=sys.executable)
    if done.returncode:
        raise CourseError(f"The unpacked bundle does not run:\n{done.stdout}")
    results: dict[str, Any] = json.loads((root / "results" / "results.json").read_bytes())
    return results


def drop_excused(folder: Path) -> float:
    """Take the excused tests out of an unpacked kit. Gives their points."""
    kit = Kit.open(folder)
    if excused := [entry.points for entry in kit.key.entries if entry.is_excused]:
        write_files(without_excused(kit).records(), folder)
    return sum(excused)


def _advice(source: Source) -> str:
    return f" {EXCUSE_IT}" * any(each.existing_tests for each in source.settings.questions)


def check_reference(source: Source, archive: bytes) -> None:
    reference, excused = _results(archive, source.reference())
    full = sum(question.points for question in source.settings.tested) - excused
    failed = [test for test in reference["tests"] if test["status"] != "passed"]
    if failed or not math.isclose(reference["score"], full, abs_tol=1e-6):
        details = [f"{test['name']}\n{test['output']}" for test in failed[:1]]
        details += reference["extra_data"]["faults"][:1]
        message = f"The reference scores {points(reference['score'])} of {points(full)}."
        raise CourseError("\n\n".join([message + _advice(source), *details]), source.solution_dir)


def check_stubs(source: Source, archive: bytes) -> None:
    stubs, _ = _results(archive, source.stubs())
    if earning := [test["name"] for test in stubs["tests"] if test["score"]]:
        message = (
            f"The stubs score {points(stubs['score'])}, not 0, in {earning[0]!r}. "
            "Put that answer between `# BEGIN SOLUTION` and `# END SOLUTION`."
        )
        raise CourseError(message + _advice(source), source.solution_dir)


def check_starter(source: Source, archive: bytes) -> None:
    with tempfile.TemporaryDirectory(prefix="plygrade-") as folder:
        starter = write_files(
            encoded(source.reference()), unpack(archive, Path(folder)) / source.name
        )
        reuse_bytecode(starter / "checks" / "library")
        drop_excused(starter / "checks")
        done = _run([sys.executable, "-m", "pytest"], starter, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    if done.returncode:
        message = (
            "The reference fails the starter's pytest. Does `public` use a file that students "
            "do not get? They get only `public` and `fixtures`."
        )
        raise CourseError(f"{message}\n\n{done.stdout[-3000:]}", source.suite_dir)
