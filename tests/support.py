"""A tiny course, and ways to run it as Gradescope, a student and the staff do."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from click.testing import CliRunner

from plygrade.staff.build import packing
from plygrade.staff.build.rehearsal import unpack
from plygrade.staff.cli import main
from plygrade.staff.course import Source
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.bytecode import reuse_bytecode

REPOSITORY = Path(__file__).resolve().parent.parent
TINY = Path(__file__).parent / "tiny_course"
REFERENCE = {path.name: path.read_text() for path in (TINY / "solutions/tiny").glob("*.py")}


def tiny_course(folder):
    """An editable copy. "tiny" has double and total in arithmetic.py, and shout in words.py."""
    shutil.copytree(TINY, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    return Path(folder)


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def run_cli(*args):
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)


def write(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def unpacked_starter(built, folder):
    """`built` is the folder that `build` wrote for the assignment."""
    with zipfile.ZipFile(built / "starter.zip") as archive:
        archive.extractall(folder)
        starter = folder / archive.namelist()[0].partition("/")[0]
    reuse_bytecode(starter / "checks/library")
    return starter


class Bundle:
    """An autograder.zip unpacked into a scratch root."""

    def __init__(self, archive, root):
        self.root = Path(root)
        reuse_bytecode(unpack(Path(archive).read_bytes(), self.root / "source") / "library")
        shutil.copy(self.root / "source/run_autograder", self.root)
        self.submission = self.root / "submission"
        self.environment = {
            **os.environ,
            "AUTOGRADER_ROOT": str(self.root),
            "PLYGRADE_PYTHON": sys.executable,
        }
        self.command = ["bash", str(self.root / "run_autograder")]

    def submit(self, files, metadata=None):
        shutil.rmtree(self.submission, ignore_errors=True)
        self.submission.mkdir()
        write(self.submission, files)
        (self.root / "submission_metadata.json").write_text(json.dumps(metadata or {}))

    def results(self):
        def refuse(constant):
            raise AssertionError(f"{constant} is not JSON")

        return json.loads((self.root / "results/results.json").read_bytes(), parse_constant=refuse)

    def run(self, **options):
        self.process = subprocess.run(
            self.command, env=self.environment, capture_output=True, timeout=300, **options
        )
        assert self.process.returncode == 0, self.process.stderr.decode()
        return self.results()

    def grade(self, files, metadata=None):
        """results.json for a submission of `files` (name: text or bytes)."""
        self.submit(files, metadata)
        return self.run()


def bundle_of(source, folder):
    """As `build` makes it, but without the trial runs, which take most of a small build's time."""
    write(folder, {"autograder.zip": packing.zipped(packing.bundle(source, kit_for(source)))})
    return Bundle(folder / "autograder.zip", folder / "root")


def edited_bundle(tmp_path_factory, old, new):
    """The tiny assignment's bundle, after one change to its assignment.yaml."""
    course = tiny_course(tmp_path_factory.mktemp("course"))
    edit(course / "autograder/suites/tiny/assignment.yaml", old, new)
    return bundle_of(Source(course, "tiny"), tmp_path_factory.mktemp("bundle"))


def scores(results):
    by_question = {}
    for test in results["tests"]:
        by_question[test["tags"][0]] = by_question.get(test["tags"][0], 0) + test["score"]
    return {name: round(score, 2) for name, score in by_question.items()}


def of_question(results, question):
    return [test for test in results["tests"] if test["tags"][0] == question]


def student_pytest(folder, *args, env=None, **options):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    return subprocess.run(
        [sys.executable, "-m", "pytest", *args],
        cwd=folder,
        env={**inherited, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **(env or {})},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=300,
        **options,
    )


def notebook(*cells, **fields):
    """A notebook's text. A cell is its code, or a dict of all its fields."""
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    listed = [
        cell if isinstance(cell, dict) else {**code, "source": cell.splitlines(keepends=True)}
        for cell in cells
    ]
    whole = {"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 4, **fields}
    return json.dumps(whole, indent=1)
