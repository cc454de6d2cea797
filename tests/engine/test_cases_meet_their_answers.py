"""Cases are generated again for every grade, in a process whose sets have another order."""

import json
import os
import subprocess
import sys

import pytest

from plygrade.grading.case_digest import digest
from plygrade.suite import Call
from plylab.games import TicTacToe
from support import run_cli, tiny_course

TEST = """
@test("shout", "From a set")
def from_a_set(rng):
    words = {{"a", "bb", "ccc", "dddd", "eeeee", "ffffff"}}
    yield from ({case} for word in words)
"""


def course_with(folder, case):
    course = tiny_course(folder)
    with (course / "autograder/suites/tiny/public.py").open("a") as file:
        file.write(TEST.format(case=case))
    return course


def outcomes(course, hash_seed):
    command = ["grade", "tiny", "solutions/tiny", "--json", "results.json"]
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    subprocess.run([sys.executable, "-m", "plygrade", *command], cwd=course, env=environment)
    results = json.loads((course / "results.json").read_text())
    return {test["extra_data"]["outcome"] for test in results["tests"]}


def test_cases_in_another_order_meet_their_own_answers(tmp_path):
    course = course_with(tmp_path, 'Call("shout", word)')
    assert outcomes(course, "1") == outcomes(course, "2") == {"passed"}


def test_other_cases_are_refused_and_never_the_students_fault(tmp_path):
    course = course_with(tmp_path, 'Call("shout", word + str(rng.random()))')
    assert outcomes(course, "1") == {"passed"}
    assert outcomes(course, "2") == {"passed", "grader_fault"}
    result = run_cli("verify", "--course", course, "--question", "shout")
    assert result.exit_code == 1
    assert "'From a set' generates other cases" in result.output
    assert "the order of a set" in result.output


@pytest.mark.parametrize(
    ("first", "second"),
    [(1, 2), (1, "1"), (0.5, 0.5001), ([1, 2], [2, 1]), ({1: 0, 2: 0}, {2: 0, 1: 0}), ({1}, {2})],
)
def test_other_inputs_have_other_digests(first, second):
    assert digest(Call("f", first)) != digest(Call("f", second))


def test_rounding_and_filled_caches_change_no_digest():
    used = TicTacToe()
    used.result(used.initial_state(), used.actions(used.initial_state())[0])
    assert digest(Call("f", used)) == digest(Call("f", TicTacToe()))
    for n in range(1, 2000):
        assert digest(Call("f", n / 512, 0.0)) == digest(Call("f", n / 512 * (1 + 2e-16), 1e-16))
