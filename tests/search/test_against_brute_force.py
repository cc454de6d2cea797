"""The reference, the generators and the solver, held to a list of all loop-free paths."""

import heapq
import itertools
import math
import random

import pytest

from plygrade.solvers.graphs import best_routes, count_paths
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
    make, rng = suite("shapes"), random.Random(0)
    kinds = [make.detours, make.decoys, make.ties, make.trees, make.overtaking, make.four_goals]
    shaped = (each for kind in [*kinds, make.bushes] for each in kind.sample(rng, 8))
    return [*make.graphs().sample(rng, 150), *shaped]


def test_each_search_finds_what_it_promises(reference, examples):
    for _, graph, h in examples:
        found = solutions(graph, graph.initial_state())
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
    for _, graph, h in examples:
        found = solutions(graph, graph.initial_state())
        longest = max(steps for _, steps, _ in all_paths(graph, [graph.initial_state()]))
        for limit in range(7):
            fitting = [cost for steps, cost in found if steps <= limit]
            bounded = reference.sma_star(graph, h, limit + 1)
            assert measured(graph, bounded)[1] == least(fitting)
            path = reference.depth_limited(graph, limit)
            if fitting:
                assert measured(graph, path)[0] <= limit
            else:
                assert path == (CUTOFF if longest >= limit else None)


def admissible(graph, h):
    return all(h(s) <= least(cost for _, cost in solutions(graph, s)) for s in graph.states)


def test_generated_heuristics_are_admissible_and_often_inconsistent(reference, examples):
    assert all(admissible(graph, h) for _, graph, h in examples)
    inconsistent = sum(not reference.is_consistent(graph, h) for _, graph, h in examples)
    assert len(examples) / 10 < inconsistent < len(examples) / 2


def test_examples_for_searches_have_admissible_heuristics(suite):
    written = suite("examples")
    for _, problem, h in [*written.WORKED, written.REOPEN, written.FORK]:
        assert admissible(problem, h)


def test_guessing_the_checkers_does_not_pay(reference, suite):
    verdicts = []
    for _, graph, h in suite("shapes").nearly_exact.sample(random.Random(1), 240):
        verdict = reference.is_admissible(graph, h)
        assert verdict == admissible(graph, h)
        verdicts.append((verdict, reference.is_consistent(graph, h)))
    assert (False, True) not in verdicts
    for column in zip(*verdicts, strict=True):
        assert 0.35 < sum(column) / len(column) < 0.65


def test_the_solver_of_the_judges_finds_the_best_routes(examples):
    for _, graph, _ in examples[:60]:
        paths = list(all_paths(graph, [graph.initial_state()]))
        assert count_paths(graph) == len(paths)
        for state, route in best_routes(graph, graph.initial_state()).items():
            assert route.cost == least(cost for end, _, cost in paths if end == state)


def unrepaired(problem, heuristic, in_place):
    """A* that lowers a waiting entry and leaves it where it is, or moves it in the wrong way."""
    heap, ticket = [[0, 0, 0, problem.initial_state(), []]], itertools.count(1)
    while not problem.is_goal((top := heapq.heappop(heap))[3]):
        for action, child, cost in problem.successors(top[3]):
            g = top[2] + cost
            entry = [g + heuristic(child), next(ticket), g, child, [*top[4], action]]
            place = next((i for i, each in enumerate(heap) if each[3] == child), None)
            if place is None:
                heapq.heappush(heap, entry)
            elif g < heap[place][2]:
                heap[place] = entry
                in_place(heap, place)
    return top[4]


@pytest.mark.parametrize("informed", [False, True])
def test_every_overtaking_case_shows_a_heap_that_is_not_repaired(suite, informed):
    for _, graph, h in suite("shapes").overtaking.sample(random.Random(4), 200):
        best = least(cost for _, cost in solutions(graph, "S"))
        costs = [
            measured(graph, unrepaired(graph, h if informed else lambda state: 0, repair))[1]
            for repair in (lambda heap, _: heapq.heapify(heap), lambda *_: None, heapq._siftup)
        ]
        assert best == costs[0] < min(costs[1:])
