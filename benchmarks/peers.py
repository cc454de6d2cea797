"""One 20-case assignment, written for plygrade, for gradescope-utils and for Otter."""

from __future__ import annotations

import json
import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.measuring import run
from plygrade.staff.build import build
from plygrade.staff.build.rehearsal import unpack
from plygrade.staff.course import Source, find_course
from plygrade.staff.course.files import Files, encoded, write_files

CASES = range(20)
ANSWER = {"answer.py": b"def double(n):\n    return 2 * n\n"}

_YAML = """format: 1
title: Twenty
seed: twenty-cases
questions:
  double: {file: answer.py, points: 20, hidden_share: 0.5}
"""
_SUITE = """from plygrade.suite import Call, test

def case(n):
    return test("double", f"Case {{n}}")(lambda rng: [Call("double", n)])

globals().update({{f"case_{{n}}": case(n) for n in {cases}}})
"""
_SOLUTION = "def double(n):\n    # BEGIN SOLUTION\n    return 2 * n\n    # END SOLUTION\n"
_UNITTEST = """import sys, unittest
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
sys.path.insert(0, "submission")
from answer import double

class Tests(unittest.TestCase):
{methods}
with open("results/results.json", "w") as file:
    JSONTestRunner(stream=file).run(unittest.defaultTestLoader.loadTestsFromTestCase(Tests))
"""
_METHOD = "    @weight(1)\n    def test_{n}(self): self.assertEqual(double({n}), {twice})\n"
_OTTER = "from otter.test_files import test_case\nOK_FORMAT = False\nname = 'double'\n{functions}"
_FUNCTION = "@test_case(points=1)\ndef test_{n}(double): assert double({n}) == {twice}\n"


@dataclass
class Autograder:
    """A stand-in for /autograder, with the command that grades what is in it."""

    root: Path
    command: list[str]
    environment: dict[str, str] = field(default_factory=lambda: dict(os.environ))

    def grade(self) -> float:
        file = self.root / "results" / "results.json"
        file.parent.mkdir(exist_ok=True)
        file.unlink(missing_ok=True)
        run(self.command, cwd=self.root, env=self.environment)
        results = json.loads(file.read_bytes())
        return round(float(sum(test.get("score", 0) for test in results["tests"])), 2)


def ours(archive: bytes, submission: Files, root: Path) -> Autograder:
    unpack(archive, root / "source")
    write_files(submission, root / "submission")
    variables = {**os.environ, "AUTOGRADER_ROOT": str(root), "PLYGRADE_PYTHON": sys.executable}
    run([sys.executable, root / "source" / "grade.py", "--prepare"], env=variables)
    return Autograder(root, ["bash", "source/run_autograder"], variables)


def _twenty(folder: Path) -> Source:
    files = {
        "autograder/suites/twenty/assignment.yaml": _YAML,
        "autograder/suites/twenty/public.py": _SUITE.format(cases=CASES[:10]),
        "autograder/suites/twenty/hidden.py": _SUITE.format(cases=CASES[10:]),
        "solutions/twenty/answer.py": _SOLUTION,
        "handouts/twenty.md": '{{ heading("double") }}\n',
    }
    return find_course(write_files(encoded(files), folder)).assignment("twenty")


def _peer(root: Path, files: dict[str, str]) -> Autograder:
    write_files(encoded({**files, "submission_metadata.json": "{}"}), root)
    write_files(ANSWER, root / "submission")
    return Autograder(root, ["bash", "-c", f"exec '{sys.executable}' source/run.py"])


def twenty_cases(folder: Path) -> dict[str, Autograder]:
    methods = "".join(_METHOD.format(n=n, twice=2 * n) for n in CASES)
    functions = "".join(_FUNCTION.format(n=n, twice=2 * n) for n in CASES)
    otter = {
        "source/tests/double.py": _OTTER.format(functions=functions),
        "source/run.py": "import os, otter.run.run_autograder as o; o.main(os.getcwd())",
    }
    archive = build(_twenty(folder / "course"))["autograder.zip"]
    return {
        "plygrade": ours(archive, ANSWER, folder / "plygrade"),
        "bare": _peer(folder / "bare", {"source/run.py": _UNITTEST.format(methods=methods)}),
        "otter": _peer(folder / "otter", otter),
    }
