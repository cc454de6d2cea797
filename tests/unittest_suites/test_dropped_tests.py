"""What looks like a test is run, or refused by name."""

import ast

import pytest

from plygrade.staff.kits.unittest_dropped import dropped_tests
from support import edit, run_cli, tiny_course, write

SUITE = "import unittest\nclass Tests(unittest.TestCase):\n    def test_a(self): pass\n"
LISTED = {("Tests", "test_a"), ("Tests", "test_b"), ("Child", "test_shared")}


def problems(extra):
    return [message for message, _ in dropped_tests(ast.parse(SUITE + extra), LISTED)]


@pytest.mark.parametrize(
    ("extra", "name"),
    [
        ("def test_plain(): assert False", "test_plain"),
        ("class TestPlain:\n    def test_c(self): pass", "TestPlain.test_c"),
        ("    @weight(2)\n    def check_c(self): pass", "Tests.check_c"),
        ("    def test_a(self): pass", "test_a replaces"),
        ("class Tests(unittest.TestCase):\n    def test_b(self): pass", "Tests replaces"),
        ("    async def test_b(self): pass", "Tests.test_b"),
        ("    def test_b(self): yield", "Tests.test_b"),
        ("    class Inner(unittest.TestCase):\n        def test_c(self): pass", "Inner.test_c"),
    ],
)
def test_it_is_refused(extra, name):
    [message] = problems(extra)
    assert name in message


@pytest.mark.parametrize(
    "extra",
    [
        "    def test_b(self): test_data()\ndef test_data(): pass",
        "class Mixin:\n    def test_shared(self): pass\nclass Child(Mixin, Tests): pass",
        "    def test_b(self):\n        def numbers(): yield 1",
    ],
)
def test_helpers_and_mixins_are_fine(extra):
    assert problems(extra) == []


def test_verify_names_the_function_and_its_line(tmp_path):
    suite = tiny_course(tmp_path) / "autograder/suites/tiny"
    write(suite, {"test_old.py": SUITE + "def test_plain(): assert False\n"})
    edit(suite / "assignment.yaml", "points: 40", "points: 40\n    unittest: test_old.py")
    edit(suite / "public.py", '@test("shout", "Words")\n', "")
    edit(suite / "hidden.py", '@test("shout", "Secret words")\n', "")
    result = run_cli("verify", "--course", tmp_path, "--question", "shout")
    assert result.exit_code == 2
    assert "test_old.py:4" in result.output and "test_plain looks like a test" in result.output
    assert "write `pytest:` in place of `unittest:`" in result.output
