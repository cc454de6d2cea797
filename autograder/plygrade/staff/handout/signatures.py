"""A question's functions as the student meets them. Stubs are read, so no solution can leak."""

from __future__ import annotations

import ast
import io
import tokenize
from collections.abc import Iterator, Sequence

from plygrade.staff.course.source import definitions
from plygrade.staff.handout.errors import HandoutError


def signatures_in(stub: str, names: Sequence[str]) -> str:
    """Each definition's header, with the first paragraph of its docstring.

    A class has its public methods too. With no names, this is the docstring of the script.
    """
    tree = ast.parse(stub)
    if not names:
        return f'"""{ast.get_docstring(tree)}"""' if ast.get_docstring(tree) else ""
    found = definitions(tree)
    for name in names:
        if name not in found:
            raise HandoutError(
                f"The stubs have no `def {name}`. Keep that line outside BEGIN SOLUTION."
            )
    lines = stub.split("\n")
    return "\n\n".join(part for name in names for part in _parts(lines, found[name]))


def _parts(lines: list[str], node: ast.FunctionDef | ast.ClassDef) -> Iterator[str]:
    methods = [
        each
        for each in (node.body if isinstance(node, ast.ClassDef) else ())
        if isinstance(each, ast.FunctionDef) and (each.name[0] != "_" or each.name.endswith("__"))
    ]
    yield _header(lines, node.lineno) + (_summary(node) or " ..." * (not methods))
    for method in methods:
        decorators = "".join(f"{lines[each.lineno - 1]}\n" for each in method.decorator_list)
        yield decorators + _header(lines, method.lineno) + (_summary(method) or " ...")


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
    indent = "\n" + " " * (node.col_offset + 4)
    paragraph = (ast.get_docstring(node) or "").split("\n\n")[0].replace("\n", indent)
    return paragraph and f'{indent}"""{paragraph}"""'
