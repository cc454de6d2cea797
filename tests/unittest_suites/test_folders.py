"""Folders of existing tests, for pytest and for unittest, through a real bundle and starter."""

import pytest

from plygrade.grading import grade
from plygrade.staff.build import packing
from plygrade.staff.course import Source
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import kit_for
from support import bundle_of, run_cli, scores, student_pytest, write

SUITE = "autograder/suites/calc"
SETTINGS = """\
format: 1
title: Calculator
seed: 0123456789abcdef
given: [four.txt]
questions:
  new: {file: calc.py, pytest: tests, points: 17, excuse: [test_later, test_broken]}
  old: {file: calc.py, unittest: [old, test_more.py], points: 6, excuse: Luck.test_dice}
"""
REFERENCE = """\
def square(n):
    # BEGIN SOLUTION
    return n * n
    # END SOLUTION


def cube(n):
    # BEGIN SOLUTION
    return n**3
    # END SOLUTION
"""
CONFTEST = """\
import pytest
from calc import square

@pytest.fixture(scope="session")
def seen():
    return [square(1)]

@pytest.fixture
def test_number(tmp_path):
    (tmp_path / "n").write_text("3")
    return int((tmp_path / "n").read_text())

@pytest.fixture(name="private")
def make_it():
    return len("SECRET fixture")
"""
SQUARES = '''\
from pathlib import Path
import pytest
from gradescope_utils.autograder_utils.decorators import partial_credit, visibility, weight
from helpers import CASES, LATER
from calc import square

pytestmark = pytest.mark.weight(1)

@pytest.mark.parametrize(("n", "right"), CASES)
def test_small(n, right):
    """Small numbers"""
    assert square(n) == right

class TestShared:
    def test_first(self, seen, test_number):
        seen.append(square(test_number))

    @weight(2)
    def test_second(self, seen):
        assert seen == [1, 9]

def test_files(capsys):
    numbers = (Path(__file__).with_name(name).read_text() for name in ("four.txt", "five.txt"))
    print(*(square(int(n)) for n in numbers))
    assert capsys.readouterr().out == "16 25\\n"

def test_raises():
    with pytest.raises(TypeError):
        square(None)

@partial_credit(4)
def test_partial(set_score=None):
    set_score(square(-2))

def test_may_skip():
    if square(6) is None:
        pytest.skip("nothing came back")

@pytest.mark.skip(reason="not this year")
def test_later(): pass

@pytest.mark.xfail
def test_broken(): assert square(2) == 5

@visibility("hidden")
@pytest.mark.parametrize("n", LATER)
def test_hidden(n, private):
    assert square(private) == 196 and Path(__file__).with_name("later.txt").read_text()
'''
UNITTEST = """\
import random, unittest
from gradescope_utils.autograder_utils.decorators import *
from calc import square
"""
FILES = {
    f"{SUITE}/assignment.yaml": SETTINGS,
    f"{SUITE}/tests/conftest.py": CONFTEST,
    f"{SUITE}/tests/helpers.py": "CASES = [(0, 0), (2, 4)]\nLATER = ['SECRET case']\n",
    f"{SUITE}/tests/five.txt": "5",
    f"{SUITE}/tests/later.txt": "SECRET data",
    f"{SUITE}/tests/test_squares.py": SQUARES,
    f"{SUITE}/tests/more/test_cubes.py": "import pytest\nfrom calc import cube\n"
    "pytestmark = [pytest.mark.visibility('after_due_date'), pytest.mark.weight(4)]\n"
    "def test_SECRET(): assert cube(2) == 8\n",
    f"{SUITE}/old/common.py": "TWO = 2",
    f"{SUITE}/old/test_a.py": f"{UNITTEST}from .common import TWO\n"
    "class Same(unittest.TestCase):\n"
    "    @weight(1)\n    def test_it(self): self.assertEqual(square(TWO), 4)\n"
    "class Luck(unittest.TestCase):\n"
    "    @partial_credit(2)\n    def test_dice(self, set_score=None): set_score(random.random())\n"
    "    @leaderboard('stars')\n"
    "    def test_stars(self, set_leaderboard_value=None): set_leaderboard_value('**')\n",
    f"{SUITE}/test_more.py": f"{UNITTEST}class Same(unittest.TestCase):\n"
    "    @weight(3)\n    def test_it(self): self.assertEqual(square(3), 9)\n",
    "solutions/calc/calc.py": REFERENCE,
    "solutions/calc/four.txt": "4",
    "handouts/calc.md": "{{ heading('new') }}\n\n{{ heading('old') }}\n",
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return Source(write(tmp_path_factory.mktemp("course"), FILES), "calc")


@pytest.fixture(scope="module")
def calc(source, tmp_path_factory):
    return bundle_of(source, tmp_path_factory.mktemp("bundle"))


def by_name(results):
    return {test["name"].partition(": ")[2]: test for test in results["tests"]}


def test_every_test_counts_as_its_marks_say(calc):
    own_helper = {"calc.py": f"import helpers\n{REFERENCE}", "helpers.py": "CASES = None"}
    results = calc.grade(own_helper)
    tests = by_name(results)
    assert {name: test["max_score"] for name, test in tests.items()} == {
        "Small numbers [0-0]": 1,
        "Small numbers [2-4]": 1,
        "TestShared.test_first": 1,
        "TestShared.test_second": 2,
        "test_files": 1,
        "test_raises": 1,
        "test_partial": 4,
        "test_may_skip": 1,
        "test_SECRET": 4,
        "test_hidden[SECRET case]": 1,
        "Luck.test_dice": 2,
        "Luck.test_stars": 0,
        "Same.test_it (old/test_a.py)": 1,
        "Same.test_it (test_more.py)": 3,
    }
    assert scores(results)["new"] == 17 and 4 <= scores(results)["old"] <= 5
    assert tests["test_SECRET"]["visibility"] == "after_due_date"
    assert tests["Luck.test_dice"]["tags"] == ["old", "public", "excused"]
    assert results["leaderboard"] == [{"name": "stars", "value": "**", "order": "desc"}]


def test_each_failure_costs_its_own_test_and_says_why(calc):
    answers = "{2: 5, -2: 1, 6: None, None: 0}"
    work = f"def square(n):\n    1 / (n != 0)\n    return {answers}.get(n, n and n * n)\n"
    tests = by_name(calc.grade({"calc.py": work}))
    for name, score, outcome, said in [
        ("Small numbers [0-0]", 0, "error", 'File "calc.py", line 2, in square'),
        ("Small numbers [2-4]", 0, "wrong", "assert 5 == 4"),
        ("Small numbers [2-4]", 0, "wrong", "At line 12 of tests/test_squares.py"),
        ("test_raises", 0, "wrong", "DID NOT RAISE"),
        ("test_partial", 1, "wrong", "1 of 4"),
        ("test_may_skip", 0, "wrong", "nothing came back"),
        ("test_SECRET", 0, "error", "cannot import name 'cube'"),
        ("test_hidden[SECRET case]", 1, "passed", ""),
    ]:
        assert (tests[name]["score"], tests[name]["extra_data"]["outcome"]) == (score, outcome)
        assert said in tests[name]["output"] and ".existing-tests" not in tests[name]["output"]


@pytest.mark.parametrize("options", [["--in-process"], pytest.param([], marks=pytest.mark.slow)])
def test_the_starter_runs_the_visible_tests_and_holds_no_others(source, tmp_path, options):
    files = packing.starter(source, kit_for(source), b"")
    assert b"def test_small" in files["calc/checks/pytest/new/tests/test_squares.py.txt"]
    for secret in (b"SECRET", b"test_hidden", b"test_cubes", b"later.txt"):
        assert not [name for name, data in files.items() if secret in data + name.encode()]
    folder = write(tmp_path, {**files, "calc/calc.py": REFERENCE}) / "calc"
    done = student_pytest(folder, "-k", "new", *options)
    assert "12 / 12" in done.stdout, done.stdout


@pytest.mark.slow
def test_excused_tests_are_left_out_of_every_check(source, tmp_path):
    for command in (["verify"], ["build", "--for", "prairielearn", "--out", tmp_path]):
        result = run_cli(*command, "--course", source.course_root)
        assert result.exit_code == 0, result.output


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


PASSES = "import pytest\ndef test_a(): pass\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"test_a.py": f"{PASSES}@pytest.mark.xfail\ndef test_b(): 1 / 0"}, r"excuse: \[test_b\]"),
        ({"test_a.py": PASSES, "test_b.py": "\nimport absent"}, r"test_b\.py:2: .* imported"),
        ({"test_a.py": PASSES, "check_b.py": "def test_b(): pass"}, r"check_b\.py:1: test_b looks"),
        ({"test_a.py": PASSES, "calc.py": ""}, "in place of the student's"),
        ({"a.py": PASSES}, r"no file whose name is like test_x\.py"),
        slow({"test_a.py": f"{PASSES}pytest.importorskip('absent')"}, "skipped"),
        slow({"test_a.py": PASSES, "conftest.py": "\n1 / 0"}, r"conftest\.py:2: "),
        slow({"test_a.py": f"{PASSES}def test_b(absent): pass"}, "no fixture called 'absent'"),
        slow({"test_a.py": f"{PASSES}class Checks:\n def test_b(self): pass"}, r"Checks\.test_b"),
        slow({"test_a.py": f"{PASSES}@pytest.mark.parametrize('n', [])\ndef test_b(n): 1"}, "skip"),
        slow(
            {
                "test_a.py": f"{PASSES}def test_b(): pass",
                "conftest.py": "def pytest_collection_modifyitems(items): del items[1]",
            },
            "test_b looks like a test",
        ),
    ],
)
def test_no_test_is_dropped_silently(tmp_path, files, message):
    with pytest.raises(CourseError, match=message):
        kit_of(tmp_path, files)


