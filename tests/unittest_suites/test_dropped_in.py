"""A gradescope-utils suite through a real bundle and starter."""

import zipfile

import pytest

from support import Bundle, run_cli, student_pytest, unpacked_starter, write

SETTINGS = """\
format: 1
title: Calculator
seed: 0123456789abcdef
limits: {cpu_seconds: 0.5}
questions:
  calc:
    file: calc.py
    unittest: test_calc.py
    points: 100
"""
REFERENCE = """\
def compute(job):
    # BEGIN SOLUTION
    return len(job) if isinstance(job, str) else job * job
    # END SOLUTION
"""
HEADER = """\
import functools, unittest
from gradescope_utils.autograder_utils.decorators import *
from calc import compute
"""
SUITE = f'''{HEADER}
from gradescope_utils.autograder_utils.files import check_submitted_files

SECRET_INPUT = 7331

def wrapped(test):
    return functools.wraps(test)(lambda self: test(self))

def carelessly_wrapped(test):
    return lambda self: test(self)

class Fixture(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.seen = [compute("class")]

    @weight(5)
    def test_class_1(self):
        self.seen.append("once")

    @weight(5)
    def test_class_2(self):
        self.assertEqual(self.seen, [5, "once"])

class Main(unittest.TestCase):
    def tearDown(self):
        if self.id().endswith("teardown"):
            compute("after")

    @weight(10)
    @number("7.2")
    @tags("basics", "squares")
    def test_basic(self):
        """Squares a number"""
        self.assertEqual(compute(3), 9)

    def test_files(self):
        self.assertEqual(check_submitted_files(["calc.py", "no.py"]), ["no.py"])

    @weight(5)
    def test_skip(self):
        if not compute("skip"):
            self.skipTest("nothing came back")

    @weight(5)
    def test_subtests(self):
        for n in (4, 5, 6):
            with self.subTest(n=n):
                self.assertEqual(compute(n), n * n)

    @partial_credit(10)
    def test_unset(self, set_score=None):
        if compute("unset"):
            set_score(10)

    @wrapped
    @partial_credit(10)
    def test_wrapped(self, set_score=None):
        set_score(compute("ten points"))

    @carelessly_wrapped
    @partial_credit(10)
    def test_careless(self, set_score=None):
        set_score(compute("ten, again"))
        compute("then")

    @weight(5)
    def test_teardown(self):
        self.assertEqual(compute(8), 64)

    @weight(5)
    @hide_errors("Try negative numbers.")
    def test_quiet(self):
        self.assertEqual(compute(-2), 4)

    @leaderboard("Steps", "asc")
    def test_board(self, set_leaderboard_value=None):
        set_leaderboard_value(compute("board"))

    # SECRET comment
    @carelessly_wrapped
    @visibility("after_due_date")
    @weight(10)
    def test_later(self):
        self.assertEqual(compute(SECRET_INPUT), 53743561)

@weight(10)
@visibility("hidden")
class Whole(unittest.TestCase):
    def test_one(self):
        self.assertEqual(compute("SECRET one"), 10)

    def test_two(self):
        self.assertEqual(compute("SECRET second"), 13)
'''
FILES = {
    "autograder/suites/calc/assignment.yaml": SETTINGS,
    "autograder/suites/calc/test_calc.py": SUITE,
    "solutions/calc/calc.py": REFERENCE,
    "handouts/calc.md": "{{ points_table() }}\n\n{{ heading('calc') }}\n",
}


def solution(quirks):
    """A correct solution but for `quirks`: what to do instead, by argument."""
    lines = [f"    if job == {job!r}:\n        {action}\n" for job, action in quirks.items()]
    return {"calc.py": REFERENCE.replace("    # BEGIN SOLUTION\n", "".join(lines))}


def by_name(results):
    return {test["name"].removeprefix("calc: "): test for test in results["tests"]}


