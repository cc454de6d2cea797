"""The inputs and judges that `new --from` chooses for one function."""

import ast
import inspect
import re

import pytest

from plygrade.model.call import Call
from plygrade.staff.derive.exploring import explore
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.functions import FunctionStudy
from plygrade.staff.derive.judging import judging_for
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.space import Space


def space_of(parameters, docstring="", *body):
    text = "\n    ".join([f"def f({parameters}):", repr(docstring), *body]) + "\n"
    tree, solution = ast.parse(text), Solution(text, "derived")
    function = Function(tree.body[0], tree, inspect.signature(solution.names["f"]), solution.names)
    return Space(function), solution, text


@pytest.mark.parametrize(
    ("parameters", "condition"),
    [
        ("xs: list[int]", "xs == sorted(xs) and len(set(xs)) == len(xs)"),
        ("xs: list[int], i: int, j: int", "0 <= i < j < len(xs)"),
        ("a: str, b: str", "len(a) == len(b) and len(a) > 0"),
        ("xs: list[int], k: int", "all(0 <= x < k for x in xs)"),
        ("s: str", "set(s) <= set('01')"),
        ("x: float", "0 < x <= 1"),
        ("table: dict[str, int], key: str", "key in table"),
        ("a: list[list[int]], b: list[list[int]]", "len(a[0]) == len(b)"),
    ],
)
def test_a_usual_precondition_is_built_into_the_inputs(parameters, condition):
    space, _, _ = space_of(parameters, "", f"assert {condition}")
    assert (len(space.sample(60)), space.filters) == (60, [])


@pytest.mark.parametrize("kind", [bool, int, float])
def test_an_adjacency_matrix_holds_what_its_annotation_says(kind):
    space, _, _ = space_of(f"adj: list[list[{kind.__name__}]]", "adj is an adjacency matrix.")
    assert {type(cell) for call in space.sample(20) for row in call.args[0] for cell in row} == {
        kind
    }


@pytest.mark.parametrize(
    ("docstring", "assumed"),
    [
        ("Search the sorted list.", ["xs == sorted(xs)"]),
        ("Return a sorted list.", []),
        ("Whether the list is sorted.", []),
        ("The items of xs in sorted order.", []),
        ("The numbers are distinct.", ["len(set(xs)) == len(xs)"]),
        ("The number of distinct items.", []),
        ("The sum of a non-empty list.", ["len(xs) >= 1"]),
    ],
)
def test_a_docstring_limits_the_input_only_where_it_describes_the_input(docstring, assumed):
    assert space_of("xs: list[int]", docstring)[0].assumed == assumed


@pytest.mark.parametrize(
    "parameters", ["rs: list[int], ms: list[int]", "ms: list[int], rs: list[int]"]
)
def test_two_lists_that_are_compared_item_by_item_are_drawn_together(parameters):
    condition = "len(rs) == len(ms) and all(0 <= r < m for r, m in zip(rs, ms))"
    calls = space_of(parameters, "", f"assert {condition}")[0].sample(60)
    assert len(calls) == 60
    assert max(len(call.args[0]) for call in calls) > 5


@pytest.mark.parametrize(("example", "expected"), [("a, b", True), ("ab", False)])
def test_text_with_punctuation_has_the_characters_next_to_the_letters(example, expected):
    space, _, _ = space_of("s: str", "", "return [ord(c) for c in s]")
    space.function.examples = [Call("f", example)]
    assert any("[" in call.args[0] for call in space.sample(100)) is expected


@pytest.mark.parametrize(
    ("docstring", "line", "expected"),
    [
        ("There may be parallel edges.", "pass", True),
        ("There are no parallel edges.", "pass", False),
        ("", "d[a][b] = min(d[a][b], w)", True),
        ("", "d[a][b] = w", False),
    ],
)
def test_two_edges_join_the_same_nodes_only_where_that_is_expected(docstring, line, expected):
    space, _, _ = space_of("n: int, edges: list[tuple[int, int, int]]", docstring, line)
    ends = [[edge[:2] for edge in call.args[1]] for call in space.sample(30)]
    assert any(len(set(each)) < len(each) for each in ends) is expected


