"""After any edit, the cache gives what a run without it gives, and reruns little."""

import ast
import os
import pty
import subprocess
import sys
from dataclasses import replace

import pytest

from plygrade.grading import grade, suites
from plygrade.staff.course import find_course
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import styles, wrong_solutions
from plygrade.staff.kits import assembly, batches, grade_lazily, kit_for, parallel, store
from plygrade.staff.kits.batches import Results
from plygrade.staff.kits.reach import reached
from plygrade.staff.verify.verification import scratch_kit
from plygrade.staff.verify.watching import affected
from support import REFERENCE, edit, tiny_course, write

SUITE = "autograder/suites/tiny"
FILES = {
    f"{SUITE}/public.py": """
from plygrade.suite import PASS, Call, Judge, family, judges, test
from .fixtures import Words
from .shared.limits import SLACK

class Near(Judge):
    def accepts(self, call, got, expected):
        return abs(got - expected) <= SLACK + 0

@test("double", "Small numbers")
def small_numbers(rng):
    yield from (Call("double", n, judge=Near()) for n in (1, 2, -4))

STEP = 2

def is_even(got, numbers):
    return got % STEP == 0

@test("total", "Short lists")
def short_lists(rng):
    yield Call("total", [1, 5], judge=judges.satisfies(is_even, "even"))

family("shout", "Words", examples=[(Words(),)], judge=judges.any_of("shouts"))
""",
    f"{SUITE}/fixtures.py": "class Words:\n    def upper(self):\n        return 'HI'\n",
    f"{SUITE}/solvers.py": "def shouts(words):\n    return ['HI!']\n",
    "autograder/suites/shared/limits.py": "SLACK = 0\n",
    "solutions/tiny/factor.py": "TWO = 2\n",
}
EDITS = {
    "a case": (f"{SUITE}/public.py", "(1, 2, -4)", "(1, 2, -5)"),
    "a hidden case": (f"{SUITE}/hidden.py", "uniform(10, 20)", "uniform(10, 30)"),
    "a test's own judge": (f"{SUITE}/public.py", "is_even,", "lambda got, _: got > 10,"),
    "a helper": (f"{SUITE}/public.py", "STEP == 0", "STEP == 0 < got - 10"),
    "a constant": (f"{SUITE}/public.py", "STEP = 2", "STEP = 4"),
    "a family": (f"{SUITE}/public.py", 'any_of("shouts")', 'any_of(lambda words: ["no"])'),
    "a judge": (f"{SUITE}/public.py", "SLACK + 0", "SLACK + 99"),
    "a fixture": (f"{SUITE}/fixtures.py", "HI", "HO"),
    "a solver": (f"{SUITE}/solvers.py", "HI", "HO"),
    "shared code": ("autograder/suites/shared/limits.py", "0", "99"),
    "a given file": ("solutions/tiny/factor.py", "2", "4"),
    "the reference": ("solutions/tiny/words.py", "upper()", "upper() * 2"),
    "a mistake": ("solutions/tiny/wrong/mistakes.yaml", "replace: ", "replace: 0 * "),
    "a style": ("solutions/tiny/styles/loops/arithmetic.py", "return", "return 1 +"),
    "the seed": (f"{SUITE}/assignment.yaml", "seed: 5", "seed: 6"),
    "the points": (f"{SUITE}/assignment.yaml", "points: 40", "points: 41"),
}


def course_in(folder):
    course = write(tiny_course(folder), FILES)
    edit(course / SUITE / "assignment.yaml", "questions:", "given: [factor.py]\nquestions:")
    path = course / "solutions/tiny/arithmetic.py"
    edit(path, "2 * number", '2 * number * __import__("factor").TWO // 2')
    return course


def everything(course):
    source = find_course(course).assignment("tiny")
    jobs = [assembly.job_for(each) for each in wrong_solutions(source)]
    jobs += [replace(jobs[0], files=files, questions=None) for files in styles(source).values()]
    with scratch_kit(source) as kit:
        return kit.key, [report.tests for report in Results(kit).of(jobs)]


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 1)


@pytest.fixture
def graded(monkeypatch):
    """The questions of each job that is really run."""
    seen, grade_job = [], batches.grade_job
    monkeypatch.setattr(
        batches, "grade_job", lambda kit, job: seen.extend(job.questions) or grade_job(kit, job)
    )
    return seen


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return everything(course_in(tmp_path_factory.mktemp("course")))


