"""The cache's folder, and the results in it. Each is filed under a digest of all that it needs."""

from __future__ import annotations

import atexit
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

_KEEP_SECONDS = 7 * 24 * 3600
_ignored: list[bool] = []


def cache_folder(part: str = "kits") -> Path:
    """Readable by its owner alone, as it holds the answers."""
    try:
        home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        folder = Path(os.environ.get("PLYGRADE_CACHE") or Path(home, "plygrade")) / part
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except (OSError, RuntimeError):
        pass
    return _stand_in(part)


@cache
def _stand_in(part: str) -> Path:
    folder = Path(tempfile.mkdtemp(prefix=f"plygrade-{part}-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def key_of(*parts: Any) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()


def load(key: str) -> Any:
    """None if it is absent or damaged."""
    path = cache_folder("results") / key
    with suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if not _ignored and checksum == _checksum(key, data):
            os.utime(path)
            return json.loads(data)
    return None


def save(key: str, value: Any) -> None:
    data = json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):  # a full disk costs only time; a half-written file fails its checksum
        (cache_folder("results") / key).write_bytes(_checksum(key, data) + b"\n" + data)


def _checksum(key: str, data: bytes) -> bytes:
    return sha256(key.encode() + data).hexdigest().encode()


@contextmanager
def ignored() -> Iterator[None]:
    """Work everything out again, and store the new results."""
    _ignored.append(True)
    try:
        yield
    finally:
        _ignored.pop()


def prune() -> None:
    for part in ("kits", "results"):
        for entry in os.scandir(cache_folder(part)):
            with suppress(OSError):
                if time.time() - entry.stat().st_mtime > _KEEP_SECONDS:
                    (shutil.rmtree if entry.is_dir() else os.unlink)(entry.path)
