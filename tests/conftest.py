import os
from pathlib import Path

import pytest

from plygrade.staff.kits import parallel
from support import REPOSITORY, TINY, Bundle, run_cli, unpacked_starter


def pytest_addoption(parser):
    group = parser.getgroup("plygrade")
    group.addoption("--submission", help="run only the public and hidden suites, on this path")
    group.addoption("--assignment", default="games", help="what --submission answers")
    group.addoption("--course", default=REPOSITORY, type=Path, help="the assignment's course")


def pytest_collection_modifyitems(config, items):
    grading = config.getoption("--submission") is not None
    items[:] = [item for item in items if (item.path.name == "test_submission.py") == grading]
    # `pytest tests/regression` is the TAs' whole check. Elsewhere a sample stands for it.
    if not _asks_for_regression(config):
        for item in items:
            if item.path.name == "test_verify.py":
                item.add_marker(pytest.mark.slow)


def _asks_for_regression(config):
    paths = (config.invocation_params.dir / arg.partition("::")[0] for arg in config.args)
    is_named = any(path.resolve().is_relative_to(REPOSITORY / "tests/regression") for path in paths)
    return is_named and config.option.markexpr == "not slow"


def pytest_terminal_summary(terminalreporter, config):
    if hasattr(config, "score_table"):
        terminalreporter.write_line(f"\n{config.score_table}\n")


@pytest.fixture(scope="session", autouse=True)
def private_cache(pytestconfig, tmp_path_factory):
    if pytestconfig.getoption("--submission") is None:
        os.environ["PLYGRADE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def one_core_for_each_xdist_worker(pytestconfig):
    """The other workers use the other cores, so a pool of processes would only add its cost."""
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(pytestconfig, "workerinput"):
            patch.setattr(parallel, "cores", lambda: 1)
        yield


@pytest.fixture(scope="session")
def tiny_build(tmp_path_factory, private_cache):
    """The folder with the tiny assignment's three files."""
    out = tmp_path_factory.mktemp("built")
    result = run_cli("build", "--course", TINY, "--out", out)
    assert result.exit_code == 0, result.output
    return out / "tiny"


@pytest.fixture(scope="session")
def bundle(tiny_build, tmp_path_factory):
    """The tiny assignment's unpacked bundle, shared between tests: do not edit it."""
    return Bundle(tiny_build / "autograder.zip", tmp_path_factory.mktemp("autograder"))


@pytest.fixture
def starter(tiny_build, tmp_path):
    return unpacked_starter(tiny_build, tmp_path)
