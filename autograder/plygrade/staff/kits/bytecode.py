"""Giving a kit's copy of our own code the bytecode that Python already has for the original."""

from __future__ import annotations

import marshal
import struct
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

import plygrade
import plylab


def reuse_bytecode(library: Path) -> None:
    """Compiling the library again would take longer than a small assignment's whole build."""
    for package in (plygrade, plylab):
        copies = library / package.__name__
        for copy in copies.rglob("*.py"):
            original = Path(package.__path__[0], copy.relative_to(copies))
            if (source := copy.read_bytes()) == original.read_bytes():
                header = struct.pack("<3I", 0, int(copy.stat().st_mtime) & 0xFFFFFFFF, len(source))
                target = Path(cache_from_source(str(copy)))
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(MAGIC_NUMBER + header + _compiled(original, source))


@cache
def _compiled(path: Path, source: bytes) -> bytes:
    """`source` is here only so that an edited file is compiled again."""
    return marshal.dumps(SourceFileLoader("copy", str(path)).get_code("copy"))
