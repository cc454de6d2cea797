"""The tests of every question. Hidden cases come from the same families, with a secret seed."""

from __future__ import annotations

from typing import Any

from plygrade.suite import Call, Formula, family, inputs, judges

from .choice import BestChoice
from .lecture import BLACKJACK, DIE, DRIVE, TWO_DICE, WHEEL, Distribution

RARE = 1e-7

numbers = inputs.integers(-9, 20)
words = inputs.choices("fog", "sun", "", "hail", "rain", "sleet", "snow")
pairs = inputs.tuples(inputs.integers(1, 4), inputs.integers(1, 4))
over_numbers = inputs.distributions(numbers, 2, 10, parts=1000)
plain = inputs.distributions(numbers, 2, 5)


def formulas(*bodies: str) -> Any:
    return inputs.choices(*map(Formula, bodies))


def extreme(unit: float) -> Any:
    """Tiny or huge outcomes, long shots, near ties and certainties."""
    scaled = inputs.distributions(inputs.integers(1, 39).map(lambda n: unit * n), 2, 30, 5**5)
    return scaled.including(
        {7: 1.0}, {3: 0.0, -2: 1.0}, {4: 1 - RARE, 10**9: RARE}, {5: 0.5 - RARE, 1: 0.5 + RARE}
    )


extremes = inputs.one_of(*map(extreme, (1e-12, 0.001, 0.25, -1.5, 1e12)))

family(
    "event",
    "Events on numbers",
    formulas("x % 2 == 0", "x > 0", "x <= 3", "x != 1", "abs(x - 5) < 6", "x > -4"),
    over_numbers,
    function="event_probability",
    examples=[
        Call("event_probability", Formula("x == 7"), TWO_DICE, expect=1 / 6),
        Call("event_probability", Formula("x != 'sun'"), {"sun": 0.7, "fog": 0.3}),
        Call("event_probability", Formula("x > 6"), DIE, expect=0),
    ],
    public=10,
    hidden=40,
)
family(
    "event",
    "Words, pairs and rare events",
    inputs.one_of(
        inputs.tuples(Formula("len(x) < 4"), inputs.distributions(words, 2)),
        inputs.tuples(Formula("x[0] >= x[1]"), inputs.distributions(pairs, 2, 16, parts=997)),
        inputs.integers(1, 9).map(lambda n: (Formula("x == 0"), {1: 1 - n * RARE, 0: n * RARE})),
    ),
    unpack=True,
    function="event_probability",
    scale=1e-3,
    hidden=30,
)

family(
    "mean",
    "Dice, a drive and other means",
    over_numbers,
    examples=[Call("mean", d, expect=e) for d, e in ((DIE, 3.5), (TWO_DICE, 7), (DRIVE, 25))],
    public=10,
    hidden=40,
)
family(
    "mean",
    "Tiny, huge and unlikely outcomes",
    extremes,
    case=lambda distribution: Call("mean", distribution, scale=max(map(abs, distribution))),
    hidden=50,
)

# Sixteenths add up exactly and 125ths never make a half, so rounding cannot decide a case.
any_median = judges.between("lowest_and_highest_median")
family(
    "median",
    "Dice, a drive and other medians",
    inputs.one_of(*(inputs.distributions(numbers, 2, 9, parts) for parts in (4, 16, 125))),
    examples=[(TWO_DICE,), (DIE,), (DRIVE,), ({9: 0.25, 1: 0.375, 2: 0.375},)],
    judge=any_median,
    public=16,
    hidden=60,
)
family("median", "Tiny, huge and unlikely outcomes", extremes, judge=any_median, hidden=50)