@pytest.mark.parametrize(
    ("docstring", "nodes"), [("A shortest path.", 10), ("The shortest route of a tour.", 7)]
)
def test_graphs_are_larger_for_a_search_that_is_quick(docstring, nodes):
    space, _, _ = space_of("graph: dict[int, list[int]], start: int", docstring)
    assert max(len(call.args[0]) for call in space.sample(60)) == nodes


def explored(*definition):
    space, solution, text = space_of(*definition)
    trials, reasons = explore(space, solution, lambda trial: not trial[1].error)
    return space, text, trials, reasons


def test_inputs_on_which_the_reference_fails_are_left_out_with_their_reason():
    _, _, trials, reasons = explored("xs: list[int]", "", "return max(xs)")
    assert [(k, call.source()) for k, (call, _) in reasons.items()] == [("len(xs) >= 1", "f([])")]
    assert not any(result.error for _, result in trials)


@pytest.mark.parametrize(
    "body",
    [
        "return n if n < 2 else f(n - 1) + f(n - 2)",
        "return sum(1.62**i for i in range(n)).__floor__()",
    ],
)
def test_numbers_stay_small_where_plain_recursion_would_be_slow(body):
    _, _, trials, _ = explored("n: int", "", body)
    assert 12 <= max(call.args[0] for call, _ in trials) <= 25


@pytest.mark.parametrize(
    ("docstring", "body", "outcome"),
    [
        ("The item nearest to 0.", "return min(xs, key=abs, default=0)", "left out"),
        ("The first item nearest to 0.", "return min(xs, key=abs, default=0)", "exact"),
        (
            "Sorted, the largest square first.",
            "return sorted(xs, key=lambda x: -x * x)",
            "left out",
        ),
        (
            "The divisors of each item.",
            "return [d for x in xs for d in (2, 3) if x % d == 0]",
            "judges.any_order()",
        ),
        ("Without repeats.", "return list(set(xs))", "judges.any_order()"),
        ("The running maximum.", "return [max(xs[: i + 1]) for i in range(len(xs))]", "exact"),
    ],
)
def test_an_answer_that_is_not_the_only_right_one_is_noticed(docstring, body, outcome):
    space, text, trials, _ = explored("xs: list[int]", docstring, body)
    judging = judging_for(space, text, "derived", trials[:300], Plan("f"))
    assert judging.options.get("judge", "left out" if judging.left_out else "exact") == outcome


@pytest.mark.parametrize(
    ("groups", "key", "right", "wrong"),
    [
        ("Below p, equal to p, the rest", "(x > p) - (x < p)", [1, 0, 2, 4, 3], [0, 2, 1, 3, 4]),
        ("Below p, then the rest", "x >= p", [1, 0, 4, 2, 3], [0, 2, 1, 3, 4]),
        ("Up to p, then the rest", "x > p", [2, 1, 0, 4, 3], [0, 1, 3, 2, 4]),
    ],
)
def test_a_free_order_within_groups_still_tests_the_groups(groups, key, right, wrong):
    docstring = f"{groups}. The order within a group does not matter."
    body = f"return sorted(xs, key=lambda x: {key})"
    space, text, trials, _ = explored("xs: list[int], p: int", docstring, body)
    names = {}
    exec(judging_for(space, text, "derived", trials, Plan("f")).definitions, names)
    verdicts = [names["f_accepts"](each, [0, 1, 2, 3, 4], 2) for each in (right, wrong, right[1:])]
    assert verdicts == [True, False, False]


def test_an_order_that_cannot_be_judged_is_reported():
    docstring = "Multiples of 3 come before the rest, in any order."
    body = "return sorted(xs, key=lambda x: x % 3 > 0)"
    space, text, trials, _ = explored("xs: list[int]", docstring, body)
    judging_for(space, text, "derived", trials[:300], plan := Plan("f"))
    assert "returns the argument as it is" in plan.decisions[0]


def test_an_example_tells_a_queue_from_a_stack():
    space, solution, text = space_of("xs: list[int]", "", "return [*xs].pop(0) if xs else 0")
    [family] = FunctionStudy(space.function, solution, text, "derived", []).plan().public
    [(items,)] = ast.literal_eval(re.search(r"examples=(.*),\n", family)[1])
    assert items[0] != items[-1]
