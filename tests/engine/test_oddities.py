"""What is odd about a set of wrong answers."""

import math
import random

import pytest

from plygrade.grading.oddities import of_answer, shared
from plygrade.grading.patterns import token
from plygrade.suite import Wrong

NUMBERS = [3.5, 8.25, -4.75, 12.5, 31.75]
LISTS = [[1, 2, 3], [4, 9, 7, 7], [5, 0, 2], [8, 6, 1, 3]]
WORDS = ["Ab cd", "Ef gh", "Ij kl"]


def fact(pairs):
    oddity = shared([of_answer(*pair) for pair in pairs])
    return oddity.fact if oddity else ""


@pytest.mark.parametrize(
    ("rights", "bug", "said"),
    [
        (NUMBERS, lambda x: x - 1, "too small by exactly 1"),
        (NUMBERS, lambda x: -x, "sign"),
        (NUMBERS, math.floor, "rounded"),
        (NUMBERS, lambda x: 100 * x, "100 times"),
        (NUMBERS, lambda x: x + 7, "plus 7"),
        (NUMBERS, lambda x: 0, "you give 0"),
        (NUMBERS, lambda x: -math.inf, "infinity"),
        (NUMBERS, str, "as a string"),
        (NUMBERS, lambda x: [x], "extra list"),
        ([-1e300], lambda x: -9999, "9999"),
        (LISTS, lambda x: x[::-1], "reverse order"),
        (LISTS, lambda x: x[1:] + x[:1], "another order"),
        (LISTS, lambda x: x[1:], "first item is missing"),
        (LISTS, lambda x: [*x, 99], "last item is one too many"),
        (LISTS, lambda x: x + x, "repeated"),
        (LISTS, lambda x: [n + 1 for n in x], "too large by exactly 1 where"),
        ([{"a": n} for n in NUMBERS], lambda x: {"a": -x["a"]}, "sign"),
        (WORDS, str.lower, "capital"),
        (WORDS, lambda x: x + "\n", "spaces"),
    ],
)
def test_it_is_named(rights, bug, said):
    assert said in fact((bug(right), right) for right in rights)


def test_nothing_is_said_about_answers_that_are_merely_wrong():
    rng = random.Random(1)
    for _ in range(200):
        assert not fact(rng.sample(range(-9, 10), 2) for _ in range(6))


def test_any_large_starting_value_is_the_same_mistake():
    tokens = [token(Wrong("", [number])) for number in (-9999, -999999, -(10**10), 9999, -9998)]
    assert tokens[0] == tokens[1] == tokens[2] and len(set(tokens)) == 3
