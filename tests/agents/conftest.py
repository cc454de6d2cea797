import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from plygrade.staff.course import find_course


@pytest.fixture(scope="session")
def agents():
    return find_course(Path(__file__).parents[2]).assignment("agents")


@pytest.fixture(scope="session")
def solved(agents):
    """Every name in the reference solution."""
    names = {}
    for path in agents.solution_dir.glob("*.py"):
        names |= runpy.run_path(str(path))
    return SimpleNamespace(**names)
