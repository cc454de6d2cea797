"""Trees from YAML, with line numbers for the errors.

PyYAML only parses here. Its loaders would drop duplicate keys, turn the action `no` into False,
and read 010 as 8 and 1e-3 as text.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar

import yaml

from plylab.misuse import brief
from plylab.trees.data import Located, Reader
from plylab.trees.nodes import Node, TreeError

G = TypeVar("G")


def game_from_yaml(make: Callable[[Node], G], text: str | bytes, file: str | None = None) -> G:
    reader = Reader()
    try:
        return make(reader.node(_parse(_tidy(_decode(text))), ()))
    except TreeError as error:
        line = error.line or (None if error.path is None else reader.lines.get(error.path))
        raise TreeError(error.problem, error.path, line, file) from None


def _decode(text: str | bytes) -> str:
    if isinstance(text, str):
        return text.lstrip("\ufeff")
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in text[:2]:
        encoding = "utf-16-le" if text[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return text.decode(encoding)
    except UnicodeDecodeError:
        return text.decode("cp1252", errors="replace")


def _tidy(text: str) -> str:
    """Undo what editors and pasting add: no-break spaces, Ctrl-Z, code fences. Lines stay put."""
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ").rstrip("\x1a")
    lines = re.split(r"\r\n?|\n", text)
    return "\n".join("" if line.startswith("```") else line.rstrip(" \t") for line in lines)


def _parse(text: str) -> Located:
    try:
        document = yaml.compose(text, Loader=yaml.SafeLoader)
        if document is None:
            raise TreeError("there is no tree here; try  max: [3, 5]")
        return Located(_plain(document, {}), document.start_mark.line + 1)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        problem = ", ".join(part for part in (error.context, error.problem) if part)
        advice = "; use spaces, not tabs" if "'\\t'" in problem else ""
        line = mark.line + 1 if mark else None
        raise TreeError(f"this is not valid YAML ({problem}){advice}", line=line) from None
    except yaml.YAMLError as error:
        raise TreeError(f"this is not YAML text ({str(error).splitlines()[0]})") from None
    except RecursionError:
        raise TreeError("the tree is nested too deeply") from None


def _plain(node: yaml.Node, done: dict[int, Any]) -> Any:
    """Lists and dicts of `Located` values. `done` lets an alias share its anchor's."""
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node)
    if id(node) in done:
        return done[id(node)]
    if isinstance(node, yaml.SequenceNode):
        items = done[id(node)] = []
        for item in node.value:
            items.append(Located(_plain(item, done), item.start_mark.line + 1))
        return items
    mapping = done[id(node)] = {}
    for key_node, value in node.value:
        line = key_node.start_mark.line + 1
        if not isinstance(key_node, yaml.ScalarNode):
            raise TreeError("a key must be a word or a number", line=line)
        key = _scalar(key_node)
        if key in mapping:
            problem = f"the key {brief(key)} appears twice, first on line {mapping[key].line}"
            raise TreeError(problem, line=line)
        mapping[key] = Located(_plain(value, done), line)
    return mapping


def _scalar(node: yaml.ScalarNode) -> str | int | None:
    """Whole numbers and null; all else stays text until it is known to stand for a number."""
    text: str = node.value
    if node.tag.endswith(":null"):
        return None
    if not node.style and re.fullmatch(r"[-+]?[0-9]{1,300}", text):
        return int(text)
    return text
