"""Students are told which line to look at, and nothing about the edit."""

import json
from dataclasses import replace

import pytest

from plygrade.gradescope.results import results_for
from plygrade.grading import Grader, Options, suspects
from plygrade.grading.hosts import InProcessHost, SandboxHost
from plygrade.grading.key import KnownMistake
from plygrade.model.results import Mistake, Report
from plygrade.reports import html, text
from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from support import write

POINTING = Options(suspect_lines=True)
CALLER = "def twice(n):\n    return sum([n, n], 0)\ndef odd(n):\n    return twice(n) + 1\n"


@pytest.fixture
def graded(lists_kit, tmp_path):
    def grade(source, kit=lists_kit, file="lists.py", questions=None, **others):
        grader = Grader(kit, POINTING)
        report = grader.run(write(tmp_path, {file: source, **others}), questions=questions)
        assert not report.staff_notes
        return report, grader.record

    return grade


def turned_off(kit):
    return replace(kit, settings=replace(kit.settings, suspect_lines=False))


def places(report):
    told = (test.feedback for test in report.tests if test.feedback)
    return [(each.file, each.line) for feedback in told for each in feedback.suspect_lines]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("x > top", "x < top", 4),
        ("top = xs[0]", "top = 0", 2),
        ("    return top", "        return top", 6),
        ("return top", "print(top)", 6),
        ("out.append(n)", "out = out.append(n)", 11),
        ("n -= 1", "n += 1", 12),  # it never ends
        ("out.append(n)", "outt.append(n + 1)", 11),  # two edits
        ("for x in xs:", "for x in xs", 3),
    ],
)
def test_the_faulty_line_comes_first(graded, correct, old, new, line):
    report, _ = graded(correct.replace(old, new))
    assert places(report)[0] == ("lists.py", line)


def test_every_output_shows_the_line_and_not_the_edit(graded, correct):
    report, _ = graded(correct.replace("x > top", "x < top"))
    results = results_for(report)
    assert results["tests"][0]["extra_data"]["suspects"][0] == {"file": "lists.py", "line": 4}
    assert sum("suspects" in test["extra_data"] for test in results["tests"]) == 1
    stored = json.dumps(report.to_data())
    for page in (text.render(report), html.render(report), results["tests"][0]["output"]):
        assert "Look again at line 4 of lists.py" in page
        assert "if x < top:" in page.replace("&lt;", "<")
    assert "x > top" not in stored
    assert "x >= top" not in stored
    assert Report.from_data(json.loads(stored)) == report


def test_the_line_may_be_in_a_helper_file(graded, correct):
    source = "from mine import beats\n" + correct.replace("x > top", "beats(x, top)")
    report, _ = graded(source, **{"mine.py": "def beats(a, b):\n    return a < b\n"})
    assert ("mine.py", 2) in places(report)


def test_hidden_cases_and_correct_code_start_no_search(graded, correct):
    report, record = graded(correct.replace("in xs:", "in xs[:10]:"))
    assert report.score < report.points
    assert (places(report), record.work_on_suspects) == ([], 0)


def test_the_work_is_bounded_and_repeats_exactly(graded, monkeypatch):
    monkeypatch.setattr(suspects, "WORK", 200_000)
    hopeless = "def largest(xs):\n    return len(xs) * 0.37\ndef countdown(n):\n    return n\n"
    (report, first), (_, second) = graded(hopeless), graded(hopeless)
    assert places(report) == []
    assert 100_000 < first.work_on_suspects == second.work_on_suspects < 200_000


def test_a_setting_turns_it_off_and_no_score_changes(graded, lists_kit, correct):
    wrong = correct.replace("x > top", "x < top")
    (silent, _), (told, _) = graded(wrong, turned_off(lists_kit)), graded(wrong)
    assert places(told)
    assert not places(silent)
    assert [test.score for test in silent.tests] == [test.score for test in told.tests]


def test_later_tests_get_back_the_time_of_a_search(lists_kit, correct, tmp_path):
    folder = write(tmp_path, {"lists.py": correct.replace("x > top", "x < top")})
    with SandboxHost(lists_kit, folder, ()) as host:
        deadline = host.box.deadline
        Grader(lists_kit, POINTING).grade(host, ["largest"])
        assert host.box.deadline > deadline


def test_edits_never_run_in_the_students_own_process(lists_kit, correct, tmp_path):
    grader = Grader(lists_kit, POINTING)
    folder = write(tmp_path, {"lists.py": correct.replace("x > top", "x < top")})
    with InProcessHost(lists_kit, folder) as host:
        grader.grade(host, ["largest"])
    assert not grader.report().staff_notes
    assert (places(grader.report()), grader.record.work_on_suspects) == ([], 0)


