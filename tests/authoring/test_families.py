import io
import random
import zipfile

import pytest

from plygrade.suite import Call, family
from support import REFERENCE, Bundle, run_cli, scores, tiny_course, write

SUITE = "autograder/suites/tiny"
FAMILIES = """
from plygrade.suite import Call, family, inputs, judges
from .shared.kinds import Tens, numbers

for question, kind in (("double", numbers), ("total", inputs.lists(numbers))):
    family(question, "Any", kind, public=4, hidden=20)
family("total", "Tens", inputs.integers(1, 9).map(Tens), public=2)
family("shout", "Words", inputs.text(), examples=[("hi",)], hidden=9, judge=judges.any_of("shouts"))
"""
SHARED = """
from plygrade.suite import inputs
numbers = inputs.integers(-999, 999)

class Tens:
    def __init__(self, n): self.n = n
    def __iter__(self): return iter([10] * self.n)
"""


def course_with(folder, public):
    course = tiny_course(folder)
    (course / SUITE / "hidden.py").unlink()
    solver = "def shouts(text):\n    return [text.upper() + mark for mark in '!?']  # THE SOLVER\n"
    shared = {"autograder/suites/shared/kinds.py": SHARED}
    shared["autograder/suites/shared/solvers.py"] = solver
    return write(course, {f"{SUITE}/public.py": public, **shared})


def test_families_shared_code_and_solvers_go_through_the_bundle(tmp_path):
    course = course_with(tmp_path / "course", FAMILIES)
    built = run_cli("build", "--course", course, "--out", tmp_path)
    assert built.exit_code == 0, built.output
    words = REFERENCE["words.py"].replace('"!"', '"?"')
    arithmetic = REFERENCE["arithmetic.py"].replace("2 * number", "2 * abs(number)")
    bundle = Bundle(tmp_path / "tiny/autograder.zip", tmp_path / "root")
    results = bundle.grade({"words.py": words, "arithmetic.py": arithmetic})
    assert scores(results)["shout"] == 40
    assert "double(-1) gave 2; the right answer is -2." in str(results)
    parts = [test["tags"][1] for test in results["tests"]]
    assert (parts.count("public"), parts.count("hidden")) == (4, 3)
    with zipfile.ZipFile(io.BytesIO((tmp_path / "tiny/starter.zip").read_bytes())) as starter:
        assert not any(b"THE SOLVER" in starter.read(name) for name in starter.namelist())
    assert not list((bundle.root / "source/library").rglob("*solvers*"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('family("double", "None", numbers)', "has no cases"),
        ('family("duble", "Typo", numbers, public=1)', "Did you mean 'double'?"),
        ('family("double", "Bare", numbers, examples=[3])', "as in (3,)"),
        ('family("double", "X", 1, public=1, judge=judges.any_of("y"))', "defines no y()"),
    ],
)
def test_a_mistake_in_a_family_names_its_line(tmp_path, line, message):
    result = run_cli("verify", "--course", course_with(tmp_path, FAMILIES + line))
    assert result.exit_code == 2
    assert "public.py:9:" in result.output
    assert message in result.output


def test_generate_gives_cases_to_both_tests():
    module = {"__name__": "suite_x.public", "family": family, "Call": Call}
    exec('family("f", "T", generate=lambda rng, hidden: [Call("f", hidden, rng.random())])', module)
    public, hidden = (each for name, each in module.items() if name.startswith("family "))
    [first], [second] = public.generate(random.Random(0)), hidden.generate(random.Random(1))
    assert (first.args[0], second.args[0], hidden.hidden) == (False, True, True)
    assert first.args[1] != second.args[1]
