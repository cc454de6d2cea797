"""Kits are kept between commands, as working out a key takes seconds."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from plygrade.grading import Kit
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files, digest_of, write_files
from plygrade.staff.course.variants import wrong_solutions
from plygrade.staff.kits import assembly, contents

_KEEP_SECONDS = 7 * 24 * 3600
_RECORDS = ("suite/assignment.json", "suite/key.json")
_CHECKSUM = "checksum"  # of the records


def cache_folder() -> Path:
    """Readable by its owner alone, as kits hold the answers."""
    try:
        home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        folder = Path(os.environ.get("PLYGRADE_CACHE") or Path(home, "plygrade")) / "kits"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except (OSError, RuntimeError):
        pass
    folder = Path(tempfile.mkdtemp(prefix="plygrade-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def kit_for(source: Source, say: Callable[[str], None] = lambda message: None) -> Kit:
    files, wrongs = contents.for_staff(source), wrong_solutions(source)
    digest = assembly.digest_for(source, files, wrongs)
    cache = cache_folder()
    home = cache / f"{source.name}-{digest[:24]}"
    if kit := _open_if_whole(home, files):
        return kit
    say(f"Working out the answers to {source.name}; they are kept until the course changes.")
    _prune(cache)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=cache))
    try:
        kit = assembly.answered(source, assembly.lay_out(source, files, draft, digest))
        records = assembly.with_patterns(kit, wrongs).records()
        write_files({**records, _CHECKSUM: digest_of(records).encode()}, draft)
        if other := _open_if_whole(home, files):  # another process has made it meanwhile
            return other
        shutil.rmtree(home, ignore_errors=True)
        with suppress(OSError):
            draft.rename(home)
        return Kit.open(home)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _open_if_whole(home: Path, files: Files) -> Kit | None:
    """A lost or changed file would fail correct submissions, so every byte is compared."""
    with suppress(OSError):
        records = {name: (home / name).read_bytes() for name in _RECORDS}
        expected = {**files, _CHECKSUM: digest_of(records).encode()}
        if all((home / name).read_bytes() == data for name, data in expected.items()):
            os.utime(home)
            return Kit.open(home)
    return None


def _prune(cache: Path) -> None:
    for folder in cache.iterdir():
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEEP_SECONDS:
                shutil.rmtree(folder)
