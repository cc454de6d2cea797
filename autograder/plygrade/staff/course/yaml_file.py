"""YAML checked against a pydantic model, with every error traced to its line."""

from __future__ import annotations

import typing
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.uploads.text import decode_text

T = TypeVar("T")
Location = Sequence[str | int]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Loader(yaml.SafeLoader):
    """Keys and numbers stay as typed, for pydantic to read: YAML 1.1 takes 010 for 8."""


for _tag in ("int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda loader, node: node.value)


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            # Text pasted from a web page has no-break spaces, which YAML takes for letters.
            self._text = decode_text(path.read_bytes()).replace("\xa0", " ")
            self._root = yaml.compose(self._text, _Loader)
            self._refuse_duplicates(self._root, set())
            self.data: Any = yaml.load(self._text, _Loader)
        except OSError as error:
            raise CourseError(f"This file cannot be read: {error.strerror}.", path) from None
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None

    def _syntax_error(self, error: yaml.YAMLError) -> CourseError:
        if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
            line = self._text.count("\n", 0, getattr(error, "position", 0)) + 1
            return CourseError("Remove the control character on this line.", self.path, line)
        advice = "Check the indentation, and put quotes around text that holds a colon."
        if self._text.startswith("\t", error.problem_mark.index):
            advice = "Indent with spaces, not tabs."
        began = error.context_mark.line if error.context_mark else error.problem_mark.line
        since = f" (from line {began + 1})" if began != error.problem_mark.line else ""
        message = f"This is not valid YAML: {error.problem}{since}. {advice}"
        return CourseError(message, self.path, error.problem_mark.line + 1)

    def _refuse_duplicates(self, node: yaml.Node | None, visited: set[int]) -> None:
        if id(node) in visited:
            return
        visited.add(id(node))
        first_lines: dict[str | int, int] = {}
        for key, line, child in _children(node):
            if key in first_lines:
                message = f"{key!r} is already set on line {first_lines[key]}. Remove one of them."
                raise CourseError(message, self.path, line)
            first_lines[key] = line
            self._refuse_duplicates(child, visited)

    def line(self, location: Location) -> int:
        """Of the key at `location`, or of the nearest one above it that exists."""
        node, line = self._root, 1
        for step in location:
            found = [(at, child) for key, at, child in _children(node) if key == step]
            if found:
                line, node = found[0]
        return line

    def error(self, location: Location, message: str) -> CourseError:
        return CourseError(message, self.path, self.line(location))

    def parse(self, shape: type[T]) -> T:
        try:
            return TypeAdapter(shape).validate_python(self.data)
        except ValidationError as invalid:
            # A misspelt key also makes the right one missing; the spelling is the cause.
            first = min(invalid.errors(), key=lambda each: each["type"] != "extra_forbidden")
            raise self.error(first["loc"], _explain(first, shape)) from None


def _children(node: yaml.Node | None) -> Iterator[tuple[str | int, int, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, child in node.value:
            yield str(key.value), key.start_mark.line + 1, child
    elif isinstance(node, yaml.SequenceNode):
        for index, child in enumerate(node.value):
            yield index, child.start_mark.line + 1, child


def _explain(error: ErrorDetails, shape: Any) -> str:
    *above, last = [step for step in error["loc"] if step != "[key]"] or ["the file"]
    name = next((step for step in (last, *reversed(above)) if isinstance(step, str)), "this entry")
    if error["type"] == "extra_forbidden":
        return f"There is no setting called {last!r}. {did_you_mean(last, _keys(shape, above))}"
    if error["type"] == "missing":
        return f"`{last}:` is missing here. Add it."
    if error["type"] in ("model_type", "dict_type"):
        return f"{name}: write indented `key: value` lines here, with a space after each colon."
    if error["type"] == "value_error":
        return f"{name}: {error['msg'].removeprefix('Value error, ')}."
    given = "empty" if error["input"] is None else f"{error['input']!r:.60}"
    return f"{name}: {error['msg'].replace('Input should', 'this should')}, but it is {given}."


def _keys(shape: Any, location: Location) -> list[str]:
    """The keys allowed at `location`."""
    if isinstance(shape, type) and not typing.get_args(shape) and issubclass(shape, BaseModel):
        fields = {each.alias or name: each for name, each in shape.model_fields.items()}
        if not location:
            return list(fields)
        return _keys(fields[str(location[0])].annotation, location[1:])
    inside = location[1:] if typing.get_origin(shape) in (list, dict) else location
    return [key for each in typing.get_args(shape) for key in _keys(each, inside)]
