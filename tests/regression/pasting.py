"""Trying the lines to paste that each wrong solution's feedback gives."""

import json
import subprocess
import sys
from pathlib import Path

from plygrade.reports.wording import leading_feedback
from plygrade.staff.course.files import encoded, under
from plygrade.staff.kits import contents
from support import write


def useless_lines(source, catches, folder):
    """What they gave, for each mistake whose lines break, or give the same with the reference."""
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
    return {
        catch.wrong.name: theirs[1][:200]
        for catch, theirs, right in zip(catches, outputs[::2], outputs[1::2], strict=True)
        if theirs[0] or right[0] or theirs == right
    }
