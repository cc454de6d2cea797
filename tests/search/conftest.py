import importlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from plygrade.grading.suites import mount

ROOT = Path(__file__).parents[2]
SOLUTION = ROOT / "solutions" / "search"
MODULES = ("uninformed", "informed", "heuristics", "node_counts")


@pytest.fixture
def reference(monkeypatch):
    """The reference's functions; its modules are importable for the length of a test."""
    monkeypatch.syspath_prepend(SOLUTION)
    for name in MODULES:
        sys.modules.pop(name, None)
    modules = {name: importlib.import_module(name) for name in MODULES}
    yield SimpleNamespace(**{k: v for m in modules.values() for k, v in vars(m).items()}, **modules)
    for name in MODULES:
        sys.modules.pop(name, None)


@pytest.fixture(scope="session")
def suite():
    """Imports a module of the public suite."""
    mount("suite_search_tests", [ROOT / "autograder" / "suites" / "search"], ROOT / "starter")
    return lambda name: importlib.import_module(f"suite_search_tests.public.{name}")
