"""What a TA gets from one small class. It is graded once, and each test has a copy."""

import json
import shutil
from dataclasses import replace

import pytest

from browser import open_page
from plygrade.model.results import Feedback, Mistake, Report, TestResult
from plygrade.staff.regrade.grades import page_name
from plygrade.staff.regrade.submissions import Student
from plygrade.staff.regrade.writing.class_report import distribution
from plygrade.staff.regrade.writing.results import for_student
from plygrade.staff.regrade.writing.tally import Tally
from support import REFERENCE, edit, write

CY = "'=1+1 <img src=x>"
DUE = ("--due", "2025-03-01 23:59 UTC")
ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Tiny (77),Homework 2 (78)
Points Possible,,,,,100.00,50.00
"Núñez, Zoë",11,417,zoe@example.edu,A,,
"Absent, Al",12,009,al,B,,
"""


def test_grades_csv(first_run):
    lines = (first_run.out / "grades.csv").read_bytes().decode().splitlines()
    assert (
        lines[0] == "name,sid,email,score,double,total,shout,late_penalty,status,submission,report"
    )
    assert lines[-1] == (
        "Zoë Núñez,00417,zoe@example.edu,100,30,30,40,0,graded,submission_1,"
        "reports/zoe-nunez_submission_1.html"
    )
    assert first_run.scores() == {
        CY: "60",
        **dict.fromkeys(["Ana One", "Bo Two", "Di Four", "Ed Five", "Fay Six"], "40"),
        **dict.fromkeys(["Gus Seven", "Zoë Núñez"], "100"),
    }
    assert len(first_run.records()) == 6  # two submissions are the same
    assert "NO LATE PENALTY" in first_run.output


def test_each_student_has_their_own_report(first_run):
    pages = {r["name"]: (first_run.out / r["report"]).read_text("utf-8") for r in first_run.table()}
    assert [name for name, page in pages.items() if "twice three" in page] == ["Ana One", "Bo Two"]


def test_the_comparison_with_the_export(first_run):
    changes = {row["name"]: list(row.values())[3:] for row in first_run.table("changes.csv")}
    assert changes["Zoë Núñez"] == ["90", "100", "10", "", "", "10", ""]
    assert changes["Bo Two"] == ["100", "40", "-60", "-30", "-30", "", ""]
    assert "Gus Seven" not in changes
    assert "1 up, 6 down, 1 the same" in first_run.output
    assert "shout: 1 up, 1 down" in first_run.output


def test_only_a_changed_submission_is_graded_again(graded):
    before = graded.records()
    write(graded.export / "submission_6", {"arithmetic.py": REFERENCE["arithmetic.py"] + "# new"})
    output = graded.regrade("--compare", graded.out)
    assert "Graded 1 now; kept 6" in output
    assert before.items() < graded.records().items()
    [change] = graded.table("changes.csv")
    assert (change["name"], change["before"], change["after"]) == ("Fay Six", "40", "100")


def test_a_changed_suite_is_graded_again(graded):
    for number in range(2, 8):
        shutil.rmtree(graded.export / f"submission_{number}")
    graded.course = shutil.copytree(graded.course, graded.folder / "course")
    edit(graded.course / "autograder/suites/tiny/assignment.yaml", "points: 40", "points: 45")
    assert "Graded 1 now; kept 0" in graded.regrade()
    assert graded.scores()["Zoë Núñez"] == "105"
    # The others' folders have gone: that is no zero, and their old reports must not linger.
    assert graded.table()[1]["status"] == "not graded: the export has no folder for it"
    assert graded.scores()["Ana One"] == ""
    assert len(graded.table("canvas.csv")) == 2
    assert len(list(graded.out.glob("reports/*"))) == 1


def test_a_damaged_record_and_one_asked_for_are_graded_again(graded):
    scores = graded.scores()
    [record] = [each for each in graded.out.glob("records/*") if "ValueError" in each.read_text()]
    record.write_text(record.read_text()[:100])
    assert "Graded 3 now; kept 4" in graded.regrade("--again", "submission_7", "--jobs", 1)
    assert graded.scores() == scores


def test_late_rules_need_no_regrading(graded):
    before = graded.records()
    graded.regrade(*DUE)
    zoe = graded.table()[-1]
    assert (zoe["score"], zoe["late_penalty"], zoe["status"]) == ("80", "20", "late")
    assert "after your due date" in (graded.out / zoe["report"]).read_text("utf-8")
    assert graded.scores()["Bo Two"] == "32"
    write(graded.folder, {"e.csv": "sid,due\n417,2025-03-02 23:59\n002,2025-03-04 23:59\n"})
    graded.regrade(*DUE, "--extensions", graded.folder / "e.csv")
    scores = graded.scores()
    assert [scores[name] for name in ("Zoë Núñez", "Bo Two", "Gus Seven")] == ["90", "40", "100"]
    assert graded.records() == before


def test_a_student_in_two_submissions_has_one_row(graded):
    graded.hand_in(8, {}, ("Di Four", "005", "DI@example.edu"), at="2025-03-01 21:00:00 Z")
    assert "the latest counts: Di Four" in graded.regrade()
    assert [row["score"] for row in graded.table() if row["name"] == "Di Four"] == ["100"]


def test_the_canvas_file_with_a_roster(graded):
    roster = write(graded.folder, {"r.csv": ROSTER}) / "r.csv"
    assert "not match exactly one entry of the roster" in graded.regrade("--roster", roster)
    lines = (graded.out / "canvas.csv").read_text("utf-8").splitlines()
    assert lines[:2] == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Tiny (77)",
        "Points Possible,,,,,",
    ]
    assert lines[-2:] == [
        "Gus Seven,,008,gus@example.edu,,100",
        '"Núñez, Zoë",11,417,zoe@example.edu,A,100',
    ]
    absent = graded.table()[-1]
    assert (absent["name"], absent["score"], absent["status"]) == (
        "Absent, Al",
        "",
        "no submission",
    )
    assert "not rescaled" in graded.regrade("--roster", roster, "--canvas-column", "homework 2")
    assert graded.table("canvas.csv")[0]["Homework 2 (78)"] == ""


def test_a_canvas_download_is_late_only_by_a_time_that_staff_give(graded):
    graded.export = write(
        graded.folder / "canvas", {f"nunezzoe_LATE_11_5_{k}": v for k, v in REFERENCE.items()}
    )
    write(graded.folder, {"r.csv": ROSTER, "e.csv": "sid,submitted\n417,2025-03-02 09:00\n"})
    options = (*DUE, "--roster", graded.folder / "r.csv")
    assert "Canvas marks as late: nunezzoe_11" in graded.regrade(*options)
    assert list(graded.table()[0].values())[:4] == ["Núñez, Zoë", "417", "zoe@example.edu", "100"]
    assert not (graded.out / "changes.csv").exists()
    graded.regrade(*options, "--extensions", graded.folder / "e.csv")
    assert graded.scores()["Núñez, Zoë"] == "90"


def test_an_excused_student_stays_excused(graded):
    text = ROSTER.replace("A,,", "A,EX,").replace("B,,", "B,ex,")
    output = graded.regrade("--roster", write(graded.folder, {"r.csv": text}) / "r.csv")
    assert "stay excused: Absent, Al; Núñez, Zoë" in output.partition("To check")[2]
    assert [row["Tiny (77)"] for row in graded.table("canvas.csv") if row["ID"] == "11"] == ["EX"]
    assert [row["status"] for row in graded.table()[-2:]] == ["excused", "excused"]


def test_a_roster_of_groups_scores_every_member(graded):
    groups = """name,canvas_user_id,user_id,login_id,sections,group_name
