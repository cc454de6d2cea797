"""Which code a question's results can depend on, so that an edit reruns only what it must.

That is every file of the kit, less the statements that do nothing but declare other questions'
tests. When in doubt, a statement counts for every question.
"""

from __future__ import annotations

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from plygrade.grading import Kit
from plygrade.staff.course.files import Files, digest_of, read_files
from plygrade.staff.kits.store import key_of

_digests: dict[tuple[Path, str], dict[str, str]] = {}


def scope_digest(kit: Kit, question: str) -> str:
    """Of the code and the settings. A kit's files never change, but its settings may."""
    if (kit.path, kit.package) not in _digests:
        _digests[kit.path, kit.package] = _code_digests(kit)
    return key_of(_digests[kit.path, kit.package][question], question, repr(kit.settings))


@cache
def staff_digest() -> str:
    """Of what shapes a key and is not in the kit: our own code, Python and its packages."""
    kits = Path(__file__).parent
    folders = (kits, kits.parents[1] / "solvers")
    code = {name: data for each in folders for name, data in read_files(each).items()}
    found = (Path(each).glob("*.dist-info") for each in sys.path if each)
    return key_of(digest_of(code), sys.version, sorted(p.name for paths in found for p in paths))


def _code_digests(kit: Kit) -> dict[str, str]:
    # The package's name changes with every edit of the suite.
    files: Files = {n.replace(kit.package, ""): (kit.path / n).read_bytes() for n in kit.files}
    own: defaultdict[str, list[str]] = defaultdict(list)
    sources = {name: data for name, data in files.items() if _is_the_suites(name)}
    trees = {name: tree for name, data in sources.items() if (tree := _parsed(data))}
    mentions = Counter(name for tree in trees.values() for name in _mentions(tree))
    for name, places in _declarations(kit).items():
        shared = []
        for statement in trees[name].body if name in trees else ():
            owners = {question for line, question in places if line in _lines(statement)}
            if owners and _only_declares(statement, mentions):
                for question in owners:
                    own[question].append(f"{name} {ast.dump(statement)}")
            else:
                shared.append(ast.dump(statement))
            files[name] = "\n".join(shared).encode()
    common = digest_of(files)
    return {
        each.id: key_of(staff_digest(), common, own[each.id]) for each in kit.settings.questions
    }


def _is_the_suites(name: str) -> bool:
    return name.endswith(".py") and name.startswith(("suite/", "library//"))


def _parsed(data: bytes) -> ast.Module | None:
    try:
        return ast.parse(data)
    except (SyntaxError, ValueError):
        return None


def _declarations(kit: Kit) -> dict[str, list[tuple[int, str]]]:
    """By file, the line and the question of each test."""
    found = defaultdict(list)
    for test in (*kit.tests(True), *kit.tests(False)):
        if test.place and Path(test.place[0]).is_relative_to(kit.path / "suite"):
            name = Path(test.place[0]).relative_to(kit.path).as_posix()
            found[name].append((test.place[1], test.question))
    return found


def _lines(statement: ast.stmt) -> range:
    first = min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ())))
    return range(first, (statement.end_lineno or first) + 1)


def _only_declares(statement: ast.stmt, mentions: Counter[str]) -> bool:
    """A `family(...)` call, or a `@test` function that nothing else uses."""
    if isinstance(statement, ast.FunctionDef):
        binds = any(isinstance(node, ast.Global) for node in ast.walk(statement))
        return bool(statement.decorator_list) and not (binds or mentions[statement.name])
    binds = any(isinstance(node, ast.NamedExpr) for node in ast.walk(statement))
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call) and not binds


def _mentions(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.alias):
            yield node.name
