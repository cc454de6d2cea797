"""A problem given as a list of weighted, directed edges."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from plylab.problems.problem import Action, Reversible, State, Successor


class Edge(NamedTuple):
    source: State
    target: State
    cost: float
    action: Action


class Graph(Reversible):
    """Each edge is (source, target), (source, target, cost) or (source, target, cost, action).

    The cost is 1 unless given, and the action is named after the edge's two ends.

    >>> Graph([("S", "A", 2), ("A", "G")]).successors("S")
    [Successor(action='S->A', state='A', cost=2)]

    `states` and `edges` list the whole graph, whether or not the start leads there.
    """

    def __init__(
        self, edges: Iterable[Sequence[Any]], start: State = "S", goals: Iterable[State] = ("G",)
    ) -> None:
        if isinstance(goals, str):
            raise TypeError(f"goals is a list of states: write goals=[{goals!r}]")
        self.edges = tuple(_edge(parts) for parts in edges)
        self._start, self._goals = start, tuple(dict.fromkeys(goals))
        ends = [end for edge in self.edges for end in (edge.source, edge.target)]
        self.states: tuple[State, ...] = tuple(dict.fromkeys([start, *ends, *self._goals]))
        if None in self.states:
            raise ValueError("None cannot be a state")
        self._out: dict[State, list[Successor]] = {state: [] for state in self.states}
        for source, target, cost, action in self.edges:
            if any(step.action == action for step in self._out[source]):
                raise ValueError(
                    f"two edges out of {source!r} have the action {action!r}: "
                    "give one of them another, as (source, target, cost, action)"
                )
            self._out[source].append(Successor(action, target, cost))

    def initial_state(self) -> State:
        return self._start

    def is_goal(self, state: State) -> bool:
        return self._known(state) in self._goals

    def successors(self, state: State) -> list[Successor]:
        return list(self._out[self._known(state)])

    def goal_states(self) -> list[State]:
        return list(self._goals)

    def predecessors(self, state: State) -> list[Successor]:
        self._known(state)
        return [Successor(e.action, e.source, e.cost) for e in self.edges if e.target == state]

    def _known(self, state: State) -> State:
        if state not in self._out:
            raise ValueError(f"{state!r:.80} is not a state of this graph")
        return state

    def __repr__(self) -> str:
        edges = [
            edge[:3] if edge.action == usual_action(edge.source, edge.target) else edge[:4]
            for edge in self.edges
        ]
        return f"Graph({edges}, start={self._start!r}, goals={list(self._goals)})"


def usual_action(source: State, target: State) -> str:
    return f"{source}->{target}"


def _edge(parts: Sequence[Any]) -> Edge:
    if not 2 <= len(parts) <= 4:
        raise ValueError(f"an edge is (source, target[, cost[, action]]), not {parts!r}")
    cost = parts[2] if len(parts) > 2 else 1
    action = parts[3] if len(parts) > 3 else usual_action(parts[0], parts[1])
    if not isinstance(cost, (int, float)) or not 0 <= cost < math.inf:
        raise ValueError(f"the cost of the edge {parts!r} must be a finite number, 0 or more")
    if action is None:
        raise ValueError(f"None cannot be an action, as in the edge {parts!r}")
    return Edge(parts[0], parts[1], cost, action)
