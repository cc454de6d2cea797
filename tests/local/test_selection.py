"""`pytest -k` in a starter, with names that hold one another."""

import json
import re

import pytest

from support import student_pytest, write

FUNCTIONS = {"double": ["a_star"], "total": ["ida_star", "manhattan"], "shout": ["subtotal"]}


@pytest.fixture
def renamed(starter):
    path = starter / "checks/suite/assignment.json"
    about = json.loads(path.read_bytes())
    for question in about["settings"]["questions"]:
        question["functions"] = FUNCTIONS[question["id"]]
    path.write_text(json.dumps(about))
    return write(starter, {"test_mine.py": "def test_my_a_star(): pass"})


@pytest.mark.parametrize(
    ("expression", "selected"),
    [
        ("a_star", ["test_my_a_star", "test[double]"]),
        ("total", ["test[total]"]),
        ("(Manhattan or sub) and not double", ["test[total]", "test[shout]"]),
    ],
)
def test_a_whole_name_selects_only_its_question(renamed, expression, selected):
    listed = student_pytest(renamed, "--collect-only", "-q", "-k", expression).stdout
    assert re.findall(r"::(\S+)", listed) == selected


def test_no_match_lists_the_names(renamed):
    run = student_pytest(renamed, "-k", "euclid")
    assert run.returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    assert "No test matches `-k euclid`" in run.stdout
    assert "    total   ida_star, manhattan\n" in run.stdout