def verdict(test):
    return test["score"], test["max_score"], test["extra_data"]["outcome"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = write(tmp_path_factory.mktemp("course"), FILES)
    result = run_cli("build", "--course", course, "--out", course / "out")
    assert result.exit_code == 0, result.output
    return course / "out" / "calc"


@pytest.fixture(scope="module")
def calc(built, tmp_path_factory):
    return Bundle(built / "autograder.zip", tmp_path_factory.mktemp("autograder"))


@pytest.fixture(scope="module")
def faulty(calc):
    quirks = {
        "class": "raise KeyError('no class')",
        "skip": "return None",
        5: "return 0",
        "unset": "return None",
        "ten points": "return 2",
        "ten, again": "return 2",
        8: "return 0",
        "after": "raise OSError('second fault')",
        -2: "print('the input was', job); return -4",
        "board": "return 1 / 0",
        "SECRET one": "print(job); return 0",
    }
    return calc.grade(solution(quirks))


def test_the_decorators_are_honoured(calc):
    results = calc.grade(solution({}))
    tests = by_name(results)
    assert results["score"] == 100
    basic = tests["Squares a number"]
    assert (basic["number"], basic["visibility"], basic["max_score"]) == ("7.2", "visible", 10)
    assert basic["tags"] == ["calc", "public", "basics", "squares"]
    assert verdict(tests["Main.test_files"]) == (0, 0, "passed")
    assert tests["Main.test_later"]["visibility"] == "after_due_date"
    assert results["leaderboard"] == [{"name": "Steps", "value": 5, "order": "asc"}]


@pytest.mark.parametrize(
    ("name", "expected", "said"),
    [
        ("Fixture.test_class_1", (0, 5, "error"), "KeyError: 'no class'"),
        ("Fixture.test_class_2", (0, 5, "error"), 'File "calc.py", line 3, in compute'),
        ("Main.test_skip", (0, 5, "wrong"), "skipped"),
        ("Main.test_subtests", (0, 5, "wrong"), "(n=5)"),
        ("Main.test_unset", (0, 10, "wrong"), "without giving a score"),
        ("Main.test_wrapped", (2, 10, "wrong"), "2 of 10"),
        ("Main.test_careless", (2, 10, "wrong"), "2 of 10"),
        ("Main.test_teardown", (0, 5, "wrong"), "self.assertEqual(compute(8), 64)"),
        ("Main.test_board", (0, 0, "error"), "ZeroDivisionError"),
    ],
)
def test_no_score_is_lost_or_inflated(faulty, name, expected, said):
    test = by_name(faulty)[name]
    assert verdict(test) == expected
    assert said in test["output"]


def test_each_test_counts_once_and_the_total_is_their_sum(faulty):
    assert len(faulty["tests"]) == len(by_name(faulty)) == SUITE.count("def test_")
    assert sum(test["max_score"] for test in faulty["tests"]) == 100
    assert faulty["score"] == sum(test["score"] for test in faulty["tests"]) == 34
    assert faulty["leaderboard"] == []


def test_decorators_on_a_class_reach_its_tests(faulty):
    tests = [by_name(faulty)[f"Whole.test_{name}"] for name in ("one", "two")]
    assert [(t["visibility"], t["score"], t["max_score"]) for t in tests] == [
        ("hidden", 0, 10),
        ("hidden", 10, 10),
    ]


def test_hide_errors_hides_prints_too(faulty):
    output = by_name(faulty)["Main.test_quiet"]["output"]
    assert "Try negative numbers." in output
    assert "-4" not in output and "the input was" not in str(faulty)


def test_accidents_cost_only_their_own_tests(calc):
    quirks = {3: "while True: pass", 8: "import os; os._exit(0)", 4: "raise SystemExit"}
    quirks |= {"ten points": "return 1e9", "then": "raise ValueError", -2: "return float('nan')"}
    results = calc.grade(solution(quirks))
    lost = {name: verdict(t) for name, t in by_name(results).items() if t["status"] != "passed"}
    assert lost == {
        "Squares a number": (0, 10, "timeout"),
        "Main.test_careless": (9, 10, "error"),
        "Main.test_quiet": (0, 5, "wrong"),
        "Main.test_subtests": (0, 5, "error"),
        "Main.test_teardown": (0, 5, "error"),
    }
    assert results["score"] == 74


@pytest.mark.parametrize(
    ("files", "said"),
    [({}, "calc.py is missing"), ({"calc.py": "def compte(job): pass"}, "cannot import name")],
)
def test_a_suite_that_cannot_import_the_work_keeps_all_its_tests(calc, files, said):
    results = calc.grade(files)
    assert (results["score"], len(results["tests"])) == (0, SUITE.count("def test_"))
    assert said in by_name(results)["Squares a number"]["output"]


def test_a_worker_is_sent_no_test_that_is_released_later(calc):
    look = (
        "import sys; [suite] = sys.modules['plygrade.worker.suite_calls']._open; "
        "source = str(suite.about.files); "
        "print('holds', [word for word in ('test_basic', '7331', 'SECRET one') if word in source])"
    )
    tests = by_name(calc.grade(solution({3: look, 7331: look, "SECRET one": look})))
    assert "holds ['test_basic']" in tests["Squares a number"]["output"]
    assert "holds ['test_basic', '7331']" in tests["Main.test_later"]["output"]
    assert "holds ['test_basic', '7331', 'SECRET one']" in tests["Whole.test_one"]["output"]


def test_the_starter_holds_only_the_visible_tests(built):
    with zipfile.ZipFile(built / "starter.zip") as starter:
        everything = b"".join(map(starter.read, starter.namelist()))
        assert b"gradescope-utils" in starter.read("calc/requirements.txt")
        assert b"def test_basic" in starter.read("calc/checks/unittest/calc.py.txt")
    for secret in (b"SECRET", b"7331", b"53743561", b"test_later", b"test_two"):
        assert secret not in everything


@pytest.mark.parametrize("options", [[], pytest.param(["--in-process"], marks=pytest.mark.slow)])
def test_students_run_the_visible_tests(built, tmp_path, options):
    folder = unpacked_starter(built, tmp_path)
    done = student_pytest(write(folder, solution({3: "return 6"})), *options)
    assert done.returncode == 1
    assert "AssertionError: 6 != 9" in done.stdout
    assert "60 / 70" in done.stdout and "30 more points" in done.stdout


def graded(tmp_path, body, settings=SETTINGS, command="grade", **more):
    files = {
        "autograder/suites/calc/assignment.yaml": settings,
        "autograder/suites/calc/test_calc.py": HEADER + body,
    }
    course = write(tmp_path, FILES | files | more)
    if command == "build":
        return run_cli("build", "--course", course, "--out", course / "out")
    return run_cli("grade", "calc", course / "solutions/calc", "--course", course)


def one_test(decorator="weight(1)", body="compute(1)", arguments=""):
    return f"class T(unittest.TestCase):\n @{decorator}\n def test_a(self{arguments}): {body}\n"


GENERATED = """\
class T(unittest.TestCase): pass
for n, shown in [(1, "visible"), (2, "hidden")]:
    setattr(T, f"test_{n}", visibility(shown)(lambda self, n=n: compute(n)))
"""


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "test_calc.py: There is no test"),
        ("def f(:\n", "test_calc.py:4: SyntaxError"),
        ("import helpers\n", "test_calc.py:4: The suite cannot be imported"),
        ("def load_tests(*args): pass\n", "test_calc.py:4: load_tests"),
        (one_test("visibility('hiden')"), "test_calc.py:5: @visibility is given 'hiden'"),
        (one_test("weight(-1)"), "test_calc.py:5: @weight is given -1"),
        (one_test("unittest.skip('later')"), "test_calc.py:5: The reference does not pass"),
        (one_test("partial_credit(1)", "set_score(2)", ", set_score"), "above its weight"),
        (GENERATED, "T.test_2: Tests that are released earlier"),
    ],
)
def test_a_mistake_in_a_suite_is_named(tmp_path, body, message):
    result = graded(tmp_path, body)
    assert result.exit_code == 2
    assert message in result.output


