"""The reference, the generators and the shrinker, held to a list of all loop-free paths."""

import math
import random

import pytest

from plylab.problems import CUTOFF, replay


def all_paths(graph, states, cost=0):
    """(last state, actions taken, cost) of each path that continues `states`."""
    yield states[-1], len(states) - 1, cost
    for _, child, step in graph.successors(states[-1]):
        if child not in states:
            yield from all_paths(graph, [*states, child], cost + step)


def solutions(graph, start):
    return [(steps, cost) for end, steps, cost in all_paths(graph, [start]) if graph.is_goal(end)]


def measured(graph, path):
    if path is None:
        return math.inf, math.inf
    route = replay(graph, path)
    assert graph.is_goal(route.states[-1])
    return len(path), route.cost


def least(values):
    return min(values, default=math.inf)


@pytest.fixture(scope="module")
def examples(suite):
    make, rng = suite("generators"), random.Random(0)
    families = (make.traps, make.decoys, make.ties, make.trees)
    return [*make.graphs(rng, 150), *(each for family in families for each in family(rng, 12))]


def test_each_search_finds_what_it_promises(reference, examples):
    for _, graph, table in examples:
        found, h = solutions(graph, graph.initial_state()), table.get
        fewest, cheapest = (least(each[i] for each in found) for i in (0, 1))
        for name in ("breadth_first", "iterative_deepening", "bidirectional"):
            assert measured(graph, getattr(reference, name)(graph))[0] == fewest
        assert measured(graph, reference.beam(graph, h, 99))[0] == fewest
        for path in (reference.uniform_cost(graph), reference.a_star(graph, h)):
            assert measured(graph, path)[1] == cheapest
        assert measured(graph, reference.ida_star(graph, h))[1] == cheapest
        for path in (reference.depth_first(graph), reference.greedy(graph, h)):
            assert measured(graph, path) in (found or [(math.inf, math.inf)])


def test_limits_and_memories(reference, examples):
    for _, graph, table in examples:
        found = solutions(graph, graph.initial_state())
        longest = max(steps for _, steps, _ in all_paths(graph, [graph.initial_state()]))
        for limit in range(7):
            fitting = [cost for steps, cost in found if steps <= limit]
            bounded = reference.sma_star(graph, table.get, limit + 1)
            assert measured(graph, bounded)[1] == least(fitting)
            path = reference.depth_limited(graph, limit)
            if fitting:
                assert measured(graph, path)[0] <= limit
            else:
                assert path == (CUTOFF if longest >= limit else None)


def admissible(graph, table):
    return all(table[s] <= least(cost for _, cost in solutions(graph, s)) for s in graph.states)


def test_generated_heuristics_are_admissible_and_often_inconsistent(reference, examples):
    assert all(admissible(graph, table) for _, graph, table in examples)
    inconsistent = sum(not reference.is_consistent(graph, h.get) for _, graph, h in examples)
    assert len(examples) / 10 < inconsistent < len(examples) / 2


def test_examples_for_searches_have_admissible_heuristics(suite):
    written = suite("examples")
    for _, problem, table in [*written.WORKED, written.REOPEN, written.FORK]:
        assert admissible(problem, table)


def test_guessing_the_checkers_does_not_pay(reference, suite):
    verdicts = []
    for _, graph, table in suite("checker_cases").judged_heuristics(random.Random(1), 240):
        verdict = reference.is_admissible(graph, table.get)
        assert verdict == admissible(graph, table)
        verdicts.append((verdict, reference.is_consistent(graph, table.get)))
    assert (False, True) not in verdicts
    for column in zip(*verdicts, strict=True):
        assert 0.35 < sum(column) / len(column) < 0.65


@pytest.mark.parametrize("weighted", [False, True])
def test_shrinking_changes_no_distance(suite, examples, weighted):
    def distances(graph):
        paths = list(all_paths(graph, [graph.initial_state()]))
        return {s: least(p[1 + weighted] for p in paths if p[0] == s) for s, _, _ in paths}

    shrunk = 0
    for _, graph, _ in examples[:60]:
        before = distances(graph)
        for smaller, left in suite("shrinking").without_one_edge(graph, before, weighted):
            assert distances(smaller) == {state: before[state] for state in left}
            shrunk += 1
    assert shrunk > 200


def test_the_lines_to_paste_rebuild_the_case(reference, suite, examples, capsys):
    make, rng = suite("generators"), random.Random(2)
    larger = [make.ladder(rng, True), *make.mazes(rng, 2), make.puzzle(rng, 5)]
    for _, problem, table in [*examples[:30], *larger]:
        names = {"a_star": reference.a_star}
        exec(suite("showing").explanation("a_star", problem, table).reproduce, names)
        assert repr(names["problem"]) == repr(problem) and names.get("h", table) == table
        assert capsys.readouterr().out.startswith(("[", "None"))
