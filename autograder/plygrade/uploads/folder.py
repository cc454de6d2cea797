"""Writes the clean folder, and says what was done."""

from __future__ import annotations

import codecs
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from plygrade.uploads.choose import Choice, Wanted, choose
from plygrade.uploads.disk import Walk, file_entry
from plygrade.uploads.entries import MAX_TOTAL_BYTES, Entry, Listing, Refused
from plygrade.uploads.extras import place_extras, shadowed_library
from plygrade.uploads.names import (
    Parts,
    is_notebook,
    is_other_archive,
    is_python,
    is_zip,
    listed,
    shown,
)
from plygrade.uploads.text import decode_source, source_encoding_of

_MOST_NOTES = 20


class Upload(NamedTuple):
    notes: tuple[str, ...]  # for the student: what was done
    problems: dict[str, str]  # by wanted file: why there is none


def prepare(
    submission: Path,
    into: Path,
    *,
    wanted: Mapping[str, Sequence[str]],
    stubs: Mapping[str, str],
    provided: Collection[str],
    local: bool = False,
    notebooks: bool = False,
) -> Upload:
    """Write the `wanted` files (each with the functions it defines) and their helpers to `into`.

    `provided` names what the course supplies. `local` marks a student's working folder, which is
    never refused. `notebooks` says that the starter holds those.
    Nothing in an upload makes this raise; a failure to write a wanted file does.
    """
    with ExitStack() as stack:
        try:
            listing = _list(submission, provided, local, stack)
        except Refused as refusal:
            return Upload((), dict.fromkeys(wanted, f"Your upload was refused. {refusal}"))
        taken = {*wanted, *provided}
        notes: list[str] = []
        problems, chosen = {}, []
        for name, functions in wanted.items():
            file = Wanted(name, functions, stubs.get(name, ""), notebooks)
            try:
                choice = choose(file, listing.entries, taken, local=local)
                if choice is None:
                    raise Refused(_why_missing(name, listing, taken))
            except Refused as refusal:
                problems[name] = str(refusal)
                continue
            _write(into, (name,), choice.entry.source.encode("utf-8", "replace"))
            notes += _notes_on(file, choice, local)
            chosen.append(choice.entry)
        notes += _write_extras(into, place_extras(listing.entries, chosen, taken), local)
    if not local:
        notes += _notes_on_the_rest(listing, provided)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"There are {len(notes) - _MOST_NOTES} more notes like these."]
    return Upload(tuple(notes), problems)


def python_files(submission: Path) -> dict[str, bytes]:
    """The bytes of each Python file of an upload, by the text that `prepare` writes for it."""
    found = {}
    with ExitStack() as stack, suppress(Refused):
        for entry in _list(submission, (), False, stack).entries:
            with suppress(Refused):
                if is_python(entry.name):
                    found[entry.source] = entry.data
    return found


def _list(submission: Path, provided: Collection[str], local: bool, stack: ExitStack) -> Listing:
    parts = (submission.name,)
    if os.path.isdir(submission):
        walk = Walk(submission, provided, local=local)
        walk.run()
        listing, zips = walk.listing, [] if local else walk.zips
    elif not os.path.isfile(submission):
        fault = "is not a file or a folder" if os.path.exists(submission) else "does not exist"
        raise Refused(f"{shown(parts)} {fault}.")
    elif is_zip(submission.name) or _is_unnamed_zip(submission):
        listing, zips = Listing(), [(submission, parts)]
    else:
        listing, zips = Listing([file_entry(submission, parts, submission.stat().st_size)]), []
    if zips:
        from plygrade.uploads.zips import Zips  # zipfile is slow to import

        opener = Zips(listing, provided, stack)
        for path, zip_parts in zips:
            opener.add_file(path, zip_parts)
    return listing


def _is_unnamed_zip(path: Path) -> bool:
    return not is_python(path.name) and file_entry(path, (path.name,), 4).data == b"PK\x03\x04"


