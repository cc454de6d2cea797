"""The starter's notebooks: the handout's text, with the stubs and a check under each question."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from plygrade.model.settings import Question
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files
from plygrade.staff.course.source import definitions
from plygrade.staff.errors import CourseError
from plygrade.staff.handout.sections import Section, handout_sections

Cell = tuple[str, str]  # its type and its text

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Piece(NamedTuple):
    """One definition of the stubs, or the statements between two, with the comments above."""

    text: str
    questions: frozenset[str]  # that it was written for


def notebooks(source: Source) -> Files:
    _check_independent(source)
    sections, files = handout_sections(source), source.settings.files
    written = {}
    for file, stub in source.stubs().items():
        own = [
            each
            for each in sections
            if not each.question
            or each.question.file == file
            or (each.question.file not in files and file == files[0])
        ]
        cells = _cells(own, list(_pieces(source, file, stub)), file)
        written[source.settings.in_starter(file)] = _saved(list(cells))
    return written


def _check_independent(source: Source) -> None:
    for marked in source.marked.values():
        for node in ast.walk(marked.tree):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                names = [getattr(node, "module", None)] if isinstance(node, ast.ImportFrom) else []
                for name in names or [alias.name for alias in node.names]:
                    if f"{name}.py" in source.marked:
                        message = (
                            f"With `notebook: true`, {name}.py is a notebook, and Jupyter cannot "
                            "import one. Put both files' questions in one file."
                        )
                        raise CourseError(message, marked.path, node.lineno)


def _cells(sections: Sequence[Section], pieces: list[Piece], file: str) -> Iterator[Cell]:
    """The pieces keep their order, so a helper is always defined before a check needs it."""
    waiting = [each.question for each in sections if each.question and each.question.file == file]
    for markdown, question in sections:
        yield "markdown", markdown
        if question and question in waiting:
            waiting.remove(question)
            for _ in range(_share(pieces, question, waiting)):
                yield "code", pieces.pop(0).text
            if not question.manual:
                yield "code", f"%run checks/check.py {question.id}"


def _share(pieces: Sequence[Piece], question: Question, later: Sequence[Question]) -> int:
    """How many go under `question`: all of its own, and all before a later question's."""
    own = max((n + 1 for n, each in enumerate(pieces) if question.id in each.questions), default=0)
    ids = {each.id for each in later}
    return next((n for n in range(own, len(pieces)) if pieces[n].questions & ids), len(pieces))


def _pieces(source: Source, file: str, stub: str) -> Iterator[Piece]:
    marked, lines, start = source.marked[file], stub.split("\n"), 0
    in_reference = definitions(marked.tree)
    statements = ast.parse(stub).body
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        name = getattr(statement, "name", "")
        if following and not (name or hasattr(following, "name")):
            continue
        end = statement.end_lineno or 0 if following else len(lines)
        while end < len(lines) and lines[end].startswith((" ", "\t")):  # its last comments
            end += 1
        line = in_reference[name].lineno if name in in_reference else 0
        ids = {each for region in marked.questions if line in region for each in region.questions}
        graded = {each.id for each in source.settings.questions if name in each.functions}
        yield Piece("\n".join(lines[start:end]).strip("\n"), frozenset(graded or ids))
        start = end
    if not statements:
        yield Piece(stub.strip("\n"), frozenset())


def _saved(cells: Sequence[Cell]) -> bytes:
    """The ids are numbered, so that the same course gives the same bytes."""
    listed: list[dict[str, Any]] = [
        {
            "cell_type": kind,
            "id": f"cell-{number}",
            "metadata": {},
            "source": text.splitlines(keepends=True),
            **({"execution_count": None, "outputs": []} if kind == "code" else {}),
        }
        for number, (kind, text) in enumerate(cells, 1)
    ]
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    whole = {"cells": listed, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return f"{json.dumps(whole, indent=1, ensure_ascii=False)}\n".encode()
