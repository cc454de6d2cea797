"""The reference is pinned by the lecture's numbers, and by listing every roll."""

import doctest
import importlib.util
import math
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from pytest import approx

PATH = Path(__file__).parents[2] / "solutions/probability/probability.py"
spec = importlib.util.spec_from_file_location("probability", PATH)
reference = importlib.util.module_from_spec(spec)
spec.loader.exec_module(reference)

DIE = dict.fromkeys(range(1, 7), 1 / 6)


def test_one_die():
    assert reference.mean(DIE) == approx(3.5)


def test_two_dice():
    totals = reference.dice_sum(DIE, 2)
    assert reference.mean(totals) == approx(7)
    assert reference.median(totals) == reference.mode(totals) == 7
    assert reference.event_probability(lambda total: total == 7, totals) == approx(1 / 6)


def test_ten_dice():
    totals = reference.dice_sum(DIE, 10)
    assert 1 / totals[60] == approx(6**10)
    assert reference.mean(totals) == approx(35)
    assert reference.linear_mean([(1, DIE)] * 10, 0) == approx(35)


@pytest.mark.parametrize(("ace", "safe", "hit"), [(11, 20, -300 / 13), (1, 24, -100 / 13)])
def test_blackjack_on_15(ace, safe, hit):
    ranks = Counter([ace, *range(2, 11), 10, 10, 10])
    hands = {15 + card: count / 13 for card, count in ranks.items()}

    def payoff(hand):
        return 0 if hand == "stood" else 100 if hand <= 21 else -100

    assert reference.event_probability(lambda hand: hand <= 21, hands) == approx(safe / 52)
    assert reference.best_choice({"hit": hands}, payoff) == ("hit", approx(hit))
    assert reference.best_choice({"hit": hands, "stand": {"stood": 1}}, payoff) == ("stand", 0)


def test_the_wheel():
    options = {"pass": {0: 1}, "play": {10 - 2: 0.3, -2: 0.7}}
    assert reference.best_choice(options, float) == ("play", approx(1))


def test_the_drive_to_the_airport():
    assert reference.mean({20: 0.8, 40: 0.15, 60: 0.05}) == approx(25)


@pytest.mark.parametrize("count", range(6))
def test_dice_sum_agrees_with_listing_every_roll(count):
    die = {-1: 0.2, 0: 0.1, 3: 0.7}
    listed = Counter()
    for roll in product(die, repeat=count):
        listed[sum(roll)] += math.prod(die[face] for face in roll)
    assert reference.dice_sum(die, count) == approx(dict(listed))


def test_the_examples_in_the_stubs_are_true():
    failed, attempted = doctest.testmod(reference)
    assert (failed, attempted) == (0, 8)
