"""`plygrade new --from`: one file with every kind of question, and files that are refused."""

import json

import pytest

from plygrade.staff.course import find_course
from plygrade.staff.course.markers import Marked
from plygrade.staff.derive.reading import read_solution
from plygrade.staff.kits.batches import Job, grade_job
from plygrade.staff.verify.verification import scratch_kit
from support import run_cli, write

SOLUTION = '''\
"""Exercises, with {{ braces }} and $5."""
from __future__ import annotations
from typing import Iterator, List, Optional

def find(xs: List[int], target: int) -> Optional[int]:
    """An index of target, or None.

    >>> find([1, 3, 77], 77)
    2
    """
    assert xs == sorted(xs)
    return _scan(xs, target)

# The secret.
def _scan(xs, target):
    return xs.index(target) if target in xs else None

def is_square(n: int) -> bool:
    """Raises ValueError if n is negative."""
    if n < 0:
        raise ValueError(n)
    return round(n ** 0.5) ** 2 == n

def by_length(words: list[str]) -> list[str]:
    """A new list, sorted by length."""
    return sorted(words, key=len)

def double(xs: list[int], *, times: int = 2) -> None:
    xs[:] = [times * x for x in xs]

def to_heap(xs: list[int]) -> None:
    """Rearrange xs in place into a min-heap."""
    xs.sort(key=int)

def count_from(n: int) -> Iterator[int]:
    while True:
        yield n
        n += 1

def height(tree: Node) -> int: return 0

class Stack:
    def __init__(self) -> None:
        self._items = []
    def push(self, item: int) -> None:
        self._items.append(item)
    def pop(self) -> int:
        return self._items.pop()

if __name__ == "__main__":
    print(find([], 1))
'''


def new(course, name, files, file):
    write(course, {"autograder/suites/.keep": "", **files})
    return run_cli("new", name, "--from", course / file, "--course", course)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    on_windows = b"\xef\xbb\xbf" + SOLUTION.replace("\n", "\r\n").encode()
    result = new(course, "week", {"work.py": on_windows}, "work.py")
    assert result.exit_code == 0, result.output
    source = find_course(course).assignment("week")
    with scratch_kit(source) as kit:
        yield source, kit, " ".join(result.output.split())


def share_earned(kit, question, old, new):
    assert SOLUTION.count(old) == 1
    report = grade_job(kit, Job({"work.py": SOLUTION.replace(old, new).encode()}, [question]))
    return round(report.earned / kit.settings.question(question).points, 6)


@pytest.mark.slow
def test_the_stubs_keep_the_preconditions_and_nothing_of_the_solution(made):
    source, _, _ = made
    stub = (source.stub_dir / "work.py").read_text()
    assert "    assert xs == sorted(xs)\n    raise NotImplementedError\n" in stub
    assert not [word for word in ("_scan", "secret", "_items", "__main__") if word in stub]
    assert sum(question.points for question in source.settings.questions) == 100
    assert "([1, 3, 77], 77)" in (source.suite_dir / "public.py").read_text()


@pytest.mark.slow
def test_the_report_names_what_a_person_must_decide(made):
    _, _, output = made
    assert "has each item once and is in order. That was guessed from the docstring." in output
    assert "add an `assert` that refuses it, and start again. by_length([])" in output
    assert "height: NOT GRADED - plygrade cannot generate `tree`" in output
    assert "pop() can raise IndexError" in output


@pytest.mark.parametrize(
    ("question", "old", "new"),
    [
        ("find", "xs.index(target)", "len(xs) - 1 - xs[::-1].index(target)"),
        ("by_length", "sorted(words,", "sorted(words[::-1],"),
        ("to_heap", "xs.sort(key=int)", "import heapq; heapq.heapify(xs)"),
        ("Stack", "self._items.pop()", "self._items.pop() if self._items else None"),
    ],
)
@pytest.mark.slow
def test_another_right_answer_earns_everything(made, question, old, new):
    assert share_earned(made[1], question, old, new) == 1


