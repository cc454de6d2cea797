"""The public tests: the lecture's examples, and a few generated cases for each question."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from plygrade.suite import Call, Case, test

from ..fixtures import Formula
from .cases import Charted, Choice, Median, Mode, Totals
from .inputs import BLACKJACK, DIE, DRIVE, NUMBERS, TWO_DICE, WHEEL, WORDS, draw


@test("event", "Dice, weather and other events")
def events(rng: Random) -> Iterator[Case]:
    yield Charted("event_probability", Formula("x == 7"), TWO_DICE, expect=1 / 6)
    yield Charted("event_probability", Formula("x != 'sun'"), {"sun": 0.7, "fog": 0.3})
    yield Charted("event_probability", Formula("x > 6"), DIE, expect=0)
    for _ in range(10):
        yield Charted("event_probability", Formula("x % 2 == 0"), draw(rng, NUMBERS))


@test("mean", "Dice, a drive and other means")
def means(rng: Random) -> Iterator[Case]:
    yield Charted("mean", DIE, expect=3.5)
    yield Charted("mean", TWO_DICE, expect=7)
    yield Charted("mean", DRIVE, expect=25)
    for _ in range(10):
        yield Charted("mean", draw(rng, NUMBERS))


@test("median", "Dice, a drive and other medians")
def medians(rng: Random) -> Iterator[Case]:
    for distribution in (TWO_DICE, DIE, DRIVE, {9: 0.25, 1: 0.375, 2: 0.375}):
        yield Median("median", distribution)
    # Eighths add up exactly and 25ths never make a half, so rounding cannot decide a case.
    for parts in (8, 25) * 8:
        yield Median("median", draw(rng, NUMBERS, 5, parts))


@test("mode", "Dice, weather and other modes")
def modes(rng: Random) -> Iterator[Case]:
    for distribution in (TWO_DICE, DIE, DRIVE, {"miss": 0.4, 0: 0.4, 6: 0.2}):
        yield Mode("mode", distribution)
    for outcomes in (NUMBERS, WORDS) * 6:
        yield Mode("mode", draw(rng, outcomes))


@test("dice", "Adding two draws")
def two_draws(rng: Random) -> Iterator[Case]:
    yield Totals("add_independent", DIE, DIE, expect=TWO_DICE)
    yield Totals("add_independent", {0: 0.5, 1: 0.5}, {0: 0.2, 1: 0.8})
    for _ in range(8):
        yield Totals("add_independent", draw(rng, range(5), 4), draw(rng, range(5), 4))


@test("dice", "From no dice to thirty")
def many_dice(rng: Random) -> Iterator[Case]:
    for count in (0, 1, 2, 3):
        yield Totals("dice_sum", {1: 0.25, 3: 0.75}, count)
    for count in (2, 10, 30):
        yield Totals("dice_sum", DIE, count, title=f"{count} fair dice")


@test("linearity", "Ten dice and other sums")
def linear_means(rng: Random) -> Iterator[Case]:
    yield Call("linear_mean", [(1, DIE)] * 10, 0, expect=35, title="Ten fair dice")
    yield Call("linear_mean", [(10, {1: 0.3, 0: 0.7})], -2, expect=1, title="The wheel")
    for count in (0, 1, 2, 2, 2, 3, 3, 4):
        terms = [(rng.choice((-2, 3, 0.5)), draw(rng, NUMBERS, 3)) for _ in range(count)]
        yield Call("linear_mean", terms, rng.randint(1, 9))


@test("choice", "Blackjack, the wheel and the airport")
def lecture_choices(rng: Random) -> Iterator[Case]:
    routes = {"train": {35: 1.0}, "drive": DRIVE}
    yield Choice("best_choice", BLACKJACK, Formula("x"), title="Blackjack on 15")
    yield Choice("best_choice", WHEEL, Formula("x"), title="The wheel")
    yield Choice("best_choice", routes, Formula("-x"), title="The quickest way to the airport")
    yield Choice("best_choice", routes, Formula("-x if x <= 45 else -500"), title="A tight flight")


@test("choice", "Other choices")
def choices(rng: Random) -> Iterator[Case]:
    for body in ("x", "-x * x", "min(x, 0)", "1 if x > 5 else 0") * 3:
        yield Choice("best_choice", {name: draw(rng, NUMBERS, 3) for name in "ab"}, Formula(body))
