"""Classes."""

from random import Random

import pytest

from plygrade.grading.feedback import shrink
from plygrade.grading.trials import attempt, failed_case
from plygrade.suite import PASS, Call, Failure, Steps, inputs

STACK = """
class Stack:
    def __init__(self): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
    def all(self): return self.items
    def __len__(self): return len(self.items)
    def __contains__(self, item): return item in self.items
    def __setitem__(self, place, item): self.items[place] = item
    @property
    def top(self): return self.items[-1]
"""
QUEUE = STACK.replace(".pop()", ".pop(0)")
VECTOR = """
class Vector:
    def __init__(self, x): self.x = x
    def __add__(self, other): return Vector(self.x + other.x)
"""
MAKE, POP = Call("Stack"), Call("pop")


def test_each_step_is_compared(verdict):
    case = Steps(MAKE, Call("push", 1), Call("push", 2), POP, POP, Call("pop", raises=IndexError))
    assert verdict(case, STACK) == "passed"
    assert verdict(case, STACK, QUEUE) == (
        "After 2 calls on a new Stack: stack.pop() gave 1; the right answer is 2."
    )


def test_the_references_exception_is_expected_and_the_steps_go_on(verdict):
    case = Steps(MAKE, POP, Call("push", 1), Call("__len__"))
    assert verdict(case, STACK) == "passed"
    assert "len(stack) gave 2" in verdict(case, STACK, STACK.replace("len(self.items)", "2"))
    other = STACK.replace("self.items.pop()", "{}[0]")
    assert "should raise IndexError, not KeyError" in verdict(case, STACK, other)
    assert verdict(Steps(*case.calls[:2], skip=IndexError), STACK, other) == "passed"


def test_an_answer_is_read_before_later_steps_change_it(verdict):
    case = Steps(MAKE, Call("all"), Call("push", 1))
    copying = STACK.replace("return self.items\n", "return self.items[:]\n")
    assert verdict(case, STACK, copying) == "passed"


def test_a_property_is_not_a_method(verdict):
    case = Steps(MAKE, Call("push", 1), Call("top"))
    assert "`top` should be an attribute" in verdict(case, STACK, STACK.replace("@property", ""))


@pytest.mark.parametrize("typo", [Call("pup"), Call("push"), Call("__getitem__", 0)])
def test_an_authors_typo_does_not_become_the_answer(answer, typo):
    with pytest.raises(Failure, match=r"AttributeError|TypeError"):
        answer(Steps(MAKE, typo), STACK)


def test_objects_as_arguments_and_answers(verdict, answer):
    calls = Call("Vector", 1), Call("__add__", Call("Vector", 2))
    wrong = verdict(Steps(*calls, view="x"), VECTOR, VECTOR.replace("x + other", "x - other"))
    assert "vector + Vector(2) gave ('Vector', -1); the right answer is ('Vector', 3)" in wrong
    with pytest.raises(ValueError, match="view="):
        answer(Steps(*calls), VECTOR)


def shown(case, expected, runner):
    failed = shrink(failed_case(case, expected, attempt(case, runner, expected)), runner)
    return failed.failure.explain().reproduce


def test_generated_steps_show_a_shortest_failure(code, answer):
    kind = inputs.steps(MAKE, Call("push", inputs.integers()), POP, Call("__len__"))
    cases = [(case, answer(case, STACK)) for case in kind.sample(Random(1), 6)]
    with code(STACK) as runner:
        assert [attempt(case, runner, expected) for case, expected in cases] == [PASS] * 6
    with code(QUEUE) as runner:
        lines = shown(*cases[0], runner).splitlines()
    assert lines[1:] == ["stack.push(0)", "stack.push(1)", "print(stack.pop())  # should be 1"]


def test_a_list_that_objects_share_is_shown_with_two_objects(code, answer):
    kind = inputs.steps(MAKE, Call("push", inputs.integers()), POP, Call("__len__"))
    case = next(iter(kind.small()))
    expected = answer(case, STACK)
    with code(STACK.replace("def __init__(self): self.items", "items")) as runner:
        assert "Do your objects share" in attempt(case, runner, expected).reason
        runner.restart()
        assert shown(case, expected, runner).count("stack = Stack()") == 2


def test_calls_that_lead_back_to_a_state_are_dropped(code, answer):
    one, two = Call("push", 1), Call("push", 2)
    case = Steps(MAKE, POP, one, POP, one, Call("top"), two, Call("__len__"), POP, POP)
    expected = answer(case, STACK)
    with code(QUEUE) as runner:
        assert len(shown(case, expected, runner).splitlines()) == 4


def test_the_lines_to_paste_run(code, answer, capsys):
    case = Steps(MAKE, POP, Call("push", 1), Call("__setitem__", 0, 5), Call("__contains__", 5))
    expected = answer(case, STACK)
    with code(STACK) as runner:
        exec(STACK + case.explain(runner, expected).reproduce, {})
    assert capsys.readouterr().out == "IndexError('pop from empty list')\nTrue\n"