def test_a_suite_may_not_lie_where_students_get_it_whole(tmp_path):
    settings = SETTINGS.replace("test_calc.py", "fixtures.py")
    result = graded(tmp_path, "", settings, **{"autograder/suites/calc/fixtures.py": ""})
    assert "assignment.yaml:8: `unittest` must name" in result.output


def test_a_visible_test_may_not_hold_the_solution(tmp_path):
    model = REFERENCE.replace("compute", "model")
    result = graded(tmp_path, model + one_test(body="compute(1) == model(1)"), command="build")
    assert result.exit_code == 2
    assert "would reach students" in result.output


def test_a_private_suite_stays_out_of_the_starter(tmp_path):
    settings = SETTINGS + "    hidden_share: 1\n    visibility: visible\n"
    result = graded(tmp_path, one_test("tags()", "compute('SECRET')"), settings, "build")
    assert result.exit_code == 0, result.output
    with zipfile.ZipFile(tmp_path / "out/calc/starter.zip") as starter:
        assert not any(b"SECRET" in starter.read(name) for name in starter.namelist())
    shown = student_pytest(unpacked_starter(tmp_path / "out/calc", tmp_path)).stdout
    assert "This assignment has no public tests." in shown
    [test] = Bundle(tmp_path / "out/calc/autograder.zip", tmp_path / "a").grade(solution({}))[
        "tests"
    ]
    assert (test["visibility"], test["score"]) == ("visible", 100)


STYLES = """\
from pathlib import Path
from unittest import mock
from .fixtures import THREE

def setUpModule():
    global FOUR
    FOUR = int(Path(__file__).with_name("four.txt").read_text())

class Shared:
    @partial_credit(1)
    def test_shared(self, set_score=None):
        set_score(compute(self.n) == self.n**2)

class Open(Shared, unittest.IsolatedAsyncioTestCase):
    n = 2

    @weight(2)
    @mock.patch("os.getcwd")
    async def test_async(self, getcwd):
        assert compute(THREE) + compute(FOUR) == 25

@visibility("hidden")
class Closed(Shared, unittest.TestCase):
    n = 5
"""


@pytest.mark.slow
def test_mixins_mocks_async_tests_fixtures_and_given_files(tmp_path):
    more = {"autograder/suites/calc/fixtures.py": "THREE = 3", "solutions/calc/four.txt": "4"}
    result = graded(tmp_path, STYLES, SETTINGS + "given: [four.txt]\n", **more)
    assert "100 / 100" in result.output
