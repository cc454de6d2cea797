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


# BEGIN QUESTION greedy
def greedy(problem: Problem, heuristic: Heuristic) -> Path | None:
    """Any path, found by always expanding the waiting state that looks nearest to a goal.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> greedy(graph, {"S": 3, "A": 2, "B": 1, "G": 0}.get)
    ['S->B', 'B->G']
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    ticket = itertools.count()  # settles ties, so that the heap never compares states
    frontier: list[tuple[float, int, State, Path]] = [(heuristic(start), next(ticket), start, [])]
    reached = {start}
    while frontier:
        _, _, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        for action, child, _ in problem.successors(state):
            if child not in reached:
                reached.add(child)
                heapq.heappush(frontier, (heuristic(child), next(ticket), child, [*path, action]))
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION astar
def a_star(problem: Problem, heuristic: Heuristic) -> Path | None:
    """A path with the least total cost. The heuristic is admissible, but may be inconsistent.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> a_star(graph, {"S": 3, "A": 2, "B": 1, "G": 0}.get)
    ['S->A', 'A->G']
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    ticket = itertools.count()  # settles ties, so that the heap never compares states
    frontier: list[tuple[float, int, float, State, Path]] = []
    heapq.heappush(frontier, (heuristic(start), next(ticket), 0, start, []))
    cheapest: dict[State, float] = {start: 0}
    while frontier:
        _, _, g, state, path = heapq.heappop(frontier)
        if g > cheapest[state]:
            continue  # a cheaper way here was found while this entry waited
        if problem.is_goal(state):
            return path
        for action, child, cost in problem.successors(state):
            if g + cost < cheapest.get(child, math.inf):
                cheapest[child] = g + cost
                f = g + cost + heuristic(child)
                heapq.heappush(frontier, (f, next(ticket), g + cost, child, [*path, action]))
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION ida_star
def ida_star(problem: Problem, heuristic: Heuristic) -> Path | None:
    """A path with the least total cost, found by depth-first searches with a growing bound on f.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 2), ("S", "B", 5), ("B", "G", 1)])
    >>> ida_star(graph, {"S": 1, "A": 2, "B": 1, "G": 0}.get)
    ['S->A', 'A->G']
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    bound, next_bound = heuristic(start), math.inf

    def descend(state: State, g: float, path: Path, ancestors: set[State]) -> Path | None:
        nonlocal next_bound
        f = g + heuristic(state)
        if f > bound:
            next_bound = min(next_bound, f)
            return None
        if problem.is_goal(state):
            return path
        on_path = ancestors | {state}
        for action, child, cost in problem.successors(state):
            if child not in on_path:
                found = descend(child, g + cost, [*path, action], on_path)
                if found is not None:
                    return found
        return None

    while bound < math.inf:
        found = descend(start, 0, [], set())
        if found is not None:
            return found
        bound, next_bound = next_bound, math.inf
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION beam
def beam(problem: Problem, heuristic: Heuristic, width: int) -> Path | None:
    """Extra credit: search layer by layer, keeping the `width` states of each that look best.

    >>> from plylab.problems import Graph
    >>> graph, h = Graph([("S", "A"), ("S", "B"), ("A", "G")]), {"S": 3, "A": 2, "B": 1, "G": 0}
    >>> beam(graph, h.get, 1), beam(graph, h.get, 2)
    (None, ['S->A', 'A->G'])
    """
    # BEGIN SOLUTION
    layer: dict[State, Path] = {problem.initial_state(): []}
    kept = set(layer)
    while layer:
        candidates = {}
        for state, path in layer.items():
            if problem.is_goal(state):
                return path
            for action, child, _ in problem.successors(state):
                if child not in kept:
                    candidates[child] = [*path, action]
        best = sorted(candidates, key=heuristic)[:width]
        layer = {state: candidates[state] for state in best}
        kept.update(layer)
    return None
    # END SOLUTION


# END QUESTION


# BEGIN QUESTION sma_star
def sma_star(problem: Problem, heuristic: Heuristic, memory: int) -> Path | None:
    """Extra credit: A* that holds at most `memory` nodes.

    It finds the cheapest of the paths that fit: those with at most `memory - 1` actions.

    >>> from plylab.problems import Graph
    >>> graph = Graph([("S", "A", 1), ("A", "G", 1), ("S", "G", 10)])
    >>> [sma_star(graph, lambda state: 0, memory) for memory in (1, 2, 3)]
    [None, ['S->G'], ['S->A', 'A->G']]
    """
    # BEGIN SOLUTION
    start = problem.initial_state()
    nodes = [_Node(None, Successor(None, start, 0), g=0, f=heuristic(start))]
    while True:
        node = min(nodes, key=_Node.rank)
        if node.f == math.inf:
            return None
        if problem.is_goal(node.state):
            return [each.step.action for each in node.lineage()[1:]]
        if node.absent is None:
            node.absent = _outlook(node, problem, heuristic) if node.depth < memory - 1 else {}
        else:
            if len(nodes) == memory:
                _forget_worst_leaf(nodes, spare=node)
            step = min(node.absent, key=node.absent.__getitem__)
            nodes.append(_Node(node, step, node.g + step.cost, node.absent.pop(step)))
        node.f = min(node.absent.values(), default=math.inf)
    # END SOLUTION


# BEGIN SOLUTION
@dataclass(eq=False)
class _Node:
    parent: _Node | None
    step: Successor
    g: float
    f: float  # no goal below this node, except through a child in memory, costs less
    absent: dict[Successor, float] | None = None  # once expanded: f of each child not in memory

    def __post_init__(self) -> None:
        self.state = self.step.state
        self.depth: int = self.parent.depth + 1 if self.parent else 0

    def rank(self) -> tuple[float, int]:
        """The best node has the least f, and is the deepest of those."""
        return self.f, -self.depth

    def lineage(self) -> list[_Node]:
        return [*self.parent.lineage(), self] if self.parent else [self]


def _outlook(node: _Node, problem: Problem, heuristic: Heuristic) -> dict[Successor, float]:
    """Each child's f, which is at least its parent's."""
    on_path = {each.state for each in node.lineage()}
    return {
        step: max(node.f, node.g + step.cost + heuristic(step.state))
        for step in problem.successors(node.state)
        if step.state not in on_path
    }


def _forget_worst_leaf(nodes: list[_Node], spare: _Node) -> None:
    """Drop a leaf; its parent remembers what going back there would cost."""
    parents = {node.parent for node in nodes}
    worst = max((n for n in nodes if n not in parents and n is not spare), key=_Node.rank)
    nodes.remove(worst)
    assert worst.parent is not None and worst.parent.absent is not None
    worst.parent.absent[worst.step] = worst.f
    worst.parent.f = min(worst.parent.f, worst.f)


# END SOLUTION
# END QUESTION
