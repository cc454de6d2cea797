"""An essential test caps its question when at most half of its cases pass."""

import pytest

from plygrade.grading import scoring, trials
from plygrade.grading.key import KeyedTest
from plygrade.model.code import Failure
from plygrade.model.settings import Question
from plygrade.staff.course import find_course
from plygrade.staff.handout import render_handout
from support import REFERENCE, edit, run_cli, tiny_course, write

QUESTION = Question("q", "Q", "q.py", ("q",), points=40, hidden_points=20)


def run(passed, public=True, essential=False, outcome="wrong"):
    """A test of ten cases that is worth ten points."""
    visibility = "visible" if public else "after_published"
    number = f"{public}{essential}"
    test = KeyedTest("q", number, "Idea", public, visibility, 10, [0] * 10, essential=essential)
    halt = None if passed == 10 else Failure(outcome, "no")
    return trials.TestRun(test, trials.Tally(10, passed, halt=halt))


def scores(public, hidden, outcome="wrong"):
    runs = [run(10), run(public, essential=True, outcome=outcome)]
    runs += [run(10, public=False), run(hidden, public=False, essential=True, outcome=outcome)]
    results = scoring.score(runs, QUESTION)
    assert results[:2] == scoring.score(runs[:2], QUESTION), "a hidden test changed a public one"
    return [result.score for result in results]


@pytest.mark.parametrize(
    ("public", "hidden", "expected"),
    [
        (10, 10, [10, 10, 10, 10]),
        (9, 6, [10, 7.2, 10, 1.8]),
        (5, 5, [5, 0, 5, 0]),
        (0, 10, [5, 0, 2.5, 2.5]),
        (10, 0, [10, 10, 0, 0]),
    ],
)
def test_the_cap(public, hidden, expected):
    assert scores(public, hidden) == expected


def test_a_fault_of_the_grader_caps_nothing():
    assert scores(0, 0, "grader_fault") == [10, 0, 10, 0]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tiny_course(tmp_path_factory.mktemp("course"))
    essential = '@test("double", "Zero", essential=True)\ndef zero(rng):\n'
    essential += '    yield Call("double", 0)\n\n@test('
    edit(course / "autograder/suites/tiny/public.py", "@test(", essential)
    edit(course / "handouts/tiny.md", "{{ points_table() }}", "{{ getting_started() }}")
    return course


def test_the_student_is_told_in_the_feedback_and_in_the_handout(course, tmp_path):
    code = REFERENCE["arithmetic.py"].replace("2 * number", "2 * number or 1")
    output = run_cli("grade", "tiny", write(tmp_path, {"arithmetic.py": code}), "--course", course)
    said = " ".join(output.output.split())
    assert 'The test "Zero" is essential' in said
    assert "double 7.5 / 30 wrong answer, capped" in said
    handout = " ".join(render_handout(find_course(course).assignment("tiny")).split())
    assert "<code>double</code> has an <em>essential</em> test" in handout


@pytest.mark.parametrize(("bug", "status"), [("2 * number or 1", 0), ("2 * abs(number)", 1)])
def test_verify_checks_at_most(course, bug, status):
    entry = "- {id: skip, question: double, hint: H, at_most: 0.25, edits: [%s]}"
    write(course, {"solutions/tiny/wrong/z.yaml": entry % f"{{find: 2 * number, replace: {bug}}}"})
    result = run_cli("verify", "--course", course, "--question", "double")
    assert (result.exit_code, "more than its `at_most" in result.output) == (status, bool(status))
