"""How `new --from` compares answers where several may be right."""

from pathlib import Path

import pytest

from derived import explored, space_of
from plygrade.model.call import Call
from plygrade.staff.course.markers import Marked
from plygrade.staff.derive.exploring import tried
from plygrade.staff.derive.freedom import freedom_of
from plygrade.staff.derive.inferring import Inference
from plygrade.staff.derive.judging import judging_for
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.repairs import fitting_space
from plygrade.staff.derive.running import Result
from plygrade.staff.derive.space import SUITE_NAMES
from plygrade.staff.derive.wording import BEST
from plygrade.staff.verify.mutants import mutants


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
    assert plan.decisions[0].startswith("WRONG ANSWERS PASS.")


def test_an_answer_that_need_not_be_the_best_is_not_measured():
    for docstring, is_measured in (
        ("It is the largest.", True),
        ("It need not be largest.", False),
    ):
        assert space_of("n: int", docstring)[0].function.says(BEST) is is_measured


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
    written = Inference(space, trials, []).judge()
    exec(written.definitions, names := dict(SUITE_NAMES))
    judge, call = eval(written.code, names), Call("f", *arguments)
    expected = solution.run(call).value
    assert [judge.accepts(call, each, expected) for each in (right, wrong)] == [True, False]


def test_a_list_that_may_end_in_several_ways_gets_a_judge():
    docstring = "Rearrange xs in place into a min-heap."
    space, text, trials, _ = explored("xs: list[int]", docstring, "xs.sort()")
    judging = judging_for(space, text, "derived", trials, Plan("f"))
    exec(judging.definitions, names := {})
    assert judging.options["judge"].startswith("judges.in_place(")
    assert [names["f_accepts"](each, [3, 2, 1]) for each in ([1, 3, 2], [2, 1, 3])] == [True, False]


@pytest.mark.parametrize(
    ("remark", "allows_several", "has_tie_rule"),
    [
        ("Ties can go either way.", True, False),
        ("If more than one works, take your pick.", True, False),
        ("Ties happen.", True, False),
        ("When two are equally long I don't mind which you give.", True, False),
        ("On a tie, positive beats negative.", False, True),
        ("It can be written in several ways; we want the smallest.", False, True),
        ("Either way, the sort is stable.", False, True),
        ("Any method is fine.", False, False),
        ("A simple loop will do.", False, False),
        ("Case does not matter.", False, False),
        ("Use each as often as you like.", False, False),
    ],
)
def test_a_remark_leaves_ties_open_unless_it_gives_a_rule(remark, allows_several, has_tie_rule):
    freedom = freedom_of(space_of("s: str", f"Return the word. {remark}")[0].function)
    assert (freedom.allows_several, freedom.has_tie_rule) == (allows_several, has_tie_rule)


@pytest.mark.parametrize(
    ("remark", "is_unordered"),
    [
        ("", True),
        ("The list does not have to be sorted.", True),
        ("Order irrelevant.", True),
        ("Alphabetical order is nice but not required.", True),
        ("Keep their order.", False),
        ("The input may be in any order. Return them in ascending order.", False),
    ],
)
def test_distinct_items_may_come_in_any_order_unless_one_is_stated(remark, is_unordered):
    body = "return [x for x in range(5) if x in xs]"
    space, text, trials, _ = explored("xs: list[int]", f"The small values. {remark}", body)
    options = judging_for(space, text, "derived", trials[:200], Plan("f")).options
    assert options.get("judge") == ("judges.any_order()" if is_unordered else None)


@pytest.mark.parametrize(
    ("parameters", "docstring", "body", "arguments", "right", "wrong"),
    [
        (
            "jobs: list[tuple[int, int]]",
            "Choose as many (start, end) jobs as possible that do not overlap. Return their "
            "indices. The best choice need not be unique.",
            [
                "kept = []",
                "for i in sorted(range(len(jobs)), key=lambda i: jobs[i][1]):",
                "    if not kept or jobs[i][0] >= jobs[kept[-1]][1]: kept.append(i)",
                "return kept",
            ],
            ([(0, 2), (1, 3), (3, 4)],),
            [1, 2],
            [[0, 1], [2], [2, 2]],
        ),
        (
            "xs: list[int]",
            "Return (i, j), 0 <= i < j <= len(xs), with the largest sum(xs[i:j]); ties any way.",
            [
                "assert xs",
                "spans = [(i, j + 1) for j in range(len(xs)) for i in range(j + 1)]",
                "return max(spans, key=lambda span: sum(xs[span[0] : span[1]]))",
            ],
            ([0, 3, -4, 2],),
            (1, 2),
            [(1, 3), (3, 4)],
        ),
        (
            "n: int, links: list[tuple[int, int]]",
            "Order 0..n-1 with u before v for each edge (u, v). Every such order is accepted.",
            [
                "assert all(0 <= u < v < n for u, v in links)",
                "return list(range(n))",
            ],
            (3, [(0, 2)]),
            [1, 0, 2],
            [[2, 1, 0], [0, 2]],
        ),
        (
            "n: int",
            "Return some divisor d with 1 < d < n; pick your favourite. Return None for a prime.",
            ["assert n > 1", "for d in range(2, n):", "    if n % d == 0: return d"],
            (12,),
            4,
            [5, 12, None],
        ),
        (
            "n: int, *, least: int = 2",
            "Return any divisor d with least <= d < n, or None.",
            [
                "assert n > 1 and least > 1",
                "for d in range(least, n):",
                "    if n % d == 0: return d",
            ],
            (12,),
            4,
            [5, 12, 1],
        ),
    ],
)
def test_another_right_answer_passes_and_wrong_ones_fail(
    parameters, docstring, body, arguments, right, wrong
):
    space, solution, text = space_of(parameters, docstring, *body)
    space = fitting_space(space.function, solution)
    trials = tried(space.function, solution, space.sample(150))
    changed = list(mutants(Marked(text, Path("derived.py"))))
    passes = judging_for(space, text, "derived", trials, Plan("f"), changed).comparison()
    [trial] = tried(space.function, solution, [Call("f", *arguments)])
    assert trial[1].value != right
    assert passes(trial, Result(right))
    assert [each for each in wrong if passes(trial, Result(each))] == []


def test_a_tie_between_the_first_and_the_last_best_is_found():
    body = ["best = 0", "for x in xs:", "    if abs(x) > abs(best): best = x", "return best"]
    space, solution, text = space_of("xs: list[int]", "The item furthest from 0.", *body)
    calls = [Call("f", [2, -2, 2]), Call("f", [2, 1, 2]), Call("f", [1, 3])]
    trials = tried(space.function, solution, calls)
    assert judging_for(space, text, "derived", trials, Plan("f")).left_out == {0}


def test_a_number_is_never_judged_by_its_type_alone():
    docstring = "Return the weekday. Whichever formula you like is fine."
    space, text, trials, _ = explored("n: int", docstring, "return (n + 3) % 7")
    assert judging_for(space, text, "derived", trials[:100], Plan("f")).options == {}


@pytest.mark.parametrize(
    "docstring",
    [
        "Return a new sorted list. :param xs: numbers, in any order",
        "Sort the numbers. They can come in any order.",
    ],
)
def test_the_order_of_the_input_frees_nothing(docstring):
    space, text, trials, _ = explored("xs: list[int]", docstring, "return sorted(xs)")
    assert "judge" not in judging_for(space, text, "derived", trials[:100], Plan("f")).options
