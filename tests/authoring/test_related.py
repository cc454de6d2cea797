from collections import Counter
from random import Random

import pytest

from plygrade.authoring.balancing import balanced_places
from plygrade.suite import inputs


def test_an_argument_follows_a_later_one_and_empty_ranges_are_skipped():
    kind = inputs.arguments(
        k=lambda xs: inputs.integers(0, len(xs) - 1), xs=inputs.lists(inputs.integers())
    )
    values = kind.sample(Random(0), 100)
    assert len(values) == 100
    assert all(0 <= k < len(xs) for k, xs in values)


def test_an_unknown_argument_is_named():
    with pytest.raises(ValueError, match="`k` depends on `ys`"):
        inputs.arguments(xs=[], k=lambda ys: 0)


def test_an_undirected_graph_lists_each_edge_once():
    for graph in inputs.graphs(directed=False).sample(Random(0), 50):
        edges = inputs.undirected_edge_list(graph)
        assert sorted([*edges, *(e[::-1] for e in edges)]) == sorted(inputs.edge_list(graph))


@pytest.mark.parametrize("rare", [1, 7, 90, 150])
def test_no_answer_fills_more_than_half_of_a_balanced_test(rare):
    answers = [False] * 3 + Random(rare).sample([True] * rare + [False] * (160 - rare), 160)
    places = balanced_places(answers, 3, 20)
    assert (places[:3], len(set(places))) == ([0, 1, 2], 23)
    assert max(Counter(answers[place] for place in places).values()) == len(places) / 2
