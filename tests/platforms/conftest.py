"""`make wine` and `make pythons` run the sweep_*.py files here. `make test` does not."""

import os
import sys
from functools import cache

import pytest

from platforms.pythons import KEPT
from plygrade.staff.build import packing
from plygrade.staff.course import Course, Source
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import kit_for
from plygrade.staff.kits.assembly import with_patterns
from support import REPOSITORY

PLATFORMS = os.environ.get("PLATFORMS", "windows 3.10 3.14").split()


@pytest.fixture(scope="session", params=PLATFORMS)
def platform(request):
    assert sys.platform == "linux", "These tests run the other platforms from Linux."
    return request.param


@pytest.fixture(params=[*Course(REPOSITORY).names(), "shop"])
def source(request):
    """Each shipped assignment, and one with classes, a program, a data file and pandas."""
    course = REPOSITORY / "tests/kinds/course" if request.param == "shop" else REPOSITORY
    return Source(course, request.param)


@pytest.fixture(scope="session")
def packed(private_cache):
    """Gives the files of a starter and of a bundle, as this Python builds them."""
    os.environ["PLYGRADE_CACHE"] = str(KEPT / "cache")

    @cache
    def pack(course, name):
        source = Source(course, name)
        # Running every wrong solution would take most of the sweep's time.
        kit = with_patterns(kit_for(source, mistakes=False), wrong_solutions(source)[:1])
        return packing.starter(source, kit, b""), packing.bundle(source, kit)

    return lambda source: pack(source.course_root, source.name)


@pytest.fixture
def home(tmp_path):
    """One character of its name is not in cp1252."""
    (folder := tmp_path / "Año de Łucja").mkdir()
    return folder
