"""`plygrade grade`, and the cached kits that it uses."""

import json
from dataclasses import replace

import pytest

from plygrade.grading import Kit, grade
from plygrade.staff.commands import grade as command
from support import REFERENCE, TINY, edit, run_cli, tiny_course, write


def test_one_question(tmp_path):
    write(tmp_path / "s", {"arithmetic.py": "def double(n): return n\ndef total(ns): return -1"})
    options = ("grade", "tiny", tmp_path / "s", "--course", TINY, "--question")
    result = run_cli(*options, "total", "--json", tmp_path / "r.json")
    tests = json.loads((tmp_path / "r.json").read_text())["tests"]
    assert {test["tags"][0] for test in tests} == {"total"}
    assert "builds on `double`" in result.output
    refused = run_cli(*options, "totl")
    assert (refused.exit_code, "total" in refused.output) == (2, True)


def test_a_note_for_staff_is_not_called_a_fault(kit, tmp_path, monkeypatch):
    report = replace(grade(kit, write(tmp_path, REFERENCE)), staff_notes=("Look at this.",))
    monkeypatch.setattr(command, "grade", lambda *args, **kwargs: report)
    output = run_cli("grade", "tiny", tmp_path, "--course", TINY).output
    assert "For the staff:\nLook at this." in output and "Grader fault" not in output


def test_verify_counts_one_case(tmp_path):
    course = tiny_course(tmp_path)
    suite = course / "autograder/suites/tiny"
    edit(suite / "public.py", '    yield Call("shout", "two words")\n', "")
    edit(suite / "hidden.py", '@test("shout", "Secret words")\n', "")
    edit(suite / "assignment.yaml", "points: 40", "points: 40\n    hidden_share: 0")
    assert (
        "1 case in 1 test;" in run_cli("verify", "--course", course, "--question", "shout").output
    )


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """A kit with a given file, and a function that grades the reference with it."""
    monkeypatch.setenv("PLYGRADE_CACHE", str(tmp_path / "cache"))
    course = tiny_course(tmp_path / "course")
    write(course, {"solutions/tiny/marks.py": "MARK = '!'\n"})
    edit(course / "autograder/suites/tiny/assignment.yaml", "limits", "given: [marks.py]\nlimits")
    write(tmp_path / "s", {**REFERENCE, "words.py": "import marks\n" + REFERENCE["words.py"]})

    def regrade():
        return run_cli("grade", "tiny", tmp_path / "s", "--course", course).output

    regrade()
    [home] = (tmp_path / "cache/kits").iterdir()
    return home, regrade


def test_a_damaged_kit_is_never_the_students_fault(cached, tmp_path):
    home, regrade = cached
    in_use = Kit.open(home)
    (home / "library/marks.py").unlink()
    report = grade(in_use, tmp_path / "s")
    assert {test.outcome for test in report.tests} == {"passed", "grader_fault"}
    assert "has lost library/marks.py" in report.staff_notes[0]
    assert "100 / 100" in regrade()
    edit(home / "suite/key.json", '"HI!"', '"HO!"')
    assert "100 / 100" in regrade()
