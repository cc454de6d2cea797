"""Searches that know nothing about where the goal lies.

A search returns a path: the list of actions that leads from the start to a goal, which is []
if the start is a goal. If there is no such path, it returns None.
"""

from __future__ import annotations

import heapq
import itertools
from collections import deque
from collections.abc import Callable

from plylab.problems import CUTOFF, Action, Cutoff, Problem, Reversible, State, Successor

Path = list[Action]


def breadth_first(problem: Problem) -> Path | None:
    """A path with the fewest actions, whatever they cost.

    >>> from plylab.problems import Graph
    >>> breadth_first(Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)]))
    ['S->G']
    """
    raise NotImplementedError


def depth_first(problem: Problem) -> Path | None:
    """Any path, found by finishing one branch before trying the next.

    >>> from plylab.problems import Graph
    >>> depth_first(Graph([("S", "A"), ("A", "S"), ("A", "G")]))
    ['S->A', 'A->G']
    """
    raise NotImplementedError


def depth_limited(problem: Problem, limit: int) -> Path | Cutoff | None:
    """Any path of at most `limit` actions, found depth first.

    If there is none: CUTOFF if the limit stopped some branch, and None if it never did.

    >>> from plylab.problems import Graph
    >>> line = Graph([("S", "A"), ("A", "G")])
    >>> depth_limited(line, 1), depth_limited(line, 2)
    ('cutoff', ['S->A', 'A->G'])
    """

    raise NotImplementedError


def iterative_deepening(problem: Problem) -> Path | None:
    """A path with the fewest actions, found by depth-limited searches with growing limits.

    >>> from plylab.problems import Graph
    >>> iterative_deepening(Graph([("S", "A"), ("A", "G"), ("S", "G")]))
    ['S->G']
    """
    raise NotImplementedError


def uniform_cost(problem: Problem) -> Path | None:
    """A path with the least total cost.

    >>> from plylab.problems import Graph
    >>> uniform_cost(Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)]))
    ['S->A', 'A->G']
    """
    raise NotImplementedError


def bidirectional(problem: Reversible) -> Path | None:
    """Extra credit: a path with the fewest actions, found from both ends at once.

    >>> from plylab.problems import Graph
    >>> bidirectional(Graph([("S", "A"), ("A", "B"), ("B", "G")]))
    ['S->A', 'A->B', 'B->G']
    """
    raise NotImplementedError
