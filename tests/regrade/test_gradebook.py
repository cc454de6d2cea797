"""Several regrade folders become one course grade."""

import csv
import itertools
import json
import random

import pytest

from plygrade.staff.gradebook.totals import Policy
from support import REPOSITORY, run_cli, write

CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section"
# As the first release wrote them: name, sid, email, score, status and submission.
FOLDERS = {
    "one": (
        100,
        [
            "Ana One,001,ana@x.edu,80,graded,s1",
            "Jo Doe,2,jo@x.edu,50,late,s2",
            "Jo Doe,3,jo3@x.edu,0,graded,s3",
        ],
    ),
    "two": (
        100,
        ["Ana Married,,ANA@x.edu,60,graded,s1", "Jo Doe,2,,,excused,", "Jo Doe,3,,90,graded,s3"],
    ),
    "three": (50, ["1,,,50,graded,1", "jo@x.edu,,,50,graded,jo@x.edu"]),
}


def regraded(folder, name, points, rows):
    files = {
        "regrade.json": json.dumps({"format": 1, "assignment": name}),
        "grades.csv": "\n".join(["name,sid,email,score,status,submission", *rows]),
        "canvas.csv": f"{CANVAS},{name}\nPoints Possible,,,,,{points}",
    }
    return write(folder / f"{name}-regrade", files)


def table(path):
    return list(csv.reader(path.read_text("utf-8").splitlines()))


@pytest.fixture
def book(tmp_path):
    def run(*options, exit_code=0, **changed):
        folders = [regraded(tmp_path, name, *each) for name, each in {**FOLDERS, **changed}.items()]
        result = run_cli("gradebook", *folders, "--out", tmp_path / "course.csv", *options)
        assert result.exit_code == exit_code, result.output
        run.output = result.output
        return table(tmp_path / "course.csv")[1:] if exit_code == 0 else None

    return run


def test_the_total_is_the_sum_and_missing_is_not_zero(book, tmp_path):
    assert book() == [
        ["Ana One", "001", "ana@x.edu", "190", "80", "60", "50", ""],
        ["Jo Doe", "3", "jo3@x.edu", "90", "0", "90", "", "missing: three"],
        ["Jo Doe", "2", "jo@x.edu", "166.6667", "50", "EX", "50", "excused: two"],
    ]
    assert "earns no points: Jo Doe (three)" in book.output
    assert table(tmp_path / "course-canvas.csv")[:3] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Course total"],
        ["Points Possible", "", "", "", "", "250"],
        ["Ana One", "", "001", "ana@x.edu", "", "190"],
    ]


@pytest.mark.parametrize(
    ("options", "totals"),
    [
        ("--weight one=1 --weight two-regrade=1 --weight three=2", ["85", "22.5", "83.3333"]),
        ("--drop-lowest 1", ["173.3333", "120", "200"]),
        ("--drop-lowest 1 --never-drop three", ["130", "90", "150"]),
        ("--missing skip", ["190", "112.5", "166.6667"]),
        ("--excuse 3 three --excuse jo3@x.edu one", ["190", "225", "166.6667"]),
    ],
)
def test_policies(book, options, totals):
    assert [row[3] for row in book(*options.split())] == totals


def test_the_drop_is_the_best_one_for_the_student():
    rng = random.Random(1)
    for _ in range(100):
        points = {name: rng.choice((5, 20, 100)) for name in "abcde"}
        scores = {name: rng.randint(0, worth) for name, worth in points.items()}
        policy = Policy(points, {}, drop=rng.randint(0, 4))
        best = max(
            sum(map(scores.get, kept)) / sum(map(points.get, kept))
            for kept in itertools.combinations(points, 5 - policy.drop)
        )
        total, dropped = policy.total(scores)
        assert (total, len(dropped)) == (pytest.approx(best * policy.out_of, abs=1e-3), policy.drop)


def test_work_that_is_not_graded_holds_the_total_back(book, tmp_path):
    rows = book(three=(50, ["Ana One,001,,,not graded: grader fault,s1"]))
    assert rows[0][3:] == ["", "80", "60", "", "not graded: three"]
    assert "Ana" not in (tmp_path / "course-canvas.csv").read_text()


@pytest.mark.parametrize("row", ["Jo Doe,,,9,graded,s", "Ana One,,other@x.edu,9,graded,s"])
def test_a_namesake_gets_nobody_s_score(book, row):
    rows = book(three=(50, [row]))
    assert [each[4:7] for each in rows if each[6]] == [["", "", "9"]]
    assert "rows of their own" in book.output


def test_a_roster_links_a_canvas_download_and_brings_its_excuses(book, tmp_path):
    text = f'{CANVAS},One (7)\n"X, Ana",11,1,ana,A,EX\nAl,12,9,al,B,\n'
    roster = write(tmp_path, {"r.csv": text}) / "r.csv"
    al, ana, *_ = book("--roster", roster, three=(50, ["xana,,,30,graded,xana_11"]))
    assert al[:7] == ["Al", "9", "", "", "", "", ""]
    assert ana[3:7] == ["150", "EX", "60", "30"]
    assert ["X, Ana", "11", "1", "ana", "A", "150"] in table(tmp_path / "course-canvas.csv")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--weight one=1", "one --weight for each"),
        ("--weight one=nan", "a name and a number"),
        ("--never-drop tree", "Did you mean 'three'"),
        ("--drop-lowest 3", "too few"),
        ("--excuse JoDoe one", "fits 2 students"),
        ("{}", "not a folder that `plygrade regrade` wrote"),
        ("{0}/one-regrade", "second folder"),
        ("--out {}/one-regrade/grades.csv", "is an input"),
    ],
)
def test_a_wrong_call_writes_nothing(book, tmp_path, options, said):
    book(*(each.format(tmp_path) for each in options.split()), exit_code=2)
    assert said in book.output
    assert not list(tmp_path.glob("course*"))


def test_a_folder_of_the_first_release_joins_one_of_today(first_run, tmp_path):
    released = REPOSITORY / "tests/released/regrade"
    result = run_cli("gradebook", released, first_run.out, "--out", tmp_path / "c.csv")
    assert "out of 200" in result.output
    assert "by hand" not in result.output
    head, *rows = table(tmp_path / "c.csv")
    assert head == ["name", "sid", "email", "total", "pinned", "tiny", "notes"]
    stored = {row[0]: row[3] for row in table(released / "grades.csv")[1:]}
    assert {row[0]: row[3] for row in rows} == {**stored, **first_run.scores()}