@pytest.mark.parametrize(
    ("question", "old", "new"),
    [
        ("find", "target in xs else", "target in xs[1:] else"),
        ("is_square", "raise ValueError(n)", "return False"),
        ("by_length", "return sorted(words, key=len)", "words.sort(key=len); return words"),
        ("by_length", "sorted(words, key=len)", "sorted(words)"),
        ("double", "xs[:] =", "xs ="),
        ("double", "times: int = 2", "times: int = 3"),
        ("to_heap", "xs.sort(key=int)", "return sorted(xs)"),
        ("count_from", "n += 1", "n += 2"),
        ("Stack", "self._items.pop()", "self._items.pop(0)"),
    ],
)
@pytest.mark.slow
def test_a_bug_loses_points(made, question, old, new):
    assert share_earned(made[1], question, old, new) < 1


@pytest.mark.parametrize("answer", [True, False])
@pytest.mark.slow
def test_a_constant_answer_earns_nothing(made, answer):
    body = SOLUTION[SOLUTION.index("if n < 0") : SOLUTION.index("\n\ndef by_length")]
    assert share_earned(made[1], "is_square", body, f"return {answer}") == 0


def test_a_script_with_a_data_file_becomes_a_program(tmp_path):
    script = 'print(int(input()) * int(open("rate.txt").read()))\n'
    result = new(tmp_path, "pay", {"pay.py": script, "rate.txt": "7"}, "pay.py")
    assert result.exit_code == 0, result.output
    settings = find_course(tmp_path).assignment("pay").settings
    assert (settings.question("pay").is_program, settings.given) == (True, ("rate.txt",))


def test_a_notebook_is_read_as_its_code_cells(tmp_path):
    sources = ["%matplotlib inline", "def f(n: int):\n    return n", "f(3)"]
    notebook = {"nbformat": 4, "cells": [{"cell_type": "code", "source": s} for s in sources]}
    reading = read_solution(write(tmp_path, {"a.ipynb": json.dumps(notebook)}) / "a.ipynb")
    stub = Marked(reading.text, tmp_path).stub(["f"])
    assert (reading.file, stub) == ("a.py", "def f(n: int):\n    raise NotImplementedError\n")


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("a.py", "def f(:\n", "a.py:1: This is not valid Python"),
        ("a.py", "X = 1\n", "no public function"),
        ("random.py", "def f(n: int): return n\n", "name of a library"),
        ("a.ipynb", "{", "a.ipynb"),
        ("a.py", "import absent\ndef f(n: int): return n\n", "No module named 'absent'"),
        (
            "a.py",
            'def f(n: int):\n    """\n    >>> f(1)\n    2\n    """\n    return n\n',
            "gives 1",
        ),
        ("a.py", "import os\ndef f(n: int): os._exit(3)\n", "ended with status 3"),
        ("a.py", "import random\ndef f(n: int): return random.random()\n", "the same answer"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_nothing_is_written(tmp_path, file, text, words):
    result = new(tmp_path, "week", {file: text}, file)
    assert (result.exit_code, words in result.output) == (2, True), result.output
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} == {file, ".keep"}


@pytest.mark.parametrize(
    ("text", "stub"),
    [
        (
            "def f(n): assert n; return 1 # one",
            "def f(n):\n    assert n\n    raise NotImplementedError",
        ),
        (
            "def f(n):\n\t'''Doc.'''\n\t# how\n\treturn _A\n\t# more\n_A = 1\nB = _A + 1\nC = f(2)",
            "def f(n):\n\t'''Doc.'''\n\traise NotImplementedError",
        ),
        (
            "def _ok(n): return n\ndef f(n):\n  assert _ok(n)\n  return n\ndef test_f(): f(1)",
            "def _ok(n):\n    return n\ndef f(n):\n  assert _ok(n)\n  raise NotImplementedError",
        ),
    ],
)
def test_any_layout_gives_a_clean_stub(tmp_path, text, stub):
    path = write(tmp_path, {"a.py": text}) / "a.py"
    assert Marked(read_solution(path).text, path).stub(["f"]).strip() == stub
