"""The TAs' regression check, on every assignment of the course."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from plygrade.reports.wording import leading_feedback
from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded, under
from plygrade.staff.kits import contents
from plygrade.staff.verify import verify
from support import REPOSITORY, run_cli, write

COURSE = find_course(REPOSITORY)


def pasted(source, catches, folder):
    """For each mistake, what its lines to paste give with it, and with the reference."""
    write(folder, {**source.given_files(), **under("checks", contents.for_students(source))})
    reference = write(folder / "reference", encoded(source.reference()))
    jobs = []
    for number, catch in enumerate(catches):
        lines = leading_feedback(catch.report.tests).reproduce
        jobs += [[str(write(folder / str(number), catch.wrong.files)), lines]]
        jobs += [[str(reference), lines]]
    done = subprocess.run(
        [sys.executable, "-c", Path(__file__).with_name("paste.py").read_text()],
        input=json.dumps(jobs),
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    outputs = json.loads(done.stdout)
    return zip(catches, outputs[::2], outputs[1::2], strict=True)


@pytest.mark.parametrize("name", COURSE.names())
def test_the_suite_is_fair_and_strong_and_its_pasted_lines_show_each_mistake(name, tmp_path):
    source = COURSE.assignment(name)
    verification = verify(source)
    assert verification.problems == []
    useless = {
        catch.wrong.name: theirs[1][:200]
        for catch, theirs, right in pasted(source, verification.catches, tmp_path)
        if theirs[0] or right[0] or theirs == right
    }
    assert useless == {}


@pytest.mark.parametrize("name", COURSE.names())
def test_the_committed_stubs_are_fresh(name):
    result = run_cli("stubs", name, "--check", "--course", REPOSITORY)
    assert result.exit_code == 0, result.output
