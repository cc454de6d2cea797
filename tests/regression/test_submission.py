"""`pytest --submission=PATH [--assignment=NAME]`: each question, hidden cases included."""

from pathlib import Path

import pytest

from plygrade.grading import grade
from plygrade.reports import text
from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from support import REPOSITORY


def source_for(config):
    return find_course(config.getoption("--course")).assignment(config.getoption("--assignment"))


def pytest_generate_tests(metafunc):
    asked = metafunc.config.getoption("--submission")
    questions = source_for(metafunc.config).settings.questions if asked else ()
    metafunc.parametrize("question", [each.id for each in questions])


@pytest.fixture(scope="module")
def report(pytestconfig):
    submission = Path(pytestconfig.getoption("--submission"))
    if not submission.exists():
        pytest.exit(f"There is no {submission}.", returncode=2)
    source = source_for(pytestconfig)
    graded = grade(kit_for(source), submission, conceal=[REPOSITORY, source.course_root])
    off = "".join(f"\nProtection off on this machine: {each}." for each in graded.guards_off)
    pytestconfig.score_table = text.score_table(graded) + off
    return graded


def test_question(question, report):
    tests = report.questions()[question]
    if any(test.outcome != "passed" for test in tests):
        pytest.fail(text.question_output(tests), pytrace=False)
