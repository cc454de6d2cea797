"""plylab's search problems and their pictures."""

import doctest
import random
from xml.etree import ElementTree

import pytest

from plylab import problems
from plylab.problems import (
    GOAL,
    EightPuzzle,
    Graph,
    IllegalAction,
    Maze,
    draw_svg,
    draw_text,
    parse_board,
    replay,
)
from plylab.problems.svg import node_id

TANGLE = Graph(
    [(0, "<b>", 1.5), (0, "<b>", 2, "again"), ("<b>", 0), (0, 0, 0), ("<b>", ()), ("é", ())],
    start=0,
    goals=[(), "far"],
)
MARSH = Maze("S.9G/.#.G")
PUZZLE = EightPuzzle("413/_26/758", goal="123/8_4/765")


@pytest.mark.parametrize("module", [problems.graph, problems.maze, problems.puzzle])
def test_the_docstrings_are_true(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


@pytest.mark.parametrize("problem", [TANGLE, MARSH, PUZZLE], ids=repr)
def test_repr_builds_the_same_problem(problem):
    copy = eval(repr(problem), vars(problems))
    assert copy.initial_state() == problem.initial_state()
    assert copy.goal_states() == problem.goal_states()
    for state in getattr(problem, "states", [PUZZLE.start]):
        assert copy.successors(state) == problem.successors(state)


@pytest.mark.parametrize("problem", [TANGLE, MARSH, PUZZLE], ids=repr)
def test_predecessors_mirror_successors(problem):
    for state in getattr(problem, "states", [PUZZLE.start, PUZZLE.goal, GOAL]):
        for action, after, cost in problem.successors(state):
            assert (action, state, cost) in problem.predecessors(after)
        for action, before, cost in problem.predecessors(state):
            assert (action, state, cost) in problem.successors(before)


def test_changing_a_list_of_successors_leaves_the_graph_alone():
    TANGLE.successors(0).clear()
    assert len(TANGLE.successors(0)) == 3


def test_replay_adds_up_costs_and_names_an_illegal_action():
    assert replay(MARSH, ["right"] * 3) == ([(0, 0), (0, 1), (0, 2), (0, 3)], 11)
    with pytest.raises(IllegalAction, match=r"action 2, 'down', .* \(0, 1\), .*'left', 'right'"):
        replay(MARSH, ["right", "down"])


def test_the_ready_made_heuristics_are_consistent():
    rng = random.Random(0)
    boards = [tuple(rng.sample(GOAL, 9)) for _ in range(200)]
    for problem, h, states in [
        (MARSH, MARSH.straight_line, MARSH.states),
        (PUZZLE, PUZZLE.out_of_line, boards),
    ]:
        assert h(problem.goal_states()[-1]) == 0 < h(problem.initial_state())
        for state in states:
            assert all(h(state) <= cost + h(to) for _, to, cost in problem.successors(state))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Graph([("S", "G", -1)]), "0 or more"),
        (lambda: Graph([("S", "G", float("nan"))]), "finite"),
        (lambda: Graph([("S",)]), "an edge is"),
        (lambda: Graph([("S", "G"), ("S", "G", 2)]), "two edges out of 'S'"),
        (lambda: Graph([("S", None)]), "None cannot be a state"),
        (lambda: Graph([("S", "G", 1, None)]), "None cannot be an action"),
        (lambda: Graph([], goals="end"), r"goals=\['end'\]"),
        (lambda: TANGLE.successors("Z"), "'Z' is not a state"),
        (lambda: Maze("..G"), "exactly one S"),
        (lambda: Maze("S./G"), "same length"),
        (lambda: Maze("S0G"), "not '0'"),
        (lambda: MARSH.successors((1, 1)), "not an open cell"),
        (lambda: parse_board("123/456/788"), "once each"),
        (lambda: parse_board([12, 3, 4, 5, 6, 7, 8, 0]), "once each"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_text_pictures():
    graph = Graph([("S", "A", 2), ("S", "G", 0.5)])
    assert draw_text(graph, {"A": "h=1"}).splitlines() == [
        "S [start]  +--2--> A",
        "           +--0.5--> G",
        "A [h=1]",
        "G [goal]",
    ]
    assert draw_text(MARSH, marked=[(0, 0), (0, 1)]) == "S o 9 G\n. # . G"
    assert draw_text(PUZZLE).splitlines()[2] == "_ 2 6     8 _ 4"
    assert draw_text(TANGLE).isascii()


@pytest.mark.parametrize("problem", [TANGLE, MARSH], ids=repr)
def test_svg_is_escaped_and_has_a_group_for_each_state(problem):
    root = ElementTree.fromstring(draw_svg(problem, {0: "a < b"}, label='"x" & y'))
    groups = [each.get("data-node") for each in root.iter() if each.get("data-node")]
    assert sorted(groups) == sorted(node_id(problem, state) for state in problem.states)
    assert root.get("aria-label") == '"x" & y'