@pytest.mark.parametrize("kind", EDITS)
def test_an_edit_gives_what_a_cold_run_gives(kind, before, tmp_path, monkeypatch):
    course = course_in(tmp_path / "course")
    path, old, new = EDITS[kind]
    edit(course / path, old, new)
    warm = everything(course)
    with store.ignored():
        assert everything(course) == warm != before


def test_editing_one_test_reruns_only_its_question(before, tmp_path, graded):
    course = course_in(tmp_path)
    assert everything(course) == before
    assert graded == []
    edit(course / SUITE / "public.py", "STEP == 0", "STEP \\\n in (0, 7)")
    everything(course)
    assert set(graded) == {"total"}


@pytest.mark.parametrize(
    ("other", "is_reached"),
    [
        ("x = 1", False),
        ("def g(helper): return helper", False),
        ("def f(): return helper()", True),
        ("def f(): return module.helper()", True),
        ("from .a import helper as f", True),
        ("def f(): return globals()['hel' + 'per']", True),
        ("def f(): return getattr(module, 'hel' + 'per')", True),
        ("def f(case): return getattr(case, 'size')", False),
        ("REGISTRY.append(helper)", True),
        ("x = register(helper)", True),
    ],
)
def test_a_statement_counts_for_a_question_that_might_reach_it(other, is_reached):
    trees = {"a": ast.parse(f"family('q', judge=f)\ndef helper(): pass\n{other}")}
    texts = reached(trees, [("a", 1, "q")], ["q"])["q"]
    assert any("FunctionDef(name='helper'" in text for text in texts) == is_reached


def test_a_damaged_result_is_not_used():
    store.save("a-key", [1, 2])
    assert store.load("a-key") == [1, 2]
    edit(store.cache_folder("results") / "a-key", "[1,2]", "[1,3]")
    assert store.load("a-key") is None


def test_wrong_solutions_are_run_only_when_a_hint_needs_them(tmp_path, graded, monkeypatch):
    monkeypatch.setenv("PLYGRADE_CACHE", str(tmp_path / "cache"))
    source = find_course(tiny_course(tmp_path / "course")).assignment("tiny")
    kit, wrong = kit_for(source, mistakes=False), wrong_solutions(source)[-1]

    def report(files):
        return grade_lazily(source, kit, lambda each: grade(each, write(tmp_path / "in", files)))

    assert (report(REFERENCE).score, graded) == (100, [])
    lazy = report(wrong.files)
    assert set(graded) == {wrong.question}
    assert wrong.mistake.id in {test.mistake for test in lazy.tests}
    assert lazy.tests == grade(kit_for(source), tmp_path / "in").tests


def test_a_saved_file_affects_its_own_assignment(tmp_path):
    course = find_course(write(tiny_course(tmp_path), {"autograder/suites/b/assignment.yaml": ""}))

    def checked(path):
        return affected(course, [course.root / path], course.names())

    assert checked("handouts/b.md") == ["b"]
    assert checked("solutions/tiny/wrong/mistakes.yaml") == ["tiny"]
    assert checked("autograder/suites/shared/kinds.py") == ["b", "tiny"]
    assert checked("solutions/tiny/.words.py.swp") == []


def test_the_solutions_of_one_kit_share_its_generated_cases(kit, monkeypatch):
    generated, generate = [], suites.generate
    monkeypatch.setattr(suites, "generate", lambda *both: generated.append(1) or generate(*both))
    fresh = replace(kit)
    for _ in range(2):
        batches.grade_job(fresh, batches.Job(encoded(REFERENCE)))
    assert len(generated) == len(kit.key.entries)


def test_watch_checks_again_after_a_save_and_shows_progress_on_a_terminal(tmp_path):
    course = tiny_course(tmp_path)
    edit(course / SUITE / "assignment.yaml", "seed: 5", "seed: watched")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "plygrade", "verify", "--watch"]
    options = {"stdout": subprocess.PIPE, "stderr": theirs, "env": {**os.environ, "TERM": "xterm"}}
    with subprocess.Popen(command, cwd=course, text=True, **options) as watcher:
        try:
            os.close(theirs)
            shown = b""
            while b"Waiting" not in shown:
                shown += os.read(ours, 1 << 16)
            assert b"checking the solutions" in shown
            edit(course / "solutions/tiny/styles/loops/arithmetic.py", "return", "return 1 +")
            while shown.count(b"Waiting") < 2:
                shown += os.read(ours, 1 << 16)
        finally:
            watcher.terminate()
            os.close(ours)
        verdicts = [line.split(":")[0] for line in watcher.stdout if line.startswith("tiny ")]
    assert verdicts == ["tiny passed", "tiny FAILED"]
