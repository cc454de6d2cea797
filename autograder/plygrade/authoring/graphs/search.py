"""The judge of a search: it follows the path that comes back, and reviews the expansions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from plygrade.authoring.graphs.paths import route_of
from plygrade.authoring.graphs.showing import picture_of
from plygrade.authoring.graphs.watcher import Watcher
from plygrade.model.call import Call, Judge
from plygrade.model.cases import Explanation
from plygrade.model.code import Code, Failure, Wrong
from plygrade.model.results import Walkthrough
from plygrade.model.source import source_of
from plygrade.model.values import close, show
from plygrade.model.words import counted
from plylab.problems import EightPuzzle, Route, replay
from plylab.problems.text import state_name

_MOST_LISTED = 24


@dataclass(frozen=True)
class Search(Judge):
    """For `f(problem, ...)`: a list of actions that leads to a goal, or None as the reference has.

    The problem is a `Graph`, a `Maze` or an `EightPuzzle`. Any tie rule passes.
    """

    least: Literal["cost", "actions"] | None = "cost"  # what the path must have least of
    expansions: int | None = None  # how many different states it may expand
    rules: Sequence[Callable[[Watcher], None]] = ()  # each raises `Wrong` if it is broken
    revisits: bool = False  # whether it may expand a state once for each path to it
    reversible: bool = False  # whether it may ask for `predecessors` and `goal_states`

    def answer(self, call: Call, reference: Code) -> dict[str, Any]:
        """The reference's `path` and its `best` measure, each state's `distance`, and `limits`.

        The limits only stop a search that would never end. They leave room for any tie rule, and
        even for a search that walks each new path again from the start to find its cost.
        """
        from plygrade.solvers.graphs import best_routes, count_paths

        watcher = Watcher(call)
        problem, path = watcher.problem, watcher.run(reference, self.reversible)
        best = self.measure(replay(problem, path)) if isinstance(path, (list, tuple)) else None
        needed, times = len(watcher.expanded), 15 if self.revisits else 40
        if isinstance(problem, EightPuzzle):
            routes, limits = {}, [2000 + times * needed] * 2
        else:
            routes = best_routes(problem, watcher.start, by_cost=self.least == "cost")
            edges = sum(len(problem.successors(state)) for state in problem.states)
            limits = [200 + times * len(problem.states), 20 + 3 * edges]
            if self.revisits:
                limits = [200 + times * (needed + count_paths(problem))] * 2
        distance = {state: self.measure(route) for state, route in routes.items()}
        return {"path": path, "best": best, "distance": distance, "limits": limits}

    def measure(self, route: Route) -> float:
        return route.cost if self.least == "cost" else len(route.states) - 1

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        watcher = Watcher(call, {**expected, "least": self.least})
        got = watcher.run(code, self.reversible)
        self.accepts(call, got, expected)  # a wrong answer matters more than how it was found
        if self.expansions is not None and len(watcher.children) > self.expansions:
            raise Wrong(
                f"Your answer is right, but your search expanded {len(watcher.children):,} "
                f"different states. It may expand at most {self.expansions:,} here.",
                "needless",
            )
        for rule in self.rules:
            rule(watcher)
        return got

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        path, lead = expected["path"], f"Your search returned {show(got, 160)}"
        if path is None:
            if got is not None:
                reason = f"{lead}, but {self.why_none(call)}, so the answer is None."
                raise Wrong(reason, ("not none", bool(got)))
            return True
        if not path and got not in ([], ()):
            reason = f"{lead}, but the start is a goal, so the answer is []."
            raise Wrong(reason, "start", compared=(got, path) if got is None else None)
        if got is None:
            raise Wrong(f"{lead}, but there is a path: {show(path)}.", "none", compared=(got, path))
        self.judge_route(call, got, route_of(call.args[0], got), expected)
        return True

    def why_none(self, call: Call) -> str:
        return "no goal can be reached"

    def judge_route(self, call: Call, got: Any, route: Route, expected: Any) -> None:
        """`route` leads to a goal. Raise `Wrong` if it is not good enough."""
        theirs, best = self.measure(route), expected["best"]
        if self.least and not close(theirs, best):
            verb = "costs" if self.least == "cost" else "has"
            amount = show(theirs) if self.least == "cost" else counted(len(got), "action")
            better = f"{show(expected['path'])} {verb} only {show(best)}"
            reason = f"Your path {show(got, 160)} {verb} {amount}, but {better}."
            raise Wrong(reason, ("worse", theirs))

    def right(self, call: Call, expected: Any) -> str:
        path = expected["path"]
        return f"a path such as {show(path)}" if path and expected["best"] else show(path)

    def picture(self, call: Call, expected: Any) -> Explanation:
        return picture_of(call.args[0], Watcher(call).heuristic)

    def explain(self, call: Call, code: Code, expected: Any, shown: Explanation) -> Explanation:
        watcher = self._watch(call, code, expected)
        expanded, details = watcher.expanded, ""
        if expanded and not isinstance(watcher.problem, EightPuzzle):
            more = f", ... ({len(expanded):,} in all)" if len(expanded) > _MOST_LISTED else "."
            names = ", ".join(map(state_name, expanded[:_MOST_LISTED]))
            details = f"Your search expanded, in order: {names}{more}"
        picture = picture_of(watcher.problem, watcher.heuristic, expanded)
        return replace(picture, details=details, reproduce=self._lines(call, expected))

    def walkthrough(self, call: Call, code: Code, expected: Any) -> Walkthrough | None:
        return self._watch(call, code, expected).walkthrough()

    def _watch(self, call: Call, code: Code, expected: Any) -> Watcher:
        watcher = Watcher(call, expected)
        with suppress(Failure):  # the expansions up to a failure are worth showing
            watcher.run(code, self.reversible)
        return watcher

    def _lines(self, call: Call, expected: Any) -> str:
        problem, *others = call.args
        arguments = ["watched"]
        for each in others:
            own = getattr(each, "__self__", None) is problem
            arguments.append(f"problem.{each.__name__}" if own else source_of(each))
        arguments += [f"{name}={source_of(value)}" for name, value in call.kwargs.items()]
        return (
            f"from plylab.problems import {type(problem).__name__}, Watched\n"
            f"problem = {problem!r}\n"
            f"watched = Watched(problem, limit={expected['limits'][0]})\n"
            f"print({call.function}({', '.join(arguments)}))\n"
            f"# should be {self.right(call, expected)}\n"
            'print("Expanded:", watched.expanded[:30], "Count:", len(watched.expanded))'
        )
