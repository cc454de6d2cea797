"""Reading the instructor's file, and finding what else it needs."""

from __future__ import annotations

import ast
import re
import sys
from dataclasses import dataclass, field
from importlib.metadata import packages_distributions
from pathlib import Path

from pydantic import ValidationError

from plygrade.staff.course.files import Files, read_files
from plygrade.staff.course.markers import Marked
from plygrade.staff.course.schema import QuestionEntry
from plygrade.staff.derive import marking, outline
from plygrade.staff.errors import CourseError
from plygrade.uploads.notebooks import BrokenNotebook, notebook_source
from plygrade.uploads.text import decode_source, with_plain_spaces
from plygrade.worker import cells
from plygrade.worker.imports import PACKAGES

_MOST_BYTES = 200_000
_MOST_NOTEBOOK_BYTES = 100_000_000  # with its outputs; one that is cut here is refused as broken


@dataclass
class Reading:
    file: str
    text: str  # with markers
    tree: ast.Module
    notes: list[str]
    given: Files = field(default_factory=dict)
    packages: list[str] = field(default_factory=list)

    @property
    def given_names(self) -> list[str]:
        return list(dict.fromkeys(name.partition("/")[0] for name in self.given))

    def solution_files(self) -> Files:
        return {self.file: self.text.encode(), **self.given}


def read_solution(path: Path) -> Reading:
    text, file = _source(path), path.name.replace(".ipynb", ".py")
    if outline.questions(ast.parse(text)):
        text, notes = _marked_module(text)
    elif re.search(r"\bprint\(|stdout", text):
        text, notes = marking.marked_script(text), []
    else:
        raise CourseError("This file has no public function or class, and it prints nothing.", path)
    reading = Reading(file, text, Marked(text, path).tree, notes)
    _add_needs(reading, reading.tree, path)
    if reading.given:
        notes.append(f"Students get {', '.join(reading.given_names)}, which the solution uses.")
    return reading


def _marked_module(text: str) -> tuple[str, list[str]]:
    text, dropped = marking.without_demonstrations(text)
    text, exposed = marking.marked(marking.tidied(text))
    lines = f"line{'s' * (len(dropped) > 1)} {', '.join(map(str, dropped))}"
    notes = [f"The file's own tests and prints were left out ({lines})."] * bool(dropped)
    for name in exposed:
        notes.append(
            f"Students get {name}(), because an `assert` or a `def` line of the stubs uses it."
        )
    return text, notes


def _source(path: Path) -> str:
    try:
        if not path.is_file():
            raise CourseError("There is no such file.", path)
        is_notebook = path.suffix == ".ipynb"
        with path.open("rb") as file:
            data = file.read(_MOST_NOTEBOOK_BYTES if is_notebook else _MOST_BYTES + 1)
        text = _code_cells(data, path.name) if is_notebook else decode_source(data)
        if len(text.encode() if is_notebook else data) > _MOST_BYTES:
            raise CourseError(f"A solution may have at most {_MOST_BYTES:,} bytes.", path)
        text = with_plain_spaces(text)
        QuestionEntry(file=path.name.replace(".ipynb", ".py"), points=0)
        compile(text, path.name, "exec", dont_inherit=True)
    except OSError as error:
        raise CourseError(f"This file cannot be read ({error.strerror}).", path) from None
    except BrokenNotebook as error:
        raise CourseError(str(error)) from None
    except SyntaxError as error:
        raise CourseError(f"This is not valid Python: {error.msg}.", path, error.lineno) from None
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise CourseError(f"Students hand in a file of this name, and {cause}.", path) from None
    except (ValueError, RecursionError) as error:
        raise CourseError(f"This is not valid Python: {error}.", path) from None
    return text


def _code_cells(data: bytes, name: str) -> str:
    lines = notebook_source(data, name).removeprefix(cells.HEADER).split("\n")
    for mark in (each for each in lines if cells.is_mark(each) and each.endswith(cells.BROKEN)):
        raise BrokenNotebook(f"A cell is not valid Python: {mark.removeprefix('# %% ')}")
    kept = (each for each in lines if not (cells.is_mark(each) or each.startswith(cells.LEFT_OUT)))
    return "\n".join(kept)


def _add_needs(reading: Reading, tree: ast.Module, path: Path) -> None:
    """Its own modules and data files are given to students. Other imports are packages."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_name = re.fullmatch(r"\w[\w./-]{0,99}\.\w+", node.value) and ".." not in node.value
            if is_name and not node.value.endswith(".py") and (path.parent / node.value).is_file():
                reading.given[node.value] = (path.parent / node.value).read_bytes()
        for module in _imported(node):
            own = read_files(path.parent / f"{module}.py") or (
                (path.parent / module / "__init__.py").exists() and read_files(path.parent / module)
            )
            if module in (*sys.stdlib_module_names, *PACKAGES, "plylab", path.stem):
                continue
            if own and not own.keys() <= reading.given.keys():
                reading.given |= own
                for name in (each for each in own if each.endswith(".py")):
                    _add_needs(reading, Marked(own[name].decode(), path.parent / name).tree, path)
            elif not own and (names := packages_distributions().get(module)):
                reading.packages += [names[0]] * (names[0] not in reading.packages)


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.partition(".")[0] for alias in node.names]
    is_absolute = isinstance(node, ast.ImportFrom) and node.module and not node.level
    return [node.module.partition(".")[0]] if is_absolute else []  # type: ignore[attr-defined]
