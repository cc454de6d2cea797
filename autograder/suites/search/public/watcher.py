"""The grader's side of a problem: it answers each expansion, and keeps the record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from plygrade.suite import Callback, Wrong, show
from plylab.problems import Reversible, State, Successor
from plylab.problems.text import state_name

from ..fixtures import GradedProblem, GradedReversible

UNLIMITED = 10**6


class Watcher:
    """It stops the search after `budget` expansions in all, or `repeats` of one state."""

    def __init__(
        self, problem: Reversible, budget: int = UNLIMITED, repeats: int = UNLIMITED
    ) -> None:
        self.problem, self.budget, self.repeats = problem, budget, repeats
        self._times: Counter[State] = Counter()
        self.start = problem.initial_state()
        self.stopped = False
        self.calls: list[State] = []
        self.children: dict[State, list[State]] = {}  # in order of first expansion
        self._reached = {self.start: self.start}  # to our own copy: 1.0 may stand for 1

    def handed_over(self, reversible: bool = False, goalless: bool = False) -> GradedProblem:
        goals = [] if goalless else self.problem.goal_states()
        forward = Callback(lambda state: self._expand(state, self.problem.successors))
        if not reversible:
            return GradedProblem(self.start, goals, forward)
        self._reached.update({goal: goal for goal in goals})
        back = Callback(lambda state: self._expand(state, self.problem.predecessors))
        return GradedReversible(self.start, goals, forward, back)

    def _expand(self, state: Any, ask: Callable[[State], list[Successor]]) -> list[Any]:
        if state not in self._reached:
            raise ValueError(f"{show(state, 80)} is not a state that this search has reached")
        if len(self.calls) >= self.budget or self._times[state] >= self.repeats:
            self.stopped = True
            raise self._runaway()
        state = self._reached[state]
        steps = ask(state)
        self.calls.append(state)
        self._times[state] += 1
        self.children.setdefault(state, [step.state for step in steps])
        self._reached.update({step.state: step.state for step in steps})
        return [tuple(step) for step in steps]

    def _runaway(self) -> Wrong:
        [(state, times)] = self._times.most_common(1)
        repeats = f" It expanded {state_name(state)} {times:,} times." if times > 2 else ""
        return Wrong(
            f"Your search was stopped after {len(self.calls):,} expansions, far more than this "
            f"problem needs.{repeats}",
            "runaway",
        )
