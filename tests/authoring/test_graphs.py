import math
from graphlib import TopologicalSorter
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

from plygrade.solvers.graphs import best_routes, count_paths
from plygrade.suite import PASS, Call, Wrong, inputs, judges
from plylab.problems import Graph, Maze, Watched


class Plain:
    def __init__(self, function):
        self.call = lambda name, *args: function(*args)


def verdict(case, reference, answer):
    """None for a pass, or the reason."""
    try:
        assert case.check(Plain(answer), case.answer(Plain(reference))) is PASS
    except Wrong as wrong:
        return wrong.reason


def reachable(graph):
    found = {"A"}
    for _ in graph:
        found |= {b for a in found for b in graph[a]}
    return found


@pytest.mark.parametrize(("directed", "acyclic", "connected"), [*product((True, False), repeat=3)])
def test_graphs_have_the_shape_that_was_asked_for(directed, acyclic, connected):
    kind = inputs.graphs(directed=directed, acyclic=acyclic, connected=connected)
    graphs = kind.sample(Random(1), 60)
    assert graphs[0] == {"A": []} and len(graphs) == 60 and max(map(len, graphs)) == 8
    for graph in graphs:
        edges = [(a, b) for a in graph for b in graph[a]]
        assert len(set(edges)) == len(edges) and all(a != b and b in graph for a, b in edges)
        assert directed or all(a in graph[b] for a, b in edges)
        if acyclic and directed:
            TopologicalSorter(graph).prepare()
        elif acyclic:
            assert len(edges) // 2 < len(graph)
        ElementTree.fromstring(kind.picture(graph).svg)
    assert all(reachable(graph) == set(graph) for graph in graphs) == connected


def test_weights_are_the_same_at_both_ends_and_are_drawn():
    kind = inputs.graphs(3, 5, weights=inputs.integers(0, 9), directed=False, nodes=range(5))
    for graph in kind.sample(Random(2), 30):
        assert all(graph[b][a] == weight for a in graph for b, weight in graph[a].items())
    drawing = kind.picture({0: {1: 3, 2: 0}, 1: {0: 3}, 2: {0: 0}}).drawing
    assert drawing.splitlines() == ["0  +--3-- 1", "   +--0-- 2", "1", "2"]


def test_the_empty_graph_and_bad_sizes():
    kind = inputs.graphs(min_size=0)
    assert kind.sample(Random(0), 9)[0] == {} and not kind.picture({}).svg
    with pytest.raises(ValueError, match="max_size <= 26"):
        inputs.graphs(max_size=30)


def test_each_of_gives_every_kind_its_share():
    kind = inputs.each_of(*(inputs.integers(n * 1000, n * 1000 + 999) for n in range(7)))
    for number in (7, 21):
        shares = sorted(n // 1000 for n in kind.sample(Random(number), number))
        assert shares == sorted([*range(7)] * (number // 7))


@pytest.mark.parametrize("consistent", [True, False])
def test_heuristics_are_admissible_and_consistent_if_asked(consistent):
    pairs = inputs.informed_problems(9, consistent, awkward=True).sample(Random(3), 90)
    for graph, h in pairs:
        for state in graph.states:
            costs = [r.cost for end, r in best_routes(graph, state).items() if graph.is_goal(end)]
            assert h(state) <= min(costs, default=math.inf)
    assert all(h(a) <= c + h(b) for graph, h in pairs for a, b, c, _ in graph.edges) == consistent


def test_mazes_grow_to_their_limit():
    mazes = inputs.mazes(5).sample(Random(4), 30)
    assert repr(mazes[0]) == "Maze('SG')" and max(len(maze.rows[0]) for maze in mazes) == 5


@pytest.mark.parametrize(
    ("answer", "right"),
    [("ABD", True), ("ACD", True), ("AD", False), ("AB", False), ("ABCD", False), ("", False)],
)
def test_any_shortest_path_through_a_dict_passes(answer, right):
    graph = {"A": {"B": 1, "C": 2, "D": 9}, "B": {"D": 2}, "C": {"D": 1}, "D": {}}
    case = Call("f", graph, "A", "D", judge=judges.path())
    assert (verdict(case, lambda *_: [*"ABD"], lambda *_: [*answer]) is None) == right


def first_found(problem, pick):
    waiting = [(0, problem.initial_state(), [])]
    while waiting:
        waiting.remove(entry := pick(waiting))
        g, state, path = entry
        if problem.is_goal(state):
            return path
        waiting += [(g + c, s, [*path, a]) for a, s, c in problem.successors(state)]


def cheapest(problem):
    return first_found(problem, min)


def newest(problem):
    return first_found(problem, lambda waiting: waiting[-1])


FORK = Graph([("S", "A", 1), ("S", "G", 5), ("A", "G", 1)])


def test_a_search_is_judged_by_its_path_and_its_expansions():
    def judged(search, problem=FORK, **options):
        return verdict(Call("f", problem, judge=judges.search(**options)), cheapest, search)

    assert judged(cheapest, expansions=2) is None and judged(newest, least=None) is None
    assert "['S->G'] costs 5, but ['S->A', 'A->G'] costs only 2" in judged(newest)
    assert "at most 1 here" in judged(cheapest, expansions=1)
    assert "Read from its end" in judged(lambda problem: cheapest(problem)[::-1])
    assert "the start is a goal" in judged(lambda problem: None, Graph([], "G"))
    assert "the start is a goal" in judged(lambda _: ["G->G"], Graph([("G", "G", 0)], "G"))
    assert "was stopped after" in judged(newest, Maze("GS."))


def test_a_failure_is_drawn_walked_through_and_can_be_pasted(capsys):
    case = Call("f", FORK, judge=judges.search())
    expected = case.answer(Plain(cheapest))
    shown, steps = case.explain(Plain(newest), expected), case.walkthrough(Plain(newest), expected)
    assert shown.details.endswith("in order: S.") and "+--5--> G" in shown.drawing
    assert [step.kind for step in steps.steps] == ["visit", "pruned"]
    exec(shown.reproduce, {"f": newest})
    assert capsys.readouterr().out == "['S->G']\nExpanded: ['S'] Count: 1\n"


def test_a_watched_problem_stops_an_endless_search():
    with pytest.raises(RuntimeError, match="stopped after 9 expansions"):
        newest(Watched(Maze("GS."), limit=9))


def test_the_solvers():
    assert best_routes(FORK, "S")["G"] == (["S", "A", "G"], 2)
    assert best_routes(FORK, "S", by_cost=False)["G"] == (["S", "G"], 5)
    assert count_paths(FORK) == 4
