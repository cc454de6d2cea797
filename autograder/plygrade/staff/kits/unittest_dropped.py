"""Finding what looks like a test in a file of existing tests, but would never be run."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator

Problem = tuple[str, int]  # the message and its line

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)
_SCORING = ("weight", "partial_credit", "leaderboard")
ADVICE = {
    "unittest": "A test is a `test_...` method of a unittest.TestCase at the top level of a test "
    "file. For pytest's functions and classes, write `pytest:` in place of `unittest:`.",
    "pytest": "A test is a `test_...` function in a file such as test_x.py, at its top level or in "
    "a `Test...` class without `__init__`, and no conftest.py may take it out.",
}


def dropped_tests(
    tree: ast.Module,
    listed: Collection[tuple[str, str]],
    framework: str = "unittest",
    others: Iterable[ast.Module] = (),
) -> Iterator[Problem]:
    """`listed` has the class and function of each test that was found. `others` may use `tree`."""
    nodes = [node for each in (tree, *others) for node in ast.walk(each)]
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    awaits = not used.isdisjoint(("IsolatedAsyncioTestCase", "pytest_plugins"))
    for owner, node in _functions(tree.body, ""):
        name = f"{owner}.{node.name}" if owner else node.name
        if (owner, node.name) in listed:
            if _yields(node) or (isinstance(node, ast.AsyncFunctionDef) and not awaits):
                advice = "Take out its `yield` or `async`."
                yield f"{name} would pass without running its body. {advice}", node.lineno
        elif _looks_like_a_test(node, owner) and node.name not in used:
            inherited = owner in used and any(method == node.name for _, method in listed)
            if not inherited:
                message = f"{name} looks like a test, but {framework} would not run it."
                yield f"{message} {ADVICE[framework]}", node.lineno
    yield from _replaced(tree.body)


def _functions(
    body: list[ast.stmt], owner: str
) -> Iterator[tuple[str, ast.FunctionDef | ast.AsyncFunctionDef]]:
    for node in body:
        if isinstance(node, _FUNCTIONS):
            yield owner, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{owner}.{node.name}".lstrip("."))
        elif isinstance(node, (ast.If, ast.Try, ast.With)):
            yield from _functions([*node.body, *getattr(node, "orelse", ())], owner)


def _looks_like_a_test(node: ast.FunctionDef | ast.AsyncFunctionDef, owner: str) -> bool:
    named = node.name.startswith("test_") or (node.name.startswith("test") and "Test" in owner)
    is_fixture = any(
        "fixture" in ast.unparse(each).partition("(")[0].split(".") for each in node.decorator_list
    )
    return (named and not is_fixture) or _is_scored(node)


def _is_scored(node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    calls = (each.func for each in node.decorator_list if isinstance(each, ast.Call))
    return any(ast.unparse(call).rpartition(".")[2] in _SCORING for call in calls)


def _yields(node: ast.AST) -> bool:
    own = (each for each in ast.iter_child_nodes(node) if not isinstance(each, _DEFINITIONS))
    return any(isinstance(each, (ast.Yield, ast.YieldFrom)) or _yields(each) for each in own)


def _replaced(body: list[ast.stmt]) -> Iterator[Problem]:
    """A second definition of a name silently replaces the first."""
    seen: dict[str, int] = {}
    for node in body:
        if isinstance(node, _DEFINITIONS):
            if node.name in seen:
                message = f"{node.name} replaces the one at line {seen[node.name]}"
                yield f"{message}, which would never run. Rename one of them.", node.lineno
            if any(each.name.startswith("test") for _, each in _functions([node], "")):
                seen[node.name] = node.lineno
        if isinstance(node, ast.ClassDef):
            yield from _replaced(node.body)
