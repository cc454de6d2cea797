"""What the cases accept and refuse, beyond the named mistakes, and the lines that they offer."""

import ast
import pickle
import random

import numpy as np
import pytest

from plygrade.grading.suites import collect, generate
from plygrade.suite import PASS, Submitted, Wrong
from plygrade.worker import plain
from plylab.mdp import Tables


class Functions:
    """The `Code` protocol over functions in this process."""

    def __init__(self, functions):
        self.functions = functions

    def call(self, name, *arguments):
        return self.run(self.functions[name], *arguments)

    def run(self, driver, *arguments):
        given = [self.functions[a.name] if isinstance(a, Submitted) else a for a in arguments]
        given = [pickle.loads(pickle.dumps(a)) if isinstance(a, Tables) else a for a in given]
        return plain.loads(plain.dumps(driver(*given)))


@pytest.fixture(scope="module")
def reference(planning, solving, learning):
    return Functions(vars(planning) | vars(solving) | vars(learning))


def giving(name, result):
    return Functions({name: lambda *arguments: result})


@pytest.fixture(scope="module")
def tied_way(suite, reference):
    """State 0 quits for 0, or goes to state 1 or 2; those quit for 0, or for 1."""
    nowhere = [0, 0, 0]
    transitions = [[nowhere, [0, 1, 0], [0, 0, 1]], [nowhere] * 3, [nowhere] * 3]
    tables = Tables(transitions, [[0, -0.5, -0.5], [0, 1, 1], [0, 0, 1]], 1.0)
    case = suite("public.improvement").PolicySteps(tables, [0] * 3)
    return lambda way: case.check(giving("policy_iteration", way), case.answer(reference))


@pytest.mark.parametrize(
    "way",
    [
        [[0, 0, 0], [0, 1, 2], [1, 1, 2]],
        [[0, 0, 0], [0, 2, 2], [2, 1, 2], [1, 2, 2], [1, 2, 2]],
        np.array([[0.0, 0, 0], [0, 2, 2], [2, 2, 2]]),
    ],
)
def test_every_way_of_breaking_ties_is_policy_iteration(tied_way, way):
    assert tied_way(way) is PASS


@pytest.mark.parametrize(
    ("way", "complaint"),
    [
        ([[0, 0, 0], [1, 1, 2]], "wrong step"),
        ([[0, 0, 0], [0, 1, 2]], "ends too soon"),
        ([[0, 1, 2], [1, 1, 2]], "should begin with"),
        ([[0, 0, 0], [0, 1, 3]], "from 0 to 2"),
        ([[0, 0, 0], [0, 1, -1]], "from 0 to 2"),
        ([1, 1, 2], "a list of every policy"),
        ([[0, 0]], "Item 0"),
        ([], "a list of every policy"),
    ],
)
def test_other_ways_are_not(tied_way, way, complaint):
    with pytest.raises(Wrong, match=complaint):
        tied_way(way)


@pytest.mark.parametrize("tolerance", [1e-3, 1e-8])
def test_values_pass_up_to_the_tolerance_and_no_further(suite, reference, tolerance):
    case = suite("public.planning_cases").OptimalValues(suite("public.processes").LAKE, tolerance)
    exact, expected = np.array([3300, 2700]) / 109, case.answer(reference)
    for sign in (1, -1):
        assert case.check(giving("value_iteration", exact + sign * tolerance), expected) is PASS
        with pytest.raises(Wrong, match="off by"):
            case.check(giving("value_iteration", exact + sign * 1.1 * tolerance), expected)


def test_the_lines_to_paste_run_and_print_what_they_promise(suite, reference):
    suite("public")
    rng, compared = random.Random(0), 0
    for test in collect("suite_mdp", "public"):
        cases = [case for case in generate(test, "paste") if case.size < 1000]
        for case in rng.sample(cases, min(4, len(cases))):
            lines = case.explain(reference, case.answer(reference)).reproduce
            printed = []
            names = {name: f for name, f in reference.functions.items() if f"{name}(" in lines}
            exec(lines, {**names, "print": printed.append})
            assert printed
            promise = lines.partition("# should be ")[2].partition(", to within")[0]
            promise, _, later = promise.partition("\nprint(")  # which shows an unchanged argument
            if promise and not set(promise) & set("ay"):  # numbers, with no words after them
                due = np.array(ast.literal_eval(promise))
                assert printed[-2 if later else -1] == pytest.approx(due, rel=1e-5, abs=1e-5)
                compared += 1
    assert compared > 25
