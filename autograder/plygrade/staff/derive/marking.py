"""Adding the markers that say which lines of a solution students do not get."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from plygrade.staff.derive import outline
from plygrade.staff.derive.outline import Definition, bound_by, names_in

_OLD_MARKER = re.compile(r"(?m)^[ \t]*#+ *(BEGIN|END) +(SOLUTION|QUESTION)\b.*\n?")
_IMPORTS = (ast.Import, ast.ImportFrom)


def tidied(text: str) -> str:
    """Without old markers, and with each function's body on lines of its own."""
    lines = _OLD_MARKER.sub("", text).rstrip().split("\n")
    functions = [n for n in ast.walk(ast.parse("\n".join(lines))) if isinstance(n, ast.FunctionDef)]
    for function in sorted(functions, key=lambda each: -each.lineno):
        indent = _indent(lines, function.body[0])
        if lines[function.body[0].lineno - 1].encode()[: function.body[0].col_offset].strip():
            indent = _indent(lines, function) + "    "
        for statement in reversed(function.body):
            line, column = lines[statement.lineno - 1].encode(), statement.col_offset
            if before := line[:column].decode().rstrip("; \t"):
                place = slice(statement.lineno - 1, statement.lineno)
                lines[place] = [before, indent + line[column:].decode()]
    return "\n".join(lines) + "\n"


def without_demonstrations(text: str) -> tuple[str, list[int]]:
    """Drops the file's own tests and prints. Also gives the lines at which they started."""
    tree, lines = ast.parse(text), text.split("\n")
    shown = [d for d in outline.public_definitions(tree) if outline.is_demonstration(d)]
    graded = outline.questions(tree)
    dropped = [each for each in tree.body if each in shown or _only_runs(each)]
    rest = [each for each in tree.body if each not in dropped]
    needed = outline.needed_by([each.name for each in graded], rest)
    callers = {each.name for each in (*graded, *shown)} | {"input", "print"}
    for each in rest:
        if each not in needed and not isinstance(each, Definition) and names_in(each) & callers:
            dropped.append(each)
            callers |= bound_by(each)
    dropped += [each for each in shown if each not in dropped]
    for each in sorted(dropped, key=lambda each: -each.lineno):
        first, last = _span(lines, each)
        while first and not lines[first - 1].strip():
            first -= 1
        del lines[first:last]
    return "\n".join(lines).strip("\n") + "\n", sorted(each.lineno for each in dropped)


def _only_runs(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return "__name__" in names_in(node.test)
    if isinstance(node, ast.Expr) and not outline.is_docstring(node):
        return not bound_by(node) - {"doctest", "unittest", "pytest"}
    return isinstance(node, ast.Assert)


def marked(text: str) -> tuple[str, list[str]]:
    """Also gives the private functions that stay in the stubs, as the stubs cannot do without."""
    tree, lines = ast.parse(text), text.split("\n")
    graded = outline.questions(tree)
    hidden, exposed = _hidden(tree, graded)
    before: dict[int, list[str]] = {}  # markers, by the index of the line that they go above

    def mark(first: int, last: int, indent: str, kind: str, name: str = "") -> None:
        before.setdefault(first, []).append(f"{indent}# BEGIN {kind} {name}".rstrip())
        before.setdefault(last, []).insert(0, f"{indent}# END {kind}")

    for definition in graded:
        mark(*_span(lines, definition), "", "QUESTION", definition.name)
        for first, last, indent in _solutions(definition, lines):
            mark(first, last, indent, "SOLUTION")
    for statement in hidden:
        mark(*_span(lines, statement), "", "SOLUTION")
    result = [each for index, line in enumerate(lines) for each in (*before.get(index, ()), line)]
    return "\n".join(result), exposed


def marked_script(text: str) -> str:
    """Students get only its docstring and its first imports."""
    lines = _OLD_MARKER.sub("", text).rstrip().split("\n")
    body = ast.parse("\n".join(lines)).body
    start = next(n for n in body if not (outline.is_docstring(n) or isinstance(n, _IMPORTS)))
    first = _span(lines, start)[0]
    return "\n".join([*lines[:first], "# BEGIN SOLUTION", *lines[first:], "# END SOLUTION", ""])


def _hidden(tree: ast.Module, graded: list[Definition]) -> tuple[list[ast.stmt], list[str]]:
    """Private names, and whatever is computed with them or with a question's answer."""
    others = [each for each in tree.body if each not in graded and not isinstance(each, _IMPORTS)]
    secret = {each.name for each in graded}
    hidden: list[ast.stmt] = []
    for each in others:
        is_private = any(n[0] == "_" and not n.endswith("__") for n in bound_by(each))
        is_code = isinstance(each, (ast.FunctionDef, ast.AsyncFunctionDef))
        if is_private or is_code or (names_in(each) & secret and not isinstance(each, Definition)):
            hidden.append(each)
            secret |= bound_by(each)
    stub = [part for each in graded for part in _kept_parts(each)]
    stub += [each for each in others if each not in hidden]
    kept = outline.needed_by(names_in(*stub), hidden)
    exposed = [each.name for each in kept if isinstance(each, ast.FunctionDef)]
    return [each for each in hidden if each not in kept], exposed


def _kept_parts(definition: Definition) -> Iterator[ast.AST]:
    yield from definition.decorator_list
    if isinstance(definition, ast.FunctionDef):
        yield from (definition.args, *outline.split_body(definition)[0])
        yield from [definition.returns] if definition.returns else []
        return
    yield from definition.bases
    for each in definition.body:
        if each in outline.methods(definition):
            yield from _kept_parts(each)
        elif not isinstance(each, Definition):
            yield each


def _solutions(definition: Definition, lines: list[str]) -> Iterator[tuple[int, int, str]]:
    if isinstance(definition, ast.ClassDef):
        for each in definition.body:
            if each in outline.methods(definition):
                yield from _solutions(each, lines)
            elif isinstance(each, Definition):
                yield *_span(lines, each), ""  # a marker that is not indented leaves nothing
    elif body := outline.split_body(definition)[1]:
        first = _first_line(body[0])
        while not lines[first - 1].strip() or lines[first - 1].lstrip().startswith("#"):
            if _ends_a_statement(definition, first):
                break
            first -= 1
        yield first, _span(lines, definition)[1], _indent(lines, body[0])


def _ends_a_statement(definition: Definition, line: int) -> bool:
    """A docstring's last line may look like a comment."""
    return any(each.end_lineno == line for each in definition.body)


def _span(lines: list[str], node: ast.stmt) -> tuple[int, int]:
    """The slice of `lines` for a statement, with the comments above it and at its end."""
    first, last = _first_line(node), node.end_lineno or node.lineno
    while first and re.match(_indent(lines, node) + r"#(?!.*(\"\"\"|'''))", lines[first - 1]):
        first -= 1
    inner_comment = re.compile(rf"{_indent(lines, node)}[ \t]+#")
    for index in range(last, len(lines)):
        if inner_comment.match(lines[index]):
            last = index + 1
        elif lines[index].strip():
            break
    return first, last


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ()))) - 1


def _indent(lines: list[str], node: ast.stmt) -> str:
    line = lines[node.lineno - 1]
    return line[: len(line) - len(line.lstrip())]
