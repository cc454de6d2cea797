"""The staff's commands, installed from the wheel on another Python."""

import csv
import json
import shutil
from importlib.metadata import PathDistribution
from zipfile import Path as InZip

import pytest
from hatchling.builders.wheel import WheelBuilder

from platforms.interrupting import LOOP, interrupted
from platforms.pythons import python_for
from plygrade import __version__
from plygrade.staff.course import Source
from support import REPOSITORY, Bundle, edit, write

RIGHT = (REPOSITORY / "solutions/probability/probability.py").read_text()
WRONG = f'{RIGHT}\n\ndef mode(distribution):\n    print("é → 中")\n    return "→"\n'
PLAIN = '''"""Words → numbers, à la carte."""


def vowels(words: list[str]) -> int:
    """How many vowels there are, é included.

    >>> vowels(["café", "中"])
    2
    """
    return sum(letter in "aeioué" for word in words for letter in word)
'''


@pytest.fixture(scope="session")
def python(platform, tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    [wheel] = WheelBuilder(str(REPOSITORY)).build(directory=folder, versions=["standard"])
    listed = PathDistribution(InZip(wheel, f"plygrade-{__version__}.dist-info/")).requires
    python = python_for(platform, "\n".join(each for each in listed if "extra ==" not in each))
    for earlier in python.site.glob("ply[gl]*"):
        shutil.rmtree(earlier)
    shutil.unpack_archive(wheel, python.site, "zip")
    return python


class Staff:
    """Someone who works in a course's folder."""

    def __init__(self, python, home):
        self.python, self.course, self.cache = python, home / "course", home / "cache"
        self.course.mkdir()

    def start(self, *args):
        return self.python.start(self.course, "-m", "plygrade", *args, PLYGRADE_CACHE=self.cache)

    def run(self, *args):
        status, printed = self.python.finish(self.start(*args))
        assert status == 0 and "Traceback" not in printed, printed
        return printed

    def scores(self, name):
        with open(self.course / name, encoding="utf-8-sig", newline="") as file:
            return {row[0]: float(row[3]) for row in list(csv.reader(file))[1:]}


@pytest.fixture
def staff(python, home):
    return Staff(python, home)


def score_here(staff, name):
    """What the reference earns on this Python, from the bundle that the other one built."""
    bundle = Bundle(staff.course / f"bundles/{name}/autograder.zip", staff.course.parent / "root")
    return bundle.grade(Source(staff.course, name).reference())["score"]


def test_a_shipped_assignment_is_verified_and_built(staff):
    staff.run("init", ".", "--only", "probability")
    for path in staff.course.rglob("*.*"):  # as Git for Windows checks them out
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert "probability: up to date" in staff.run("upgrade")
    assert "probability passed" in staff.run("verify")
    staff.run("build", "--for", "prairielearn")
    assert score_here(staff, "probability") == 100


@pytest.mark.parametrize("kind", ["function", "class", "program", "notebook", "from"])
def test_a_new_assignment_is_verified_and_built(staff, kind):
    staff.run("init", ".", "--only", "none")
    plain = write(staff.course.parent, {"words.py": PLAIN}) / "words.py"
    staff.run("new", "mine", *(["--from", plain] if kind == "from" else ["--kind", kind]))
    assert "mine passed" in staff.run("verify")
    staff.run("build")
    assert score_here(staff, "mine") == Source(staff.course, "mine").settings.points


def test_a_submission_is_graded_and_repaired(staff):
    wrong = RIGHT.replace("if event(outcome)", "if not event(outcome)")
    write(staff.course, {"Łucja/probability.py": wrong})
    outputs = ["--json", "results.json", "--html", "report.html", "--repair", "repaired"]
    assert "change of 1 line" in staff.run("grade", "probability", "Łucja", *outputs)
    results = json.loads((staff.course / "results.json").read_bytes())
    assert {test["tags"][0] for test in results["tests"] if test["status"] != "passed"} == {"event"}
    assert any(test["extra_data"].get("suspects") for test in results["tests"])


def test_a_class_is_regraded_after_ctrl_c_and_goes_into_a_gradebook(staff, tmp_path):
    work = {"Zoë": RIGHT, "Łucja": WRONG, "Lu": RIGHT + LOOP.format("best_choice")}
    write(staff.course, {f"class/{name}/probability.py": text for name, text in work.items()})
    regrade = ("regrade", "probability", "class", "--out", "graded")
    status, printed = interrupted(staff.python, staff.start(*regrade), tmp_path.name)
    assert status == 130 and "Traceback" not in printed, printed

    changes = "name,points,reason\r\nZoë,-5,déjà vu\r\n".encode("cp1252")  # as Excel saves it
    write(staff.course, {"changes.csv": changes})
    staff.run(*regrade, "--adjustments", "changes.csv")
    staff.run("gradebook", "graded", "--out", "book.csv")
    expected = {"Zoë": 95, "Łucja": 90, "Lu": 80}
    assert staff.scores("graded/grades.csv") == staff.scores("book.csv") == expected


def test_an_upgrade_keeps_the_staffs_edits(staff):
    staff.run("init", ".", "--only", "probability")
    ours = staff.course / "handouts/probability.md"
    ours.write_bytes(ours.read_bytes() + "\nAsk Łucja.\n".encode())
    shipped = staff.python.site / "plygrade_course/handouts/probability.md"
    before = shipped.read_bytes()
    edit(shipped, "\n", "\n\nA newer version.\n")
    try:
        staff.run("upgrade")
    finally:
        shipped.write_bytes(before)
    assert "A newer version." in (text := ours.read_text()) and "Ask Łucja." in text
