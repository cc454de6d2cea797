"""A question's functions as the student meets them. Stubs are read, so no solution can leak."""

from __future__ import annotations

import ast
import io
import tokenize
from collections.abc import Sequence

from plygrade.staff.course.source import definitions
from plygrade.staff.handout.errors import HandoutError


def signatures_in(stub: str, names: Sequence[str]) -> str:
    """Each definition's header, with the first paragraph of its docstring."""
    found = definitions(ast.parse(stub))
    for name in names:
        if name not in found:
            raise HandoutError(
                f"The stubs have no `def {name}`. Keep that line outside BEGIN SOLUTION."
            )
    lines = stub.split("\n")
    return "\n\n".join(_header(lines, found[name].lineno) + _summary(found[name]) for name in names)


def _header(lines: list[str], first: int) -> str:
    """From `def` to the colon that ends it, laid out as the author had it."""
    lines = lines[first - 1 :]
    depth = 0
    for token in tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline):
        if token.type == tokenize.OP:
            depth += (token.string in "([{") - (token.string in ")]}")
            if token.string == ":" and not depth:
                break
    row, column = token.end
    return "\n".join([*lines[: row - 1], lines[row - 1][:column]])


def _summary(node: ast.FunctionDef | ast.ClassDef) -> str:
    paragraph = (ast.get_docstring(node) or "").split("\n\n")[0].replace("\n", "\n    ")
    return f'\n    """{paragraph}"""' if paragraph else " ..."
