"""The TAs' regression check, on every assignment. It is `slow` unless this folder is named."""

import pytest

from plygrade.staff.course import find_course
from plygrade.staff.verify import verify
from regression.pasting import useless_lines
from support import REPOSITORY

COURSE = find_course(REPOSITORY)


@pytest.mark.parametrize("name", COURSE.names())
def test_the_suite_is_fair_and_strong_and_its_pasted_lines_show_each_mistake(name, tmp_path):
    source = COURSE.assignment(name)
    verification = verify(source)
    assert verification.problems == []
    assert useless_lines(source, verification.catches, tmp_path) == {}
