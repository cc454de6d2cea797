"""A submission's code as a list of parts, and versions of it in which some parts are edited."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

_MOST_CHARACTERS = 100_000  # in a file; a larger one is not searched


def parsed(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def lines_of(text: str) -> list[str]:
    """Not `splitlines`, which also splits at characters that end no line of Python."""
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def differences(before: str, after: str) -> list[tuple[int, int, list[str]]]:
    """Each run of lines that differs: its start and end in `before`, and the lines in its place."""
    old, new = lines_of(before), lines_of(after)
    runs = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(start, end, new[a:b]) for kind, start, end, a, b in runs if kind != "equal"]


def lines_changed(before: str, after: str) -> int:
    return sum(max(end - start, len(new)) for start, end, new in differences(before, after))


@dataclass(frozen=True)
class Part:
    """A top-level statement with the comments after it, or the whole of a script."""

    file: str
    first_line: int
    text: str

    @property
    def name(self) -> str:
        """Of the function or class that it defines, if any."""
        tree = parsed(self.text)
        return getattr(tree.body[0], "name", "") if tree and tree.body else ""


@dataclass(frozen=True)
class Version:
    parts: tuple[Part, ...]  # as they were handed in
    texts: tuple[str, ...]  # of each part, in this version
    script: str = ""

    @classmethod
    def of(cls, files: Mapping[str, str], script: str = "") -> Version:
        parts = tuple(p for file, text in files.items() for p in _split(file, text, file == script))
        return cls(parts, tuple(part.text for part in parts), script)

    def with_part(self, number: int, text: str) -> Version:
        return replace(self, texts=(*self.texts[:number], text, *self.texts[number + 1 :]))

    @property
    def changes(self) -> dict[int, str]:
        return {n: text for n, text in enumerate(self.texts) if text != self.parts[n].text}

    @property
    def size(self) -> int:
        """How many lines are changed, added or removed."""
        return sum(lines_changed(self.parts[n].text, text) for n, text in self.changes.items())

    def files(self) -> dict[str, str]:
        files = dict.fromkeys((part.file for part in self.parts), "")
        for part, text in zip(self.parts, self.texts, strict=True):
            files[part.file] += text
        return files

    def original_line(self, number: int, line: int) -> int:
        """Where a line of a part of this version is in the file that was handed in."""
        part, shift = self.parts[number], 0
        for start, end, new in differences(part.text, self.texts[number]):
            if line - shift <= start:
                break
            if line - shift <= start + len(new):
                return part.first_line - 1 + max(1, min(line - shift, end))
            shift += len(new) - (end - start)
        return part.first_line - 1 + line - shift


def _split(file: str, text: str, whole: bool) -> Iterator[Part]:
    lines, tree = lines_of(text), None if whole else parsed(text)
    starts = [1]
    for before, statement in pairwise(tree.body if tree else ()):
        first = min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ())))
        if first > (before.end_lineno or 0):
            starts.append(first)
    for first, after in pairwise([*starts, len(lines) + 1]):
        yield Part(file, first, "".join(lines[first - 1 : after - 1]))


def read_code(folder: Path, files: Iterable[str]) -> dict[str, str]:
    """These files, and the files beside them that they import."""
    found: dict[str, str] = {}
    waiting = list(files)
    for file in waiting:
        path = folder / file
        if file in found or not path.is_file() or path.stat().st_size > _MOST_CHARACTERS:
            continue
        found[file] = path.read_bytes().decode("utf-8", "replace")
        imported = _imported(parsed(found[file]))
        waiting += [f"{name}.py" for name in imported if name not in sys.stdlib_module_names]
    return found


def _imported(tree: ast.Module | None) -> Iterator[str]:
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
