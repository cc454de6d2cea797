"""The decoder of a worker's replies."""

import json
from collections import Counter, namedtuple
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plygrade.worker.plain import MAX_BYTES, NotPlain, Opaque, dumps, loads

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
keys = st.recursive(
    scalars, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=4
)
values = st.recursive(
    keys,
    lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(keys, inner),
    max_leaves=12,
)
forgeries = st.recursive(
    scalars | st.sampled_from(["inf", "nan"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("tsdfox"), inner, max_size=2)
    ),
    max_leaves=12,
)


def assert_plain(value):
    assert type(value) in (type(None), bool, int, float, str, Opaque, list, tuple, frozenset, dict)
    if isinstance(value, (list, tuple, frozenset, dict)):
        for item in value.items() if isinstance(value, dict) else value:
            assert_plain(item)


@seeded
@given(values)
def test_plain_data_comes_back_equal(value):
    assert loads(dumps(value)) == value


@seeded
@given(st.binary() | forgeries.map(lambda each: json.dumps(each).encode()))
def test_any_bytes_give_plain_data_or_a_refusal(data):
    with suppress(NotPlain):
        assert_plain(loads(data))


@seeded
@given(values, st.integers(0, 999), st.binary(max_size=2))
def test_a_damaged_reply_gives_plain_data_or_a_refusal(value, place, noise):
    data = dumps(value)
    place %= len(data)
    with suppress(NotPlain):
        assert_plain(loads(data[:place] + noise + data[place + 1 :]))


REFUSED = {
    "deep": b"[" * 100_000 + b"]" * 100_000,
    "fairly deep": b"[" * 100 + b"]" * 100,
    "long integer": b"9" * 2000,
    "large": b'"' + b"x" * MAX_BYTES + b'"',
    "unhashable key": b'{"d":[[[],1]]}',
    "two tags": b'{"t":[],"s":[]}',
    "a pickle": b"cos\nsystem\n.",
}


@pytest.mark.parametrize("data", REFUSED.values(), ids=REFUSED)
def test_refusals(data):
    with pytest.raises(NotPlain):
        loads(data)


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (Fraction(1, 4), 0.25),
        (Decimal("0.5"), 0.5),
        (numpy.float32(0.5), 0.5),
        (numpy.int64(3), 3),
        (numpy.True_, True),
        (numpy.eye(2), [[1.0, 0.0], [0.0, 1.0]]),
        (namedtuple("Pair", "a b")(1, 2), (1, 2)),
        (Counter("aa"), {"a": 2}),
    ],
)
def test_other_numbers_and_containers_become_plain(value, plain):
    decoded = loads(dumps(value))
    assert (type(decoded), decoded) == (type(plain), plain)
