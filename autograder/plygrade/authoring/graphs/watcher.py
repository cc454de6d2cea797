"""The grader's side of a search: it answers each expansion, and keeps the record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from plygrade.authoring.graphs.graded import GradedProblem, GradedReversible
from plygrade.authoring.graphs.showing import Shown, picture_of
from plygrade.model.call import Call
from plygrade.model.code import Callback, Code, Wrong
from plygrade.model.results import Step, Walkthrough
from plygrade.model.values import show
from plylab.problems import EightPuzzle, Heuristic, State, Successor
from plylab.problems.svg import node_id
from plylab.problems.text import state_name

_UNLIMITED = 10**6
_MOST_STEPS = 120


class Watcher:
    """One run of `call`, whose arguments are a problem, perhaps a heuristic, and any options.

    It stops the search after `facts["limits"]` expansions: in all, and of any one state.
    """

    def __init__(self, call: Call, facts: dict[str, Any] | None = None) -> None:
        self.call, self.facts = call, facts or {}
        self.problem: Shown = call.args[0]
        self.heuristic: Heuristic | None = next((a for a in call.args if callable(a)), None)
        self.start = self.problem.initial_state()
        self.expanded: list[State] = []  # in order, with repeats
        self.children: dict[State, list[State]] = {}  # in order of first expansion
        self._budget, self._repeats = self.facts.get("limits", (_UNLIMITED, _UNLIMITED))
        self._times: Counter[State] = Counter()
        self._reached = {self.start: self.start}  # to our own copy: 1.0 may stand for 1

    def run(self, code: Code, reversible: bool = False, with_goals: bool = True) -> Any:
        goals = self.problem.goal_states() if with_goals else []
        forward = Callback(lambda state: self._expand(state, self.problem.successors))
        problem = GradedProblem(self.start, goals, forward)
        if reversible:
            self._reached.update({goal: goal for goal in goals})
            back = Callback(lambda state: self._expand(state, self.problem.predecessors))
            problem = GradedReversible(self.start, goals, forward, back)
        return code.call(self.call.function, problem, *self.call.args[1:], **self.call.kwargs)

    def _expand(self, state: Any, ask: Callable[[State], list[Successor]]) -> list[Any]:
        if state not in self._reached:
            raise ValueError(f"{show(state, 80)} is not a state that this search has reached")
        if len(self.expanded) >= self._budget or self._times[state] >= self._repeats:
            raise self._runaway()
        state = self._reached[state]
        steps = ask(state)
        self.expanded.append(state)
        self._times[state] += 1
        self.children.setdefault(state, [step.state for step in steps])
        self._reached.update({step.state: step.state for step in steps})
        return [tuple(step) for step in steps]

    def _runaway(self) -> Wrong:
        [(state, times)] = self._times.most_common(1)
        repeats = f" It expanded {state_name(state)} {times:,} times." if times > 2 else ""
        return Wrong(
            f"Your search was stopped after {len(self.expanded):,} expansions, far more than this "
            f"problem needs.{repeats}",
            "runaway",
        )

    def walkthrough(self) -> Walkthrough | None:
        problem, svg = self.problem, picture_of(self.problem, self.heuristic).svg
        if isinstance(problem, EightPuzzle) or not (svg and self.expanded):
            return None
        steps = []
        for turn, state in enumerate(self.expanded[:_MOST_STEPS]):
            again = " again" if state in self.expanded[:turn] else ""
            found = ", ".join(map(state_name, self.children[state])) or "nothing"
            text = f"Expands {state_name(state)}{again}, which generates {found}."
            steps.append(Step(node_id(problem, state), "visit", text))
        generated = dict.fromkeys(state for each in self.children.values() for state in each)
        for state in generated if len(self.expanded) <= _MOST_STEPS else ():
            if state not in self.children and not problem.is_goal(state):
                text = f"Never expands {state_name(state)}."
                steps.append(Step(node_id(problem, state), "pruned", text))
        return Walkthrough(self.call.title or "Your search", svg, tuple(steps))
