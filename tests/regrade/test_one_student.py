"""Finding one student, their report, and the submissions that need a look."""

import json

from browser import open_page
from plygrade.reports import listing
from plygrade.staff.regrade.out_folder import OutFolder

REPLAY = "def shout(text):\n    return {'hi': 'HI!', 'two words': 'TWO WORDS!'}.get(text)\n"


def test_what_needs_a_look_is_listed_first(graded):
    graded.hand_in(8, {"words.py": REPLAY})
    first, second = graded.regrade().partition("To check\n")[2].splitlines()[:2]
    assert "could not be imported" in first
    assert first.endswith(": submission_6 (Fay Six)")
    assert second.endswith(": submission_8 (Student 8)")
    assert {row["name"]: row["status"] for row in graded.table() if row["status"] != "graded"} == {
        "Fay Six": "could not be imported",
        "Student 8": "passes only public tests",
    }


def test_an_answer_that_speaks_of_imports_is_no_failed_import(graded):
    graded.hand_in(8, {"words.py": "def shout(text): return 'it could not be imported'"})
    graded.regrade()
    assert {row["name"]: row["status"] for row in graded.table()}["Student 8"] == "graded"


def test_an_older_record_tells_of_a_failed_import_in_words(graded):
    out, failed = OutFolder(graded.out), []
    for path in graded.out.glob("records/*"):
        report, record = out.load(path.stem), json.loads(path.read_text())
        failed += [test.question for test in report.tests if test.import_failed]
        for test in record["tests"]:
            del test["import_failed"]
        path.write_text(json.dumps(record))
        assert out.load(path.stem) == report
    assert set(failed) == {"double", "total"}


def test_the_table_of_students_in_a_browser(first_run):
    with open_page((first_run.out / "class.html").read_text("utf-8")) as page:
        names = page.locator("#students tr:visible a")
        assert names.count() == 0
        page.get_by_text("Find a student").click()
        assert (names.count(), names.first.inner_text()) == (8, "Fay Six")
        for words, found in {
            "nunez, ZOE": ["Zoë Núñez"],
            "00417": ["Zoë Núñez"],
            "bo two": ["Ana One", "Bo Two"],
            "bo@example": ["Bo Two"],
            "<img": ["=1+1 <img src=x>"],
            "nobody": [],
        }.items():
            page.get_by_role("searchbox").fill(words)
            assert names.all_inner_texts() == found
        page.get_by_role("searchbox").fill("")
        scores = page.locator("#students td:nth-child(4)")
        page.get_by_role("button", name="Score").click()
        assert scores.all_inner_texts() == ["40"] * 5 + ["60", "100", "100"]
        page.keyboard.press("Enter")
        assert scores.all_inner_texts()[:3] == ["100", "100", "60"]
        assert (first_run.out / names.first.get_attribute("href")).is_file()
        page.set_viewport_size({"width": 380, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_report_shows_whose_it_is_and_the_line_at_fault(first_run):
    [row] = [row for row in first_run.table() if row["name"] == "Fay Six"]
    with open_page((first_run.out / row["report"]).read_text("utf-8")) as page:
        assert page.locator(".whose").inner_text() == "Fay Six"
        marked = page.locator("#double mark").inner_text()
        assert marked.strip() == "raise ValueError('<script>alert(1)</script>')"
        page.locator(".code").get_by_text("words.py").click()
        assert "def shout" in page.locator(".code").inner_text()


def test_an_excerpt_counts_lines_as_python_does_and_skips_unknown_places():
    code = {"a.py": "".join(f"line\f{number}\n" for number in range(1, 31))}
    shown = listing.excerpts(code, [("b.py", 1), ("a.py", 99), ("a.py", 20), ("a.py", 2)])
    assert "lines 2, 20 of a.py" in shown
    assert '<mark data-line="20">line\\x0c20\n' in shown
    assert (shown.count("<mark"), shown.count("⋮"), shown.count("data-line")) == (2, 1, 13)
