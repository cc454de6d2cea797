"""The parts of a workbench that others wrote: Pyodide, Python packages and the editor."""

from __future__ import annotations

import io
import json
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from packaging.version import Version

from plygrade.model.settings import Settings
from plygrade.sandbox.packages import canonical, installed
from plygrade.staff.build.web import downloads
from plygrade.staff.course import Source
from plygrade.staff.course.files import Files

_PINS = yaml.safe_load(Path(__file__).with_name("pins.yaml").read_bytes())
_LINUX = "manylinux2014_x86_64"
# Many hosts send .mjs files with a type that browsers refuse to run.
_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    **{name: name for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")},
}


def scripts() -> tuple[Files, dict[str, str]]:
    """Pyodide and the editor, and the file of each module by the name that it is imported as."""
    files: Files = {}
    modules, notices = {}, []
    for pin, archive in sorted(downloads.from_npm(_PINS["npm"]).items()):
        package = _untarred(archive)
        about = json.loads(package["package.json"])
        notices.append(f"{pin}: {about['license']}\n\n{package.get('LICENSE', b'').decode()}")
        if about["name"] == "pyodide":
            files |= {name: package[original] for name, original in _PYODIDE.items()}
        else:
            file = modules[about["name"]] = about["name"].lstrip("@").replace("/", "-") + ".js"
            files[file] = package[about["exports"]["import"].removeprefix("./")]
    return {**files, "licenses.txt": "\n\n".join(notices).encode()}, modules


def wheels(source: Source) -> Files:
    """One zip for each package that the assignment's code may import."""
    python, platform = _PINS["python"], _PINS["platform"]
    found = downloads.from_pip(_PINS["wheels"], python, platform)
    found |= downloads.from_pip(_PINS["linux_wheels"], python, _LINUX)
    pinned = set(map(canonical, found))
    for name, package in sorted(installed(_listed(source.settings)).items()):
        wanted = f"{name}=={Version(package.version).public}"  # the one that made the answers
        try:
            found |= {} if name in pinned else downloads.from_pip({wanted: ""}, python, platform)
        except downloads.NotFetched as error:
            raise source.yaml.error(
                ["packages"],
                f"The workbench needs {wanted}, and pip found no wheel of it that runs in a "
                f"browser (pure Python, or for {platform}). Build {source.name} without --web, "
                f"or put such a wheel in a folder and name that in PIP_FIND_LINKS.\n\n{error}",
            ) from None
    return {f"{canonical(name)}.zip": wheel for name, wheel in found.items()}


def _listed(settings: Settings) -> Iterator[str]:
    yield from settings.packages
    if any(question.existing_tests for question in settings.questions):
        yield "gradescope-utils"
    if any(question.framework == "pytest" for question in settings.questions):
        yield "pytest"


def _untarred(archive: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        members: Any = ((each.name, opened.extractfile(each)) for each in opened if each.isfile())
        return {name.partition("/")[2]: file.read() for name, file in members}
