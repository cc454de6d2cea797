"""What a file's name says about it."""

from __future__ import annotations

import re
from collections.abc import Iterable

Parts = tuple[str, ...]  # a path inside an upload; a zip counts as a folder

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
_CLUTTER_ENDINGS = (".pyc", ".pyo", ".swp", ".egg-info", "~")
ENVIRONMENT_MARKS = frozenset({"pyvenv.cfg", "conda-meta"})  # whatever the folder is called
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst")

_PYTHON_ENDING = r"\.py(?: ?\(\d+\)|-\d+)?(?:\.py|\.txt)*"
_NOTEBOOK_ENDING = r"\.ipynb(?: ?\(\d+\)|-\d+)?(?:\.ipynb|\.txt|\.json)*"
_COPY_OF = r"(?:copy of |copy_of_(?=.*\.ipynb))?"  # Colab writes underscores
_COPY_MARKS = r"(?:[ _]?\(\d+\)|[ -]\d+|-copy\d+|(?: -)? copy| \((?:another )?copy\))*"
_SAVED_NAME = re.compile(
    rf"{_COPY_OF}(.+?){_COPY_MARKS}(?:{_PYTHON_ENDING}|{_NOTEBOOK_ENDING}|\.txt)?",
    re.I,
)
_BACKUP = re.compile(r"(?:.*[ _-])?(?:old|backups?|bak)(?:[ _-].*|\d*)(?:\.zip)?", re.I)


def is_clutter(name: str) -> bool:
    lower = name.lower()
    return lower.startswith(".") or lower in _CLUTTER or lower.endswith(_CLUTTER_ENDINGS)


def is_python(name: str) -> bool:
    return re.search(rf"{_PYTHON_ENDING}\Z", name, re.I) is not None


def is_notebook(name: str) -> bool:
    return re.search(rf"{_NOTEBOOK_ENDING}\Z", name, re.I) is not None


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_other_archive(name: str) -> bool:
    return name.lower().endswith(_OTHER_ARCHIVES)


def is_backup(folder: str) -> bool:
    return _BACKUP.fullmatch(folder) is not None


def module_name(name: str) -> str:
    """The name before browsers, editors and Canvas added to it: `a (1).py.txt` was `a`."""
    match = _SAVED_NAME.fullmatch(name)
    return match[1] if match else name


def is_spelling_of(name: str, wanted: str) -> bool:
    return _letters(module_name(name)) == _letters(wanted.removesuffix(".py"))


def _letters(stem: str) -> str:
    return re.sub(r"[ _-]", "", stem).casefold()


def shown(parts: Parts) -> str:
    """A path that is safe and short enough to put in a message."""
    path = "/".join(parts)
    if len(path) > 120:
        path = f"{path[:40]}...{path[-77:]}"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in path)


def listed(names: Iterable[str], most: int = 8) -> str:
    *others, last = names
    if len(others) >= most:
        others, last = others[: most - 1], f"{len(others) - most + 2} more"
    return f"{', '.join(others)} and {last}" if others else last