"Núñez, Zoë",11,417,zoe@example.edu,A,lab_1
"Absent, Al",12,009,al,B,lab_1
"Lee, Kim",13,010,kim,B,Project_1
"Poe, Jo",14,011,jo,B,Project_1
"Ray, Sam",15,012,sam,B,other
"""
    files = {f"lab_1_11_5_{name}": text for name, text in REFERENCE.items()}
    files["project_1_14_6_words.py"] = REFERENCE["words.py"]
    graded.export = write(graded.folder / "canvas", files)
    write(graded.folder, {"r.csv": ROSTER, "g.csv": groups})
    output = graded.regrade(
        "--roster", graded.folder / "g.csv", "--roster", graded.folder / "r.csv"
    )
    assert "could be the Canvas user id" not in output
    scores = {row["ID"]: row["Tiny (77)"] for row in graded.table("canvas.csv")[1:]}
    assert scores == {"11": "100", "12": "100", "13": "40", "14": "40"}
    assert graded.scores()["Ray, Sam"] == ""


def test_missing_guards_are_named(graded):
    record = next(graded.out.glob("records/*"))
    record.write_text(json.dumps({**json.loads(record.read_text()), "guards_off": ["a guard"]}))
    assert "WITHOUT these protections:" in (output := graded.regrade())
    assert "- a guard" in output


def test_the_class_report_in_a_browser(first_run):
    with open_page((first_run.out / "class.html").read_text("utf-8")) as page:
        assert page.locator(".chart b").all_inner_texts() == [
            *[""] * 4,
            "5",
            "",
            "1",
            "",
            "",
            "",
            "2",
        ]
        assert page.locator("#questions .share").all_inner_texts()[:3] == ["38%", "38%", "88%"]
        first, second = page.locator("#misconceptions article").all()
        assert first.locator("h3").inner_text().split() == ["1.", "squares", "2", "students"]
        assert "double(3) gave 9; the right answer is 6" in first.inner_text()
        assert "no-mark" in second.inner_text()
        [cluster] = page.locator("#clusters > article").all()  # one bug, written in two ways
        assert cluster.locator("h3").inner_text().split() == ["Doubling", "2", "students"]
        assert "double(3) gave 9" in cluster.inner_text()
        assert page.locator("#knock-ons article").count() == 2
        assert page.locator("#accidents h3").inner_text().startswith("Doubling; Totals")
        assert "<script>alert(1)</script>" in page.locator("#accidents").inner_text()
        assert "Di Four" not in page.locator("main").inner_text()
        cluster.get_by_text("Who").click()
        assert "submission_4: Di Four" in cluster.inner_text()
        assert (first_run.out / cluster.locator("a").first.get_attribute("href")).is_file()
        assert page.locator("img, main script").count() == 0
        page.set_viewport_size({"width": 380, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_student_with_two_mistakes_counts_for_both_and_is_not_the_example():
    one, two = Mistake("one", "", ""), Mistake("two", "", "")
    test, tally = TestResult("q", "1", "t", True, "visible", 2, 0, "wrong"), Tally()
    both = Feedback("c", "r", size=1, suspects=(one, two), together=True)
    for name, feedback in {
        "both": both,
        "only": Feedback("c", "r", size=9, suspects=(two,)),
    }.items():
        tally.add(name, 1, Report("a", "A", (replace(test, feedback=feedback),)))
    assert [(each.id, each.students) for each in tally.misconceptions()] == [("two", 2), ("one", 1)]
    assert tally.misconceptions()[0].groups["q"].example.submission == "only"


def test_the_distribution_keeps_full_marks_apart():
    bars = distribution([0, 2.99, 3, 29.99, 30, 33], points=30)
    assert [bar.students for bar in bars] == [2, 1, 0, 0, 0, 0, 0, 0, 0, 1, 2]


def test_a_report_tells_nothing_of_a_test_that_is_never_released():
    shown = TestResult("q", "1", "t", False, "after_published", 2, 1, "wrong", message="m")
    secret = replace(shown, visibility="hidden", printed="p", feedback=Feedback("c", "r"))
    tests = for_student(Report("a", "A", (shown, secret))).tests
    assert tests == (shown, replace(shown, visibility="hidden", message=""))


def test_reports_have_safe_and_distinct_names():
    taken = set()
    names = [page_name(Student(name), name, taken) for name in ("明", "華", "../A", "a", "con")]
    assert [name.removesuffix(".html") for name in names] == [
        *("student", "student-2", "a", "a-2", "con-2")
    ]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--again", "submission_99"), "there is no submission_99"),
        (("--due", "tomorrow"), "year-month-day"),
        (("--extensions", __file__), "needs --due"),
        (("--compare", "."), "not a folder that `plygrade regrade` wrote"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_written(first_run, desk, options, said):
    desk.export = first_run.export
    assert said in desk.regrade(*options, exit_code=2)
    assert not desk.out.exists()
