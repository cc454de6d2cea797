"""The reference's relatives: wrong solutions, kept as small edits, and correct styles."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from plygrade.model.results import Mistake
from plygrade.staff.course.files import Files, encoded, read_contents
from plygrade.staff.course.schema import Text
from plygrade.staff.course.source import Source, definitions
from plygrade.staff.course.yaml_file import Strict, YamlFile
from plygrade.staff.errors import CourseError, did_you_mean


class Edit(Strict):
    find: Annotated[str, Field(min_length=1)]
    replace: str
    inside: str | None = Field(default=None, alias="in")
    file: str | None = None


class WrongEntry(Strict):
    id: Text
    question: Text
    hint: Text
    section: Text | None = None
    file: str | None = None
    at_most: Annotated[float, Field(ge=0, le=1)] | None = None
    edits: Annotated[list[Edit], Field(min_length=1)]


@dataclass(frozen=True)
class WrongSolution:
    question: str
    mistake: Mistake
    files: Files
    path: Path
    line: int
    edits: tuple[tuple[str, Edit], ...] = ()  # each with its file
    at_most: float | None = None  # the share of the question's points that it may earn
    unedited: str = ""  # the reference's text of the question's file

    @property
    def name(self) -> str:
        return f"{self.question}/{self.mistake.id}"


def wrong_solutions(source: Source) -> list[WrongSolution]:
    """Those of the enabled questions, in the questions' order."""
    found: dict[str, WrongSolution] = {}
    for path in sorted((source.solution_dir / "wrong").glob("*.y*ml")):
        file = YamlFile(path)
        for index, entry in enumerate(file.parse(list[WrongEntry]) if file.data else []):
            if _is_enabled(entry, source, file, index):
                wrong = _apply(entry, source, file, index)
                if found.setdefault(wrong.name, wrong) is not wrong:
                    message = f"{entry.question} already has a mistake {entry.id!r}. Rename one."
                    raise file.error([index, "id"], message)
    order = [question.id for question in source.settings.questions]
    return sorted(found.values(), key=lambda each: order.index(each.question))


def _is_enabled(entry: WrongEntry, source: Source, file: YamlFile, index: int) -> bool:
    enabled = [question.id for question in source.settings.questions]
    if not source.knows(entry.question):
        message = (
            f"There is no question {entry.question!r}. {did_you_mean(entry.question, enabled)}"
        )
        raise file.error([index, "question"], message)
    if entry.question in enabled and source.settings.question(entry.question).manual:
        raise file.error([index, "question"], f"{entry.question} is manual, so it has no tests.")
    return entry.question in enabled


def _apply(entry: WrongEntry, source: Source, file: YamlFile, index: int) -> WrongSolution:
    question = source.settings.question(entry.question)
    texts = source.reference()
    edits = tuple((edit.file or entry.file or question.file, edit) for edit in entry.edits)
    for number, (name, edit) in enumerate(edits):
        try:
            if name not in texts:
                raise CourseError(f"{name} is not a graded file. {did_you_mean(name, texts)}")
            texts[name] = edited(texts[name], edit)
        except CourseError as error:
            raise file.error([index, "edits", number], error.message) from None
    for name, text in texts.items():
        try:
            if text != source.marked[name].text:
                ast.parse(text)
        except SyntaxError as error:
            message = f"These edits leave {name} invalid at its line {error.lineno}: {error.msg}."
            raise file.error([index, "edits"], message) from None
    mistake = Mistake(entry.id, entry.hint, entry.section or question.title)
    line = file.line([index])
    unedited = source.marked[question.file].text
    return WrongSolution(
        entry.question, mistake, encoded(texts), file.path, line, edits, entry.at_most, unedited
    )


def edited(text: str, edit: Edit) -> str:
    start, end = _span(text, edit.inside) if edit.inside else (0, len(text))
    count = text.count(edit.find, start, end)
    if count != 1:
        advice = "Quote more of it, or add `in:`." if count else "Copy it from the reference."
        raise CourseError(f"`find` must match once, but matches {count} times. {advice}")
    return text[:start] + text[start:end].replace(edit.find, edit.replace) + text[end:]


@lru_cache(maxsize=256)  # most edits are of the reference itself
def _span(text: str, name: str) -> tuple[int, int]:
    try:
        defined = definitions(ast.parse(text))
    except SyntaxError as error:
        raise CourseError(f"The edits before this one leave invalid Python: {error.msg}.") from None
    if name not in defined:
        raise CourseError(f"There is no {name}() to look in. {did_you_mean(name, defined)}")
    lengths = [len(line) + 1 for line in text.split("\n")]
    return sum(lengths[: defined[name].lineno - 1]), sum(lengths[: defined[name].end_lineno])


def styles(source: Source) -> dict[str, Files]:
    """Each correct style's files, with the reference's for those that it lacks."""
    folders = sorted(each for each in source.solution_dir.glob("styles/[!_.]*") if each.is_dir())
    return {each.name: {**encoded(source.reference()), **read_contents(each)} for each in folders}
