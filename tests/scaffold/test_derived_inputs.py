"""The inputs and judges that `new --from` chooses for one function."""

import ast
import inspect
import re
from unittest.mock import patch

import pytest

from plygrade.model.call import Call
from plygrade.staff.derive import exploring
from plygrade.staff.derive.exploring import explore, tried
from plygrade.staff.derive.forms import keep_form
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.inferring import Inference
from plygrade.staff.derive.judging import judging_for
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.repairs import fitting_space
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.searching import Paths, search
from plygrade.staff.derive.slips import slips
from plygrade.staff.derive.space import SUITE_NAMES, Space
from plygrade.staff.derive.strengthening import Strength, comparison
from plygrade.staff.derive.wording import BEST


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
    with patch.multiple(exploring, _PROBE=100, _THOROUGH=300):
        trials, reasons = explore(space, solution, text, lambda trial: not trial[1].error)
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


@pytest.mark.parametrize(
    ("parameters", "docstring", "promise"),
    [
        ("n: int, k: int", "Climb n >= 0 stairs when strides reach k (k >= 1).", "k >= 1"),
        ("a: int, p: int", "The symbol of a modulo the odd prime p.", "p in (3, 5, 7) or p > 9"),
        ("a: int, m: int", "a and m are coprime, and m is at least 2.", "gcd(a, m) == 1 < m"),
        ("tops: list[int]", "Each balloon bears a non-negative number.", "min([0, *tops]) == 0"),
        ("xs: list[int]", "xs is a strictly increasing list.", "xs == sorted(set(xs))"),
        ("a: str", "A binary numeral, with no leading zero.", "a == bin(int(a, 2))[2:]"),
        ("xs: list[int]", "No item is negative.", "min([0, *xs]) == 0"),
        ("a: int, b: int", "Neither a nor b is zero.", "a * b != 0"),
        ("xs: list[int], k: int", "xs is sorted and 0 <= k <= len(xs).", "xs == sorted(xs)"),
        ("day: str", "A date, written YYYY-MM-DD.", "len(day) == 10 and day[5:7] <= '12'"),
        ("way: str", "way holds only 'L' and 'R'.", "set(way) <= {'L', 'R'}"),
        (
            "jobs: list[tuple[int, int, int]]",
            "Each job is (start, end, pay), with start < end and pay > 0.",
            "all(a < b and c > 0 for a, b, c in jobs)",
        ),
        (
            "hours: list[int], before: list[tuple[int, int]]",
            "The pairs of tasks form no cycle.",
            "all(0 <= a < len(hours) and (b, a) not in before for a, b in before)",
        ),
        (
            "parent: list[int]",
            "parent[v] is the parent of v, or -1 for the root.",
            "parent.count(-1) == 1 and all(v != p for v, p in enumerate(parent))",
        ),
    ],
)
def test_the_inputs_keep_to_what_the_docstring_promises(parameters, docstring, promise):
    space, _, _ = space_of(parameters, docstring)
    calls = space.sample(60)
    assert len(calls) > 5
    assert [call for call in calls if not space.function.holds(promise, call)] == []


@pytest.mark.parametrize(
    ("parameters", "docstring"),
    [
        ("n: int", "Return 0 for n < 2, and otherwise the largest prime dividing n."),
        ("n: int", "Halve an even n, and take an odd n to 3n + 1."),
        ("n: int, k: int", "The number of choices, which is 0 if k > n."),
    ],
)
def test_a_rule_for_the_answer_is_not_taken_for_a_promise(parameters, docstring):
    space, _, _ = space_of(parameters, docstring, "return n % 2")
    assert all(each.endswith(">= 0") for each in space.assumed)


@pytest.mark.parametrize(
    ("parameters", "condition", "size"),
    [
        ("n: int, edges: list[tuple[int, int]]", "all(0 <= u < v < n for u, v in edges)", 8),
        ("rows: list[list[int]]", "all(sorted(r) == [*range(len(rows))] for r in rows)", 5),
    ],
)
def test_large_inputs_meet_an_assert_that_chance_would_not(parameters, condition, size):
    space, solution, _ = space_of(parameters, "", f"assert {condition}", "return str(locals())")
    calls = fitting_space(space.function, solution).sample(60)
    assert len(calls) == 60
    assert max(len(call.args[-1]) for call in calls) >= size


def test_an_assert_after_a_first_line_is_a_precondition():
    space, _, _ = space_of("xs: list[int], i: int", "", "n = len(xs)", "assert 0 <= i < n")
    assert space.conditions == ["0 <= i < len(xs)"]


def test_a_number_that_would_index_from_the_end_is_left_out():
    space, _, _, _ = explored("n: int", "It may be negative.", "return [5, 6, 7][min(n, 3) - 1]")
    assert space.assumed[0] == "n > 0"


def test_an_expression_keeps_the_form_of_its_example():
    space, solution, _ = space_of("s: str", "An expression with the operators + and *.")
    space.function.examples = [Call("f", "1+2")]
    assert keep_form(space, solution)
    texts = [call.args[0] for call in space.sample(30)]
    assert all(re.fullmatch(r"\d+([+*]\d+)*", each) for each in texts)
    assert "*" in "".join(texts)


