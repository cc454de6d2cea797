"""plygrade regrade --repair"""

import html
import re
import shutil

import pytest

from plygrade.grading import grade
from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from support import run_cli, write

OTHER_NAMES = {"xs": "values", "top": "most"}


@pytest.fixture(scope="module")
def regraded(lists_course, lists_kit, correct, tmp_path_factory):
    wrong = correct.replace("x > top", "x < top")
    alike = re.sub("xs|top", lambda name: OTHER_NAMES[name[0]], wrong).replace("café", "<b>")
    unfinished = correct[: correct.index("    out = []")] + "    raise NotImplementedError\n"
    recursive = unfinished.replace("raise NotImplementedError", "return [n] + countdown(n - 1)")
    submissions = {
        "ana": wrong,
        "bo": alike,
        "cy": unfinished,
        "di": recursive.replace("return [n]", "return [] if n == 0 else [n]"),
        "ed": recursive,
    }
    folder = tmp_path_factory.mktemp("class")
    write(folder / "in", {f"{name}/lists.py": text for name, text in submissions.items()})
    command = ("regrade", "lists", folder / "in", "--out", folder / "out", "--course", lists_course)
    result = run_cli(*command, "--repair")
    assert result.exit_code == 0, result.output
    return folder, command


def test_each_failure_gets_a_diff_that_no_student_sees(regraded):
    out = regraded[0] / "out"
    diffs = {path.stem: path.read_text("utf-8") for path in out.glob("repairs/*")}
    assert sorted(diffs) == ["ana", "bo", "ed"]
    assert re.search(r"\n\+ +if x >=? top:", diffs["ana"])
    assert "\n+    return [] if n == 0 else [n] + countdown(n - 1)" in diffs["ed"]  # a classmate's
    assert "x > top" not in html.unescape((out / "reports/ana.html").read_text("utf-8"))


def test_a_group_becomes_a_hint(regraded, lists_course, tmp_path):
    page = (regraded[0] / "out/class.html").read_text("utf-8")
    section = page[page.index('<section id="repairs">') : page.index('<section id="accidents">')]
    assert re.findall(r"<h3>(\w+)<span>(.*?)<", section) == [("largest", "2 students")]
    assert "<pre>lists.py, from line 1:\n def largest(" in section
    entry = html.unescape(re.search(r"<pre>(- id.*?)</pre>", section, re.DOTALL)[1])
    assert "replace: 'if number < best:'" in entry
    assert page.count("An entry for wrong/") == 2  # the group by answers has one too

    course = shutil.copytree(lists_course, tmp_path / "course")
    write(course, {"solutions/lists/wrong/new.yaml": entry.replace('""', "It finds the least.")})
    report = grade(kit_for(find_course(course).assignment("lists")), regraded[0] / "in/bo")
    assert report.tests[0].feedback.mistakes[0].hint == "It finds the least."


def test_a_second_run_keeps_the_repairs(regraded, monkeypatch):
    folder, command = regraded
    before = {path.name: path.read_bytes() for path in folder.glob("out/repairs/*")}
    monkeypatch.setattr("plygrade.staff.regrade.repairs.repair", None)
    assert run_cli(*command, "--repair").exit_code == 0
    assert {path.name: path.read_bytes() for path in folder.glob("out/repairs/*")} == before
    assert not (folder / "out/faults.txt").exists()
