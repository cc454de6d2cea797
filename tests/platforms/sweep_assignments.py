"""Starters and bundles that this Python built, run on another."""

import re

import pytest

from platforms.interrupting import LOOP, interrupted
from platforms.pythons import python_for
from plygrade.staff.build import packing
from plygrade.staff.course import Source
from plygrade.staff.course.variants import wrong_solutions
from support import REPOSITORY, Bundle, notebook, write

PYTEST = ("-m", "pytest")
ROW = re.compile(r"(?m)^(\w+)(?: \(extra credit\))? +([\d.]+) / ([\d.]+) +\? / [\d.]+ +(.+)$")


@pytest.fixture
def student(platform, packed, home):
    """Gives a student's Python, and their starter folder with `files` in it."""

    def unpack(source, files):
        folder = write(write(home, packed(source)[0]) / source.name, files)
        return python_for(platform, (folder / "requirements.txt").read_text()), folder

    return unpack


@pytest.fixture
def probability():
    return Source(REPOSITORY, "probability")


def lost_points(source, printed):
    """The questions without full marks in the score table, with what it says of each."""
    rows = ROW.findall(printed)
    assert [row[0] for row in rows] == [each.id for each in source.settings.tested], printed
    return {name: status for name, score, points, status in rows if score != points}


def as_old_notepad_saves(text):
    return f"{text}\n# déjà vu\n".replace("\n", "\r\n").encode("cp1252", "replace")


def with_a_loop(source, question):
    files = source.reference()
    return {**files, question.file: files[question.file] + LOOP.format(question.functions[0])}


def test_the_reference_gets_full_marks(student, source):
    files = {name: as_old_notepad_saves(text) for name, text in source.reference().items()}
    python, folder = student(source, files)
    status, printed = python.run(folder, *PYTEST)
    assert (status, lost_points(source, printed)) == (0, {}), printed


def test_a_wrong_answer_gets_its_hint(student, source):
    wrong = wrong_solutions(source)[0]
    python, folder = student(source, {**source.reference(), **wrong.files})
    status, printed = python.run(folder, *PYTEST, "-k", wrong.question, "--report=report.html")
    assert status == 1 and "wrong answer" in printed, printed
    assert " ".join(wrong.mistake.hint.split()[:4]) in " ".join(printed.split()), printed
    assert "Likely cause" in (folder / "report.html").read_text("utf-8")


def test_an_endless_loop_costs_one_question(student, source):
    last = source.settings.tested[-1]
    python, folder = student(source, with_a_loop(source, last))
    status, printed = python.run(folder, *PYTEST)
    lost = lost_points(source, printed)
    assert (status, list(lost)) == (1, [last.id]) and "time" in lost[last.id], printed


@pytest.mark.parametrize("options", [[], ["--in-process"]], ids=["worker", "in-process"])
def test_any_character_may_be_printed(student, probability, options):
    text = 'def mean(distribution):\n    print("é → 中")\n    return "→"\n'
    python, folder = student(probability, {"probability.py": text})
    status, printed = python.run(folder, *PYTEST, "-k", "mean", *options)
    assert status == 1 and "wrong answer" in printed and "UnicodeE" not in printed, printed
    assert re.search(r"(é|\\xe9) (→ 中|\\u2192 \\u4e2d)", printed), printed


def test_a_notebook_is_graded(student, probability):
    cells = notebook("%matplotlib inline\n# é → 中", probability.reference()["probability.py"])
    python, folder = student(probability, {"probability.ipynb": cells})
    (folder / "probability.py").unlink()
    status, printed = python.run(folder, *PYTEST)
    assert (status, lost_points(probability, printed)) == (0, {}), printed


def test_ctrl_c_ends_pytest_and_its_worker(student, probability, tmp_path):
    python, folder = student(probability, with_a_loop(probability, probability.settings.tested[0]))
    status, printed = interrupted(python, python.start(folder, *PYTEST), tmp_path.name)
    assert status == pytest.ExitCode.INTERRUPTED and "Traceback" not in printed, printed


def test_the_bundle_gives_the_reference_full_marks(platform, packed, source, tmp_path):
    if platform == "windows":
        pytest.skip("Gradescope runs bundles on Linux.")
    archive = write(tmp_path, {"bundle.zip": packing.zipped(packed(source)[1])}) / "bundle.zip"
    bundle = Bundle(archive, tmp_path / "autograder")
    python = python_for(platform, (bundle.root / "source/requirements.txt").read_text())
    bundle.environment["PLYGRADE_PYTHON"] = python.command[0]
    results = bundle.grade(source.reference())
    assert [test for test in results["tests"] if test["status"] != "passed"] == []
    assert results["score"] == pytest.approx(sum(each.points for each in source.settings.tested))
