"""One loop grades in a sandbox and in this process, with the same results."""

import subprocess
import sys
from contextlib import closing

from plygrade.grading import Grader, grade
from plygrade.grading.hosts import InProcessHost, SandboxHost
from support import REFERENCE, write

RAISES = "def double(n):\n    return half(n)\ndef half(n):\n    return n / 0\ndef total(ns): ..."


def test_both_hosts_give_the_same_results(kit, tmp_path):
    grader = Grader(kit)
    with InProcessHost(kit, write(tmp_path, {"arithmetic.py": RAISES})) as host:
        grader.grade(host)
    assert grader.report().tests == grade(kit, tmp_path).tests
    assert grader.report().tests[0].feedback.lines == (("arithmetic.py", 4), ("arithmetic.py", 2))


def test_a_timeout_points_at_its_line(kit, tmp_path):
    write(tmp_path, {"words.py": "def shout(text):\n    while True: text = text[:]"})
    report = grade(kit, tmp_path, questions=["shout"])
    assert report.tests[0].feedback.lines == (("words.py", 2),)


def test_a_restart_that_fails_does_not_spoil_the_file_for_later_tests(kit, tmp_path):
    with SandboxHost(kit, write(tmp_path, REFERENCE), None) as host:
        code = host.enter_context(closing(host.runner(kit.settings.question("shout"))))
        write(host.folder, {"words.py": "1 / 0"})
        assert not code.restart()
        write(host.folder, REFERENCE)
        code.begin()
        assert code.call("shout", "a") == "A!"


def test_grading_in_process_imports_nothing_that_starts_a_process():
    check = "import sys, plygrade.grading; assert 'plygrade.sandbox.box' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
