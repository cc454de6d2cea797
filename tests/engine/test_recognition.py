"""Naming mistakes from patterns. A letter is a way to fail a case, and a dot is a pass."""

import json

import pytest

from plygrade.grading.key import KnownMistake
from plygrade.grading.recognition import recognise
from plygrade.model.results import Mistake
from support import edit, run_cli, tiny_course, write

KNOWN = {
    "early": "abcdefgh............",
    "late": "......stuvwx........",
    "rare": "................zz..",
}


def recognised(pattern, exact=False, in_code=(), **known):
    mistakes = [
        KnownMistake("q", Mistake(name, "", ""), {"1": " ".join(tokens)})
        for name, tokens in (known or KNOWN).items()
    ]
    signed = [each for each in mistakes if each.mistake.id in in_code]
    found = recognise({"1": list(pattern)}, mistakes, exact, signed)
    return (" and " if found.together else " or ").join(each.mistake.id for each in found.mistakes)


@pytest.mark.parametrize(
    ("pattern", "named"),
    [
        ("abcdefgh............", "early"),
        ("abcdef12uvwx........", "early and late"),  # where both fail, the answers are new
        ("abcdefgh........zz..", "early and rare"),
        ("abcdef12uvwx.......3", "early and late"),
        ("abcdef12uv.x........", "early and late"),  # one bug makes up for the other on a case
        ("abcdef12uvwx....zz..", "early"),  # three at once leave too much doubt about the others
        ("abcdefgh....1234..56", "early"),  # beside a bug that is not listed
        ("a.c.e.g.............", "early"),  # in one branch only
        ("a.c.................", ""),
        ("12345678............", ""),  # the same cases fail, with other answers
        ("ab345678....1234....", ""),
        ("????????............", ""),
    ],
)
def test_what_is_named(pattern, named):
    assert recognised(pattern) == named


def test_a_mistake_that_nearly_fits_is_named_if_it_shares_many_different_answers():
    known = {
        "one": "abcdefghijklmnopqrs.",
        "part": "abcdefghijklm.......",
        "rest": ".....fghijklmnopqr..",
    }
    assert recognised("abcdefghijklmnopqr..", **known) == "one"


def test_mistakes_that_fit_equally_are_offered_as_a_choice():
    assert recognised("ab..", one="ab..", other="ab..") == "one or other"


def test_one_repeated_answer_is_too_little_evidence():
    assert recognised("aaaa....1234", one="aaaa........") == ""


def test_a_few_matches_among_many_other_failures_are_too_little_evidence():
    assert recognised("abcd" + "1" * 30, one="abcd" + "." * 30) == ""


def test_after_a_failing_earlier_question_only_an_exact_fit_counts():
    assert recognised("abcdefgh........zz..", exact=True) == ""


@pytest.mark.parametrize(
    ("pattern", "in_code", "named"),
    [
        ("abcdefgh............", ["early"], "early"),
        ("abcdefgh............", ["late"], "early and late"),  # the first hides the second
        ("123456789123........", ["early", "late"], "early and late"),
        ("abcdefgh............", ["rare"], "early"),  # it passes every case that "rare" fails
        ("....................", ["early"], ""),
    ],
)
def test_a_sign_counts_if_a_case_of_its_mistake_fails(pattern, in_code, named):
    assert recognised(pattern, in_code=in_code) == named


def test_a_sign_decides_between_mistakes_that_fit_equally():
    assert recognised("ab..", in_code=["other"], one="ab..", other="ab..") == "other"


def test_a_student_is_told_both_mistakes(tmp_path):
    course = tiny_course(tmp_path / "course")
    entries = [
        ("negatives", "2 * abs(number)"),
        ("threes", "0 if number in (2, 3) else 2 * number"),
    ]
    wrong = "".join(
        f"- {{id: {name}, question: double, hint: Mind the {name}., "
        f"edits: [{{find: 2 * number, replace: '{code}'}}]}}\n"
        for name, code in entries
    )
    edit(course / "solutions/tiny/wrong/mistakes.yaml", "- id: squares", wrong + "- id: squares")
    code = "def double(n): return 0 if n in (2, 3) else 2 * abs(n)"
    submission, results = write(tmp_path / "s", {"arithmetic.py": code}), tmp_path / "r.json"
    options = ("--course", course, "--question", "double", "--json", results)
    output = run_cli("grade", "tiny", submission, *options).output
    assert "double(3) gave 0" in output and "Your code shows 2 mistakes" in output
    assert output.index("Mind the threes") < output.index("Mind the negatives")
    assert json.loads(results.read_text())["tests"][0]["extra_data"] == {
        "outcome": "wrong",
        "mistake": "threes",
        "mistakes": ["threes", "negatives"],
    }
