"""An author's mistake gets the file, the line and how to fix it."""

import pytest

from plygrade.staff.course import find_course
from support import REFERENCE, edit, run_cli, tiny_course, write

YAML = "autograder/suites/tiny/assignment.yaml"
PUBLIC = "autograder/suites/tiny/public.py"
WORDS = "solutions/tiny/words.py"
WRONG = "solutions/tiny/wrong/mistakes.yaml"

MISTAKES = [
    (YAML, "points: 40", "pionts: 40", 19, "Did you mean 'points'?"),
    (YAML, "cpu_seconds", "cpu_second", 5, "Did you mean 'cpu_seconds'?"),
    (YAML, "questions:", "rules: {late: {precent: 1}}\nquestions:", 6, "Did you mean 'percent'?"),
    (YAML, "points: 40", "points: 40\n    points: 4", 20, "already set on line 19"),
    (YAML, "  shout:", "  double:", 16, "already set on line 7"),
    (YAML, "points: 40", "points: -4", 19, "greater than or equal to 0"),
    (YAML, "points: 40", "points: yes", 19, "write a number"),
    (YAML, "points: 40", "points: 4,5", 19, "valid number"),
    (YAML, "    points: 40\n", "", 16, "`points:` is missing"),
    (YAML, "    points: 40", "\tpoints: 40", 19, "spaces, not tabs"),
    (YAML, "title: Tiny", "title: Tiny: one", 2, "put quotes"),
    (YAML, "format: 1", "format: 2", 1, "Upgrade plygrade"),
    (YAML, "format: 1\n", "", 1, "`format:` is missing"),
    (YAML, "title: Tiny", "title: Tiny\nvisibility: later", 3, "'after_published'"),
    (YAML, "[double]", "[shout]", 15, "not an earlier question"),
    (YAML, "words.py", "word.py", 18, "Did you mean 'words.py'?"),
    (YAML, "words.py", "random.py", 18, "name of a library"),
    (YAML, "points: 40", "points: 40\n    functions: [shuot]", 20, "Did you mean 'shout'?"),
    (YAML, "title: Tiny", "title: Tiny\ngiven: [words.py]", 3, "is shout's answer"),
    (WORDS, "    # END SOLUTION\n", "", 7, "Add `# END SOLUTION` before line 11"),
    (WORDS, "    # BEGIN SOLUTION\n", "", 8, "ends nothing"),
    (WORDS, "# END QUESTION", "", 4, "never ended"),
    (WORDS, "# BEGIN SOLUTION", "# begin solution", 7, "looks like a marker"),
    (WORDS, "QUESTION shout", "QUESTION shuot", 5, "missing from the stubs"),
    (WORDS, "def shout(text):", "def shout(text)", 5, "not valid Python"),
    (PUBLIC, '@test("shout"', '@test("shuot"', 16, "Did you mean 'shout'?"),
    (PUBLIC, '"two words")', "two_words)", 19, "NameError"),
    (PUBLIC, '"two words")', '"two words"', 19, "SyntaxError"),
    (PUBLIC, '"two words")', "lambda: 1)", 16, "defined in fixtures.py"),
    (PUBLIC, '"two words")', "(n for n in 'a'))", 16, "must be plain data"),
    (PUBLIC, '"two words")', "5)", 16, "The reference gives no answer"),
    (PUBLIC, 'Call("shout", "two words")', "5", 16, "only cases"),
    (PUBLIC, 'Call("shout", "two words")', 'Call("shuot", "x")', 16, "'shuot' is not a graded"),
    (
        PUBLIC,
        '"two words")',
        '__import__("plylab").TreeGame({"chance": [[0.5, 1], [0.4, 2]]}))',
        19,
        "sum to 0.9",
    ),
    (WRONG, "find: 2 * number", "find: 3 * number", 5, "matches 0 times"),
    (WRONG, "number * number", "number *", 4, "invalid"),
    (WRONG, "question: total", "question: totl", 7, "Did you mean 'total'?"),
]


@pytest.mark.parametrize(("file", "old", "new", "line", "advice"), MISTAKES)
def test_file_line_and_advice(tmp_path, file, old, new, line, advice):
    course = tiny_course(tmp_path / "course")
    edit(course / file, old, new)
    result = run_cli("build", "--course", course, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert f"{file}:{line}: " in result.output
    assert advice in result.output


def test_a_question_with_no_tests(tmp_path):
    course = tiny_course(tmp_path)
    edit(course / PUBLIC, '@test("shout", "Words")\n', "")
    result = run_cli("verify", "--course", course)
    assert result.exit_code == 2
    assert "assignment.yaml:16: shout has no public test" in result.output


def test_numbers_and_seeds_are_read_as_typed(tmp_path):
    course = tiny_course(tmp_path)
    edit(course / YAML, "5f0c1e9a7b3d4c26", "0012345")
    edit(course / YAML, "points: 40", "points:\xa0040")
    settings = find_course(course).assignment("tiny").settings
    assert (settings.seed, settings.points) == ("0012345", 100)


def test_the_course_is_found_from_a_folder_inside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tiny_course(tmp_path) / "solutions")
    result = run_cli("grade", "tiny", write(tmp_path / "upload", REFERENCE))
    assert (result.exit_code, f"Course: {tmp_path}\n" in result.output) == (0, True)
    assert "100 / 100" in result.output


def test_wrong_calls_exit_with_2(tmp_path):
    course = tiny_course(tmp_path / "course")
    assert "Did you mean 'tiny'?" in run_cli("--course", course, "verify", "tiney").output
    assert run_cli("verify", "--course", tmp_path).exit_code == 2
    assert run_cli("grade", "tiny", tmp_path / "absent", "--course", course).exit_code == 2


def test_stale_stubs_are_noticed_and_rewritten(tmp_path):
    course = tiny_course(tmp_path)
    run_cli("stubs", "--course", course)
    assert run_cli("stubs", "--check", "--course", course).exit_code == 0
    edit(course / WORDS, "in capitals", "in upper case")
    assert run_cli("stubs", "--check", "--course", course).exit_code == 1
    run_cli("stubs", "--course", course)
    assert (course / "starter/tiny/words.py").read_text() == (
        '"""Words."""\n\n\ndef shout(text):\n'
        '    """The text in upper case, with an exclamation mark."""\n'
        "    raise NotImplementedError\n"
    )
