"""assignment.yaml: what it may say, and the settings that follow from it."""

from __future__ import annotations

import keyword
import re
import sys
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from plygrade.model.results import Visibility
from plygrade.model.settings import Limits, Question, Settings
from plygrade.staff.course.dependencies import check_forbidden, check_packages
from plygrade.staff.course.rules_schema import Rules
from plygrade.staff.course.yaml_file import Strict, YamlFile
from plygrade.staff.errors import did_you_mean
from plygrade.worker.imports import PACKAGES

FORMAT = 1
_TAKEN = {*sys.stdlib_module_names, *PACKAGES, "plylab", "plygrade", "conftest", "test_public"}
_WITH_PACKAGES = Limits(cpu_seconds=10.0)  # importing one may take seconds
_ONLY_FOR_TESTS = (
    "hidden_share",
    "visibility",
    "builds_on",
    "unittest",
    "pytest",
    "excuse",
    "limits",
)


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", text, re.ASCII) or keyword.iskeyword(text):
        raise ValueError(f"{text!r} must be a Python name: letters, digits and underscores")
    return text


def _module_file(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*\.py", text, re.ASCII):
        raise ValueError(f"{text!r} must be a plain module's file name, such as answers.py")
    return _given_file(text)


def _answer_file(text: str) -> str:
    return _module_file(text) if text.endswith(".py") else _given_file(text)


def _given_file(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text):
        raise ValueError(f"{text!r} must be the name of a file or folder, with no path")
    if text.removesuffix(".py") in _TAKEN:
        raise ValueError(f"{text!r} is the name of a library or of a starter's file; rename it")
    return text


def _not_yes_or_no(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("write a number here, not yes or no")
    return value


def _as_list(value: Any) -> Any:
    return re.split(r"\s*,\s*", value) if isinstance(value, str) else value or []


Name = Annotated[str, AfterValidator(_name)]
Names = Annotated[list[Name], BeforeValidator(_as_list)]
Text = Annotated[str, Field(min_length=1), AfterValidator(lambda text: " ".join(text.split()))]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Paths = Annotated[list[str], BeforeValidator(lambda value: _as_list(value or None))]
Number = Annotated[float, BeforeValidator(_not_yes_or_no)]
Share = Annotated[Number, Field(ge=0, le=1)]


class QuestionLimits(Strict):
    cpu_seconds: Annotated[Number, Field(gt=0)] | None = None
    wall_factor: Annotated[Number, Field(ge=1)] | None = None
    memory_mb: Annotated[int, Field(ge=64)] | None = None
    disk_mb: Annotated[int, Field(ge=1)] | None = None
    processes: Annotated[int, Field(ge=1)] | None = None
    output_characters: Annotated[int, Field(ge=0, le=20_000)] | None = None

    def over(self, limits: Limits) -> Limits:
        return replace(limits, **self.model_dump(exclude_none=True))


class AssignmentLimits(QuestionLimits):
    total_seconds: Annotated[Number, Field(gt=0)] | None = None


class QuestionEntry(Strict):
    title: Text | None = None
    file: Annotated[str, AfterValidator(_answer_file)] = ""
    functions: Names | None = None
    points: Annotated[Number, Field(ge=0)]
    hidden_share: Share | None = None
    visibility: Visibility | None = None
    builds_on: Names = Field(default_factory=list)
    extra_credit: bool = False
    enabled: bool = True
    unittest: Paths = Field(default_factory=list)
    pytest: Paths = Field(default_factory=list)
    excuse: Paths = Field(default_factory=list)
    limits: QuestionLimits = QuestionLimits()
    forbid: Texts = Field(default_factory=list)
    manual: bool = False

    def graded(self, key: str) -> list[str]:
        """Existing tests import what they test, and a program has `functions: []`."""
        is_implied = self.functions is None and not (self.unittest or self.pytest or self.manual)
        return [key] if is_implied else self.functions or []


class AssignmentFile(Strict):
    format: int
    title: Text
    seed: Text
    hidden_share: Share = 0.6
    visibility: Visibility = "after_published"
    limits: AssignmentLimits = AssignmentLimits()
    given: Annotated[
        list[Annotated[str, AfterValidator(_given_file)]], BeforeValidator(_as_list)
    ] = Field(default_factory=list)
    leaderboard: dict[str, Literal["desc", "asc"]] = Field(default_factory=dict)
    rules: Rules | None = None
    output_format: Literal["html", "text"] = "html"
    suspect_lines: bool = True
    packages: Texts = Field(default_factory=list)
    forbid: Texts = Field(default_factory=list)
    notebook: bool = False
    questions: dict[Name, QuestionEntry]


def read_settings(file: YamlFile, name: str) -> tuple[Settings, tuple[str, ...]]:
    """The settings, and the ids of the questions that are left out."""
    stated = file.data.get("format", FORMAT) if isinstance(file.data, dict) else FORMAT
    if str(stated) != str(FORMAT):
        message = f"This plygrade reads `format: {FORMAT}`, not {stated}. Upgrade plygrade."
        raise file.error(["format"], message)
    parsed = file.parse(AssignmentFile)
    _check_references(file, parsed)
    _check_kinds(file, parsed)
    limits = parsed.limits.over(_WITH_PACKAGES if parsed.packages else Limits())
    enabled = [key for key, entry in parsed.questions.items() if entry.enabled]
    if not enabled:
        raise file.error(["questions"], "No question is enabled. Add one, or enable one.")
    if all(parsed.questions[key].manual for key in enabled):
        raise file.error(["questions"], "Every question is manual. Add one that has tests.")
    settings = Settings(
        name=name,
        title=parsed.title,
        questions=tuple(_question(key, parsed, enabled, limits) for key in enabled),
        seed=parsed.seed,
        given=tuple(parsed.given),
        limits=limits,
        rules=parsed.rules.model_dump(mode="json", exclude_none=True) if parsed.rules else {},
        leaderboard=parsed.leaderboard,
        output_format=parsed.output_format,
        suspect_lines=parsed.suspect_lines,
        packages=tuple(parsed.packages),
        notebook=parsed.notebook,
    )
    return settings, tuple(key for key in parsed.questions if key not in enabled)


def _check_kinds(file: YamlFile, parsed: AssignmentFile) -> None:
    for key, entry in parsed.questions.items():
        place = ["questions", key]
        if not entry.file and (entry.functions or not entry.manual):
            raise file.error([*place, "file"], "`file:` is missing here. Add it.")
        if not entry.file.endswith(".py") and (entry.functions or not entry.manual):
            message = (
                f"file: {entry.file!r} must be a plain module's file name, such as answers.py."
            )
            if entry.file.endswith(".ipynb"):
                message += " For a notebook, name its .py file here, and set `notebook: true`."
            raise file.error([*place, "file"], message)
        for name in (*_ONLY_FOR_TESTS, "forbid") if entry.manual else ():
            if name in entry.model_fields_set:
                message = f"A manual question has no tests, so `{name}:` does nothing. Remove it."
                raise file.error([*place, name], message)
        if entry.unittest and entry.pytest:
            message = "Write only `pytest:`, with all the files. pytest runs unittest's tests too."
            raise file.error([*place, "unittest"], message)
        if entry.excuse and not (entry.unittest or entry.pytest):
            message = "`excuse:` names tests of `unittest:` or `pytest:`, and here is neither."
            raise file.error([*place, "excuse"], message)
    own_files = [*parsed.given, *(entry.file for entry in parsed.questions.values())]
    check_packages(file, parsed.packages, own_files)
    check_forbidden(file, ["forbid"], parsed.forbid, parsed.given)
    for key, entry in parsed.questions.items():
        check_forbidden(file, ["questions", key, "forbid"], entry.forbid, parsed.given)


def _check_references(file: YamlFile, parsed: AssignmentFile) -> None:
    earlier: list[str] = []
    homes: dict[str, str] = {}
    for key, entry in parsed.questions.items():
        if entry.file in parsed.given:
            raise file.error(["given"], f"{entry.file} is {key}'s answer. Take it off this list.")
        for other in entry.builds_on:
            if other not in earlier:
                message = f"{other!r} is not an earlier question. {did_you_mean(other, earlier)}"
                raise file.error(["questions", key, "builds_on"], message)
        for function in entry.graded(key):
            if homes.setdefault(function, entry.file) != entry.file:
                message = f"{homes[function]} has a graded {function}() too. Rename one of them."
                raise file.error(["questions", key, "functions"], message)
        earlier.append(key)


def _question(key: str, parsed: AssignmentFile, enabled: list[str], limits: Limits) -> Question:
    entry = parsed.questions[key]
    share = parsed.hidden_share if entry.hidden_share is None else entry.hidden_share
    share = 0 if entry.manual else share
    return Question(
        id=key,
        title=entry.title or key,
        file=entry.file,
        functions=tuple(entry.graded(key)),
        points=entry.points,
        hidden_points=entry.points if share == 1 else round(entry.points * share, 2),
        visibility=entry.visibility or parsed.visibility,
        extra_credit=entry.extra_credit,
        builds_on=tuple(other for other in entry.builds_on if other in enabled),
        existing_tests=(*entry.unittest, *entry.pytest),
        framework="pytest" if entry.pytest else "unittest",
        excuse=tuple(entry.excuse),
        limits=entry.limits.over(limits),
        manual=entry.manual,
        forbid=() if entry.manual else tuple(dict.fromkeys([*parsed.forbid, *entry.forbid])),
    )
