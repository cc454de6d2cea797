"""Small problems written by hand. The handout draws several of them."""

from __future__ import annotations

from ast import literal_eval
from typing import Any, NamedTuple

from plygrade.authoring.graphs.graded import Estimates
from plylab.problems import EightPuzzle, Graph, Heuristic, Maze, State


class Example(NamedTuple):
    title: str
    problem: Graph | Maze | EightPuzzle
    heuristic: Heuristic


def graph(title: str, edges: Any, goals: str = "G", start: State = "S", **h: float) -> Example:
    """`edges` may be words, each a source, a target and a cost. An estimate left out is 0."""
    if isinstance(edges, str):
        edges = [(word[0], word[1], literal_eval(word[2:])) for word in edges.split()]
    problem = Graph(edges, start, [*goals])
    return Example(title, problem, Estimates({state: h.get(state, 0) for state in problem.states}))


def maze(problem: Maze, title: str = "A generated maze") -> Example:
    return Example(title, problem, problem.straight_line)


ROADS = graph(
    "The handout's graph", "SA1 SB4 SC2 AB2 BD2 BG7 CE2 DG2 EG8", S=6, A=5, B=3, C=7, D=2, E=6
)
MARSH = maze(Maze("S.9.G/.#9#./....."), "The handout's maze")
REOPEN = graph("An admissible heuristic that is not consistent", "SA1 SB3 AB1 BG3", A=4)
DETOUR = graph("A short way and a long way to one state", "SA1 SB1 AB1 BC1 CG1")
DETOUR_LAST = graph(DETOUR.title, "SB1 SA1 AB1 BC1 CG1")
BUSH = graph("A tree with no goal in it", "SA1 SB1 AC1 AD1 BE1 BF1 CH1 EI1")
FORK = graph("A branch that looks good and leads nowhere", "SA1 SB1 AG1", S=2, A=1)
SECOND_CHANCE = graph("A state that is dropped, and met again", "SA1 SB1 AB1 BG1", A=1, B=2)
TWO_EDGES = [("S", "G", 5, "taxi"), ("S", "G", 2, "bus")]
MANY_BOUNDS = [
    graph("Several values over the bound", edges)
    for edges in ("SG3 SA1 SB9 AG1", "SB9 SA1 SG3 AG1")
]

TRAPS = [
    graph("One expensive step or two cheap ones", "SG10 SA1 AG1"),
    graph("A cheaper way to a state that is already waiting", "SB3 SA1 AB1 BG1"),
    graph("A cheaper way moves a waiting state to the front", "SA1 SG4 SB5 AB1 BG1"),
    graph("Costs that are fractions", "SG0.75 SA0.25 AG0.25"),
    graph("A cheap step after an expensive one", "SA5 SB1 AG1 BC2 CD2 DG2"),
    graph("A dead end after the way to the goal", "SA1 SB1 AC1 CG1"),
    graph("A dead end before the way to the goal", "SB1 SA1 AC1 CG1"),
    graph("A short path beside a long one", "SA1 SB1 AG1 BC1 CD1 DE1 EG1"),
    graph("A long path beside a short one", "SB1 SA1 AG1 BC1 CD1 DE1 EG1"),
]

EDGE_CASES = [
    graph("The start is a goal", "SA1 AS1", goals="S"),
    graph("One step", "SG1"),
    graph("Nowhere to go", ""),
    graph("A cycle and no way to the goal", "SA1 AB1 BS1 GA1"),
    graph("A cycle beside the way to the goal", "SA1 AS1 AB1 BG1 BA1"),
    graph("Steps that cost nothing", "SA0 AS0 AB0 BG1 SG2"),
    graph("Two goals", "SA1 AG1 SH5", goals="GH"),
    graph("Two edges between the same states", TWO_EDGES),
    graph("Two edges, the cheaper first", TWO_EDGES[::-1]),
    graph(
        "States and actions that are false in an `if`, and cannot be compared with <",
        [(0, "", 1, 0), (0, (), 1, ""), ("", 7, 1, ()), ((), 7, 1, 0), (7, "G", 1, 0)],
        start=0,
    ),
]

WORKED = [ROADS, MARSH, *TRAPS, *EDGE_CASES]

CHECKED = [
    ROADS,
    REOPEN,
    graph("Exact estimates", "SA1 AG2", S=3, A=2),
    graph("Too high at the start", "SA1 AG2", S=4, A=2),
    graph("Too high after the start", "SA1 AG2", S=1, A=3),
    graph("Above 0 at the goal", "SG2", S=2, G=1),
    graph("Above 0 at the second goal", "SG2 SH2", goals="GH", H=1),
    graph("A high estimate in a dead end", "SG1 SA1", A=9),
    graph("Too high where the start does not lead", "SG1 AG1", A=2),
    graph("Too high for the cheaper of two paths", "SG5 SA1 AB1 BG1", S=4),
    graph("Too high for the nearer of two goals", "SG5 SH1", goals="GH", S=3),
    graph("Too high for the cheaper of two edges", TWO_EDGES, S=3),
    graph("Too high for the cheaper of two edges, which comes first", TWO_EDGES[::-1], S=3),
]

LECTURE_BOARD, LECTURE_GOAL = "54_/618/732", "123/8_4/765"
SIXTEEN_MOVES = EightPuzzle("145/872/63_")
