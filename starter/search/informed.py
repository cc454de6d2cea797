"""Searches guided by a heuristic: `heuristic(state)` estimates the cost from there to a goal.

A search returns a path: the list of actions that leads from the start to a goal, which is []
if the start is a goal. If it finds no such path, it returns None.
"""

from __future__ import annotations

import heapq
import itertools
import math
from dataclasses import dataclass

from plylab.problems import Action, Heuristic, Problem, State, Successor

Path = list[Action]


def greedy(problem: Problem, heuristic: Heuristic) -> Path | None:
    """Any path, found by always expanding the waiting state that looks nearest to a goal.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> greedy(graph, {"S": 3, "A": 2, "B": 1, "G": 0}.get)
    ['S->B', 'B->G']
    """
    raise NotImplementedError


def a_star(problem: Problem, heuristic: Heuristic) -> Path | None:
    """A path with the least total cost. The heuristic is admissible, but may be inconsistent.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> a_star(graph, {"S": 3, "A": 2, "B": 1, "G": 0}.get)
    ['S->A', 'A->G']
    """
    raise NotImplementedError


def ida_star(problem: Problem, heuristic: Heuristic) -> Path | None:
    """A path with the least total cost, found by depth-first searches with a growing bound on f.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> ida_star(graph, {"S": 1, "A": 2, "B": 1, "G": 0}.get)
    ['S->A', 'A->G']
    """
    raise NotImplementedError


def beam(problem: Problem, heuristic: Heuristic, width: int) -> Path | None:
    """Extra credit: search layer by layer, keeping the `width` states of each that look best.

    >>> from plylab.problems import Graph
    >>> graph, h = Graph([("S", "A"), ("S", "B"), ("A", "G")]), {"S": 3, "A": 2, "B": 1, "G": 0}
    >>> beam(graph, h.get, 1), beam(graph, h.get, 2)
    (None, ['S->A', 'A->G'])
    """
    raise NotImplementedError


def sma_star(problem: Problem, heuristic: Heuristic, memory: int) -> Path | None:
    """Extra credit: A* that holds at most `memory` nodes.

    It finds the cheapest of the paths that fit: those with at most `memory - 1` actions.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)])
    >>> [sma_star(graph, lambda state: 0, memory) for memory in (1, 2, 3)]
    [None, ['S->G'], ['S->A', 'A->G']]
    """
    raise NotImplementedError
