"""The reference, held to a list of all assignments and to well-known numbers."""

import doctest
import importlib
import itertools
import sys
from random import Random

import pytest

from support import REPOSITORY


@pytest.fixture
def modules(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "solutions" / "csp")
    names = ("solver", "constraints")
    for name in names:
        monkeypatch.delitem(sys.modules, name, raising=False)
    yield [importlib.import_module(name) for name in names]
    for name in names:
        sys.modules.pop(name, None)


def solutions(csp):
    for values in itertools.product(*csp.domains.values()):
        each = dict(zip(csp.variables, values, strict=True))
        if all(csp.allows(x, each[x], y, each[y]) for x, _, y in csp.constraints):
            yield each


def test_the_docstrings_are_true(modules):
    for module in modules:
        failed, tried = doctest.testmod(module)
        assert tried and not failed


def test_the_problems_have_their_known_numbers_of_solutions(modules):
    given = modules[1]
    assert [len([*solutions(given.Queens(n))]) for n in range(1, 6)] == [1, 0, 0, 2, 10]
    assert len([*solutions(given.colouring(given.AUSTRALIA))]) == 6
    [only] = solutions(given.Sudoku("1.34/.4.2/2..3/43.1"))  # the one in `solve`'s docstring
    assert only[0, 1] == 2
    assert {len(each) for each in given.Sudoku("/".join(["." * 9] * 9)).neighbours.values()} == {20}


def test_the_searches_and_ac3_agree_with_trying_everything(modules):
    solver, given = modules
    rng, solvable = Random(0), 0
    for _ in range(200):
        pairs = rng.sample([*itertools.combinations("ABCDE", 2)], 5)
        constraints = [(x, rng.choice([*given.RELATIONS]), y) for x, y in pairs]
        csp = given.CSP({x: rng.sample(range(4), 3) for x in "ABCDE"}, constraints)
        found, pruned = [*solutions(csp)], solver.ac3(csp, csp.domains)
        assert solver.backtracking(csp) in (found or [None])
        assert solver.solve(csp) in (found or [None])
        assert all(each[x] in pruned[x] for each in found for x in each)
        for x, y in itertools.permutations(pruned or (), 2):
            assert all(any(csp.allows(x, a, y, b) for b in pruned[y]) for a in pruned[x])
        solvable += bool(found)
    assert 20 < solvable < 180


def test_the_handouts_sudoku_is_solved(modules):
    solver, given = modules
    text = (REPOSITORY / "handouts" / "csp.md").read_text().split('rows = "')[1].split('"')[0]
    csp = given.Sudoku(text)
    answer = solver.solve(csp)
    assert all(answer[x] in csp.domains[x] for x in csp.variables)
    assert all(answer[x] != answer[y] for x, _, y in csp.constraints)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([("A", ">", "B")], "a relation is one of"),
        ([("A", "<", "A")], "two different variables"),
        ([("A", "<", "Z")], "two different variables"),
        ([("A", "<", "B"), ("B", "!=", "A")], "two constraints between"),
    ],
)
def test_a_bad_problem_names_its_cause(modules, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        modules[1].CSP({"A": [1], "B": [2]}, arguments)
