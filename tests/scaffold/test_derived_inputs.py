"""The inputs that `new --from` chooses for one function."""

import re

import pytest

from derived import explored, space_of
from plygrade.model.call import Call
from plygrade.staff.derive.doubts import unusual_calls
from plygrade.staff.derive.exploring import explore, tried
from plygrade.staff.derive.forms import keep_form
from plygrade.staff.derive.repairs import fitting_space
from plygrade.staff.derive.satisfying import satisfying_calls
from plygrade.staff.derive.searching import Paths, search
from plygrade.staff.derive.slips import slips
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.strengthening import Strength, comparison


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


def test_an_edit_leaves_alone_a_list_that_a_graph_depends_on():
    space, _, _ = space_of("hours: list[int], edges: list[tuple[int, int]], extra: list[str]")
    space.inputs()
    assert space.editable() == ["extra"]


def test_the_fields_of_a_tuple_keep_to_their_own_limits():
    condition = "all(0 <= a < n and abs(b) <= 2 for a, b in xs + ys)"
    parameters = "n: int, xs: list[tuple[int, int]], ys: list[tuple[int, int]]"
    space = space_of(parameters, "", f"assert n > 0 and {condition}")[0]
    assert len(space.sample(100)) > 80


def test_two_numbers_may_limit_each_other():
    space = space_of("a: int, b: int", "", "assert a <= 2 * b + 2 and b <= 2 * a + 2")[0]
    assert max(min(call.args) for call in space.sample(60)) > 5


def test_an_assumed_limit_lets_an_optional_number_be_none():
    parameters = "xs: list[int], hi: int | None"
    space = space_of(parameters, "", "assert hi is None or hi <= len(xs)", "return xs[:hi]")[0]
    assert None in [call.args[1] for call in space.sample(60)]
    assert space.can_filter()


def test_a_filter_that_would_crash_is_noticed():
    space = space_of("xs: list[int]", "", "assert max(xs) % 2")[0]
    space.sample(30)
    assert not space.can_filter()


def test_edits_find_large_inputs_for_an_assert_that_nothing_recognises():
    condition = "all(0 <= x <= i for i, x in enumerate(xs)) and sum(xs) == len(xs)"
    space = space_of("xs: list[int]", "", f"assert {condition}")[0]
    drawn, found = space.sample(200), satisfying_calls(space)
    assert all(space.function.holds(condition, call) for call in found)
    assert sum(len(call.args[0]) > 5 for call in found) > 5 * len(drawn)


def test_the_author_is_shown_calls_that_are_unlike_the_examples():
    space = space_of("xs: list[int]")[0]
    space.function.examples = [Call("f", [1, 2, 5])]
    lists = [call.args[0] for call in unusual_calls(space, space.sample(200))]
    assert len(lists) <= 4
    assert [] in lists
    assert any(each != sorted(each) for each in lists)
    assert any(len(set(each)) < len(each) for each in lists)
    assert any(item < 0 for each in lists for item in each)


def test_a_precondition_may_call_a_helper_after_a_run_that_was_too_slow():
    space, solution, _ = space_of("n: int", "", "while n > 5: pass", "return True")
    assert solution.run(Call("f", 9), 50).error == "too slow"
    assert space.function.holds("f(n)", Call("f", 1))
