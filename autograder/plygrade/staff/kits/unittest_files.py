"""Which files a question's existing tests consist of."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from plygrade.model.settings import Question
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files
from plygrade.staff.errors import CourseError, did_you_mean

MAX_BYTES = 5_000_000  # they are sent to the worker with each test

_RESERVED = ("public", "fixtures", "hidden", "solvers")  # these have other jobs
_TEST_FILE = re.compile(r"test.*\.py|.*_test\.py")
_SET_UP = ("conftest.py", "__init__.py")  # they apply to all the files below them


def gather(source: Source, question: Question) -> tuple[Files, list[str]]:
    """All the files, and the names of those that hold the tests."""
    usable = {
        name: data
        for name, data in source.suite_files().items()
        if name.partition("/")[0].removesuffix(".py") not in _RESERVED
    }
    place = ["questions", question.id, question.framework]
    named, tests = [], []
    for path in (str(PurePosixPath(each.replace("\\", "/"))) for each in question.existing_tests):
        inside = [name for name in usable if name.startswith(f"{path}/")]
        found = [name for name in inside if _TEST_FILE.fullmatch(PurePosixPath(name).name)]
        if path in usable and path.endswith(".py"):
            found = [path]
        elif not inside:
            choices = {part for name in usable for part in (name, name.rpartition("/")[0]) if part}
            message = (
                f"`{question.framework}` must name a .py file or a folder of the suite folder, "
                f"outside {', '.join(_RESERVED)}. {did_you_mean(path, sorted(choices))}"
            )
            raise source.yaml.error(place, message.strip())
        elif not found:
            raise source.yaml.error(place, f"{path} has no file whose name is like test_x.py.")
        named += inside
        tests += found
    files = {name: usable[name] for name in (*named, *needed_by(tests, usable))}
    for name, data in files.items():
        _check_syntax(source, name, data)
        if PurePosixPath(name).name in source.settings.files:
            message = "The tests would import this file in place of the student's. Remove it."
            raise CourseError(message, source.suite_dir / name)
    if sum(map(len, files.values())) > MAX_BYTES:
        message = f"These tests take over {MAX_BYTES // 10**6} MB. List large data under `given`."
        raise source.yaml.error(place, message)
    return files, list(dict.fromkeys(tests))


def _check_syntax(source: Source, name: str, data: bytes) -> None:
    if not name.endswith(".py"):
        return
    path = source.suite_dir / name
    try:
        tree = ast.parse(data)
        compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        message = f"SyntaxError: {getattr(error, 'msg', error)}"
        raise CourseError(message, path, getattr(error, "lineno", None)) from None
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == "load_tests":
            message = "load_tests is not supported. Make each test a method of a TestCase."
            raise CourseError(message, path, node.lineno)


def needed_by(tests: Iterable[str], files: Mapping[str, bytes]) -> list[str]:
    """`tests`, with the files that they import or name in a string, directly or not."""
    found = list(tests)
    for name in found:
        nodes = _nodes(files[name]) if name.endswith(".py") else []
        modules = {part for each in _imported(nodes) for part in each.split(".")}
        strings = (node.value for node in nodes if isinstance(node, ast.Constant))
        words = {re.split(r"[/\\]", each)[-1] for each in strings if isinstance(each, str)}
        found += [f for f in files if f not in found and _is_needed(f, name, modules, words)]
    return found


def _is_needed(name: str, by: str, modules: set[str], words: set[str]) -> bool:
    path = PurePosixPath(name)
    if path.name in _SET_UP and path.parent in PurePosixPath(by).parents:
        return True
    if path.suffix == ".py":
        return (path.parent.name if path.stem == "__init__" else path.stem) in modules
    return path.name in words


def _nodes(code: bytes) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):
        return []


def _imported(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                yield name
            case ast.Assign(targets=[ast.Name(id="pytest_plugins")]):
                yield from (str(n.value) for n in ast.walk(node) if isinstance(n, ast.Constant))
