"""Ruby's YAML, one top-level entry at a time.

An export holds every result of every attempt, so `safe_load` would need gigabytes for a large
class. It would also refuse Ruby's tags, and read the student id 00417 as an octal number. Here
tags are ignored but for `!binary`, and a scalar is text or None.
"""

from __future__ import annotations

import base64
from collections.abc import Collection, Iterator
from typing import IO, Any

import yaml

_NULLS = {"", "~", "null", "Null", "NULL"}
_STARTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def entries(stream: IO[bytes], unwanted: Collection[str] = ()) -> Iterator[tuple[str, Any]]:
    """The top mapping's pairs. Keys lose a symbol's colon; `unwanted` keys are dropped."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    events = yaml.parse(_OneDocument(stream), Loader=loader)
    for event in events:
        if isinstance(event, yaml.MappingStartEvent):
            yield from _Reader(events, unwanted).pairs()
        elif isinstance(event, yaml.NodeEvent):
            raise _error("expected `submission_<id>:` entries", event)


class _OneDocument:
    """Ruby can write `...`, which ends a document, after a text that ends in blank lines."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def read(self, size: int = -1) -> bytes:
        # A comment takes its place, so that line numbers in errors stay right.
        lines = self.stream.readlines(size)
        return b"".join(b"#\n" if line.rstrip() == b"..." else line for line in lines)


class _Reader:
    def __init__(self, events: Iterator[Any], unwanted: Collection[str]) -> None:
        self.events, self.unwanted = events, unwanted
        self.anchors: dict[str, Any] = {}

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), _ENDS):
            yield event

    def pairs(self) -> Iterator[tuple[str, Any]]:
        for event in self.children():
            key = str(self.value(event)).removeprefix(":")
            if key in self.unwanted:
                self.skip(next(self.events))
            else:
                yield key, self.value(next(self.events))

    def value(self, event: Any) -> Any:
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(child) for child in self.children()]
        elif isinstance(event, yaml.MappingStartEvent):
            value = dict(self.pairs())
        elif event.anchor in self.anchors:
            return self.anchors[event.anchor]
        else:
            raise _error(f"*{event.anchor} refers to nothing", event)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def skip(self, event: Any) -> None:
        if event.anchor:  # something that is wanted may refer to it
            self.value(event)
        elif isinstance(event, _STARTS):
            for child in self.children():
                self.skip(child)


def _scalar(event: Any) -> str | None:
    if event.tag in ("!binary", "tag:yaml.org,2002:binary"):
        try:
            data = base64.b64decode(event.value)
        except ValueError:
            raise _error("a !binary value is not base64", event) from None
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError:
            return data.decode("cp1252", "replace")
    return None if not event.style and event.value in _NULLS else str(event.value)


def _error(problem: str, event: Any) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
