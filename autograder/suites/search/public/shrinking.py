"""Smaller graphs whose answers are known without solving them again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from plylab.problems import Edge, Graph, State

LARGEST = 24  # states; a larger graph is built for its size, and is left whole


def without_one_edge(
    graph: Graph, distance: Mapping[State, float], weighted: bool
) -> Iterator[tuple[Graph, set[State]]]:
    """Graphs in which whatever is still reachable is as far from the start as it was."""
    start = graph.initial_state()
    for index in range(len(graph.edges) if len(graph.states) <= LARGEST else 0):
        edges = [*graph.edges[:index], *graph.edges[index + 1 :]]
        left = _reachable(start, edges)
        edges = [edge for edge in edges if edge.source in left]
        on_best_paths = [
            edge
            for edge in edges
            if distance[edge.source] + (edge.cost if weighted else 1) == distance[edge.target]
        ]
        if _reachable(start, on_best_paths) == left:
            goals = [goal for goal in graph.goal_states() if goal in left]
            yield Graph(edges, start, goals or graph.goal_states()[:1]), left


def _reachable(start: State, edges: Sequence[Edge]) -> set[State]:
    found = {start}
    while more := {edge.target for edge in edges if edge.source in found} - found:
        found |= more
    return found