any_mode = judges.any_of("all_modes")
mixed = inputs.choices("fog", 0, (2, 3), "", 1, "hail", -4)
family(
    "mode",
    "Numbers, words and pairs, some tied",
    inputs.one_of(*(inputs.distributions(o, 2, 7, 10) for o in (numbers, words, pairs, mixed))),
    examples=[(TWO_DICE,), (DIE,), (DRIVE,), ({"miss": 0.4, 0: 0.4, 6: 0.2},)],
    judge=any_mode,
    public=12,
    hidden=48,
)
family("mode", "Long lists and near ties", extremes, judge=any_mode, hidden=50)

totals = judges.distribution()
family(
    "dice",
    "Adding two draws",
    inputs.distributions(numbers, 1, 12, parts=1000),
    inputs.distributions(numbers, 2, 6),
    function="add_independent",
    examples=[Call("add_independent", DIE, DIE, expect=TWO_DICE)],
    judge=totals,
    public=9,
    hidden=30,
)
family(
    "dice",
    "From no dice to thirty",
    inputs.distributions(numbers, 1, 4),
    inputs.integers(0, 5),
    function="dice_sum",
    examples=[*(({1: 0.25, 3: 0.75}, n) for n in range(4)), *((DIE, n) for n in (2, 10, 30))],
    judge=totals,
    hidden=25,
)
family(
    "dice",
    "More dice than can be listed",
    inputs.distributions(inputs.integers(-2, 5), 4, 6).filter(lambda die: all(die.values())),
    inputs.integers(23, 50),
    function="dice_sum",
    judge=totals,
    hidden=4,
    small=0,
)

terms = inputs.tuples(inputs.choices(3, -2, 0.5, 0, -1.25, 1), plain)
family(
    "linearity",
    "Ten dice and other sums",
    inputs.lists(terms, max_size=4),
    inputs.floats(-9, 9, places=1).filter(bool),
    function="linear_mean",
    examples=[
        Call("linear_mean", [(1, DIE)] * 10, 0, expect=35, title="Ten fair dice"),
        Call("linear_mean", [(10, {1: 0.3, 0: 0.7})], -2, expect=1, title="The wheel"),
    ],
    scale=100,
    public=8,
    hidden=30,
    small=2,
)
family(
    "linearity",
    "Long sums, with terms that repeat",
    inputs.lists(terms, 20, 100).map(lambda drawn: drawn + drawn[:5]),
    inputs.floats(-9, 9),
    function="linear_mean",
    scale=1000,
    hidden=6,
    small=0,
)


def choice(options: dict[str, Distribution], utility: str, title: str) -> Call:
    return Call("best_choice", options, Formula(utility), title=title)


routes = {"train": {35: 1.0}, "drive": DRIVE}
family(
    "choice",
    "Blackjack, the wheel and the airport",
    examples=[
        choice(BLACKJACK, "x", "Blackjack on 15"),
        choice(WHEEL, "x", "The wheel"),
        choice(routes, "-x", "The quickest way to the airport"),
        choice(routes, "-x if x <= 45 else -500", "A tight flight"),
    ],
    judge=BestChoice(),
)
family(
    "choice",
    "Gains, losses and ties",
    inputs.dicts(words, plain, 1, 5),
    formulas("x", "-x * x", "x - 50", "1 if x > 5 else 0", "x ** 3 / 100", "max(x, 10)", "x % 2"),
    function="best_choice",
    judge=BestChoice(),
    public=12,
    hidden=48,
    small=2,
)


def stakes(outcomes: Any, body: str) -> Any:
    options = inputs.dicts(inputs.choices(*"abc"), inputs.distributions(outcomes, 2, 6, 997), 3, 3)
    return inputs.tuples(options, body, inputs.choices(1, 1e-12, 1e12))


family(
    "choice",
    "Outcomes that are not numbers, and extreme stakes",
    stakes(words, "-len(x)") | stakes(pairs, "x[0] - x[1]"),
    unpack=True,
    case=lambda options, body, unit: Call(
        "best_choice", options, Formula(f"({body}) * {unit:g}"), scale=unit, judge=BestChoice()
    ),
    hidden=36,
    small=0,
)
