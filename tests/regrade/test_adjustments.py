"""Points that staff give or take by hand."""

from dataclasses import replace

import pytest

from plygrade.grading import Kit
from plygrade.model.results import Report, TestResult
from plygrade.model.settings import Question, Settings
from plygrade.staff.course import find_course
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import kit_for
from plygrade.staff.regrade.adjusting import adjust_questions, adjust_total
from plygrade.staff.regrade.reading.adjustments import Names, read_adjustments
from plygrade.staff.regrade.submissions import Student
from support import write

HEAD = "email,question,test,points,reason\n"
ZOE = Student("Zoë Núñez", "00417", "zoe@example.edu")
CLASS = [ZOE, Student("Jo Doe", "1", "jo@example.edu"), Student("Jo Doe", "2", "jo2@example.edu")]
SETTINGS = Settings("a", "A", (Question("q", "Queues", "q.py", (), 20, 10),))
REPORT = Report(
    "a",
    "A",
    (
        TestResult("q", "1.01", "Small", True, "visible", 10, 4, "wrong"),
        TestResult("q", "1.10", "Large", False, "hidden", 10, 7, "wrong"),
    ),
    {"q": "Queues"},
)


def read(folder, content):
    names = Names({each: each for each in CLASS}, {"group": CLASS[:2], "one": CLASS[2:]}, REPORT)
    return read_adjustments(write(folder, {"a.csv": content}) / "a.csv", names)


def score(folder, lines, report=REPORT):
    rows, _ = read(folder, HEAD + "\n".join(lines))
    return adjust_total(adjust_questions(report, SETTINGS, rows), rows).score


def adjust(desk, text, *options, **expected):
    path = write(desk.folder, {"a.csv": text}) / "a.csv"
    return desk.regrade("--adjustments", path, *options, **expected)


def row_of(desk, name):
    [row] = [row for row in desk.table() if row["name"] == name]
    return row


def page_of(desk, name):
    return (desk.out / row_of(desk, name)["report"]).read_text("utf-8")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["*,,,2.5,"], 13.5),
        (["*,,,-99,"], 0),
        (["*,,Small,full,"], 17),
        (["*,,Small,full,", "*,q,1.01,FULL,"], 17),
        (["*,,Small,full,", "*,q,,full,", "*,,,full,"], 20),
        (["*,q,,-2,", "*,q,,full,"], 18),
        (["*,q,,30,", "*,,,full,"], 41),
    ],
)
def test_what_rows_add_up_to_in_any_order(tmp_path, lines, expected):
    assert score(tmp_path, lines) == score(tmp_path, lines[::-1]) == expected


def test_waiving_every_failed_essential_test_lifts_the_cap(tmp_path):
    small, large = REPORT.tests
    small = replace(small, score=0, misses_the_idea=True)
    large = replace(large, score=5, lost_to_cap=2)
    assert score(tmp_path, ["*,,Small,full,"], replace(REPORT, tests=(small, large))) == 17
    both = replace(REPORT, tests=(small, replace(large, misses_the_idea=True)))
    assert score(tmp_path, ["*,,Small,full,"], both) == 15


@pytest.mark.parametrize(
    "content",
    [
        "sid,question,test,points,reason\n417,q,1.1,-2.5,é\n",
        "Regrades\nName;Test;Points;Reason\nNúñez, Zoë;1,1;-2,50;é\n;;;\n".encode("cp1252"),
        "Reason\tPoints\tTest\tQuestion\tE-mail\né\t−2.5\tlarge\tQueues\tZOE@example.edu".encode(
            "utf-16"
        ),
        "\ufeffname,sid,test,points,reason\r\n#N/A,00417,Large (hidden),(2.5),é\r\n",
    ],
)
def test_a_row_however_it_is_saved(tmp_path, content):
    [row], warnings = read(tmp_path, content)
    assert (row.students, row.question, row.test) == ({ZOE}, "q", "1.10")
    assert (row.points, row.reason, warnings) == (-2.5, "é", [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("name,points\nJo Doe,1\nNobody,1\n", "line 2: Jo Doe fits 2 .*\n.*line 3: Nobody matches"),
        ("name,email,points\nZoë Núñez,jo@example.edu,1\n", "names two people"),
        ("name,email,points\n*,jo@example.edu,1\n", "both everyone"),
        ("name,points\n,1\n", "no student is named"),
        ("submission,points\nother,1\n", "other is no submission"),
        ("sid,question,points\n1,qq,1\n", "Did you mean 'q'"),
        ("sid,test,points\n1,Tiny,1\n", "no test 'Tiny'.*1.01 Small; 1.10 Large"),
        ("sid,qestion,points\n1,q,full\n", "`question`"),
        ("sid,question,points\n1,q,excused\n", "whole assignment"),
        *((f'sid,points\n1,"{cell}"\n', cell) for cell in ("nan", "50%", "1e9", "1,000", "#REF!")),
    ],
)
def test_a_doubtful_row_is_refused(tmp_path, content, said):
    with pytest.raises(CourseError, match=said):
        read(tmp_path, content)


