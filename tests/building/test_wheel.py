"""The package, used away from the checkout."""

import os
import subprocess
import sys

from hatchling.builders.wheel import WheelBuilder

from plygrade.staff.build.rehearsal import unpack
from support import REPOSITORY


def test_a_wheel_builds_from_the_course_that_it_carries(tmp_path):
    [wheel] = WheelBuilder(str(REPOSITORY)).build(directory=str(tmp_path), versions=["standard"])
    with open(wheel, "rb") as file:
        site = unpack(file.read(), tmp_path / "site")
    done = subprocess.run(
        [sys.executable, "-m", "plygrade", "build", "probability"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert f"{site / 'plygrade_course'} (the one that the package carries)" in done.stderr
    assert (tmp_path / "bundles/probability/autograder.zip").exists()
