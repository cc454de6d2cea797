"""What a shipped assignment was when a course took it, so that later edits can be told apart."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from plygrade.staff.course.files import Files, read_files, under
from plygrade.staff.course.source import SUITES
from plygrade.staff.errors import CourseError
from plygrade.uploads.text import decode_text

ORIGINS = ".plygrade/origin"
SHARED = "shared"  # the folder beside the suites with the code that they share
FORMAT = 1


def settings_path(name: str) -> str:
    return f"{SUITES}/{name}/assignment.yaml"


def origin_path(name: str) -> str:
    return f"{ORIGINS}/{name}.json"


def authored_files(root: Path, name: str) -> Files:
    """All of an assignment but its stubs, by path from `root`, whatever editor saved them."""
    files = under(SUITES, read_files(root / SUITES / name))
    if name != SHARED:
        for folder, entry in (("solutions", name), ("handouts", name), ("handouts", f"{name}.md")):
            files.update(under(folder, read_files(root / folder / entry)))
    return {
        path: decode_text(data).encode() if path.endswith((".md", ".yaml", ".yml")) else data
        for path, data in files.items()
    }


def fingerprint(data: bytes, length: int = 16) -> str:
    return b64encode(sha256(data).digest()).decode()[:length]


def line_fingerprints(lines: Iterable[bytes]) -> list[str]:
    return [fingerprint(line.rstrip(b"\n"), 6) for line in lines]


@dataclass(frozen=True)
class Origin:
    """A merge takes its lines from the two newer files, so the old lines need only fingerprints."""

    settings: str = ""  # the text of assignment.yaml, which is merged key by key
    files: dict[str, str] = field(default_factory=dict)  # each file's fingerprint
    lines: dict[str, str] = field(default_factory=dict)  # its lines' fingerprints, with spaces

    @classmethod
    def of(cls, name: str, files: Files) -> Origin:
        return cls(
            files.get(settings_path(name), b"").decode(),
            {path: fingerprint(data) for path, data in files.items()},
            {path: " ".join(line_fingerprints(data.splitlines())) for path, data in files.items()},
        )

    @classmethod
    def read(cls, path: Path) -> Origin:
        try:
            data = json.loads(path.read_bytes())
            if data["format"] != FORMAT:
                raise CourseError("A newer plygrade wrote this file. Upgrade plygrade.", path)
            return cls(str(data["settings"]), dict(data["files"]), dict(data["lines"]))
        except (ValueError, KeyError, TypeError):
            message = "This file is damaged. Restore it from your repository, or delete it."
            raise CourseError(message, path) from None

    def to_json(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode() + b"\n"

    def has(self, path: str, data: bytes | None) -> bool:
        """Whether `path` held exactly `data`. None stands for no file."""
        return self.files.get(path) == (None if data is None else fingerprint(data))
