import json
import re
import shutil

import pytest

from plygrade.staff.build.rehearsal import run_grader
from support import REFERENCE, edit, run_cli, tiny_course, write


@pytest.fixture(scope="module")
def question(tmp_path_factory):
    course = tiny_course(tmp_path_factory.mktemp("course"))
    settings = course / "autograder/suites/tiny/assignment.yaml"
    edit(settings, "title: Tiny", 'title: "<b>{{params}}"')
    edit(settings, "disk_mb: 5", "disk_mb: 5, total_seconds: 900")
    write(course, {"out/tiny/prairielearn/tests/stale.py": ""})
    result = run_cli("build", "--course", course, "--out", course / "out", "--for", "prairielearn")
    assert result.exit_code == 0, result.output
    return course / "out/tiny/prairielearn"


def graded(question, root, files):
    shutil.copytree(question / "tests", root / "tests", dirs_exist_ok=True)
    write(root, {"data/data.json": "{}", **{f"student/{k}": v for k, v in files.items()}})
    return run_grader(root, "tests/run.sh")


def test_the_question_has_what_prairielearn_requires(question):
    info = json.loads((question / "info.json").read_text())
    assert re.fullmatch(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-\w{12}", info["uuid"])
    assert (info["type"], info["gradingMethod"]) == ("v3", "External")
    options = info["externalGradingOptions"]
    assert options["timeout"] == 600
    assert (question / options["entrypoint"].removeprefix("/grade/")).stat().st_mode & 0o111
    page = (question / "question.html").read_text()
    assert 'file-names="arithmetic.py, words.py"' in page
    assert "<b>" not in page and "{{" not in page
    offered = sorted(path.name for path in (question / "clientFilesQuestion").iterdir())
    assert offered == ["handout.html", "starter.zip"]
    assert not (question / "tests/stale.py").exists()


def test_hidden_tests_count_and_show_nothing_but_their_points(question, tmp_path):
    words = "def shout(text):\n    print(text)\n    return text\n"
    results = graded(question, tmp_path, {**REFERENCE, "words.py": words})
    assert (results["gradable"], results["score"]) == (True, 0.6)
    assert "the right answer is 'HI!'" in results["tests"][-2]["output"]
    assert results["tests"][-1] == {"name": "Shouting: hidden tests", "points": 0, "max_points": 24}
    assert "xyzzy" not in json.dumps(results)


def test_student_code_cannot_read_the_key(question, tmp_path, bundle):
    if bundle.grade(REFERENCE)["extra_data"]["guards_off"]:
        pytest.skip("this machine lacks some guards")
    words = f"def shout(text):\n    return open({str(tmp_path / 'tests/suite/key.json')!r}).read()"
    results = graded(question, tmp_path, {**REFERENCE, "words.py": words})
    assert "PermissionError" in results["tests"][-2]["output"]


def test_a_fault_of_ours_costs_no_attempt(question, tmp_path):
    broken = shutil.copytree(question, tmp_path / "question")
    edit(broken / "tests/suite/hidden.py", "rng.uniform(10, 20)", "1 / 0")
    assert graded(broken, tmp_path / "grade", REFERENCE)["gradable"] is False


def only_shout_tested(folder, worth):
    settings = tiny_course(folder) / "autograder/suites/tiny/assignment.yaml"
    edit(settings, "points: 40", f"{worth}\n  essay: {{manual: true, points: 5}}")
    edit(settings, "title: Doubling", "enabled: false")
    edit(settings, "title: Totals", "enabled: false")
    write(folder, {"handouts/tiny.md": "{{ heading('shout') }}\n\n{{ heading('essay') }}\n"})
    return run_cli("build", "--course", folder, "--out", folder / "out", "--for", "prairielearn")


def test_with_only_extra_credit_the_score_is_the_share_of_that(tmp_path):
    result = only_shout_tested(tmp_path, "points: 40\n    extra_credit: true")
    assert result.exit_code == 0, result.output
    public_only = "def shout(text): return text.upper() + '!' * ('xyzzy' not in text)"
    results = graded(
        tmp_path / "out/tiny/prairielearn", tmp_path / "run", {"words.py": public_only}
    )
    assert results["score"] == 0.4


def test_tests_that_are_worth_nothing_are_refused(tmp_path):
    result = only_shout_tested(tmp_path, "points: 0")
    assert result.exit_code == 2
    assert "assignment.yaml:6: No question with tests is worth any points" in result.output
