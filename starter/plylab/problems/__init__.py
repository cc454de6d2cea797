"""Single-agent search problems: the API, weighted graphs, mazes and the 8-puzzle."""

from plylab.problems.graph import Edge, Graph
from plylab.problems.maze import Maze
from plylab.problems.network import Link, Network
from plylab.problems.problem import (
    CUTOFF,
    Action,
    Cutoff,
    Heuristic,
    IllegalAction,
    Problem,
    Reversible,
    Route,
    State,
    Successor,
    replay,
)
from plylab.problems.puzzle import BLANK, GOAL, Board, EightPuzzle, parse_board, slides
from plylab.problems.svg import draw_svg
from plylab.problems.text import draw_text
from plylab.problems.watched import Watched

__all__ = [
    "BLANK",
    "CUTOFF",
    "GOAL",
    "Action",
    "Board",
    "Cutoff",
    "Edge",
    "EightPuzzle",
    "Graph",
    "Heuristic",
    "IllegalAction",
    "Link",
    "Maze",
    "Network",
    "Problem",
    "Reversible",
    "Route",
    "State",
    "Successor",
    "Watched",
    "draw_svg",
    "draw_text",
    "parse_board",
    "replay",
    "slides",
]
