"""pytest in an unpacked starter."""

import re
import subprocess
import sys

from support import REFERENCE, student_pytest, write

SQUARING = REFERENCE["arithmetic.py"].replace("2 * number", "number * number")

# What Windows lacks, taken away from pytest's process and from every worker.
NOT_POSIX = """
import os, select, signal, sys, time
for name in ("resource", "fcntl", "pwd", "grp", "termios", "pty"):
    sys.modules[name] = None
for module, names in {
    os: "fork killpg getuid geteuid setuid setgid setgroups setsid chown uname sysconf",
    select: "poll epoll",
    signal: "SIGSTOP SIGUSR1 SIGHUP SIGALRM alarm setitimer",
    time: "clock_gettime",
}.items():
    for name in names.split():
        vars(module).pop(name, None)
sys.platform = "portable"
"""


def table_row(output, name):
    return re.search(rf"^{name} +(.*)$", output, re.MULTILINE)[1].split()


def test_untouched_stubs_read_not_implemented(starter):
    run = student_pytest(starter)
    assert run.returncode == 1
    assert "double() is not implemented yet (arithmetic.py, line" in run.stdout
    assert "Traceback" not in run.stdout
    assert "NotImplementedError" not in run.stdout
    assert "60 more points are still to come from hidden tests." in run.stdout


def test_a_correct_solution_passes_and_its_prints_are_shown(starter):
    chatty = REFERENCE["words.py"].replace("    return", "    print('heard', text)\n    return")
    run = student_pytest(write(starter, {**REFERENCE, "words.py": chatty}))
    assert run.returncode == 0
    assert "40 / 40" in run.stdout
    assert "warning" not in run.stdout
    assert "heard two words" in run.stdout


def test_k_runs_one_question_and_points_to_the_earlier_one(starter):
    run = student_pytest(write(starter, {"arithmetic.py": SQUARING}), "-k", "total")
    assert "1 failed, 2 deselected" in run.stdout
    assert "builds on `double`, which fails too" in run.stdout
    assert "18 more points" in run.stdout


def test_a_known_mistake_is_named_and_the_lines_to_paste_run(starter, capsys):
    run = student_pytest(write(starter, {"arithmetic.py": SQUARING}), "-k", "double")
    assert 'What is twice three? (Handout: "Doubling".)' in run.stdout
    pasted = re.search(r"starter folder:\n\n(.*?)\n\n", run.stdout, re.DOTALL)[1]
    imports, call = pasted.split("\n")
    assert imports == "from arithmetic import double"
    exec(SQUARING + call, {})
    assert capsys.readouterr().out == "9\n"


def test_breakpoint_stops_in_the_students_file(starter):
    code = "def shout(text):\n    breakpoint()\n    return text.upper() + '!'\n"
    write(starter, {"words.py": code})
    run = student_pytest(starter, "--in-process", "-k", "shout", input="p text * 2\nc\nc\n")
    assert f"{starter / 'words.py'}(" in run.stdout
    assert "'hihi'" in run.stdout
    assert run.returncode == 0


def test_pdb_opens_at_the_students_error(starter):
    write(starter, {"words.py": "def shout(text):\n    clue = 41\n    return text + 1\n"})
    run = student_pytest(starter, "--pdb", "-k", "shout", input="p clue + 1\nq\n")
    assert "words.py(3)shout()" in run.stdout
    assert "(Pdb) 42" in run.stdout


def test_an_edited_plylab_and_stray_files_change_nothing(starter):
    broken = "raise SystemExit"
    strays = dict.fromkeys(["plylab/__init__.py", "fractions.py", "numpy.py"], broken)
    words = "import plylab, fractions, numpy\n" + REFERENCE["words.py"]
    assert (
        student_pytest(write(starter, {**REFERENCE, **strays, "words.py": words})).returncode == 0
    )


def test_a_students_own_tests_run_too(starter):
    own = "from words import shout\ndef test_mine(): assert shout('a') == 'A!'"
    assert "4 passed" in student_pytest(write(starter, {**REFERENCE, "test_mine.py": own})).stdout


def test_the_report_never_replaces_an_answer(starter):
    student_pytest(write(starter, REFERENCE), "--report", "words.py")
    assert (starter / "words.py").read_text() == REFERENCE["words.py"]
    assert "Shouting" in (starter / "words.py.html").read_text()


def test_without_posix_on_a_cp1252_console(starter):
    worker = starter / "checks/library/plygrade/__init__.py"
    worker.write_text(worker.read_text() + NOT_POSIX)
    arithmetic = "def double(n): return 2 * n\ndef total(ns):\n while True: pass"
    words = "def shout(text):\n print('\\u03b1 \\u2264 \\u03b2')\n import os; os._exit(1)"
    write(starter, {"arithmetic.py": arithmetic, "words.py": words})
    run = student_pytest(starter, "-p", "no:cacheprovider", env={"PYTHONIOENCODING": "cp1252"})
    assert table_row(run.stdout, "double")[-1] == "passed"
    assert "had not finished this test after 3 s" in run.stdout
    assert "\n    \\u03b1 \\u2264 \\u03b2\n" in run.stdout
    assert "made Python exit" in run.stdout


def test_without_posix_a_worker_expires_if_its_grader_is_gone(starter):
    engine = starter / "checks/library/plygrade/__init__.py"
    engine.write_text(engine.read_text() + NOT_POSIX)
    code = """
from plygrade.worker.confine import confine
confine({"user": None, "sites": [], "folder": ".", "total_seconds": 0})
import time; time.sleep(30); print("still here")
"""
    library = starter / "checks/library"
    done = subprocess.run([sys.executable, "-c", code], cwd=library, capture_output=True, text=True)
    assert "Timeout" in done.stderr
    assert done.stdout == ""
