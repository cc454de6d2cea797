"""What the cases of all searches share: run it, replay its path, and review its expansions."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Submitted,
    Walkthrough,
    Wrong,
    close,
    show,
)
from plylab.problems import EightPuzzle, Graph, Heuristic, Route, State, replay
from plylab.problems.text import state_name

from ..fixtures import Estimates, routes_from
from . import showing
from .examples import Example
from .paths import count, leads_to_goal, route_of
from .shrinking import without_one_edge
from .watcher import UNLIMITED, Watcher

# From the reference: its "path", each reachable state's "distance", and a Watcher's "limits".
Facts = dict[str, Any]

# Limits only stop a runaway. They leave room for any tie rule, and even for a search that walks
# each new path again from the start to find its cost.
SPARE_CALLS, SPARE_PUZZLE_CALLS, SPARE_REPEATS, REPEATS_PER_EDGE = 200, 2000, 20, 3


class Search(Case):
    function: str
    informed = False  # takes a heuristic
    weighted = False  # measures a path by its cost, not by its number of actions
    optimal = True  # must find a best path, and expand nothing that lies beyond one
    revisits = False  # may expand a state once for each path to it
    reversible = False
    allowance = 40  # times the reference's expansions

    def __init__(self, example: Example, *options: int) -> None:
        self.title, self.problem, self.heuristic = example
        self.options = options
        self.size = showing.size(self.problem)

    def run(self, code: Code, watcher: Watcher, goalless: bool = False) -> Any:
        problem = watcher.handed_over(self.reversible, goalless)
        heuristic = [self._estimator()] if self.informed else []
        return code.call(self.function, problem, *heuristic, *self.options)

    def _estimator(self) -> Heuristic:
        if isinstance(self.problem, EightPuzzle):
            return self.problem.out_of_line
        return Estimates(self.heuristic)

    def answer(self, reference: Code) -> Facts:
        watcher = Watcher(self.problem)
        path = self.run(reference, watcher)
        return {
            "path": path,
            "distance": self._distances(reference),
            "limits": self._limits(reference, len(watcher.calls)),
        }

    def _limits(self, reference: Code, needed: int) -> list[int]:
        if isinstance(self.problem, EightPuzzle):
            return [SPARE_PUZZLE_CALLS + self.allowance * needed]
        if self.revisits:
            return [SPARE_CALLS + self.allowance * (needed + self._paths(reference))]
        states = self.problem.states
        edges = sum(len(self.problem.successors(state)) for state in states)
        return [
            SPARE_CALLS + self.allowance * len(states),
            SPARE_REPEATS + REPEATS_PER_EDGE * edges,
        ]

    def _distances(self, reference: Code) -> dict[State, float]:
        if isinstance(problem := self.problem, EightPuzzle):
            return {}
        search = Submitted("uniform_cost" if self.weighted else "breadth_first")
        trips = [(problem.initial_state(), [state]) for state in problem.states]
        routes = [Route(*r) for r in reference.run(routes_from, search, problem, trips) if r]
        return {route.states[-1]: self.measure(route) for route in routes}

    def _paths(self, reference: Code) -> int:
        """How many paths without a loop leave the start: the most that one round can expand."""
        watcher = Watcher(self.problem)
        reference.call("depth_limited", watcher.handed_over(goalless=True), UNLIMITED)
        return len(watcher.calls)

    def measure(self, route: Route) -> float:
        return route.cost if self.weighted else len(route.states) - 1

    def best(self, expected: Facts) -> float:
        return self.measure(replay(self.problem, expected["path"]))

    def check(self, code: Code, expected: Facts) -> Pass:
        watcher = Watcher(self.problem, *expected["limits"])
        self.judge_answer(self.run(code, watcher), expected)
        self.judge_expansions(watcher, expected)
        return PASS

    def judge_answer(self, got: Any, expected: Facts) -> None:
        path = expected["path"]
        if path is None:
            if got is not None:
                reason = f"{self.why_none()}, so the answer is None, not {show(got, 160)}."
                raise Wrong(reason, ("not none", bool(got)))
        elif got is None:
            truth = f"there is a path: {show(path)}" if path else "the start is a goal: return []"
            raise Wrong(f"Your search returned None, but {truth}.", "none")
        else:
            self.judge_route(got, route_of(self.problem, got), expected)

    def why_none(self) -> str:
        return "No goal can be reached"

    def judge_route(self, got: Any, route: Route, expected: Facts) -> None:
        theirs, best = self.measure(route), self.best(expected)
        if self.optimal and not close(theirs, best):
            mine = f"costs {show(theirs)}" if self.weighted else f"has {count(len(got), 'action')}"
            raise Wrong(
                f"Your path {show(got, 160)} {mine}, but {show(expected['path'])} "
                f"{'costs' if self.weighted else 'has'} only {show(best)}.",
                ("worse", theirs),
            )

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        if not self.optimal or expected["path"] is None or not expected["distance"]:
            return
        best = self.best(expected)
        for state in watcher.children:
            g, h = expected["distance"][state], self.heuristic[state] if self.informed else 0
            if g + h > best and not close(g + h, best):
                raise Wrong(
                    f"Your path is right, but your search had no need to expand "
                    f"{state_name(state)}: {self._too_far(g, h, best)}.",
                    "needless",
                )

    def _too_far(self, g: float, h: float, best: float) -> str:
        if not self.weighted:
            return f"it is {count(int(g), 'action')} from the start, and a goal is only {best} away"
        bound = f"f = g + h = {show(g)} + {show(h)} = " if self.informed else "g = "
        return f"at best it has {bound}{show(g + h)}, and the whole path costs only {show(best)}"

    def smaller(self, expected: Facts) -> Iterator[tuple[Case, Facts]]:
        if not isinstance(self.problem, Graph):
            return
        path, distance = expected["path"], expected["distance"]
        graphs = without_one_edge(self.problem, distance, self.weighted)
        for graph, reachable in sorted(graphs, key=lambda pair: showing.size(pair[0])):
            if not isinstance(path, list) or leads_to_goal(graph, path):
                table = {state: self.heuristic[state] for state in graph.states}
                left = {state: far for state, far in distance.items() if state in reachable}
                case = type(self)(
                    Example(showing.cut_down(self.title), graph, table), *self.options
                )
                yield case, {**expected, "distance": left}

    def _watch(self, code: Code, expected: Facts) -> Watcher:
        watcher = Watcher(self.problem, *expected["limits"])
        with contextlib.suppress(Failure):  # the expansions up to the failure are worth showing
            self.run(code, watcher)
        return watcher

    def _table(self) -> dict[State, float] | None:
        return self.heuristic if self.informed else None

    def explain(self, code: Code, expected: Facts) -> Explanation:
        watcher = self._watch(code, expected)
        return showing.explanation(
            self.function, self.problem, self._table(), self.options, watcher.calls, watcher.stopped
        )

    def walkthrough(self, code: Code, expected: Facts) -> Walkthrough | None:
        if isinstance(self.problem, EightPuzzle) or self.size > showing.LARGEST_DRAWN:
            return None
        watcher = self._watch(code, expected)
        return showing.walkthrough(self.title, self.problem, self._table(), watcher)
