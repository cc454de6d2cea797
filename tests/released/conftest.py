import shutil

import pytest

from released.pinned import COURSE, METADATA, files_of
from support import Bundle, run_cli


@pytest.fixture(scope="session")
def pinned_build(tmp_path_factory, private_cache):
    out = tmp_path_factory.mktemp("built")
    result = run_cli("build", "--course", COURSE, "--out", out)
    assert result.exit_code == 0, result.output
    return out / "pinned"


@pytest.fixture(scope="session")
def pinned_results(pinned_build, tmp_path_factory):
    """What the bundle gives a late submission that has a mistake in every question."""
    bundle = Bundle(pinned_build / "autograder.zip", tmp_path_factory.mktemp("autograder"))
    return bundle.grade(files_of("wrong"), METADATA)


@pytest.fixture
def pinned_starter(pinned_build, tmp_path):
    shutil.unpack_archive(pinned_build / "starter.zip", tmp_path)
    return tmp_path / "pinned"
