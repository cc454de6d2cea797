"""The case that poses a problem to a search, and the judges of the searches that take a number."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from plygrade.authoring.graphs.paths import route_of
from plygrade.authoring.graphs.search import Search
from plygrade.authoring.graphs.watcher import Watcher
from plygrade.suite import Call, Code, Wrong, counted, show
from plylab.problems import CUTOFF, Graph, Maze, Route
from plylab.problems.text import state_name

from .examples import Example

INFORMED = ("greedy", "a_star", "ida_star", "beam", "sma_star")


class Searching(Call):
    def __init__(self, function: str, judge: Search, example: Example, *options: int) -> None:
        title, problem, heuristic = example
        rest = (heuristic, *options) if function in INFORMED else options
        super().__init__(function, problem, *rest, title=title, judge=judge)

    @property
    def size(self) -> int:  # type: ignore[override]
        """How much there is to read. Odd names and awkward numbers count against a graph."""
        if not isinstance(problem := self.args[0], Graph):
            return 20 + len(problem.states) if isinstance(problem, Maze) else 70
        odd = any(not isinstance(state, str) for state in problem.states)
        awkward = any(edge.cost not in range(100) for edge in problem.edges)
        return len(problem.states) + len(problem.edges) + 4 * odd + 3 * awkward


@dataclass(frozen=True)
class DepthLimited(Search):
    """Where the limit is met but nothing lies beyond it, textbooks differ: both answers pass."""

    strict: bool = True  # whether None and CUTOFF have to be told apart at all

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        (problem, limit), depths, path = call.args, expected["distance"], expected["path"]
        lead = f"With limit {limit}, your search returned {show(got, 160)}"
        beyond = [state for state, depth in depths.items() if depth > limit]
        if path == []:
            return super().accepts(call, got, expected)
        if got is not None and got != CUTOFF:
            route_of(problem, got)
            if len(got) > limit:
                raise Wrong(f"{lead}, which has {counted(len(got), 'action')}.", "too long")
        elif isinstance(path, list):
            reason = f"{lead}, but {show(path)} is within the limit."
            raise Wrong(reason, "miss", compared=(got, path))
        elif self.strict and got is None and beyond:
            reason = f"{state_name(beyond[0])} lies beyond the limit, so the answer is CUTOFF"
            raise Wrong(f"{lead}, but {reason}.", "none")
        elif self.strict and got == CUTOFF and limit > len(depths):
            reason = "no path without a loop is that long, so the answer is None"
            raise Wrong(f"{lead}, but {reason}.", "cutoff")
        return True


class Beam(Search):
    """With distinct estimates, or a beam wide enough for all, no tie decides what is kept."""

    def answer(self, call: Call, reference: Code) -> dict[str, Any]:
        watcher = Watcher(call)
        watcher.run(reference, with_goals=False)
        return {**super().answer(call, reference), "kept": list(watcher.children)}

    def why_none(self, call: Call) -> str:
        return f"a beam of width {call.args[2]} never holds a goal"

    def judge_route(self, call: Call, got: Any, route: Route, expected: Any) -> None:
        if len(got) != len(path := expected["path"]):
            raise Wrong(
                f"Your path is {show(got, 160)}, but a beam of width {call.args[2]} first holds "
                f"a goal after {counted(len(path), 'action')}: {show(path)}.",
                ("length", len(got)),
            )


class MemoryBounded(Search):
    def why_none(self, call: Call) -> str:
        return f"no path to a goal fits in a memory of {call.args[2]}"

    def judge_route(self, call: Call, got: Any, route: Route, expected: Any) -> None:
        if len(route.states) > call.args[2]:
            raise Wrong(
                f"Your path {show(got, 160)} passes through {len(route.states)} states, "
                f"which do not fit in a memory of {call.args[2]}.",
                "too long",
            )
        super().judge_route(call, got, route, expected)
