"""Imports run one way, and what ships needs only the four packages."""

import ast
import sys
from graphlib import TopologicalSorter

import pytest

from support import REPOSITORY

ENGINE = REPOSITORY / "autograder/plygrade"
ORDER = [
    "worker",
    "model",
    "authoring",
    "uploads",
    "sandbox",
    "repair",
    "grading",
    "reports",
    "local",
    "web",
    "gradescope",
    "prairielearn",
    "staff",
]
SHIPPED = {"pytest", "_pytest", "gradescope_utils", "numpy", "yaml", *sys.stdlib_module_names}


def imports(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


@pytest.mark.parametrize("layer", ORDER[:-1])
def test_a_layer_imports_only_earlier_ones(layer):
    allowed = tuple(f"plygrade.{each}" for each in ORDER[: ORDER.index(layer) + 1])
    foreign = {name for name in imports(ENGINE / layer) if name.split(".")[0] not in SHIPPED}
    if layer == "authoring":  # solvers are in neither zip, and are imported at build time only
        allowed += ("plylab", "plygrade.solvers")
    if layer == "web":
        allowed += ("plylab",)
    assert {name for name in foreign if not name.startswith(allowed)} == set()


def test_plylab_imports_nothing_else_of_ours():
    tops = {name.split(".")[0] for name in imports(REPOSITORY / "starter/plylab")}
    assert tops - SHIPPED == {"plylab"}


def imported_when_run(node):
    """Imports inside functions count. Those for the type checker do not."""
    if isinstance(node, ast.ImportFrom):
        yield from ((f"{node.module}.{alias.name}", node.module) for alias in node.names)
    elif isinstance(node, ast.Import):
        yield from ((alias.name, alias.name) for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported_when_run(child)


@pytest.mark.parametrize("package", [ENGINE, REPOSITORY / "starter/plylab"], ids=lambda p: p.name)
def test_there_is_no_import_circle(package):
    trees = {}
    for path in package.rglob("*.py"):
        name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        trees[name.removesuffix(".__init__")] = ast.parse(path.read_text())
    needs = {
        name: {inner if inner in trees else outer for inner, outer in imported_when_run(tree)}
        for name, tree in trees.items()
    }
    assert set(TopologicalSorter(needs).static_order()) >= set(trees)  # or it raises CycleError
