"""The TAs' regression check, on every assignment of the course."""

import pytest

from plygrade.staff.course import find_course
from support import REPOSITORY, run_cli

NAMES = find_course(REPOSITORY).names()


@pytest.mark.parametrize("name", NAMES)
def test_the_suite_is_fair_and_strong(name):
    result = run_cli("verify", name, "--course", REPOSITORY)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", NAMES)
def test_the_committed_stubs_are_fresh(name):
    result = run_cli("stubs", name, "--check", "--course", REPOSITORY)
    assert result.exit_code == 0, result.output
