"""The student's own modules, packages and data files."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator, Sequence

from plygrade.uploads.entries import Entry
from plygrade.uploads.names import Parts, is_notebook, is_other_archive, is_python, module_name

_LIBRARIES = {"numpy", "yaml", "pytest", "gradescope_utils", "plylab", "plygrade"}


def place_extras(
    entries: Sequence[Entry], chosen: Sequence[Entry], taken: Collection[str]
) -> dict[Parts, list[Entry]]:
    """The entries with the best claim to each path, around the `chosen` wanted files."""
    placed: dict[Parts, list[Entry]] = {}
    homes = list(dict.fromkeys(entry.folder for entry in chosen))
    # A chosen file stays under its own name too, if the other files could import it by that.
    spent = [entry for entry in chosen if _restored(entry.parts) != entry.parts]
    usable = [entry for entry in entries if entry not in spent and not is_other_archive(entry.name)]
    usable = [entry for entry in usable if not is_notebook(entry.name)]
    for reachable in _reachable(usable, homes):
        claims: dict[Parts, list[Entry]] = {}
        for entry, parts in reachable:
            # A package would be imported in place of the module with its name.
            if parts[0] not in taken and f"{parts[0]}.py" not in taken:
                claims.setdefault(parts, []).append(entry)
        placed = claims | placed
    return placed


def _reachable(
    entries: Sequence[Entry], homes: Sequence[Parts]
) -> Iterator[list[tuple[Entry, Parts]]]:
    """Groups of entries with their new paths, the strongest claims first."""
    for home in homes:
        inside = [(e, e.parts[len(home) :]) for e in entries if e.folder[: len(home)] == home]
        yield [(entry, parts) for entry, parts in inside if _restored(parts) == parts]
        yield [(entry, _restored(parts)) for entry, parts in inside]
    for home in homes:
        for length in reversed(range(len(home))):
            above = [entry for entry in entries if entry.folder == home[:length]]
            yield [(entry, (entry.name,)) for entry in above if entry.name.endswith(".py")]


def _restored(parts: Parts) -> Parts:
    """`helpers-1.py` cannot be imported, so it goes back to being `helpers.py`."""
    module = module_name(parts[-1])
    return (*parts[:-1], f"{module}.py") if is_python(parts[-1]) else parts


def shadowed_library(parts: Parts) -> str | None:
    """The library that is imported instead of the module or package at this path."""
    if parts[1:] == ("__init__.py",) or (len(parts) == 1 and parts[0].endswith(".py")):
        module = parts[0].removesuffix(".py")
        if module in sys.stdlib_module_names or module in _LIBRARIES:
            return module
    return None
