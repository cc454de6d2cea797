"""plygrade build: what it writes, and when it refuses."""

import shutil
import zipfile

import pytest

from support import REFERENCE, Bundle, edit, run_cli, scores, tiny_course, write

SUITE = "autograder/suites/tiny"


@pytest.fixture
def course(tmp_path):
    return tiny_course(tmp_path / "course")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def members(archive):
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def test_the_same_course_gives_the_same_bytes_even_as_windows_saves_it(
    tiny_build, course, tmp_path, monkeypatch
):
    monkeypatch.setenv("PLYGRADE_CACHE", str(tmp_path / "cache"))
    for number, path in enumerate(sorted(course.rglob("*.*"))):
        encoding = ("utf-8-sig", "utf-16")[number % 2]
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert run_cli("build", "--course", course, "--out", tmp_path / "out").exit_code == 0
    assert sorted(contents(tiny_build)) == ["autograder.zip", "handout.html", "starter.zip"]
    assert contents(tmp_path / "out/tiny") == contents(tiny_build)


def test_the_starter_is_one_folder_without_secrets(tiny_build):
    files = members(tiny_build / "starter.zip")
    assert {name.split("/")[0] for name in files} == {"tiny"}
    everything = b"".join(files.values())
    for secret in (
        b"5f0c1e9a7b3d4c26",
        b"xyzzy",
        b"XYZZY",
        b"return 2 * number",
        b"number * number",
    ):
        assert secret not in everything
    assert not any("/staff/" in name for name in files)


def test_half_an_answer_earns_its_questions(bundle):
    half = REFERENCE["arithmetic.py"].replace("return sum(", "raise NotImplementedError(")
    results = bundle.grade({**REFERENCE, "arithmetic.py": half})
    assert scores(results) == {"double": 30, "total": 0, "shout": 40}
    assert results["score"] == 70
    hidden = [test for test in results["tests"] if test["visibility"] == "after_published"]
    assert sum(test["max_score"] for test in hidden) == 60


REFUSALS = {
    "wrong reference": (
        ("solutions/tiny/words.py", "text.upper()", "text.lower()"),
        "The reference scores 84 of 100",
    ),
    "unmarked solution": (
        (
            "solutions/tiny/words.py",
            "    # BEGIN SOL",
            "    return f'{text.upper()}!'\n    # BEGIN SOL",
        ),
        "The stubs score 40, not 0",
    ),
    "solution in the handout": (
        (
            "handouts/tiny.md",
            "{% for",
            "`return sum(double(number) for number in numbers)`\n{% for",
        ),
        "would reach students in the starter's tiny/handout.html",
    ),
    "seed in the handout": (
        ("handouts/tiny.md", "{% for", "{{ assignment.seed }}\n{% for"),
        "assignment.yaml:3: The hidden seed is in",
    ),
    "public uses hidden": (
        (f"{SUITE}/public.py", "from plygrade", "from . import hidden\nfrom plygrade"),
        "fails the starter's pytest",
    ),
}


@pytest.mark.parametrize(("change", "said"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_leaves_the_earlier_build_whole(tiny_build, course, tmp_path, change, said):
    shutil.copytree(tiny_build, tmp_path / "out/tiny")
    edit(course / change[0], *change[1:])
    result = run_cli("build", "--course", course, "--out", tmp_path / "out")
    assert (result.exit_code, said in result.output) == (2, True), result.output
    assert contents(tmp_path / "out/tiny") == contents(tiny_build)


@pytest.mark.parametrize("how", ["disabled", "deleted"])
def test_a_question_left_out_leaves_stubs_handout_and_total(course, tmp_path, how):
    entry = "  total:\n    title: Totals\n    file: arithmetic.py\n    points: 30\n"
    entry += "    builds_on: [double]\n"
    new = entry + "    enabled: false\n" if how == "disabled" else ""
    edit(course / SUITE / "assignment.yaml", entry, new)
    assert "(70 points)" in run_cli("build", "--course", course, "--out", tmp_path).output
    files = members(tmp_path / "tiny/starter.zip")
    assert b"def double" in files["tiny/arithmetic.py"]
    assert b"total" not in files["tiny/arithmetic.py"]
    assert b"Totals" not in files["tiny/handout.html"]


def test_extra_credit_a_leaderboard_and_a_late_rule(course, tmp_path):
    rules = "leaderboard: {Length: asc}\nrules: {late: {percent: 10}}\nquestions:"
    edit(course / SUITE / "assignment.yaml", "questions:", rules)
    edit(course / SUITE / "assignment.yaml", "points: 40", "points: 40\n    extra_credit: true")
    measured = """
from plygrade.suite import Pass
class Measured(Call):
    def judge(self, got, expected):
        super().judge(got, expected)
        return Pass({"Length": len(got), "Unlisted": 1})
@test("shout", "Measured")
def measured(rng):
    yield Measured("shout", "four")
"""
    write(course, {f"{SUITE}/public.py": (course / SUITE / "public.py").read_text() + measured})
    assert "60 + 40 extra" in run_cli("build", "--course", course, "--out", tmp_path).output
    late = {
        "created_at": "2025-03-02T01:00:00.000000-08:00",
        "assignment": {"due_date": "2025-03-01T23:59:00.000000-08:00"},
        "users": [{"name": "A"}],
    }
    results = Bundle(tmp_path / "tiny/autograder.zip", tmp_path / "root").grade(REFERENCE, late)
    assert sum(test["max_score"] for test in results["tests"]) == 60
    assert sum(test["score"] for test in results["tests"]) == 100
    assert results["score"] == 90
    assert results["leaderboard"] == [{"name": "Length", "value": 5, "order": "asc"}]
