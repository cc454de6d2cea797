"""What Windows needs from us, as far as Linux can show it."""

import os

import psutil
import pytest

from plygrade.grading import grade
from plygrade.staff.course import Source
from plygrade.staff.kits import kit_for
from plygrade.staff.regrade.running.grader import Orders
from plygrade.staff.regrade.running.parcel import Parcel
from plygrade.staff.regrade.running.pool import Pool
from support import REFERENCE, TINY, write


def test_student_code_has_a_home_folder_by_the_rules_of_windows(tmp_path):
    check = "import ntpath, os\nassert os.path.isdir(ntpath.expanduser('~'))\n"
    write(tmp_path, {**REFERENCE, "words.py": f"{REFERENCE['words.py']}\n{check}"})
    assert grade(kit_for(Source(TINY, "tiny")), tmp_path).score == 100


@pytest.mark.skipif(not os.path.isdir("/proc/self"), reason="needs /proc")
def test_the_pipe_that_a_grader_waits_on_is_not_its_standard_input(tmp_path):
    earlier = psutil.Process().children()
    pool = Pool(Orders(kit_for(Source(TINY, "tiny")).path, tmp_path, (), 120), reuse=True)
    try:
        pool.grade(Parcel({}))
        new = [each for each in psutil.Process().children() if each not in earlier]
        [grader] = [each for each in new if "running.grader" in " ".join(each.cmdline())]
        assert os.readlink(f"/proc/{grader.pid}/fd/0") == os.devnull
    finally:
        pool.close()