def test_classes_and_programs(graded, tmp_path_factory):
    pile = "class Pile:\n    total = 0\n    def add(self, n):\n        self.total += n\n"
    pile += "        return self.total\n"
    adder = "total = 0\nfor word in input().split():\n    total += int(word)\nprint(total)\n"
    suite = """\
from plygrade.suite import Call, Program, Steps, test

@test("pile", "Two calls")
def calls(rng):
    return [Steps(Call("Pile"), Call("add", n), Call("add", 3)) for n in (1, 2, 5)]

@test("adder", "Two numbers")
def runs(rng):
    return [Program("adder.py", stdin=f"{n} 3\\n") for n in (1, 2, 5)]
"""
    settings = """\
format: 1
title: Sums
seed: a
hidden_share: 0
questions:
  pile: {file: pile.py, functions: [Pile], points: 5}
  adder: {file: adder.py, functions: [], points: 5}
"""
    solutions = {"pile.py": pile, "adder.py": adder}
    files = {f"solutions/sums/{name}": text for name, text in solutions.items()}
    files["autograder/suites/sums/assignment.yaml"] = settings
    files["autograder/suites/sums/public.py"] = suite
    course = find_course(write(tmp_path_factory.mktemp("sums"), files))
    wrong = {name: text.replace("+=", "-=") for name, text in solutions.items()}
    report, _ = graded(wrong.pop("pile.py"), kit_for(course.assignment("sums")), "pile.py", **wrong)
    assert {("pile.py", 4), ("adder.py", 3)} <= set(places(report))


def test_a_line_that_only_failing_cases_run_is_named_without_a_fix(graded, correct, monkeypatch):
    monkeypatch.setattr(suspects.Search, "fixes", lambda search: ())
    wrong = correct.replace("    out = []", "    if n > 2:\n        return [7, 7]\n    out = []")
    assert places(graded(wrong, questions=["countdown"])[0]) == [("lists.py", 10)]


def test_a_named_cause_gets_a_short_search(graded, lists_kit, monkeypatch):
    hopeless = "def largest(xs):\n    return len(xs) * 0.37\n"
    report, _ = graded(hopeless, turned_off(lists_kit))
    first = report.tests[0]
    mistake = Mistake("counts", "It counts the items.", "Lists")
    known = KnownMistake("largest", mistake, {first.number: " ".join(first.pattern)})
    monkeypatch.setattr(suspects, "_WORK_IF_NAMED", 100_000)
    kit = replace(lists_kit, key=replace(lists_kit.key, mistakes=(known,)))
    assert 0 < graded(hopeless, kit, questions=["largest"])[1].work_on_suspects < 100_000


def test_edited_code_changes_nothing_on_a_students_machine(lists_kit, correct, tmp_path):
    precious = write(tmp_path, {"precious.txt": "kept"}) / "precious.txt"
    tidy = f"    import os\n    if len(xs) > 99:\n        os.remove({str(precious)!r})\n    top = "
    source = correct.replace("    top = ", tidy, 1).replace("x > top", "x < top")
    grader = Grader(lists_kit, POINTING)
    with SandboxHost(lists_kit, write(tmp_path / "work", {"lists.py": source}), None) as host:
        host.box._user = None  # as for a student, who is not root
        grader.grade(host, ["largest"])
    assert ("lists.py", 7) in places(grader.report())
    assert precious.read_text() == "kept"


def test_an_existing_test_suite(graded, lists_course, correct, tmp_path_factory):
    suite = """\
import unittest
from gradescope_utils.autograder_utils.decorators import weight
from lists import largest

class Largest(unittest.TestCase):
    @weight(5)
    def test_first(self):
        self.assertEqual(largest([7, 2]), 7)

    @weight(5)
    def test_middle(self):
        self.assertEqual(largest([2, 9, 4]), 9)
"""
    question = "{largest: {file: lists.py, unittest: test_lists.py, points: 10}}"
    settings = f"format: 1\ntitle: Old\nseed: a\nquestions: {question}"
    files = {
        "autograder/suites/old/assignment.yaml": settings,
        "autograder/suites/old/test_lists.py": suite,
        "solutions/old/lists.py": (lists_course / "solutions/lists/lists.py").read_text(),
    }
    course = find_course(write(tmp_path_factory.mktemp("old"), files))
    report, _ = graded(correct.replace("x > top", "x < top"), kit_for(course.assignment("old")))
    assert places(report)[0] == ("lists.py", 4)


@pytest.fixture(scope="module")
def caller_kit(tmp_path_factory):
    suite = """\
from plygrade.suite import Call, test

@test("twice", "Small numbers")
def small(rng):
    return [Call("twice", n) for n in (1, 2, 5)]

@test("odd", "Larger numbers")
def larger(rng):
    return [Call("odd", n) for n in (1, 4, 200, 300)]
"""
    settings = """\
format: 1
title: Odd numbers
seed: a
hidden_share: 0
questions:
  twice: {file: odd.py, points: 5}
  odd: {file: odd.py, points: 5}
"""
    files = {
        "autograder/suites/odd/assignment.yaml": settings,
        "autograder/suites/odd/public.py": suite,
        "solutions/odd/odd.py": CALLER,
    }
    return kit_for(find_course(write(tmp_path_factory.mktemp("odd"), files)).assignment("odd"))


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("twice(n) + 1", "twice(n) + 2", 4),  # taking 1 off in `twice` would hide this bug
        ("sum([n, n], 0)", "min(sum([n, n], 0), 100)", 2),  # the tests of `twice` miss this one
    ],
)
def test_a_function_that_passes_its_own_tests_is_suspected_last(
    graded, caller_kit, monkeypatch, old, new, line
):
    monkeypatch.setattr(suspects, "_AFTER_A_FIX", 0.1)
    report, _ = graded(CALLER.replace(old, new), caller_kit, "odd.py")
    assert places(report) == [("odd.py", line)]