@pytest.mark.parametrize(
    ("parameters", "remark", "condition"),
    [
        ("rows: int, m: int", "There is at least one row and one column.", "min(rows, m) >= 1"),
        ("xs: list[int]", "xs never decreases.", "xs == sorted(xs)"),
        ("xs: list[int]", "No value occurs twice.", "len(set(xs)) == len(xs)"),
        ("xs: list[int], k: int", "k does not exceed the length of xs.", "k <= len(xs)"),
        ("xs: list[int], t: int", "t occurs in xs.", "t in xs"),
        ("a: str, b: str", "a and b are equally long.", "len(a) == len(b)"),
        ("ws: list[str], n: int", "No word is longer than n.", "all(len(w) <= n for w in ws)"),
        ("grid: list[list[int]]", "No row ever decreases.", "all(r == sorted(r) for r in grid)"),
        ("s: str", "s holds only lowercase letters.", "'$' not in s"),
    ],
)
def test_a_remark_in_the_docstring_limits_the_input(parameters, remark, condition):
    for docstring, holds in ((remark, True), ("", False)):
        space, _, _ = space_of(parameters, docstring, "return '$'.count('$')")
        calls = space.sample(60)
        assert len(calls) > 5
        assert all(space.function.holds(condition, call) for call in calls) is holds


def test_the_quotes_of_a_line_are_closed():
    body = ["return line.count('\"') + line.count(';')"]
    space, solution, text = space_of("line: str", "Fields may be in quotes.", *body)
    trials, _ = explore(space, solution, text, lambda trial: True)
    lines = [call.args[0] for call, _ in trials]
    assert all(re.fullmatch(r'(([ab]*|"[ab;]*")(;|$))+', each) for each in lines)
    assert '";"' in lines


def test_a_known_form_is_kept_when_the_docstring_calls_it_well_formed():
    space, solution, _ = space_of("s: str", "The value of a well-formed Roman numeral.")
    space.function.examples = [Call("f", "XIV")]
    assert not keep_form(space, solution)


def test_a_distinct_value_in_the_answer_does_not_forbid_repeats():
    space, _, _ = space_of("xs: list[int]", "Return the second largest distinct value.")
    space.function.examples = [Call("f", [4, 9, 2])]
    assert Space(space.function).assumed == []


def test_an_answer_that_need_not_be_the_best_is_not_measured():
    for docstring, is_measured in (
        ("It is the largest.", True),
        ("It need not be largest.", False),
    ):
        assert space_of("n: int", docstring)[0].function.says(BEST) is is_measured


def test_a_dict_of_parents_is_one_tree():
    space, _, _ = space_of("parent: dict[str, str | None], a: str", "The root maps to None.")
    for parent, node in (call.args for call in space.sample(40)):
        assert [*parent.values()].count(None) == 1
        assert {*parent.values(), node} <= {*parent, None}


def test_edits_reach_an_answer_that_chance_does_not():
    body = ["n = 0", "while n < len(s) and s[n] == 'abcabcab!'[n]: n += 1", "return n"]
    space, solution, text = space_of("s: str", "", *body)
    known = tried(space.function, solution, space.sample(100))
    novel, _ = search(space, Paths(text, "derived"), known)
    assert max(r.value for _, r in known) + 2 < max(r.value for _, r in novel)


def test_a_slip_that_usual_cases_miss_gets_a_case_of_its_own():
    space, solution, text = space_of("a: int, b: int", "", "return a // b")
    usual, rare = (
        tried(space.function, solution, [Call("f", *each) for each in group])
        for group in ([(9, 2), (7, 2), (4, 4)], [(8, 2), (-7, 2), (6, 3)])
    )
    found = Strength("derived", [], comparison({}))
    found.try_slips(slips(space.function, text), usual, rare)
    assert [call.args for call, _ in found.hidden] == [(-7, 2)]


@pytest.mark.parametrize(
    ("parameters", "docstring", "body", "arguments", "right", "wrong"),
    [
        (
            "xs: list[int]",
            "The items in any order a such that a[0] <= a[1] >= a[2], and so on.",
            "return (a := sorted(xs))[:1] + [a[min(i + 1, len(a) - 1) if i % 2 else i - 1] "
            "for i in range(1, len(a))]",
            ([1, 2, 3],),
            [2, 3, 1],
            [1, 2, 3],
        ),
        (
            "n: int",
            "Return (a, b) with a*a + b*b == n, or None. Any such pair will do.",
            "return next(((a, b) for a in range(9) for b in range(9) if a*a + b*b == n), None)",
            (25,),
            (4, 3),
            (4, 4),
        ),
        (
            "s: str",
            "Return a longest substring that is a palindrome with no z. Any one will do.",
            "return max((s[i:j] for j in range(len(s) + 1) for i in range(j + 1) "
            "if s[i:j] == s[i:j][::-1]), key=len)",
            ("aabb",),
            "bb",
            "b",
        ),
    ],
)
def test_a_judge_is_put_together_from_the_docstring(
    parameters, docstring, body, arguments, right, wrong
):
    space, solution, _ = space_of(parameters, docstring, body)
    trials = tried(space.function, solution, space.sample(80))
    written, _ = Inference(space, trials, []).judge()
    exec(written.definitions, names := dict(SUITE_NAMES))
    judge, call = eval(written.code, names), Call("f", *arguments)
    expected = solution.run(call).value
    assert [judge.accepts(call, each, expected) for each in (right, wrong)] == [True, False]


def test_an_edit_leaves_alone_a_list_that_a_graph_depends_on():
    space, _, _ = space_of("hours: list[int], edges: list[tuple[int, int]], extra: list[str]")
    space.inputs()
    assert space.editable() == ["extra"]


def test_a_list_that_may_end_in_several_ways_gets_a_judge():
    docstring = "Rearrange xs in place into a min-heap."
    space, text, trials, _ = explored("xs: list[int]", docstring, "xs.sort()")
    judging = judging_for(space, text, "derived", trials, Plan("f"))
    exec(judging.definitions, names := {})
    assert judging.options["judge"].startswith("judges.in_place(")
    assert [names["f_accepts"](each, [3, 2, 1]) for each in ([1, 3, 2], [2, 1, 3])] == [True, False]
