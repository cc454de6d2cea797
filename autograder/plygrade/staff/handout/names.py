"""The names that a handout can use. All facts come from the assignment, so they cannot drift."""

from __future__ import annotations

from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from plygrade.gradescope.rules_text import describe_rules
from plygrade.grading import suites
from plygrade.model.results import ESSENTIAL_CAP
from plygrade.model.settings import Question, Settings
from plygrade.staff.course import Source
from plygrade.staff.handout.errors import HandoutError
from plygrade.staff.handout.markup import Document, plain, question_heading
from plygrade.staff.handout.reference import Reference
from plygrade.staff.handout.signatures import signatures_in
from plygrade.staff.handout.template import expand
from plygrade.staff.kits import kit_for

_RELEASES = {
    "visible": "as soon as you submit",
    "after_due_date": "after the due date",
    "after_published": "when grades are published",
    "hidden": "never",
}


def resource(name: str) -> str:
    return files("plygrade.staff.handout").joinpath(name).read_text(encoding="utf-8")


class Names:
    def __init__(self, source: Source) -> None:
        self._source, self._settings = source, source.settings
        self._ids = [question.id for question in source.settings.questions]

    @cached_property
    def _graded(self) -> Settings:
        """Existing tests say themselves which are hidden, so only the kit knows their points."""
        has_existing = any(question.existing_tests for question in self._settings.questions)
        return kit_for(self._source).settings if has_existing else self._settings

    def for_template(self, document: Document, reference: Reference) -> dict[str, Any]:
        return {
            "assignment": self._settings,
            "has": self.has,
            "heading": self.heading,
            "signatures": self.signatures,
            "points_table": self.points_table,
            "getting_started": self.getting_started,
            "figure": document.figure,
            "reference": reference,
            "figures": _Figures(self._source),
        }

    def has(self, question_id: str) -> bool:
        known = [*self._ids, *self._source.left_out]
        if question_id not in known:
            raise HandoutError(
                f"assignment.yaml has no question {question_id!r}. Use one of: {', '.join(known)}."
            )
        return question_id in self._ids

    def heading(self, question_id: str) -> str:
        return question_heading(self._question(question_id))

    def signatures(self, question_id: str) -> str:
        question = self._question(question_id)
        if question.file not in self._settings.files:
            return ""
        code = signatures_in(self._source.stubs()[question.file], question.functions)
        return f"````python\n# {self._settings.in_starter(question.file)}\n{code}\n````"

    def points_table(self) -> str:
        rows = ["Question | Run its tests | Public | Hidden | Points", ":--|:--|--:|--:|--:"]
        required = [each for each in self._graded.questions if not each.extra_credit]
        extra = [each for each in self._graded.questions if each.extra_credit]
        for label, questions in (("Total", required), ("Extra credit, on top", extra)):
            for each in questions:
                link = f"[{plain(each.title)}](#{each.id})"
                how = "marked by a person" if each.manual else f"`pytest -k {each.id}`"
                rows.append(" | ".join([link, how, *_points([each])]))
            if questions:
                rows.append(
                    " | ".join([f"**{label}** | ", *map("**{}**".format, _points(questions))])
                )
        return "\n" + "".join(f"| {row} |\n" for row in rows)

    def getting_started(self) -> str:
        settings = self._graded
        releases = {each.visibility for each in settings.questions if each.hidden_points}
        names = {
            "assignment": settings,
            "first": settings.tested[0],
            "forbidden": _forbidden(settings),
            "uploads": tuple(
                dict.fromkeys(settings.in_starter(q.file) for q in settings.questions if q.file)
            ),
            "files": tuple(map(settings.in_starter, settings.files)),
            "data": [name for name in self._source.given_files() if not name.endswith(".py")],
            "code": _listed,
            "releases": [words for key, words in _RELEASES.items() if key in releases],
            "essential": self._with_essential_tests(),
            "cap": f"{ESSENTIAL_CAP:.0%}",
            "rules": describe_rules(settings.rules),
        }
        name = "getting_started.md"
        return expand(resource(name), names, Path(__file__).with_name(name)) + "\n"

    def _with_essential_tests(self) -> list[str]:
        package = self._source.mount_suite()
        tests = [test for part in ("public", "hidden") for test in suites.collect(package, part)]
        return [name for name in self._ids if any(t.essential for t in tests if t.question == name)]

    def _question(self, question_id: str) -> Question:
        if not self.has(question_id):
            raise HandoutError(
                f"The question {question_id!r} is left out. Put its section between "
                f'{{% if has("{question_id}") %}} and {{% endif %}}.'
            )
        return self._settings.question(question_id)


class _Figures:
    """The suite's figures.py, which an assignment needs only if its handout uses it."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "jinja_pass_arg":
            raise AttributeError(name)
        path = self._source.suite_dir / "figures.py"
        if not path.exists() and not path.with_suffix("").is_dir():
            raise HandoutError(f"There is no {path}. Write it, and define {name} in it.")
        module = self._source.import_suite("figures")
        if not hasattr(module, name):
            raise HandoutError(f"{path} defines no {name!r}. Check the spelling.")
        return getattr(module, name)


def _points(questions: list[Question]) -> list[str]:
    total = sum(each.points for each in questions)
    hidden = sum(each.hidden_points for each in questions)
    public = sum(each.points for each in questions if not each.manual) - hidden
    return [f"{round(points, 2):g}" for points in (public, hidden, total)]


def _forbidden(settings: Settings) -> list[tuple[str, str]]:
    """Names, and where they are forbidden."""
    places: dict[tuple[str, ...], list[str]] = {}
    for name in dict.fromkeys(name for each in settings.tested for name in each.forbid):
        ids = tuple(each.id for each in settings.tested if name in each.forbid)
        places.setdefault(ids, []).append(name)
    return [
        (
            _listed(tuple(names)),
            "every question" if len(ids) == len(settings.tested) else _listed(ids),
        )
        for ids, names in places.items()
    ]


def _listed(names: tuple[str, ...]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last
