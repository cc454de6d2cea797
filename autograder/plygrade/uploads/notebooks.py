"""Reads a notebook as Jupyter, Colab and VS Code save it. They break its schema in small ways."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

from plygrade.uploads.magics import left_out, plain_python
from plygrade.uploads.text import decode_text, with_plain_spaces
from plygrade.worker import cells
from plygrade.worker.notebook import syntax_error

MAX_CODE = 1_000_000  # characters
MAX_CELLS = 5000
_SKIP_TAGS = ("skip-execution", "otter_ignore")
_SAVE_AGAIN = "Open it in your notebook editor, save or download it again, and hand that in."


class BrokenNotebook(ValueError):
    """The text names the file, the place and the cause."""


def notebook_source(data: bytes, name: str) -> str:
    """The code cells of the notebook called `name`, as one valid Python file."""
    found = list(_code_cells(_parsed(decode_text(data), name), name))
    if sum(len(text) for _, text in found) > MAX_CODE:
        raise BrokenNotebook(f"{name} has too much code: the limit is {MAX_CODE:,} characters.")
    file = name.rpartition("/")[2].partition(".")[0] + ".py"
    parts = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for number, text in found:
            code, mark = plain_python(with_plain_spaces(text), file), cells.mark(number, name)
            is_broken = syntax_error(code)
            parts.append(
                f"{mark}{cells.BROKEN}\n{left_out(code)}" if is_broken else f"{mark}\n{code}"
            )
    return cells.HEADER + "".join(f"{part}\n\n" for part in parts)


def code_words(source: str) -> list[str]:
    """The words of `notebook_source`'s result that are the student's own Python."""
    lines = source.removeprefix(cells.HEADER).split("\n")
    own = (line for line in lines if not (cells.is_mark(line) or _is_command(line)))
    return [word for line in own for word in line.split()]


def _is_command(line: str) -> bool:
    return line.startswith((f"{cells.LEFT_OUT}%", f"{cells.LEFT_OUT}!"))


def _parsed(text: str, name: str) -> Any:
    try:
        return json.loads(text, object_hook=_without_outputs, strict=False)
    except json.JSONDecodeError as error:
        line, cause = error.lineno, f"it is not valid JSON ({error.msg.removesuffix(' at')})"
        if not text.strip():
            cause = "the file is empty"
        elif conflict := re.search(r"^<{7} ", text, re.MULTILINE):
            line, cause = text.count("\n", 0, conflict.start()) + 1, "it holds a Git merge conflict"
        elif not text.lstrip().startswith("{"):
            cause = "it is not a notebook, whatever its name says"
        elif error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            cause = "the file is cut short"
        raise BrokenNotebook(f"{name}, line {line}: {cause}. {_SAVE_AGAIN}") from None
    except (RecursionError, ValueError):
        raise BrokenNotebook(f"{name} is not a notebook that can be read. {_SAVE_AGAIN}") from None


def _without_outputs(mapping: dict[str, Any]) -> dict[str, Any]:
    mapping.pop("outputs", None)
    return mapping


def _code_cells(notebook: Any, name: str) -> Iterator[tuple[int, str]]:
    """With their numbers among all cells, which is how JupyterLab and VS Code count them."""
    match notebook:
        case {"cells": list(found)} | {"worksheets": [{"cells": list(found)}]}:
            pass
        case _:
            raise BrokenNotebook(f"{name}, line 1: it has no list of cells. {_SAVE_AGAIN}")
    if len(found) > MAX_CELLS:
        raise BrokenNotebook(f"{name} has too many cells: the limit is {MAX_CELLS:,}.")
    for number, cell in enumerate(found, 1):
        if not isinstance(cell, dict) or "cell_type" not in cell:
            raise BrokenNotebook(f"{name}, cell {number}: it has no type. {_SAVE_AGAIN}")
        if cell["cell_type"] != "code" or _is_skipped(cell.get("metadata")):
            continue
        source = cell.get("source", cell.get("input")) or ""
        pieces = source if isinstance(source, list) else [source]
        if not all(isinstance(piece, str) for piece in pieces):
            raise BrokenNotebook(f"{name}, cell {number}: its source is not text. {_SAVE_AGAIN}")
        text = re.sub(r"\r\n?", "\n", "".join(pieces))
        yield number, re.sub("[\0\ud800-\udfff]", "\ufffd", text).rstrip()


def _is_skipped(metadata: Any) -> bool:
    match metadata:
        case {"vscode": {"languageId": str(language)}} if language not in ("python", "plaintext"):
            return True
        case {"tags": list(tags)}:
            return any(tag in _SKIP_TAGS for tag in tags)
    return False
