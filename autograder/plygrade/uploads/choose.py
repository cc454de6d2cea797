"""Decides which of the uploaded files is the one that a student meant."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from plygrade.uploads.entries import Entry, Refused
from plygrade.uploads.names import is_backup, is_notebook, is_python, is_spelling_of, listed

_OTHER_FORMATS = (
    (r"\{\\rtf", "a rich-text document"),
    (r"%PDF-", "a PDF"),
    (r"PK\x03\x04", "a zip or a Word document"),
    (r'\s*\{\s*"(cells|metadata|nbformat)"\s*:', "a notebook under the wrong name"),
    (r"(?i)\s*<(!doctype html|html)", "a web page"),
)


class Wanted(NamedTuple):
    name: str
    functions: Sequence[str]
    stub: str
    as_notebook: bool = False  # the starter holds it as one

    @property
    def exact_names(self) -> tuple[str, str]:
        """The better one first."""
        notebook = f"{self.name.removesuffix('.py')}.ipynb"
        return (notebook, self.name) if self.as_notebook else (self.name, notebook)

    def is_untouched(self, entry: Entry) -> bool:
        """Whether `entry` holds no work. Editors change blank space of their own accord."""
        try:
            words = entry.words
        except Refused:
            return False
        return not words or words == self.stub.split()

    def is_defined_by(self, entry: Entry) -> bool:
        """Whether `entry` has over half of the functions, so that a helper is not mistaken."""
        try:
            defined = set(re.findall(r"^(?:def|class)[ \t]+(\w+)", entry.source, re.M))
        except Refused:
            return False
        return 2 * len(defined.intersection(self.functions)) > len(set(self.functions))


class Choice(NamedTuple):
    entry: Entry
    passed_over: Sequence[Entry]  # other candidates, with different text


def choose(
    wanted: Wanted, entries: Sequence[Entry], taken: Collection[str], *, local: bool
) -> Choice | None:
    """None if there is no candidate. Files named as in `taken` are something else."""
    candidates = _candidates(wanted, entries, taken)
    if not candidates:
        return None
    exact = [e for e in candidates if local and not e.folder and e.name in wanted.exact_names]
    edited = [entry for entry in candidates if not wanted.is_untouched(entry)]
    exact = [entry for entry in exact if entry in edited] or exact
    # Among untouched files there is nothing to lose, so the fullest will do.
    untouched = [max(candidates, key=lambda entry: len(_text(entry)))]
    entry = _plainly_meant(wanted, exact or edited or untouched)
    _check_is_source(entry)
    return Choice(entry, [other for other in candidates if _text(other) != _text(entry)])


def _candidates(wanted: Wanted, entries: Sequence[Entry], taken: Collection[str]) -> list[Entry]:
    free = [entry for entry in entries if entry.name == wanted.name or entry.name not in taken]
    named = [entry for entry in free if is_spelling_of(entry.name, wanted.name)]
    # A bare `search` or `search.txt` may well be notes or a program's output.
    named = [entry for entry in named if _is_code(entry) or wanted.is_defined_by(entry)]
    if not all(wanted.is_untouched(entry) for entry in named):
        return named
    return named + [
        entry
        for entry in free
        if _is_code(entry)
        and not any(is_spelling_of(entry.name, name) for name in (wanted.name, *taken))
        and wanted.is_defined_by(entry)
    ]


def _is_code(entry: Entry) -> bool:
    return is_python(entry.name) or is_notebook(entry.name)


def _plainly_meant(wanted: Wanted, candidates: Sequence[Entry]) -> Entry:
    current = [entry for entry in candidates if not any(map(is_backup, entry.folder))]
    candidates = current or candidates
    names = wanted.exact_names
    best = [one for one in candidates if not any(_beats(other, one, names) for other in candidates)]
    if len({_text(entry) for entry in best}) > 1:
        raise Refused(
            f"There is more than one {wanted.name}: {listed(map(str, best))} differ, and none is "
            "plainly the one you meant. Hand in only one of them."
        )
    return best[0]


def _beats(one: Entry, other: Entry, names: Sequence[str]) -> bool:
    """Whether `one` is better in its place or its name, and worse in neither."""
    if other.folder[: len(one.folder)] != one.folder:
        return False
    for name in names:
        if (one.name == name) != (other.name == name):
            return one.name == name
    return one.folder != other.folder


def _text(entry: Entry) -> str:
    """What to compare; a file that cannot be read differs from every other."""
    try:
        return entry.source.rstrip().replace(f" of {entry.name}]", "]")  # the marks of cells
    except Refused as refusal:
        return f"{entry}: {refusal}"


def _check_is_source(entry: Entry) -> None:
    kinds = [kind for start, kind in _OTHER_FORMATS if re.match(start, entry.source)]
    if kinds or "\0" in entry.source:
        raise Refused(
            f"{entry} is {kinds[0] if kinds else 'binary data'}, not Python source. "
            "Save your code as plain text and hand it in again."
        )
