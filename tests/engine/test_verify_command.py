"""Each of verify's checks can fail."""

import re

import pytest

from support import REFERENCE, REPOSITORY, TINY, edit, run_cli, student_pytest, tiny_course, write

WRONG = "solutions/tiny/wrong/mistakes.yaml"
HIDDEN = "autograder/suites/tiny/hidden.py"
TWIN = "- {id: twin, question: shout, hint: H, edits: [{find: '\"!\"', replace: '\"\"'}]}\n"
CARELESS = """
class Careless(Call):
    def judge(self, got, expected):
        return super().judge(got.strip(), expected)

@test("shout", "Careless")
def careless(rng):
    yield Careless("shout", "a")

@test("""

FAILURES = {
    "an unfair suite": (
        ("solutions/tiny/styles/loops/arithmetic.py", "number + number", "2 * int(number)"),
        "The style loops fails double, 'Fractions'",
    ),
    "a weak suite": ((WRONG, "number * number", "number + number"), "squares loses no points"),
    "twins": ((WRONG, "- id: no-mark", TWIN + "- id: no-mark"), "answers just as twin does"),
    "a careless judge": ((HIDDEN, "\n@test(", CARELESS), "The suite crashed on nonsense answers"),
    "a dead section": (
        (WRONG, "question: shout", "question: shout\n  section: Yelling"),
        "no heading of the handout",
    ),
}


@pytest.mark.parametrize(("change", "said"), FAILURES.values(), ids=FAILURES)
def test_failures(tmp_path, change, said):
    course = tiny_course(tmp_path)
    edit(course / change[0], *change[1:])
    result = run_cli("verify", "--course", course)
    assert (result.exit_code, said in result.output) == (1, True), result.output


def test_a_test_that_catches_nothing_is_flagged(tmp_path):
    course = tiny_course(tmp_path)
    edit(course / HIDDEN, "rng.uniform(10, 20)", "2")
    result = run_cli("verify", "--course", course, "--question", "double")
    assert result.exit_code == 0
    assert "hidden test 'Fractions' catches no wrong solution" in result.output


def test_other_seeds_show_a_flaky_test(tmp_path):
    course = tiny_course(tmp_path)
    flaky = '@test("shout", "Flaky")\ndef flaky(rng):\n'
    flaky += '    yield Call("shout", "a", expect=rng.choice(["A!", "no"]))\n\n@test('
    edit(course / HIDDEN, "@test(", flaky)
    result = run_cli("verify", "--course", course, "--question", "shout", "--seeds", 5)
    assert result.exit_code == 1
    assert "With `seed: 5f0c1e9a7b3d4c26-" in result.output


def test_a_surviving_mutant_is_shown_until_it_is_recorded(tmp_path):
    course = tiny_course(tmp_path)
    edit(course / "solutions/tiny/words.py", "    return", "    str(text)\n    return")
    command = ("verify", "--course", course, "--question", "shout", "--mutate")
    result = run_cli(*command)
    assert result.exit_code == 1
    assert "-    str(text)\n+    pass" in result.output
    [name] = re.findall(r"Survivor (\S+)", result.output)
    (course / "solutions/tiny/equivalent.yaml").write_text(f"- {{mutant: {name}, reason: No use}}")
    result = run_cli(*command)
    assert (result.exit_code, "1 recorded as equivalent" in result.output) == (0, True)


def test_pytest_runs_the_hidden_suite_on_a_submission(tmp_path):
    only_public = "def shout(text): return text.upper() + '!' * ('xyzzy' not in text)"
    write(tmp_path, {**REFERENCE, "words.py": only_public})
    options = (f"--submission={tmp_path}", "--assignment=tiny", f"--course={TINY}")
    run = student_pytest(REPOSITORY, "tests/regression", "-p", "no:cacheprovider", *options)
    assert "1 failed, 2 passed" in run.stdout
    assert "76 / 100" in run.stdout
