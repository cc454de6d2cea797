import pytest

from plygrade.staff.course import find_course
from plygrade.staff.kits import kit_for
from support import write

SETTINGS = """\
format: 1
title: Lists
seed: "1"
limits: {cpu_seconds: 0.3}
questions:
  largest: {file: lists.py, points: 10}
  countdown: {file: lists.py, points: 10}
"""
REFERENCE = '''\
def largest(numbers):
    """The largest of the numbers."""
    # BEGIN SOLUTION
    best = numbers[0]
    for number in numbers:
        if number > best:
            best = number
    return best
    # END SOLUTION


def countdown(start):
    # BEGIN SOLUTION
    found = []
    while start > 0:
        found.append(start)
        start -= 1
    return found
    # END SOLUTION
'''
PUBLIC = """\
from plygrade.suite import Call, test

@test("largest", "Short lists")
def short(rng):
    lists = ([4], [1, 5], [7, 2], [-3, -1, -2], [2, 9, 4], [6, 6, 1, 8], [-5])
    return [Call("largest", each) for each in lists]

@test("countdown", "Small numbers")
def small(rng):
    return [Call("countdown", n) for n in range(6)]
"""
HIDDEN = """\
from plygrade.suite import Call, test

@test("largest", "Long lists")
def long(rng):
    return [Call("largest", [*range(n), 1]) for n in (11, 12, 15)]

@test("countdown", "Larger numbers")
def larger(rng):
    return [Call("countdown", n) for n in (9, 20)]
"""


@pytest.fixture(scope="module", autouse=True)
def short_searches():
    """Only steps end a search here, so that a busy machine changes no result."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("plygrade.grading.suspects._AFTER_A_FIX", 0.01)
        patch.setattr("plygrade.staff.repair.question._AFTER_A_SMALL_ONE", 200_000)
        patch.setattr("plygrade.repair.tester.CPU_FACTOR", 1000)
        patch.setattr("plygrade.repair.tester.WALL_FACTOR", 1000)
        yield


@pytest.fixture(scope="session")
def lists_course(tmp_path_factory):
    files = {
        "autograder/suites/lists/assignment.yaml": SETTINGS,
        "autograder/suites/lists/public.py": PUBLIC,
        "autograder/suites/lists/hidden.py": HIDDEN,
        "solutions/lists/lists.py": REFERENCE,
    }
    return write(tmp_path_factory.mktemp("course"), files)


@pytest.fixture(scope="session")
def lists_kit(lists_course, private_cache):
    return kit_for(find_course(lists_course).assignment("lists"))


@pytest.fixture(scope="session")
def correct():
    """A student's own solution."""
    return """\
def largest(xs):
    top = xs[0]  # the first, to begin with: café
    for x in xs:
        if x > top:
            top = x
    return top

def countdown(n):
    out = []
    while n > 0:
        out.append(n)
        n -= 1
    return out
"""
