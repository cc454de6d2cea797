from itertools import islice
from random import Random

import numpy as np
import pytest

from plygrade import suite
from plygrade.suite import Input, inputs, source_of, with_imports

KINDS = {
    "integers": (inputs.integers(3, 900), lambda n: 3 <= n <= 900),
    "negative": (inputs.integers(-70, -5), lambda n: -70 <= n <= -5),
    "floats": (inputs.floats(0.25, 9), lambda x: type(x) is float and 0.25 <= x <= 9),
    "text": (inputs.text("xy", 2, 9), lambda s: 2 <= len(s) <= 9 and set(s) <= {"x", "y"}),
    "unique": (
        inputs.lists(inputs.integers(0, 9), 6, 8, unique=True),
        lambda xs: 6 <= len(xs) == len(set(xs)) <= 8,
    ),
    "long": (inputs.lists(inputs.integers(), 30, 60), lambda xs: 30 <= len(xs) <= 60),
    "sets": (inputs.sets(inputs.text(), 1, 4), lambda s: type(s) is set and 1 <= len(s) <= 4),
    "dicts": (inputs.dicts(inputs.text(), inputs.booleans(), 2, 5), lambda d: 2 <= len(d) <= 5),
    "grids": (inputs.grids(inputs.integers()), lambda g: len({len(row) for row in g}) == 1),
    "arrays": (inputs.arrays(inputs.floats(), 2), lambda a: a.ndim == 2),
    "distributions": (
        inputs.distributions(inputs.integers()),
        lambda d: sum(d.values()) == pytest.approx(1) and min(d.values()) >= 0,
    ),
    "filtered": (inputs.integers().filter(lambda n: n % 2), lambda n: n % 2),
    "dependent": (
        inputs.lists(inputs.integers(), 1).then(lambda xs: inputs.integers(0, len(xs) - 1)),
        lambda pair: pair[1] < len(pair[0]),
    ),
}


@pytest.mark.parametrize("name", KINDS)
def test_samples_are_valid_different_repeatable_and_smallest_first(name):
    kind, is_valid = KINDS[name]
    values = kind.sample(Random(1), 40)
    sources = [source_of(each) for each in values]
    assert len(set(sources)) == 40
    assert all(map(is_valid, values))
    assert [kind.size(each) for each in values] == sorted(map(kind.size, values))
    assert sources == [source_of(each) for each in kind.sample(Random(1), 40)]
    assert sources != [source_of(each) for each in kind.sample(Random(2), 40)]


@pytest.mark.parametrize("name", KINDS)
def test_source_rebuilds_the_value(name):
    for value in KINDS[name][0].sample(Random(3), 12):
        names = {}
        exec(with_imports(f"rebuilt = {source_of(value)}", value), names)
        assert np.all(names["rebuilt"] == value)


def test_the_smallest_values_are_the_edge_cases():
    assert list(islice(inputs.integers(-5, 50).small(), 9)) == [0, 1, -1, 2, -2, 3, -3, 50, -5]
    lists = list(islice(inputs.lists(inputs.integers()).small(), 8))
    assert lists == [[], [0], [1], [0, 0], [-1], [0, 1], [1, 0], [0, 0, 0]]


def test_drawn_lists_include_repeats_and_both_orders():
    drawn = [xs for xs in inputs.lists(inputs.integers()).sample(Random(0), 90, 0) if len(xs) > 4]
    assert any(len(set(xs)) <= len(xs) / 2 for xs in drawn)
    assert any(xs == sorted(xs) != xs[::-1] for xs in drawn)
    assert any(xs == sorted(xs, reverse=True) != xs[::-1] for xs in drawn)


def test_a_small_domain_is_listed_whole():
    assert len(inputs.tuples(inputs.booleans(), inputs.integers(1, 3)).sample(Random(0), 50)) == 6


def test_an_input_of_ones_own_needs_only_a_draw():
    assert len(Input(lambda rng, scale: rng.random()).sample(Random(0), 5)) == 5


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: inputs.integers(5, 1), "wrong way round"),
        (lambda: inputs.integers().filter(lambda n: n > 500), "A filter refused"),
        (lambda: inputs.lists(inputs.booleans(), 3, unique=True), "not 3 different items"),
    ],
)
def test_an_impossible_input_says_why(make, message):
    with pytest.raises(ValueError, match=message):
        make().sample(Random(0), 5)


@pytest.mark.parametrize("module", [suite, inputs, suite.judges], ids=lambda each: each.__name__)
def test_every_offered_name_can_be_imported(module):
    assert [name for name in module.__all__ if not hasattr(module, name)] == []
