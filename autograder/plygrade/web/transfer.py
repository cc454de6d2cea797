"""Files on their way into the page and out of it."""

from __future__ import annotations

import io
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from plygrade.grading import Kit
from plygrade.grading.hosts import STARTER_NAMES, prepare_upload
from plygrade.uploads.text import decode_source
from plygrade.worker import cells


def opened(kit: Kit, picked: Mapping[str, bytes]) -> tuple[dict[str, str], list[str]]:
    """The Python files in what the student picked, read as the bundle would, and notes on them."""
    with tempfile.TemporaryDirectory() as upload, tempfile.TemporaryDirectory() as clean:
        for name, content in picked.items():
            Path(upload, Path(name).name).write_bytes(content)
        result = prepare_upload(kit, Path(upload), Path(clean))
        files = {path.name: _plain_code(path) for path in sorted(Path(clean).glob("*.py"))}
        others = sorted(path.name for path in Path(clean).iterdir() if path.name not in files)
    files = files or _lone_helpers(kit, picked)
    notes = [*result.notes] if files else [*result.problems.values()][:1]
    if others:
        notes.append(f"Left out, as only Python files can be kept here: {', '.join(others)}.")
    return files, notes


def _lone_helpers(kit: Kit, picked: Mapping[str, bytes]) -> dict[str, str]:
    """An upload keeps helpers only beside a graded file, but here the graded files exist."""
    taken = {*STARTER_NAMES, *kit.settings.given, *kit.settings.files}
    return {
        name: decode_source(content)
        for name, content in picked.items()
        if name.endswith(".py") and name.removesuffix(".py").isidentifier() and name not in taken
    }


def _plain_code(path: Path) -> str:
    """Without its header, the code of a notebook is an ordinary file."""
    return path.read_text(encoding="utf-8").removeprefix(cells.HEADER)


def zipped(folder: Path, names: Iterable[str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in names:
            archive.write(folder / name, name)
    return packed.getvalue()
