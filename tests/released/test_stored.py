"""What users wrote and stored with the release still works, and means the same."""

import csv
import json
import shutil

import pytest

from plylab.trees import Chance, Leaf, Max, Min, TreeGame, Turn
from released.pinned import CLASS, COURSE, HERE, files_of, marks
from support import run_cli, student_pytest, write


@pytest.mark.slow
def test_the_course_verifies():
    result = run_cli("verify", "--course", COURSE)
    assert result.exit_code == 0, result.output


def test_its_bundle_gives_the_same_marks(pinned_results):
    assert marks(pinned_results) == json.loads((HERE / "marks.json").read_bytes())


def test_its_handout_helpers_still_write(pinned_build):
    page = (pinned_build / "handout.html").read_text(encoding="utf-8")
    for piece in ("worth 100 points and 5 more", "1.667", "Three bars", 'id="find"', "pytest"):
        assert piece in page
    assert "The average of a list that is not empty." in page
    assert "median" not in page


def test_its_case_is_shrunk_explained_and_walked_through(pinned_starter):
    write(pinned_starter, files_of("wrong"))
    shown = student_pytest(pinned_starter, "-k", "find", "--report", "report.html").stdout
    for piece in ("[#####]", "The list has length 5.", "print(find(lambda index: index, 5, 4))"):
        assert piece in shown
    assert "Each read should halve what is left." in shown
    assert "Read item 3." in (pinned_starter / "report.html").read_text(encoding="utf-8")


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_regrade_folder_is_compared_with_and_run_into(tmp_path):
    stored = HERE / "regrade"
    earlier, out = (shutil.copytree(stored, tmp_path / name) for name in ("earlier", "out"))
    submissions = shutil.copytree(CLASS, tmp_path / "class")
    write(submissions / "unfinished", {"counting.py": files_of("right")["counting.py"]})
    options = ("--course", COURSE, "--out", out, "--compare", earlier, "--jobs", 1)
    result = run_cli("regrade", "pinned", submissions, *options)
    assert result.exit_code == 0, result.output

    expected = rows(stored / "grades.csv")
    expected[1].update(score="30", dozens="30")
    assert [{key: row[key] for key in expected[0]} for row in rows(out / "grades.csv")] == expected
    changes = [(row["name"], row["before"], row["after"]) for row in rows(out / "changes.csv")]
    assert changes == [("unfinished", "0", "30")]
    assert all((out / path.relative_to(stored)).exists() for path in stored.rglob("*"))


def test_the_regrade_folder_goes_into_a_gradebook(tmp_path):
    folder = shutil.copytree(HERE / "regrade", tmp_path / "pinned")
    result = run_cli("gradebook", folder, "--out", tmp_path / "term.csv")
    assert result.exit_code == 0, result.output
    totals = {row["name"]: row["total"] for row in rows(tmp_path / "term.csv")}
    assert totals == {"right": "105", "unfinished": "0", "wrong": "34.67"}


def test_the_trees_load():
    seven = Leaf(7, estimate=6, name="seven")
    left = Chance((0.25, 3), (0.25, seven), (0.25, -1.5), (0.25, Min(2, 8)))
    choice = Min(off=2, on=Max(6, 0.5), estimate=5, name="choice")
    assert repr(TreeGame.load(HERE / "tree.yaml").root) == repr(Max(left=left, no=choice))
    players = Turn(2, {"share": (1, 1, 1), "pass": Max((3, 0, 0), (0, 2, 1))})
    assert repr(TreeGame.load(HERE / "players.yaml").root) == repr(players)
