"""Folders as dictionaries of bytes, the same whatever editor saved them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from plygrade.uploads.text import decode_source

Files = dict[str, bytes]  # by relative path, with forward slashes


def read_files(path: Path) -> Files:
    """The file or folder `path`, keyed from its own name on. Nothing if it does not exist."""
    if path.is_file():
        data = path.read_bytes()
        return {path.name: decode_source(data).encode() if path.suffix == ".py" else data}
    names = sorted(os.listdir(path)) if path.is_dir() else []
    children = (path / name for name in names if not _is_clutter(name))
    return {k: v for child in children for k, v in under(path.name, read_files(child)).items()}


def read_contents(folder: Path) -> Files:
    return {name.partition("/")[2]: data for name, data in read_files(folder).items()}


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name.endswith("~") or name in ("__pycache__", "Thumbs.db")


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def encoded(texts: Mapping[str, str]) -> Files:
    return {name: text.encode() for name, text in texts.items()}


def write_files(files: Mapping[str, bytes], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def digest_of(files: Mapping[str, bytes]) -> str:
    whole = sha256()
    for name in sorted(files):
        whole.update(name.encode() + b"\0" + sha256(files[name]).digest())
    return whole.hexdigest()
