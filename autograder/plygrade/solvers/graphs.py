"""What the judges of searches need to know about a problem."""

from __future__ import annotations

from plylab.problems import Problem, Route, State


def best_routes(problem: Problem, start: State, by_cost: bool = True) -> dict[State, Route]:
    """For each state that `start` leads to, a cheapest or a shortest route; the nearest first."""

    def measure(route: Route) -> float:
        return route.cost if by_cost else len(route.states)

    settled: dict[State, Route] = {}
    waiting = {start: Route([start], 0)}
    while waiting:
        state = min(waiting, key=lambda each: measure(waiting[each]))
        route = settled[state] = waiting.pop(state)
        for _, child, cost in problem.successors(state):
            if child not in settled:
                longer = Route([*route.states, child], route.cost + cost)
                waiting[child] = min(waiting.get(child, longer), longer, key=measure)
    return settled


def count_paths(problem: Problem, most: int = 20_000) -> int:
    """How many paths without a loop leave the start, up to `most`."""
    count, waiting = 0, [[problem.initial_state()]]
    while waiting and count < most:
        path = waiting.pop()
        count += 1
        waiting += [[*path, s.state] for s in problem.successors(path[-1]) if s.state not in path]
    return count
