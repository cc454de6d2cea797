"""Who handed in what, whichever platform it came from."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Student:
    name: str
    sid: str = ""
    email: str = ""
    canvas_id: str = ""

    @property
    def key(self) -> str:
        """What tells this person from the others, and finds them again in another run."""
        ids = {"email": self.email.casefold(), "canvas": self.canvas_id, "sid": self.sid}
        return next((f"{kind}:{value}" for kind, value in ids.items() if value), "")

    def __str__(self) -> str:
        return self.name or self.email or self.sid or self.canvas_id


@dataclass(frozen=True, slots=True)
class Scores:
    """A total, and as many of its questions as are known."""

    total: float
    questions: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Submission:
    id: str
    students: tuple[Student, ...]
    files: dict[str, str]  # the student's own path -> its path in the store
    submitted: datetime | None = None
    marked_late: bool = False  # Canvas says this much, and gives no time
    earlier: Scores | None = None
    problem: str = ""  # why it cannot be graded

    def key_of(self, student: Student) -> str:
        """Namesakes of whom nothing else is known are still two people."""
        return student.key or f"submission:{self.id}:{student.name}"


@dataclass(frozen=True)
class Batch:
    """A class's submissions. `kind` says what they were read as."""

    kind: str
    submissions: list[Submission]
    warnings: list[str] = field(default_factory=list)


def letters(text: str) -> str:
    """`text` without case, accents, spaces or punctuation: for sorting and matching names."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def some(names: list[str], limit: int = 8) -> str:
    """A list that stays readable in a message."""
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    return "; ".join(names[:limit]) + more
