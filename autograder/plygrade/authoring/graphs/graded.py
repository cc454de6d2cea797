"""What the submission is handed: a problem without its edges, and a heuristic's table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from plylab.problems import Problem, Reversible, State, Successor

Steps = Callable[[State], Iterable[Sequence[Any]]]


class GradedProblem(Problem):
    """It has to ask the grader for each state's successors, so the grader sees every expansion."""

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
        self._table = dict(table)

    def __call__(self, state: State) -> float:
        if state not in self._table:
            raise ValueError(f"the heuristic takes a state, and {state!r:.80} is not one")
        return self._table[state]

    def __repr__(self) -> str:
        return f"{self._table}.get"
