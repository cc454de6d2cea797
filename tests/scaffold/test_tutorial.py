"""docs/writing-assignments.md is followed, and held to the code."""

import re
from dataclasses import asdict
from pathlib import Path

import pytest

from plygrade.model.settings import Limits
from plygrade.staff.course.schema import AssignmentFile, AssignmentLimits, QuestionEntry
from plygrade.staff.course.variants import Edit, WrongEntry
from support import REPOSITORY, run_cli, write

PAGE = (REPOSITORY / "docs/writing-assignments.md").read_text(encoding="utf-8")


def table_after(words):
    """Each key of the next table, with its default."""
    rows = re.search(r"(?m)(^\|.*\n)+", PAGE[PAGE.index(words) :])[0].splitlines()[2:]
    cells = [[cell.strip() for cell in row.split("|")] for row in rows]
    return {key: row[2].strip("`") for row in cells for key in re.findall("`(.+?)`", row[1])}


@pytest.mark.slow
def test_the_tutorial_works_word_for_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial = PAGE[PAGE.index("## Tutorial") : PAGE.index("### Learn from")]
    printed = ""
    for before, kind, text in re.findall(r"(?s)(.*?)```(\w*)\n(.*?)```", tutorial):
        if kind == "text":
            assert " ".join(text.split()) in " ".join(printed.split())
        elif kind:
            path = Path(re.findall(r"`([\w/]+\.\w+)`", before)[-1])
            write(".", {path: (path.read_text() if path.exists() else "") + text})
        for command, *words in map(str.split, [] if kind else text.splitlines()):
            if command == "cd":
                monkeypatch.chdir(*words)
                continue
            result = run_cli(*words)
            assert result.exit_code == 0, result.output
            printed += result.output
    assert "Must the list be in order?" in " ".join(printed.split())
    assert Path("bundles/week1/autograder.zip").exists()


@pytest.mark.parametrize(
    ("words", "models"),
    [
        ("## assignment.yaml", [AssignmentFile]),
        ("Under each question", [QuestionEntry]),
        ("Under `limits`", [AssignmentLimits]),
        ("## Wrong solutions", [WrongEntry, Edit]),
    ],
)
def test_the_reference_lists_every_key_and_which_are_required(words, models):
    fields = {f.alias or name: f for model in models for name, f in model.model_fields.items()}
    documented = {key: default == "required" for key, default in table_after(words).items()}
    assert documented == {key: field.is_required() for key, field in fields.items()}


def test_the_documented_limits_are_the_defaults():
    documented = {key: float(default) for key, default in table_after("Under `limits`").items()}
    assert documented == asdict(Limits())
