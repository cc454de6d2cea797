"""What the rest of a build learns from the key of existing tests."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from plygrade.grading import Kit
from plygrade.grading.key import KeyedTest
from plygrade.grading.unittests import Method, release_of
from plygrade.model.settings import Question, Settings
from plygrade.staff.course.files import Files

EXCUSE_IT = "If an existing test is meant to do that, list its name under `excuse:`."


def _entries_of(kit: Kit) -> list[tuple[Question, list[KeyedTest]]]:
    return [
        (question, [entry for entry in kit.key.entries if entry.question == question.id])
        for question in kit.settings.questions
        if question.existing_tests
    ]


def settled(kit: Kit) -> Settings:
    """The kit's settings with what only the decorators can tell: hidden points and columns."""
    questions = {question.id: question for question in kit.settings.questions}
    columns: dict[str, Any] = {}
    for question, entries in _entries_of(kit):
        hidden = [entry for entry in entries if not entry.public]
        questions[question.id] = replace(
            question,
            hidden_points=round(sum(entry.points for entry in hidden), 4),
            visibility=hidden[-1].visibility if hidden else question.visibility,
        )
        columns.update({m.column: m.order for m in map(Method.of, entries) if m.column})
    leaderboard = {**columns, **kit.settings.leaderboard}
    return replace(kit.settings, questions=tuple(questions.values()), leaderboard=leaderboard)


def readable_copies(kit: Kit) -> Files:
    """The public tests as files, for students to read and for the build to search for answers."""
    copies = {}
    for question, entries in _entries_of(kit):
        files = release_of(kit, entries[0]).files if entries and entries[0].public else {}
        for name, text in files.items():
            path = f"{question.id}/{name}" if len(files) > 1 else f"{question.id}.py"
            copies[f"{question.framework}/{path}.txt"] = text.encode("latin-1")
    return copies


def without_excused(kit: Kit) -> Kit:
    """The kit on which the build's checks run."""
    entries = tuple(entry for entry in kit.key.entries if not entry.is_excused)
    if len(entries) == len(kit.key.entries):
        return kit  # a copy would generate its cases again
    return replace(kit, key=replace(kit.key, entries=entries))
