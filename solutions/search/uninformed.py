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


# BEGIN QUESTION breadth_first
def breadth_first(problem: Problem) -> Path | None:
    """A path with the fewest actions, whatever they cost.

    >>> from plylab.problems import Graph
    >>> breadth_first(Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)]))
    ['S->G']
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    frontier: deque[tuple[State, Path]] = deque([(start, [])])
    reached = {start}
    while frontier:
        state, path = frontier.popleft()
        if problem.is_goal(state):
            return path
        for action, child, _ in problem.successors(state):
            if child not in reached:
                reached.add(child)
                frontier.append((child, [*path, action]))
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION depth_first
def depth_first(problem: Problem) -> Path | None:
    """Any path, found by finishing one branch before trying the next.

    >>> from plylab.problems import Graph
    >>> depth_first(Graph([("S", "A"), ("A", "S"), ("A", "G")]))
    ['S->A', 'A->G']
    """
    # BEGIN SOLUTION
    frontier: list[tuple[State, Path]] = [(problem.initial_state(), [])]
    expanded = set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            for action, child, _ in problem.successors(state):
                frontier.append((child, [*path, action]))
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION depth_limited iterative_deepening
def depth_limited(problem: Problem, limit: int) -> Path | Cutoff | None:
    """Any path of at most `limit` actions, found depth first.

    If there is none: CUTOFF if the limit stopped some branch, and None if it never did.

    >>> from plylab.problems import Graph
    >>> line = Graph([("S", "A"), ("A", "G")])
    >>> depth_limited(line, 1), depth_limited(line, 2)
    ('cutoff', ['S->A', 'A->G'])
    """

    # BEGIN SOLUTION
    def descend(state: State, path: Path, ancestors: set[State]) -> Path | Cutoff | None:
        if problem.is_goal(state):
            return path
        if len(path) == limit:
            return CUTOFF
        on_path = ancestors | {state}
        cut_off = False
        for action, child, _ in problem.successors(state):
            if child not in on_path:
                result = descend(child, [*path, action], on_path)
                if result == CUTOFF:
                    cut_off = True
                elif result is not None:
                    return result
        return CUTOFF if cut_off else None

    return descend(problem.initial_state(), [], set())
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION iterative_deepening
def iterative_deepening(problem: Problem) -> Path | None:
    """A path with the fewest actions, found by depth-limited searches with growing limits.

    >>> from plylab.problems import Graph
    >>> iterative_deepening(Graph([("S", "A"), ("A", "G"), ("S", "G")]))
    ['S->G']
    """
    # BEGIN SOLUTION
    limit = 0
    while (result := depth_limited(problem, limit)) == CUTOFF:
        limit += 1
    return result
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION uniform_cost
def uniform_cost(problem: Problem) -> Path | None:
    """A path with the least total cost.

    >>> from plylab.problems import Graph
    >>> uniform_cost(Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)]))
    ['S->A', 'A->G']
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    ticket = itertools.count()  # settles ties, so that the heap never compares states
    frontier: list[tuple[float, int, State, Path]] = [(0, next(ticket), start, [])]
    expanded = set()
    while frontier:
        g, _, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            for action, child, cost in problem.successors(state):
                heapq.heappush(frontier, (g + cost, next(ticket), child, [*path, action]))
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION bidirectional
def bidirectional(problem: Reversible) -> Path | None:
    """Extra credit: a path with the fewest actions, found from both ends at once.

    >>> from plylab.problems import Graph
    >>> bidirectional(Graph([("S", "A"), ("A", "B"), ("B", "G")]))
    ['S->A', 'A->B', 'B->G']
    """
    # BEGIN SOLUTION
    # Each side maps the states that it has reached to the actions that led there from its end.
    forward: dict[State, Path] = {problem.initial_state(): []}
    backward: dict[State, Path] = {goal: [] for goal in problem.goal_states()}
    front, back = list(forward), list(backward)
    while front and back:
        for state in front:
            if state in backward:
                return forward[state] + backward[state][::-1]
        if len(front) <= len(back):
            front = _next_layer(front, forward, problem.successors)
        else:
            back = _next_layer(back, backward, problem.predecessors)
    return None
    # END SOLUTION


# BEGIN SOLUTION
def _next_layer(
    layer: list[State], paths: dict[State, Path], steps: Callable[[State], list[Successor]]
) -> list[State]:
    """The new states that are one step beyond `layer`; their paths are added to `paths`."""
    beyond = []
    for state in layer:
        for action, neighbour, _ in steps(state):
            if neighbour not in paths:
                paths[neighbour] = [*paths[state], action]
                beyond.append(neighbour)
    return beyond


# END SOLUTION
# END QUESTION
