"""Which course a command works on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import plygrade
from plygrade.staff.course.source import SUITES, Source
from plygrade.staff.errors import CourseError, did_you_mean

UNFINISHED_UPGRADE = ".plygrade/unfinished-upgrade.json"


@dataclass(frozen=True)
class Course:
    root: Path
    carried: bool = False  # taken for want of another

    def names(self) -> list[str]:
        return sorted(path.parent.name for path in (self.root / SUITES).glob("*/assignment.yaml"))

    def assignment(self, name: str) -> Source:
        if (self.root / UNFINISHED_UPGRADE).exists():
            message = "An upgrade was interrupted. Run `plygrade upgrade` to finish it."
            raise CourseError(message, self.root)
        if name not in self.names():
            advice = did_you_mean(name, self.names())
            raise CourseError(f"There is no {SUITES}/{name}/assignment.yaml. {advice}", self.root)
        return Source(self.root, name)

    def assignments(self, names: Sequence[str] = ()) -> list[Source]:
        """Those named, or else all."""
        if not names and not self.names():
            raise CourseError("This course has no assignment. `plygrade new` adds one.", self.root)
        return [self.assignment(name) for name in dict.fromkeys(names or self.names())]


def carried_root() -> Path:
    """The course in the package: beside it in a wheel, around it in a checkout."""
    beside = Path(plygrade.__file__).resolve().parent.parent
    return beside.parent if (beside / "suites").is_dir() else beside / "plygrade_course"


def find_course(folder: Path | None = None) -> Course:
    if folder is not None:
        if not (folder / SUITES).is_dir():
            raise CourseError(f"This is not a course: it has no {SUITES} folder.", folder)
        return Course(folder.resolve())
    for candidate in (Path.cwd(), *Path.cwd().parents):
        if (candidate / SUITES).is_dir():
            return Course(candidate)
    return Course(carried_root(), carried=True)
