"""The hidden tests: every kind of input that the handout allows."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from plygrade.suite import Call, Case, test

from .fixtures import Formula
from .public.cases import Charted, Choice, Median, Mode, Totals
from .public.inputs import DIE, NUMBERS, PAIRS, WORDS, Distribution, draw

RARE = 1e-7


def extremes(rng: Random) -> Iterator[Distribution]:
    """Tiny and huge outcomes, long shots, near ties and certainties."""
    for unit in (1e-12, 0.001, 0.25, -1.5, 1e12) * 6:
        yield draw(rng, [unit * n for n in range(1, 40)], 30, 5**5)
    for _ in range(5):
        x, y = rng.sample(NUMBERS, 2)
        yield {x: 1.0}
        yield {x: 0.0, y: 1.0}
        yield {x: 1 - RARE, 10**9: RARE}
        yield {x: 0.5 - RARE, y: 0.5 + RARE}


@test("event", "Events on numbers")
def events(rng: Random) -> Iterator[Case]:
    for body in ("x > {}", "x <= {}", "x != {}", "abs(x - {}) < 6") * 10:
        event = Formula(body.format(rng.choice(NUMBERS)))
        yield Charted("event_probability", event, draw(rng, NUMBERS, 10, 1000))


@test("event", "Words, pairs and rare events")
def other_events(rng: Random) -> Iterator[Case]:
    for _ in range(10):
        yield Charted("event_probability", Formula("len(x) < 4"), draw(rng, WORDS))
        yield Charted("event_probability", Formula("x[0] >= x[1]"), draw(rng, PAIRS, 16, 997))
        rare = rng.randint(1, 9) * RARE
        yield Charted("event_probability", Formula("x == 0"), {1: 1 - rare, 0: rare}, scale=1e-3)


@test("mean", "Generated distributions")
def means(rng: Random) -> Iterator[Case]:
    for _ in range(40):
        yield Charted("mean", draw(rng, NUMBERS, 10, 1000))


@test("mean", "Tiny, huge and unlikely outcomes")
def extreme_means(rng: Random) -> Iterator[Case]:
    for distribution in extremes(rng):
        yield Charted("mean", distribution, scale=max(map(abs, distribution)))


@test("median", "Generated distributions, some split evenly")
def medians(rng: Random) -> Iterator[Case]:
    for parts in (4, 16, 125) * 20:
        yield Median("median", draw(rng, NUMBERS, 9, parts))


@test("median", "Tiny, huge and unlikely outcomes")
def extreme_medians(rng: Random) -> Iterator[Case]:
    return (Median("median", distribution) for distribution in extremes(rng))


@test("mode", "Numbers, words and pairs, some tied")
def modes(rng: Random) -> Iterator[Case]:
    for outcomes in (range(-3, 4), WORDS, PAIRS, (*WORDS[:3], 0, 1, (2, 3), -4)) * 12:
        yield Mode("mode", draw(rng, outcomes, 7, 10))


@test("mode", "Long lists and near ties")
def extreme_modes(rng: Random) -> Iterator[Case]:
    return (Mode("mode", distribution) for distribution in extremes(rng))


@test("dice", "Adding draws with gaps and negative numbers")
def two_draws(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        yield Totals("add_independent", draw(rng, NUMBERS, 12, 1000), draw(rng, NUMBERS, 6))
    yield Totals("add_independent", {3: 1.0}, {-3: 1.0})


@test("dice", "A few loaded dice")
def few_dice(rng: Random) -> Iterator[Case]:
    for count in (0, 1, 2, 3, 4, 5) * 4:
        yield Totals("dice_sum", draw(rng, NUMBERS, 4), count)
    yield Totals("dice_sum", {2: 1.0}, 4)


@test("dice", "More dice than can be listed")
def many_dice(rng: Random) -> Iterator[Case]:
    yield Totals("dice_sum", DIE, 50, title="50 fair dice")
    for count in (23, 32, 41):
        weights = {face: rng.randint(1, 9) for face in rng.sample(range(-2, 4), 4)}
        die = {face: weight / sum(weights.values()) for face, weight in weights.items()}
        yield Totals("dice_sum", die, count)


@test("linearity", "Generated sums")
def linear_means(rng: Random) -> Iterator[Case]:
    for count in (0, 1, 2, 3, 4) * 6:
        terms = [(rng.randint(-8, 8) / 4, draw(rng, NUMBERS)) for _ in range(count)]
        yield Call("linear_mean", terms, rng.randint(-50, 50) / 10, scale=100)


@test("linearity", "Long sums, with terms that repeat")
def long_sums(rng: Random) -> Iterator[Case]:
    for count in (20, 40, 100) * 2:
        terms = [(rng.uniform(-2, 2), draw(rng, NUMBERS, 6, 997)) for _ in range(count)]
        yield Call("linear_mean", terms + terms[:5], rng.uniform(-9, 9), scale=1000)


@test("choice", "Gains, losses and ties")
def choices(rng: Random) -> Iterator[Case]:
    for body in ("x", "x - 50", "-abs(x)", "x ** 3 / 100", "max(x, 10)", "x % 2") * 8:
        names = rng.sample(WORDS, rng.randint(1, 5))
        yield Choice("best_choice", {name: draw(rng, NUMBERS) for name in names}, Formula(body))


@test("choice", "Outcomes that are not numbers, and extreme stakes")
def other_choices(rng: Random) -> Iterator[Case]:
    for unit in (1e-12, 1, 1e12) * 6:
        for outcomes, body in ((WORDS, "-len(x)"), (PAIRS, "x[0] - x[1]")):
            options = {name: draw(rng, outcomes, 6, 997) for name in "abc"}
            yield Choice("best_choice", options, Formula(f"({body}) * {unit:g}"), scale=unit)
