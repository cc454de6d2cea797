"""Which code a question's results can depend on, so that an edit reruns only what it must.

That is every file of the kit, less those statements of `public` and `hidden` that the question's
tests cannot reach.
"""

from __future__ import annotations

import ast
import re
import sys
from functools import cache
from pathlib import Path

from plygrade.grading import Kit
from plygrade.staff.course.files import Files, digest_of, read_files
from plygrade.staff.kits.reach import reached
from plygrade.staff.kits.store import key_of, load, save

_SUITE = re.compile(r"(suite|library/)/.*\.py")
_TESTS = re.compile(r"suite/(public|hidden)(/.*)?\.py")
_digests: dict[tuple[Path, str], dict[str, str]] = {}


def scope_digest(kit: Kit, question: str) -> str:
    """Of the code and the settings. A kit's files never change, but its settings may."""
    if (kit.path, kit.package) not in _digests:
        files = {name: (kit.path / name).read_bytes() for name in kit.files}
        key = key_of("scopes", staff_digest(), digest_of(files), repr(kit.settings))
        if not (digests := load(key)):
            save(key, digests := _code_digests(kit, files))
        _digests[kit.path, kit.package] = digests
    return key_of(_digests[kit.path, kit.package][question], question, repr(kit.settings))


@cache
def staff_digest() -> str:
    """Of what shapes a key and is not in the kit: our own code, Python and its packages."""
    kits = Path(__file__).parent
    folders = (kits, kits.parents[1] / "solvers")
    code = {name: data for each in folders for name, data in read_files(each).items()}
    found = (Path(each).glob("*.dist-info") for each in sys.path if each)
    return key_of(digest_of(code), sys.version, sorted(p.name for paths in found for p in paths))


def _code_digests(kit: Kit, files: Files) -> dict[str, str]:
    # The package's name changes with every edit of the suite.
    files = {name.replace(kit.package, ""): data for name, data in files.items()}
    places = [
        (Path(test.place[0]).relative_to(kit.path).as_posix(), test.place[1], test.question)
        for test in (*kit.tests(True), *kit.tests(False))
        if test.place and Path(test.place[0]).is_relative_to(kit.path)
    ]
    questions = [each.id for each in kit.settings.questions]
    try:
        trees = {name: ast.parse(data) for name, data in files.items() if _SUITE.fullmatch(name)}
        code = reached(trees, places, questions)
    except (SyntaxError, ValueError):  # in a file that no test imports
        code = {name: [] for name in questions}
    else:
        files = {name: data for name, data in files.items() if not _TESTS.fullmatch(name)}
    common = digest_of(files)
    return {name: key_of(staff_digest(), common, code[name]) for name in questions}
