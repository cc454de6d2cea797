import importlib
import importlib.util
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def load_solution(name):
    path = ROOT / "solutions" / "mdp" / f"{name}.py"
    spec = importlib.util.spec_from_file_location(f"mdp_reference_{name}", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def planning():
    return load_solution("planning")


@pytest.fixture(scope="session")
def solving():
    return load_solution("game_solving")


@pytest.fixture(scope="session")
def learning():
    return load_solution("td_learning")


@pytest.fixture(scope="session")
def suite():
    """Imports a module of the suite by its dotted name."""
    folder = ROOT / "autograder" / "suites" / "mdp"
    spec = importlib.util.spec_from_loader("suite_mdp", None, is_package=True)
    spec.submodule_search_locations.append(str(folder))
    sys.modules["suite_mdp"] = importlib.util.module_from_spec(spec)
    return lambda name: importlib.import_module(f"suite_mdp.{name}")
