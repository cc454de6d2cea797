"""A way to see what a search does."""

from __future__ import annotations

from plylab.problems.problem import Reversible, State, Successor


class Watched(Reversible):
    """The same problem, which lists the states that are `expanded`, and allows `limit` of them.

    >>> from plylab.problems import Graph
    >>> problem = Watched(Graph([("S", "G")]))
    >>> steps = problem.successors("S")
    >>> problem.expanded
    ['S']
    """

    def __init__(self, problem: Reversible, limit: int = 1_000_000) -> None:
        self._problem, self._limit = problem, limit
        self.expanded: list[State] = []

    def initial_state(self) -> State:
        return self._problem.initial_state()

    def is_goal(self, state: State) -> bool:
        return self._problem.is_goal(state)

    def goal_states(self) -> list[State]:
        return self._problem.goal_states()

    def successors(self, state: State) -> list[Successor]:
        self._record(state)
        return self._problem.successors(state)

    def predecessors(self, state: State) -> list[Successor]:
        self._record(state)
        return self._problem.predecessors(state)

    def _record(self, state: State) -> None:
        if len(self.expanded) >= self._limit:
            raise RuntimeError(
                f"the search was stopped after {self._limit:,} expansions; "
                f"the last ones were {self.expanded[-12:]}"
            )
        self.expanded.append(state)
