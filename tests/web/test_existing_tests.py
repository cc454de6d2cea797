"""An assignment made of pytest and unittest files, whose starter holds a notebook."""

import pytest

from support import Bundle, run_cli, write
from workbench import public_score, student_at

SOLUTION = """\
# BEGIN QUESTION double
def double(number):
    # BEGIN SOLUTION
    return 2 * number
    # END SOLUTION
# END QUESTION
# BEGIN QUESTION half
def half(number):
    # BEGIN SOLUTION
    return number / 2
    # END SOLUTION
# END QUESTION
"""
COURSE = {
    "autograder/suites/old/assignment.yaml": """\
format: 1
title: Old tests
seed: a-seed-for-old-tests
notebook: true
questions:
  double: {file: maths.py, pytest: test_double.py, points: 60}
  half: {file: maths.py, unittest: test_half.py, points: 40}
""",
    "autograder/suites/old/test_double.py": """\
import pytest
from maths import double

@pytest.mark.parametrize("number", [2, 3])
def test_double(number):
    assert double(number) == number + number
""",
    "autograder/suites/old/test_half.py": """\
import unittest
from gradescope_utils.autograder_utils.decorators import weight
from maths import half

class Half(unittest.TestCase):
    @weight(40)
    def test_half(self):
        self.assertEqual(half(3), 1.5)
""",
    "solutions/old/maths.py": SOLUTION,
    "handouts/old.md": '# Old tests\n\n{{ heading("double") }}\n\n{{ heading("half") }}\n',
}


@pytest.mark.slow
def test_they_give_the_same_scores_as_in_the_bundle(npm, tmp_path):
    course = write(tmp_path / "course", COURSE)
    built = run_cli("build", "--course", course, "--web", "--out", tmp_path)
    assert built.exit_code == 0, built.output
    bundle = Bundle(tmp_path / "old/autograder.zip", tmp_path / "bundle")
    wrong = SOLUTION.replace("2 * number", "number**2").replace("/", "//")
    with student_at(tmp_path / "old/web") as student:
        for text, score in ((wrong, "30 / 100"), (SOLUTION, "100 / 100")):
            student.write("maths.py", text)
            assert student.test() == public_score(bundle.grade({"maths.py": text})) == score
