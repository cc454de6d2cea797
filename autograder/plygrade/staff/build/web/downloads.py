"""Fetching packages with the user's own npm and pip, so that their mirrors and proxies are used."""

from __future__ import annotations

import base64
import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from plygrade.staff.errors import CourseError
from plygrade.staff.kits.store import cache_folder

Hashes = Mapping[str, str]  # by package, with its version; "" where we have pinned no hash
Fetch = Callable[[Sequence[str], Path], None]


class NotFetched(CourseError):
    """The client ran, and did not get the package."""


def from_npm(wanted: Hashes) -> dict[str, bytes]:
    return _cached(wanted, _npm)


def from_pip(wanted: Hashes, python: str, platform: str) -> dict[str, bytes]:
    """One at a time, so that a failure names its package."""
    fetch = partial(_pip, python, platform)
    return {name: _cached({name: wanted[name]}, fetch, platform)[name] for name in wanted}


def integrity(data: bytes) -> str:
    """A hash as npm writes it."""
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode()


def _cached(wanted: Hashes, fetch: Fetch, platform: str = "") -> dict[str, bytes]:
    folder = cache_folder("web")
    paths = {name: folder / quote(f"{name} {platform}".strip(), safe="") for name in wanted}
    found = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    missing = [n for n in wanted if n not in found or wanted[n] not in ("", integrity(found[n]))]
    if not missing:
        return found
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        fetch(missing, Path(scratch))
        fetched = {integrity(path.read_bytes()): path for path in Path(scratch).iterdir()}
        for name in missing:
            path = fetched.get(wanted[name] or next(iter(fetched), ""))
            if path is None:
                raise CourseError(
                    f"The download of {name} does not have the hash that plygrade expects, so it "
                    "was not used. Check the mirror that npm or pip is set to use."
                )
            found[name] = path.read_bytes()
            path.replace(paths[name])
    return found


def _npm(names: Sequence[str], into: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise CourseError(
            "--web needs npm, to download Pyodide and the editor, and there is no npm on the PATH. "
            "Install Node.js, which includes it."
        )
    options = ["--ignore-scripts", "--prefer-offline", "--loglevel=error", "--no-update-notifier"]
    _run([npm, "pack", *options, "--pack-destination", str(into), *names], "Pyodide and the editor")


def _pip(python: str, platform: str, names: Sequence[str], into: Path) -> None:
    other = shutil.which("pip3") or shutil.which("pip")
    if not (find_spec("pip") or other):
        raise CourseError(
            "--web needs pip, to download packages for the browser, and there is none. "
            "Run `python -m ensurepip` to install it."
        )
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [str(other)]
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    target = ["--python-version", python, "--platform", platform, "--dest", str(into)]
    _run([*pip, "download", *options, *target, *names], " and ".join(names))


def _run(command: Sequence[str], what: str) -> None:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise NotFetched(f"Could not download {what}:\n{done.stderr.strip()[-1000:]}")