def kit_of(folder, files, keys="pytest: t"):
    settings = SETTINGS.partition("  new")[0] + f"  new: {{file: calc.py, {keys}, points: 2}}\n"
    tests = {f"{SUITE}/t/{name}": text for name, text in files.items()}
    course = write(folder, {**FILES, **tests, f"{SUITE}/assignment.yaml": settings})
    return kit_for(Source(course, "calc"))


TWO_TESTS = UNITTEST + (
    "class Two(unittest.TestCase):\n"
    "    def test_a(self): {}\n"
    "    @visibility({!r})\n"
    "    def test_b(self): {}\n"
)


@pytest.mark.parametrize(
    ("body", "is_advised"),
    [("open(__file__[:-9] + 'later' + '.txt')", True), ("self.fail('FileNotFoundError')", False)],
)
def test_a_file_that_is_kept_for_a_later_test_is_explained(tmp_path, body, is_advised):
    tests = TWO_TESTS.format(body, "hidden", "'later.txt'")
    with pytest.raises(CourseError, match="does not pass") as raised:
        kit_of(tmp_path, {"test_a.py": tests, "later.txt": ""}, "unittest: t")
    assert ("name each data file" in str(raised.value)) == is_advised


def test_a_forbidden_method_in_one_test_costs_the_question(tmp_path):
    tests = TWO_TESTS.format("square(1)", "visible", "square(2)")
    kit = kit_of(tmp_path / "course", {"test_a.py": tests}, "unittest: t, forbid: [list.sort]")
    work = write(tmp_path / "work", {"calc.py": "def square(n):\n    if n == 2: [n].sort()"})
    assert [(test.outcome, test.score) for test in grade(kit, work).tests] == [("wrong", 0)] * 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("pytest: tests", "pytest: tests, unittest: old", "yaml:6: Write only `pytest:`"),
        ("pytest: tests", "pytest: test", "yaml:6: `pytest` must name .* 'tests'"),
        slow("Luck.test_dice", "test_dise", "yaml:7: There is no test 'test_dise'.*test_dice"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, old, new, message):
    course = write(tmp_path, {**FILES, f"{SUITE}/assignment.yaml": SETTINGS.replace(old, new)})
    with pytest.raises(CourseError, match=message):
        kit_for(Source(course, "calc"))