def test_what_is_left_out_or_repeated_is_pointed_out(tmp_path):
    rows, warnings = read(tmp_path, "sid,points,ta\n1,2,x\n#2,2,x\n2,,x\n1,2,x\n")
    assert [row.line for row in rows] == [2, 5]
    assert [each.rpartition(": ")[2] for each in warnings] == ["#2 (line 3)", "ta", "4", "5"]


def test_adjustments_need_no_grading_show_everywhere_and_are_kept(graded):
    before, records = graded.scores(), graded.records()
    rows = "*,shout,Secret words,full,A flawed test\nbo@example.edu,double,,5,=<b>Private</b>\n"
    output = adjust(graded, HEAD + rows + "gus@example.edu,,,excused,Ill\n")
    assert "rest of their group lacks" in output
    for _ in range(2):
        after = graded.scores()
        gains = {name: float(after[name]) - float(before[name]) for name in before}
        assert sorted(filter(None, gains.values())) == [5, 24]
        bo = row_of(graded, "Bo Two")
        assert (bo["score"], bo["double"], bo["adjusted_by"]) == ("45", "5", "5")
        assert bo["adjustment_reasons"] == "'=<b>Private</b> (5)"
        assert "+5 to Doubling: =&lt;b&gt;Private" in page_of(graded, "Bo Two")
        assert "Private" not in page_of(graded, "Ana One")
        assert "You are excused" in page_of(graded, "Gus Seven")
        canvas = {row["Student"]: row["Tiny"] for row in graded.table("canvas.csv")}
        assert (canvas["Bo Two"], canvas["Gus Seven"]) == ("45", "EX")
        graded.regrade()
    assert graded.records() == records

    assert "no longer apply: 2; 3; 4" in adjust(graded, "submission,points\nsubmission_2,1\n")
    assert graded.scores() == {**before, "Ana One": "41", "Bo Two": "41"}
    assert rows in (graded.out / "adjustments-old-1.csv").read_text()


def test_a_bad_row_leaves_the_folder_as_it_was(graded):
    before = {path: path.stat().st_mtime_ns for path in graded.out.rglob("*")}
    assert "line 3: x\\u202e matches nobody" in adjust(
        graded, "name,points\n*,1\nx\u202e,1\n", exit_code=2
    )
    assert {path: path.stat().st_mtime_ns for path in graded.out.rglob("*")} == before


def test_the_late_rule_applies_to_a_question_s_points_but_not_to_the_total_s(graded):
    rows = "bo@example.edu,double,,full,\nzoe@example.edu,,,20,Not late after all\n"
    adjust(graded, HEAD + rows, "--due", "2025-03-01 23:59 UTC")
    bo, zoe = row_of(graded, "Bo Two"), row_of(graded, "Zoë Núñez")
    assert (bo["score"], bo["late_penalty"], zoe["score"]) == ("56", "14", "100")


def test_a_manual_question_is_marked_by_adjustments(graded, monkeypatch):
    kit = kit_for(find_course(graded.course).assignment("tiny"))
    essay = Question("essay", "An essay", "", (), 10, 0, manual=True)
    settings = replace(kit.settings, questions=(*kit.settings.questions, essay))
    kit = replace(Kit.open(kit.path), settings=settings)
    monkeypatch.setattr("plygrade.staff.commands.regrade.kit_for", lambda *_: kit)
    roster = (
        write(graded.folder, {"r.csv": "Student,ID,SIS User ID\nAl,1,90\nKim,2,91\n"}) / "r.csv"
    )
    rows = "417,essay,full,\n008,essay,0,Empty\n005,essay,11,\n90,essay,7,On paper\n*,,1,\n"
    output = adjust(graded, "sid,question,points,reason\n" + rows, "--roster", roster)
    assert "out of 110" in output
    assert "not marked yet in 4 submissions" in output
    found = {row["name"]: (row["score"], row["essay"], row["status"]) for row in graded.table()}
    assert found["Zoë Núñez"] == ("111", "10", "graded")
    assert found["Gus Seven"] == ("101", "0", "graded")
    assert found["Di Four"] == ("52", "11", "adjusted above full marks")
    assert found["Ed Five"] == ("41", "", "not fully marked")
    assert found["Al"] == ("8", "7", "no submission")
    assert found["Kim"] == ("", "", "no submission")
    assert "101 / 110" in page_of(graded, "Gus Seven")
    assert "not marked yet" in page_of(graded, "Ed Five")


def test_a_score_corrected_in_grades_csv_is_not_lost(graded):
    path = graded.out / "grades.csv"
    edited = path.read_bytes().replace(b"di@example.edu,40", b"di@example.edu,44")
    path.write_bytes(edited)
    assert "use --adjustments" in graded.regrade()
    assert (graded.out / "grades-old-1.csv").read_bytes() == edited
