"""Finding a known mistake in the submission's code."""

import json

import pytest

from plygrade.grading import signs
from plygrade.grading.key import Key, KnownMistake
from plygrade.model.results import Mistake
from support import edit, run_cli, tiny_course, write

REFERENCE = """
def largest(rows):
    best = None
    for low, high in rows:
        check(low)
        best = pick(best, high)
    return best

def pick(old, new):
    return new if old is None else max(old, new)
"""
WRONG = {
    "zero": REFERENCE.replace("best = None", "best = 0"),
    "low": REFERENCE.replace("best, high)", "best, low)"),
    "early": REFERENCE.replace("    return best", "        return best"),
    "unchecked": REFERENCE.replace("        check(low)\n", ""),
    "least": REFERENCE.replace("max", "min"),
    "zero-and-least": REFERENCE.replace("best = None", "best = 0").replace("max", "min"),
}
KNOWN = [
    KnownMistake("q", Mistake(name, "", ""), {}, signs.sign(REFERENCE, text, ("largest",)))
    for name, text in WRONG.items()
]


def found(text):
    return [each.mistake.id for each in signs.found_in(signs.outline(text, ("largest",)), KNOWN)]


@pytest.mark.parametrize("name", WRONG)
def test_a_sign_is_found_whatever_the_names_and_comments(name):
    text = WRONG[name].replace("(rows):", '(rows: list) -> int:\n    """Mine."""  # at last')
    for old, new in {"best": "top", "low": "a", "high": "b", "rows": "pairs"}.items():
        text = text.replace(old, new)
    assert found(text) == [name]


def test_two_signs_are_found_together():
    assert found(WRONG["zero"].replace("best, high)", "best, low)")) == ["zero", "low"]


@pytest.mark.parametrize(
    "text",
    [
        REFERENCE,
        REFERENCE.replace("check(low)", "assert low"),  # rewritten, not left out
        REFERENCE.replace("best = None", "count = 0\n    best = None"),
        REFERENCE + WRONG["zero"].replace("largest", "unused"),
        "def largest(:",
        "def largest(rows): return " + "+".join(["1"] * 900),
        "def largest(rows): return 0x" + "f" * 5000,
    ],
    ids=range(7),
)
def test_other_code_has_no_sign(text):
    assert found(text) == []


def test_a_starter_gets_no_sign():
    assert all(each.sign for each in KNOWN)
    assert not any(each.sign for each in Key((), tuple(KNOWN)).public().mistakes)


def test_a_student_is_told_of_a_mistake_that_another_hides(tmp_path):
    course = tiny_course(tmp_path / "course")
    reference = course / "solutions/tiny/arithmetic.py"
    edit(reference, "return 2 * number", "twice = 2 * number\n    twice += 0\n    return twice")
    wrong = "".join(
        f"- {{id: {name}, question: double, hint: Mind it., "
        f"edits: [{{find: {old}, replace: {new}}}]}}\n"
        for name, old, new in [
            ("halved", "2 * number", "number // 2"),
            ("lost", "return twice", "return"),
        ]
    )
    edit(course / "solutions/tiny/wrong/mistakes.yaml", "- id: squares", wrong + "- id: squares")
    code = "def double(n):\n    x = n // 2\n    x += 0\n    return\n"
    submission, results = write(tmp_path / "s", {"arithmetic.py": code}), tmp_path / "r.json"
    options = ("--course", course, "--question", "double", "--json", results)
    run_cli("grade", "tiny", submission, *options)
    first = json.loads(results.read_text())["tests"][0]
    assert first["extra_data"]["mistakes"] == ["lost", "halved"]