def _why_missing(name: str, listing: Listing, taken: Collection[str]) -> str:
    sentences = [f"{name} is missing from your upload.", *listing.unusable[:3]]
    others = [entry for entry in listing.entries if entry.name not in taken]
    notebooks = [str(entry) for entry in others if is_notebook(entry.name)]
    archives = [str(entry) for entry in others if is_other_archive(entry.name)]
    if notebooks:
        sentences.append(
            f"To have a notebook ({listed(notebooks)}) graded in its place, "
            f"name it {name.removesuffix('.py')}.ipynb."
        )
    if archives:
        sentences.append(
            f"Only zip archives are opened, not {listed(archives)}: hand in a zip or the files."
        )
    if len(sentences) == 1:
        found = listed(map(str, listing.entries)) if listing.entries else "no files of yours"
        sentences.append(f"It holds {found}.")
    return " ".join(sentences)


def _notes_on(wanted: Wanted, choice: Choice, local: bool) -> Iterator[str]:
    entry = choice.entry
    if is_notebook(entry.name):
        if entry.parts != wanted.exact_names[:1]:
            yield f"Graded the code cells of {entry} as {wanted.name}."
    elif entry.parts != (wanted.name,):
        yield f"Graded {entry} as {wanted.name}."
    has_twin = any(
        other.name in wanted.exact_names and not (other.folder or wanted.is_untouched(other))
        for other in choice.passed_over
    )
    if choice.passed_over and (not local or wanted.is_untouched(entry) or has_twin):
        others = [
            f"{other} (no work in it)" if wanted.is_untouched(other) else str(other)
            for other in choice.passed_over
        ]
        yield f"{entry} was graded, not {listed(others)}."
    if is_notebook(entry.name):
        return
    if entry.source != decode_source(entry.data):
        yield f"Read the no-break spaces in {entry} as ordinary ones. Python alone would not."
    encoding = source_encoding_of(entry.data)
    if encoding not in ("utf-8", "ascii"):
        yield f"Read {entry} as {encoding.upper()} text."
    elif not local and (entry.data.startswith(codecs.BOM_UTF8) or b"\r" in entry.data):
        yield f"Converted {entry} to plain UTF-8 with Unix line ends."


def _write_extras(into: Path, extras: Mapping[Parts, list[Entry]], local: bool) -> list[str]:
    notes, room = [], MAX_TOTAL_BYTES
    # Code goes first, so that a working folder full of data cannot crowd it out.
    for parts in sorted(extras, key=lambda parts: not is_python(parts[-1])):
        entry, is_code = extras[parts][0], is_python(parts[-1])
        if entry.size > room:
            continue
        try:
            data = _content(parts, extras[parts])
            _write(into, parts, data)
        except Refused as refusal:
            if is_code or not local:
                notes.append(f"Left out: {refusal}")
        except (OSError, ValueError):
            notes.append(f"Left out: {entry} could not be saved under that name.")
        else:
            room -= len(data)
            if entry.name != parts[-1]:
                notes.append(f"Used {entry} as {shown(parts)}.")
            if library := shadowed_library(parts):
                notes.append(
                    f"{entry} has the name of a library, so `import {library}` does not give "
                    "your file. If your code needs it, rename it."
                )
    return notes


def _content(parts: Parts, claimants: Sequence[Entry]) -> bytes:
    is_code = is_python(parts[-1])
    versions = {e.source.encode("utf-8", "replace") if is_code else e.data for e in claimants}
    if len(versions) > 1:
        raise Refused(f"{listed(map(str, claimants))} differ, and each could be {shown(parts)}.")
    return versions.pop()


def _write(into: Path, parts: Parts, data: bytes) -> None:
    """Modes are set outright: the worker is another user, and the umask may be strict."""
    path = into
    for name in parts:
        if (path / name).name != name:  # On Windows, `C:x` would leave the folder.
            raise ValueError(name)
        if path != into:
            path.mkdir(exist_ok=True)
            path.chmod(0o755)
        path /= name
    # Never overwrite: where letter case is ignored, a helper could replace a wanted file.
    with path.open("xb") as file:
        file.write(data)
    path.chmod(0o644)


def _notes_on_the_rest(listing: Listing, provided: Collection[str]) -> Iterator[str]:
    yield from (f"Left out: {sentence}" for sentence in listing.unusable)
    names = listing.ignored | {entry.name for entry in listing.entries if entry.name in provided}
    ours = [shown((name,)) for name in sorted(names) if name in provided]
    clutter = [shown((name,)) for name in sorted(names) if name not in provided]
    if ours:
        yield f"Ignored your copy of {listed(ours)}: grading uses the course's own."
    if clutter:
        yield f"Ignored {listed(clutter)}."
