"""The answer key: all that the reference and the wrong solutions said at build time."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from plygrade.model.results import RELEASE_ORDER, Mistake, Visibility

EXCUSED = "excused"  # the tag of an existing test that the build does not check


@dataclass(frozen=True)
class KeyedTest:
    """One test. `answers` has the `to_json` form of each case's expected answer."""

    question: str
    number: str
    title: str
    public: bool
    visibility: Visibility
    points: float
    answers: list[Any]
    cases_digest: str | None = None  # a `case_digest.digest` for each answer, joined with spaces
    essential: bool = False
    tags: tuple[str, ...] = ()  # these two come from an existing test's decorators
    own_number: str = ""

    @property
    def is_excused(self) -> bool:
        return EXCUSED in self.tags

    @property
    def release(self) -> tuple[bool, int]:
        """Tests of an earlier release are over before a worker sees any input of a later one."""
        return not self.public, RELEASE_ORDER.index(self.visibility)


@dataclass(frozen=True)
class KnownMistake:
    question: str
    mistake: Mistake
    patterns: dict[str, str]  # by test number: a token for each case, joined with spaces
    sign: str = ""  # see signs.py; it is made from the reference, so a starter does not get it
    prints: bool = False  # its wrong solution printed something


@dataclass(frozen=True)
class Key:
    entries: tuple[KeyedTest, ...]
    mistakes: tuple[KnownMistake, ...] = ()

    def public(self) -> Key:
        entries = tuple(entry for entry in self.entries if entry.public)
        numbers = {entry.number for entry in entries}
        trimmed = (
            replace(m, patterns={n: p for n, p in m.patterns.items() if n in numbers}, sign="")
            for m in self.mistakes
        )
        return Key(entries, tuple(trimmed))

    def to_data(self) -> dict[str, Any]:
        return {
            "entries": [vars(entry) for entry in self.entries],
            "mistakes": [{**vars(each), "mistake": vars(each.mistake)} for each in self.mistakes],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Key:
        mistakes = (
            KnownMistake(**{**each, "mistake": Mistake(**each["mistake"])})
            for each in data["mistakes"]
        )
        entries = (KeyedTest(**{**each, "tags": tuple(each["tags"])}) for each in data["entries"])
        return cls(tuple(entries), tuple(mistakes))
