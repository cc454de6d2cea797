"""What runs beside the submission: the problems that it is handed, and a few drivers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from plylab.problems import Graph, Maze, Problem, Reversible, Route, State, Successor, replay

Steps = Callable[[State], Iterable[Sequence[Any]]]


class GradedProblem(Problem):
    """A problem without edges of its own: it has to ask the grader, which counts the asking."""

    def __init__(self, start: State, goals: Iterable[State], forward: Steps) -> None:
        self._start, self._goals, self._forward = start, tuple(goals), forward

    def initial_state(self) -> State:
        return self._start

    def is_goal(self, state: State) -> bool:
        return state in self._goals

    def successors(self, state: State) -> list[Successor]:
        return [Successor(*step) for step in self._forward(state)]


class GradedReversible(GradedProblem, Reversible):
    def __init__(self, start: State, goals: Iterable[State], forward: Steps, back: Steps) -> None:
        super().__init__(start, goals, forward)
        self._back = back

    def goal_states(self) -> list[State]:
        return list(self._goals)

    def predecessors(self, state: State) -> list[Successor]:
        return [Successor(*step) for step in self._back(state)]


class Estimates:
    """A heuristic that is read from a table."""

    def __init__(self, table: Mapping[State, float]) -> None:
        self._table = table

    def __call__(self, state: State) -> float:
        if state not in self._table:
            raise ValueError(f"the heuristic takes a state, and {state!r:.80} is not one")
        return self._table[state]


def routes_from(
    search: Callable[[Problem], Any],
    problem: Graph | Maze,
    trips: Iterable[tuple[State, Iterable[State]]],
) -> list[Route | None]:
    """The route that `search` finds for each (start, goals), if any."""
    routes = []
    for start, goals in trips:
        trip = GradedProblem(start, goals, problem.successors)
        path = search(trip)
        routes.append(None if path is None else replay(trip, path))
    return routes


def build_and_ask(
    build: Callable[..., Any], arguments: Iterable[Sequence[Any]], states: Iterable[State]
) -> dict[str, Any]:
    """Build a heuristic from each set of arguments, and only then ask the first about `states`."""
    first, *_ = [build(*each) for each in arguments]
    if not callable(first):
        return {"built": first}
    return {"estimates": [first(state) for state in states]}
