"""A code cell as plain Python, line for line. IPython's own commands become comments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from plygrade.worker.cells import LEFT_OUT
from plygrade.worker.notebook import syntax_error

_RUNS_ITS_CELL = ("time", "capture", "prun")  # what these cells define stays defined
_COMMAND = re.compile(r"[%!?]|[\w.*]+\?\??\s*(#.*)?$")
_BARE_COMMAND = re.compile(r"(pip3?|conda|cd|ls|cat|mkdir|rm|run|load_ext|matplotlib|timeit) ")
_ASSIGNED = re.compile(r"([\w.,()\[\] ]+= *)([%!].*)")
_RUN = re.compile(r"""%run +(?:-i +)?["']?(?:\./)?([^\W\d]\w*)(?:\.py|\.ipynb)?["']?\s*""")
_PROMPT = re.compile(r"^(>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)( |$)")
_TOKEN = re.compile(r"""\\.|'{3}|"{3}|['"#()\[\]{}]""")


def plain_python(cell: str, file: str) -> str:
    """`file` is the Python file that the notebook stands for."""
    if not syntax_error(cell):
        return cell
    lines = cell.split("\n")
    first = next((line for line in lines if line.strip()), "")
    if _PROMPT.match(first.lstrip()):
        lines = [_PROMPT.sub("", line.removeprefix(_indent(first))) for line in lines]
    else:
        lines = [line.removeprefix(_indent(first)) for line in lines]
    # Colab lets comments, such as its `#@title`, come before a cell magic.
    top = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    if top.startswith("%%") and not _is_python_cell(top[2:].split(), file):
        return left_out(cell)
    return "\n".join(_without_commands(lines))


def left_out(text: str) -> str:
    return "\n".join(LEFT_OUT + line for line in text.split("\n"))


def _is_python_cell(words: list[str], file: str) -> bool:
    name, *arguments = words or [""]
    return name in _RUNS_ITS_CELL or (name in ("writefile", "file") and file in arguments)


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _without_commands(lines: list[str]) -> Iterator[str]:
    """A command can start only where a statement can, so `% b` inside brackets is Python."""
    quote, depth, is_continued, in_command = "", 0, False, False
    for line in lines:
        python = line if quote or depth or is_continued else _translated(line)
        if in_command or python is None:
            indent = "" if in_command else _indent(line)
            yield f"{indent}pass  # {line.strip()}" if indent else LEFT_OUT + line
            in_command = line.endswith("\\")
        else:
            quote, depth, is_continued = _after(python, quote, depth)
            yield python


def _translated(line: str) -> str | None:
    """None for a command that gives the code nothing."""
    indent, text = _indent(line), line.strip()
    target, command = found.groups() if (found := _ASSIGNED.fullmatch(text)) else ("", text)
    if command.startswith("%time "):
        return indent + target + command.removeprefix("%time ").lstrip()
    if target:
        return f"{indent}{target}{'[]' if command[0] == '!' else 'None'}  # {command}"
    if run := _RUN.fullmatch(line):
        return f"from {run[1]} import *  # {line}"
    is_bare = _BARE_COMMAND.match(line) and "=" not in line.split()[1:2] and "(" not in line
    return None if _COMMAND.match(text) or (is_bare and syntax_error(line)) else line


def _after(line: str, quote: str, depth: int) -> tuple[str, int, bool]:
    """The string and the brackets that are open after a line, and whether a backslash ends it."""
    for token in _TOKEN.findall(line):
        if quote:
            quote = "" if token.startswith(quote) else quote
        elif token == "#":
            return "", depth, False
        elif token[0] in "'\"":
            quote = token
        else:
            depth = max(0, depth + (token in "([{") - (token in ")]}"))
    is_continued = line.endswith("\\")
    return quote if len(quote) == 3 or is_continued else "", depth, is_continued
