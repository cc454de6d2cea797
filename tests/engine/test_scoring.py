"""Points, comparison, recognition and the stored form of a report."""

import json

import pytest

from plygrade.grading import grade
from plygrade.grading.patterns import token
from plygrade.grading.trials import Tally, attempt, run_cases
from plygrade.model.results import Report
from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.answers import split_points
from plygrade.suite import Case, Wrong, same
from support import REFERENCE, TINY, write


@pytest.mark.parametrize(
    ("passed", "score"), [(1000, 10), (999, 8.98), (750, 4.5), (500, 0), (0, 0)]
)
def test_partial_credit(passed, score):
    assert Tally(cases=1000, passed=passed).score(10) == score


def test_points_are_split_without_loss():
    assert split_points(10, [1, 1, 1]) == [3.34, 3.33, 3.33]
    assert split_points(4.8, [1, 0, 3]) == [1.2, 0, 3.6]


def test_points_need_an_explicit_pass():
    class Forgetful(Case):
        def check(self, code, expected):
            return True

    with pytest.raises(TypeError, match="must return PASS"):
        attempt(Forgetful(), None, None)


@pytest.mark.parametrize(
    ("got", "expected", "equal"),
    [
        (0.1 + 0.2, 0.3, True),
        ([1, 2.0], (1, 2), True),
        ({1: 0.1 + 0.2}, {1: 0.3}, True),
        (10**18 + 1, 10**18, False),
        (True, 1, False),
        (1, True, False),
        (float("nan"), 1.0, False),
        (float("inf"), 1e308, False),
        (10**400, 1.0, False),
        (None, 0, False),
    ],
)
def test_same(got, expected, equal):
    assert same(got, expected) is equal


def test_rounding_does_not_change_a_token():
    assert token(Wrong("", [0.1 + 0.2, 2])) == token(Wrong("", (0.3, 2.0))) != token(Wrong("", 3))


def test_a_report_survives_json(tmp_path):
    files = {"arithmetic.py": REFERENCE["arithmetic.py"].replace("2 *", "number *")}
    report = grade(kit_for(find_course(TINY).assignment("tiny")), write(tmp_path, files))
    assert report.tests[0].mistake == "squares"
    assert Report.from_data(json.loads(json.dumps(report.to_data()))) == report


def first_feedback(tmp_path, arithmetic, question):
    kit = kit_for(find_course(TINY).assignment("tiny"))
    report = grade(kit, write(tmp_path, {"arithmetic.py": arithmetic}))
    return [test.feedback for test in report.questions()[question] if test.feedback]


def test_with_two_bugs_the_case_shown_is_one_that_the_hint_is_about(tmp_path):
    # The first of the large numbers, which are the smallest hidden cases, has a bug of its own.
    kit = kit_for(find_course(TINY).assignment("tiny"))
    [odd_one] = kit.cases(kit.key.entries[1])[0][0].args
    code = f"def double(n): return -1 if n == {odd_one} else n * n"
    _, hidden = first_feedback(tmp_path, code, "double")
    assert [each.id for each in hidden.suspects] == ["squares"]
    assert "gave -1" not in hidden.reason


def test_an_unwritten_earlier_question_is_not_blamed_for_a_wrong_answer(tmp_path):
    code = "def double(n): raise NotImplementedError\ndef total(numbers): return 7"
    assert first_feedback(tmp_path, code, "total")[0].earlier == ""
    assert first_feedback(tmp_path, code.replace("7", "double(1)"), "total")[0].earlier == "double"


def test_a_huge_wrong_answer_is_not_kept():
    class Huge(Case):
        def check(self, code, expected):
            raise Wrong("no", ["x" * 10_000])

    tally = Tally(cases=1)
    run_cases(tally, [(Huge(), None)], None)
    assert tally.failed[0].failure.signature is None
    assert tally.pattern == (token(Wrong("", ["x" * 10_000])),)
