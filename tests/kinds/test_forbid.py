"""`forbid:`, for the question whose function is f."""

from pathlib import Path

import pytest

from plygrade.grading import forbidding
from plygrade.model.settings import Question
from plygrade.suite import Call, Failure, Program, Steps

FORBID = ("heapq", "sorted", "list.sort", "list.index", "math.sqrt", "collections.deque.rotate")
HELPER = "import heapq\ndef bad(x): return heapq.nsmallest(9, x)\ndef good(x): return x"


@pytest.fixture
def where(code):
    """The file and line of the forbidden use, or None."""

    def found(text, case=None):
        functions = () if isinstance(case, Program) else ("f",)
        question = Question("f", "f", "work.py", functions, 1, 0, forbid=FORBID)
        case = case or Call("f", [2, 1])
        with code(text, helper=HELPER) as runner:
            runner.question = question
            try:
                runner.begin()
                forbidding.check_source(question, Path(runner.files), [case])
                case.answer(runner)
            except Failure as failure:
                assert "which is forbidden" in failure.reason
                return "{}:{}".format(*failure.lines[0])
        return None

    return found


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("def f(x):\n    return sorted(x)", 2),
        ("import heapq as h\ndef f(x):\n    h.heapify(x)", 3),
        ("def f(x):\n    from heapq import heapify as tidy\n    tidy(x)", 3),
        ("from heapq import *\ndef f(x):\n    heapify(x)", 3),
        ("from _heapq import heapify\ndef f(x):\n    heapify(x)", 3),
        ("tidy = sorted\ndef f(x):\n    return tidy(x)", 1),
        ("f = sorted", 1),
        ("def f(x, tidy=sorted):\n    return tidy(x)", 1),
        ("sorted = sorted\ndef f(x):\n    return sorted(x)", 1),
        ("old = sorted\ndef sorted(x): return old(x)\ndef f(x): return sorted(x)", 1),
        ("import builtins\ndef f(x):\n    return builtins.sorted(x)", 3),
        ("def f(x):\n    __import__('heapq').heapify(x)", 2),
        ("import math\nm = math\ndef f(x):\n    return m.sqrt(4)", 4),
        ("import math\ndef f(x):\n    return getattr(math, 'sqrt')(4)", 3),
        ("def g(x):\n    return [sorted(x) for _ in x]\ndef f(x): return g(x)", 2),
        ("class A:\n    def go(self, x): return sorted(x)\ndef f(x): return A().go(x)", 2),
        ("class A:\n    def sorted(self, x): return sorted(x)\ndef f(x): A().sorted(x)", 2),
        ("def g(sorted): pass\ndef f(x):\n    return sorted(x)", 3),
        ("def f(x):\n    list.sort(x)", 2),
        ("def f(x):\n    x.sort()", 2),
        ("def f(x):\n    return max(x, key=x.index)", 2),
        ("def f(x):\n    try: x.sort()\n    except: pass", 2),
        ("class A:\n    def sort(self, x): x.sort()\ndef f(x): A().sort(x)", 2),
        ("class A(list):\n    def sort(self): super().sort()\ndef f(x): A(x).sort()", 2),
        ("from collections import deque\ndef f(x):\n    deque(x).rotate()", 3),
    ],
)
def test_a_use_is_found_at_its_line(where, text, line):
    assert where(text) == f"work.py:{line}"


@pytest.mark.parametrize(
    "text",
    [
        "def f(x):\n    # sorted(x), x.sort()\n    return 'heapq sorted(x)'",
        "def sorted(x): return x\ndef f(x): return sorted(x)",
        "def f(x): return sorted(x)\ndef sorted(x): return x",
        "def f(heapq):\n    sorted = heapq\n    return [sorted for sorted in sorted]",
        "def f(x):\n    sorted = 1\n    return (lambda: sorted)()",
        "def f(x): return dict(sorted=1)",
        "class A(list):\n    def sort(self): pass\ndef f(x): A(x).sort()",
        "import numpy as np\ndef f(x):\n    np.sort(x).sort()\n    return 'ab'.index('b')",
        "import heapq, math\ndef g(x): return sorted(x), heapq\ndef f(x): return math.pi",
        "def f(x): return sorted(x)\ndef f(x): return x",
        "def f(x): return x\n[].sort()\nassert f([1]) == sorted([1])",
        "def f(x): return x\nif __name__ == '__main__':\n    f = sorted",
        "class A:\n    def __repr__(self): return sorted('a')\ndef f(x): A()",
        "from math import *\nfrom helper import *\ndef f(x): return good(pi)",
    ],
)
def test_an_innocent_look_alike_is_not(where, text):
    assert where(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "from helper import bad\ndef f(x): bad(x)",
        "import helper\ndef f(x): helper.bad(x)",
        "from helper import bad as f",
    ],
)
def test_a_helper_file_is_followed(where, text):
    assert where(text) == "helper.py:2"
    assert where(text.replace("bad", "good")) is None


def test_only_the_methods_that_a_question_calls_count(where):
    text = "class f:\n    def good(self): pass\n    def bad(self): sorted([])"
    assert where(text, Steps(Call("f"), Call("good"))) is None
    assert where(text, Steps(Call("f"), Call("bad"))) == "work.py:3"
    text = "class f:\n    def good(self): self.x = 1\n    def __len__(self): return len(sorted([]))"
    assert where(text, Steps(Call("f"), Call("good"))) is None
    assert where(text.replace("= 1", "= len(self)"), Steps(Call("f"), Call("good"))) == "work.py:3"


@pytest.mark.parametrize("use", ["sorted([])", "[].sort()"])
def test_in_a_program(where, use):
    text = f"def main():\n    {use}\nif __name__ == '__main__':\n    main()"
    assert where(text, Program("work.py")) == "work.py:2"
