import os
import shutil

import pytest

from support import run_cli
from workbench import COURSE


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        if os.environ.get("CI"):
            pytest.fail("CI must build a workbench: put npm on PATH.")
        pytest.skip("no npm on PATH")


@pytest.fixture(scope="session")
def built(npm, tmp_path_factory):
    """The files of `bench`, which has a search, a class, a program and a data file."""
    out = tmp_path_factory.mktemp("site")
    result = run_cli("build", "--course", COURSE, "--web", "--out", out)
    assert result.exit_code == 0, result.output
    return out / "bench"
