import pytest

from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from support import TINY


@pytest.fixture(scope="session")
def kit(private_cache):
    return kit_for(find_course(TINY).assignment("tiny"))
