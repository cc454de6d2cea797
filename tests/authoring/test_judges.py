import bisect
import math
from collections import deque
from fractions import Fraction

import numpy as np
import pytest

from plygrade.suite import PASS, Call, Formula, Submitted, Wrong, judges
from plylab import TreeGame
from plylab.trees import Max, Min


class Plain:
    def __init__(self, function):
        self.call = lambda name, *args, **kwargs: function(*args, **kwargs)


def verdict(case, reference, answer):
    """None for a pass, or the reason."""
    try:
        assert case.check(Plain(answer), case.answer(Plain(reference))) is PASS
    except Wrong as wrong:
        return wrong.reason


def judged(judge, right, got, *args):
    return verdict(Call("f", *args, judge=judge), lambda *_: right, lambda *_: got)


def test_any_order_counts_repeats():
    assert judged(judges.any_order(), [1, 2.0, 2], (2, 1, 2.0 + 1e-12)) is None
    assert "The item 2 is missing" in judged(judges.any_order(), [1, 2, 2], [1, 1, 2])
    assert "one 3 too many" in judged(judges.any_order(), [1], [3, 1])
    assert judged(judges.any_order(), [[1, 2]], [[2, 1]])
    assert judged(judges.any_order(2), [[1, 2], [3]], [[3], [2, 1]]) is None
    assert judged(judges.any_order(), [], None)


def test_any_of_and_between_ask_a_solver():
    assert judged(judges.any_of(lambda n: [n, -n]), None, -3, 3) is None
    assert judged(judges.any_of(lambda n: [n, -n]), None, 2, 3).endswith("is 3 or -3.")
    assert judged(judges.between(lambda: (1, 2)), None, 1.5) is None
    assert "any number from 1 to 2" in judged(judges.between(lambda: (1, 2)), None, math.inf)


def test_satisfies_wants_a_valid_answer_as_good_as_the_references():
    judge = judges.satisfies(
        lambda parts, n: sum(parts) == n, "a shortest sum", lambda parts, n: len(parts)
    )
    assert judged(judge, [1, 3], [2, 2], 4) is None
    for wrong in ([1, 1, 2], [1, 2], "ab", None):
        assert "a shortest sum, such as [1, 3]" in judged(judge, [1, 3], wrong, 4)
    assert judged(judge, None, None, 4) is None
    with pytest.raises(ValueError, match="which is not a shortest sum"):
        judged(judge, [1, 1], [2, 2], 4)


def test_a_distribution_has_a_margin_and_may_omit_zeros():
    judge = judges.distribution(0.05)
    assert judged(judge, {1: 0.5, 2: 0.5, 3: 0}, {1: 0.46, 2: 0.54}) is None
    assert "of 4 should be within 0.05 of 0" in judged(judge, {1: 1.0}, {1: 1.0, 4: 0.1})


def test_at_most_counts_the_items_read():
    case = Call("f", list(range(0, 200, 2)), 150, judge=judges.at_most(8))

    def by_slices(items, x):
        middle = len(items) // 2
        if not items or items[middle] >= x:
            return by_slices(items[:middle], x) if items else 0
        return middle + 1 + by_slices(items[middle + 1 :], x)

    assert verdict(case, bisect.bisect_left, bisect.bisect_left) is None
    assert verdict(case, bisect.bisect_left, by_slices) is None
    assert "the limit is 8" in verdict(case, bisect.bisect_left, lambda xs, x: xs.index(x))
    assert "the right answer is 75" in verdict(case, bisect.bisect_left, bisect.bisect_right)


def test_at_most_counts_calls():
    case = Call("f", Formula("x * x"), judge=judges.at_most(2))
    assert verdict(case, lambda f: f(2), lambda f: f(1) * f(2) * f(1)) is None
    assert "called the function" in verdict(case, lambda f: f(2), lambda f: f(0) + f(1) * f(2))


def test_a_stated_answer_must_suit_the_judge():
    with pytest.raises(ValueError, match="refuses `expect`"):
        Call("f", expect=[1, 3], judge=judges.any_order()).answer(Plain(lambda: [1, 2]))


LONG = list(range(30))


@pytest.mark.parametrize(
    ("right", "got", "said"),
    [
        (LONG, [*LONG[:25], 0, *LONG[26:]], "at [25]: you have 0, and it should be 25."),
        (LONG, LONG[:-1], "length 29, and it should have length 30; the first missing item is 29"),
        ([LONG, LONG], [LONG, [*LONG, 7]], "at [1]: yours has length 31"),
        ("a\n" * 99 + "b c", "a\n" * 99 + "b\tc", "index 199 (line 100) on, you have '\\tc' where"),
        (dict.fromkeys(LONG, 1), {**dict.fromkeys(LONG, 1), 28: 2}, "at [28]: you have 2"),
        (dict.fromkeys(LONG), dict.fromkeys(LONG[:-1]), "The key 29 is missing."),
        (frozenset(LONG), frozenset([*LONG, 99]), "The item 99 should not be there."),
        (10**90, 10**90 + 10**45, "From index 45 on"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_long_answers_show_their_first_difference(right, got, said):
    assert said in judged(None, right, got)


@pytest.mark.parametrize(
    "argument",
    [
        [math.inf, -math.inf],
        np.arange(2000.0),
        np.zeros((0, 3), dtype="int8"),
        {"a": np.float64(2), "inf": deque([Fraction(1, 3)])},
        list(range(500)),
        TreeGame(Max(1, Min(math.inf, 2))),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_lines_to_paste_rebuild_the_arguments(argument):
    seen = []
    case = Call("f", argument, Submitted("g"), kwargs={"key": Formula("-x")})
    names = {"f": lambda *args, key: seen.extend([*args, key(1)]), "g": "their g"}
    exec(case.explain(None, "a\nb").reproduce, names)
    with np.printoptions(threshold=5000):
        assert list(map(repr, seen)) == [repr(argument), "'their g'", "-1"]
