"""Why a heuristic is not admissible, or not consistent. Students do not get this file."""

from __future__ import annotations

from collections.abc import Iterator

from plygrade.solvers.graphs import best_routes
from plygrade.suite import show
from plylab.problems import Graph, Heuristic, State
from plylab.problems.text import state_name


def _estimate(h: Heuristic, state: State) -> str:
    return f"h({state_name(state)}) = {show(h(state))}"


def overestimates(graph: Graph, h: Heuristic) -> Iterator[str]:
    routes = [route for state in graph.states for route in best_routes(graph, state).values()]
    for states, cost in sorted(routes, key=lambda route: len(route.states)):
        if graph.is_goal(states[-1]) and h(states[0]) > cost:
            path = " -> ".join(map(state_name, states))
            truth = f"{path} reaches a goal for {show(cost)}" if states[1:] else "it is a goal"
            yield f"{_estimate(h, states[0])}, although {truth}"


def inconsistencies(graph: Graph, h: Heuristic) -> Iterator[str]:
    for goal in filter(h, graph.goal_states()):
        yield f"{_estimate(h, goal)}, although it is a goal"
    for source, target, cost, _ in graph.edges:
        if h(source) > cost + h(target):
            fall = f"from {_estimate(h, source)} to {_estimate(h, target)}"
            yield f"h falls {fall} along an edge that costs only {show(cost)}"
