"""Edits that come from correct solutions, which are called donors here."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from plygrade.model.settings import Question
from plygrade.repair.source import Edits, Source, expressions, last_line
from plygrade.repair.statement_edits import edits_of
from plygrade.repair.version import Version, lines_of
from plygrade.repair.vocabulary import FUNCTIONS, Vocabulary
from plygrade.staff.course import Source as Assignment
from plygrade.staff.course.variants import styles
from plygrade.staff.repair.condensing import is_empty, one_line
from plygrade.staff.repair.outline import (
    Line,
    defined,
    in_their_words,
    outline,
    reached,
    renamed,
    variables,
)

Donor = Mapping[str, str]  # its files

_MOST_LINES = 3  # of a borrowed statement


def donors_of(assignment: Assignment) -> list[Donor]:
    """The reference first, and then the styles."""
    others = (
        {name: data.decode() for name, data in files.items() if name.endswith(".py")}
        for files in styles(assignment).values()
    )
    return [assignment.reference(), *others]


@dataclass(frozen=True)
class Change:
    """`text` takes the place of `lines[start:end]` of a part."""

    part: int
    start: int
    end: int
    text: str

    @property
    def size(self) -> int:
        return max(self.end - self.start, self.text.count("\n"))


def applied(version: Version, changes: Iterable[Change]) -> Version:
    for change in sorted(changes, key=lambda each: (each.start, each.end))[::-1]:
        lines = lines_of(version.texts[change.part])
        lines[change.start : change.end] = [change.text]
        version = version.with_part(change.part, "".join(lines))
    return version


class Transplant:
    """The changes, a line at a time, that turn a student's answer to a question into a donor's."""

    def __init__(self, student: Version, donor: Donor, question: Question) -> None:
        self.changes: list[Change] = []
        self.texts: list[str] = []  # the donor's parts, in the student's words
        file = question.file
        source = Version.of({file: donor.get(file, "")}, student.script)
        own = [n for n, part in enumerate(student.parts) if part.file == file]
        homes = {name: n for n in own for name in defined(student.texts[n])}
        names = question.functions or [name for text in source.texts for name in defined(text)]
        first = next((homes[name] for name in names if name in homes), own[-1])
        for number in [0] if student.script else reached(source, names):
            text = source.texts[number]
            new = [name for name in defined(text) if name not in homes]
            if student.script or (not new and not text.startswith(("import ", "from "))):
                home = own[0] if student.script else homes[defined(text)[0]]
                self.texts.append(in_their_words(text, student.texts[home]))
                self.changes += _line_changes(home, student.texts[home], self.texts[-1])
            elif new:
                lines = outline(text)
                code = "".join(f"{line.indent}{line.text}\n" for line in lines)
                place = next((line.start for line in outline(student.texts[first])), 0)
                self.changes.append(Change(first, place, place, code))
        self.size = sum(change.size for change in self.changes)


def _line_changes(part: int, student: str, donor: str) -> Iterator[Change]:
    old, new = outline(student), outline(donor)
    unit = next((line.indent for line in old if line.depth == 1), "    ")

    def written(line: Line) -> str:
        return f"{unit * line.depth}{line.text}\n"

    theirs = [(line.indent, line.words) for line in old]
    ours = [(unit * line.depth, line.words) for line in new]
    for kind, start, end, first, last in SequenceMatcher(None, theirs, ours, False).get_opcodes():
        if kind == "equal":
            continue
        for line, other in zip(old[start:end], new[first:last], strict=False):
            yield Change(part, line.start, line.end, written(other))
        for line in old[start + last - first : end]:
            yield Change(part, line.start, line.end, "")
        place = old[end - 1].end if end else 0
        if end == 1 and old[0].words[0] in ("def", "class"):  # after the docstring
            place = old[1].start if len(old) > 1 else len(lines_of(student))
        for other in new[first + end - start : last]:
            yield Change(part, place, place, written(other))


class Borrower:
    """An editor for the search: the usual edits, and the donors' statements and expressions."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.donors = [Source(text, Vocabulary("", {})) for text in dict.fromkeys(texts)]

    def __call__(self, source: Source) -> Iterator[Edits]:
        yield from edits_of(source)
        name = defined(source.text)[:1]
        donors = [each for each in self.donors if defined(each.text)[:1] == name] or self.donors
        for rank, donor in enumerate(donors):
            yield from _borrowed(source, donor, 1.5 * min(rank, 2))


def _borrowed(source: Source, donor: Source, extra: float) -> Iterator[Edits]:
    given = [each for each in donor.statements if not isinstance(each, (*FUNCTIONS, ast.ClassDef))]
    short = [each for each in given if last_line(each) - each.lineno < _MOST_LINES]
    own = variables(donor.text)
    for statement in source.statements:
        if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
            continue
        if is_empty(source, statement):
            functions = (each for each in donor.statements if isinstance(each, FUNCTIONS))
            yield source.replace(statement, extra, filter(None, map(one_line, functions)))
        names, indent = source.names(statement), source.indent(statement)
        blocks = [_flush_left(donor, each) for each in short]
        # A `return` in front of other code would replace that code, and not repair it.
        added = [text for text in blocks if not text.startswith(("return", "elif"))]
        for cost, fit in ((extra + 3, _as_they_are), (extra + 5, _with_other_names)):
            for after in (False, True)[: 1 + (statement is source.block(statement)[-1])]:
                options = fit(blocks if after else added, own, names)
                yield source.insert(statement, after, cost + 1, options)
            if last_line(statement) - statement.lineno < _MOST_LINES:
                options = (x.replace("\n", f"\n{indent}") for x in fit(blocks, own, names))
                yield source.replace(statement, cost, options)
            for field in ("test", "iter", "value"):
                if node := getattr(statement, field, None):
                    values = (getattr(each, field, None) for each in given)
                    texts = [donor.of(value) for value in values if value]
                    yield source.replace(node, cost - 1.5, fit(texts, own, names))
        inner = (node for each in given for node in expressions(each) if _is_a_value(donor, node))
        texts = list(_as_they_are([donor.atom(node) for node in inner], own, names))
        for node in expressions(statement):
            if _is_a_value(source, node):
                yield source.replace(node, extra + 5, texts)


def _is_a_value(source: Source, node: ast.expr) -> bool:
    is_called = getattr(source.parent[node], "func", None) is node
    return not is_called and not isinstance(getattr(node, "ctx", None), ast.Store)


def _flush_left(donor: Source, statement: ast.stmt) -> str:
    return donor.of(statement).replace(f"\n{donor.indent(statement)}", "\n")


def _as_they_are(texts: Sequence[str], own: Sequence[str], names: Sequence[str]) -> Sequence[str]:
    return texts


def _with_other_names(
    texts: Sequence[str], own: Sequence[str], names: Sequence[str]
) -> Iterator[str]:
    """Each text with one of its variables changed for one of the student's."""
    for text in texts:
        for old in (name for name in own if name in text):
            yield from (renamed(text, {old: new}) for new in names if new != old)
