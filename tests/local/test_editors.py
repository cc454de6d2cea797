"""pytest as editors start it: above several starters, with their flags, and under a debugger."""

import re
import shutil

import pytest

from local.debug_client import DebugClient
from support import REFERENCE, student_pytest, write

XDIST = ("-p", "xdist.plugin", "-n", "2")
WRONG_SHOUT = {**REFERENCE, "words.py": "def shout(text): return text"}


def totals(run):
    """Each score table's total, by its heading."""
    return dict(re.findall(r"(?ms)^=+ (Tiny[^=]*) =+$.*?^total +(\d+ / \d+)$", run.stdout))


@pytest.fixture
def two_starters(starter, tmp_path):
    """Each has its own plylab, given file and tests under the same names. One fails `shout`."""
    other = shutil.copytree(starter, tmp_path / "week2/tiny")
    words = "import marks\ndef shout(text): return text.upper() + marks.END"
    for folder, end in ((starter, "."), (other, "!")):
        given = dict.fromkeys(["marks.py", "checks/library/marks.py"], f"END = {end!r}\n")
        check = f"\nimport marks, plylab\nassert marks.END == plylab.END == {end!r}\n"
        own = f"import words\ndef test_mine(): assert words.shout('a') == 'A{end}'" + check
        edited_copy = {"plylab/__init__.py": "raise SystemExit"}
        write(folder, {**REFERENCE, **given, **edited_copy, "words.py": words, "test_mine.py": own})
        append(folder / "checks/library/plylab/__init__.py", given["marks.py"])
        append(folder / "checks/suite/public.py", check)
    return tmp_path


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


BOTH = {"Tiny (tiny)": "24 / 40", "Tiny (week2-tiny)": "40 / 40"}


def test_two_starters_run_from_their_parent_folder(two_starters):
    run = student_pytest(two_starters)
    assert totals(run) == BOTH, run.stdout
    assert "1 failed, 7 passed" in run.stdout


def test_two_named_starters_share_the_options_and_get_a_report_each(two_starters):
    run = student_pytest(two_starters, "tiny", "week2/tiny", "--in-process", "--report=r.html")
    assert totals(run) == BOTH, run.stdout
    assert "1 failed, 7 passed" in run.stdout
    assert "24 / 40" in (two_starters / "r-tiny.html").read_text(encoding="utf-8")
    assert "40 / 40" in (two_starters / "r-week2-tiny.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("flags", [XDIST, ("--no-header", "--no-summary", "-q")], ids=" ".join)
def test_the_score_and_the_report_are_whole(starter, flags):
    # pytest 8 calls no plugin's summary under --no-summary; this makes any version do the same.
    like_pytest_8 = """
def pytest_collection_finish(session):
    if session.config.option.no_summary:
        session.config.hook.pytest_terminal_summary = lambda **arguments: None
"""
    write(starter, {**WRONG_SHOUT, "like_pytest_8.py": like_pytest_8})
    # With the usual temporary folder, xdist's run would also delete what earlier runs left there.
    own_temp = f"--basetemp={starter.parent / 'temp'}"
    run = student_pytest(starter, *flags, own_temp, "-p", "like_pytest_8", "--report", "r.html")
    assert totals(run) == {"Tiny": "24 / 40"}, run.stdout
    assert run.stdout.count("60 more points are still to come") == 1
    assert "24 / 40" in (starter / "r.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_xdist_from_a_parent_folder_says_where_the_score_is(starter):
    run = student_pytest(write(starter, REFERENCE).parent, "-p", "xdist.plugin", "-n", "1")
    assert "3 passed" in run.stdout
    assert f"To see your score, run pytest in {starter}." in run.stdout


def test_debugpy_stops_at_a_breakpoint_in_the_students_file(starter):
    code = "def shout(text):\n    loud = text.upper()\n    return loud + '!'\n"
    file = write(starter, {**REFERENCE, "words.py": code}) / "words.py"
    with DebugClient(starter, ["-m", "pytest", "test_public.py::test[shout]"]) as client:
        client.start(file, line=3)
        thread, frame = client.await_stop()
        assert (frame["source"]["path"], frame["line"]) == (str(file), 3)
        assert client.ask("evaluate", expression="loud", frameId=frame["id"])["result"] == "'HI'"
        output = client.finish(file, thread)
    assert "1 passed" in output
    assert "no time or memory limit" in output


def test_a_coverage_tool_is_not_taken_for_a_debugger(starter):
    tracer = "import sys\nsys.settrace(lambda *event: None)"
    write(starter, {"tracer.py": tracer, "words.py": "import os; os._exit(0)"})
    run = student_pytest(starter, "-p", "tracer", "-k", "shout")
    assert totals(run) == {"Tiny": "0 / 16"}


def test_a_student_is_told_when_breakpoints_cannot_stop(starter):
    write(starter, {"words.py": REFERENCE["words.py"].encode("utf-16")})
    run = student_pytest(starter, "--in-process", "-k", "shout")
    assert "1 passed" in run.stdout
    assert "Your code ran from a copy" in run.stdout
