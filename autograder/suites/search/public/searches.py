"""A case for each search: what it must return, and what it may expand."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plygrade.suite import Case, Code, Wrong, show
from plylab.problems import CUTOFF, EightPuzzle, Route
from plylab.problems.text import state_name

from . import orders
from .paths import count, route_of
from .search_case import Facts, Search
from .watcher import Watcher


class BreadthFirst(Search):
    function = "breadth_first"


class DepthFirst(Search):
    function = "depth_first"
    optimal = False

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        orders.require_depth_first(watcher)


class UniformCost(Search):
    function = "uniform_cost"
    weighted = True


class Greedy(Search):
    function = "greedy"
    informed, optimal = True, False

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        orders.require_best_first(watcher, self.heuristic)


class AStar(Search):
    function = "a_star"
    informed = weighted = True


class OneBranch(Search):
    """A search that holds only the branch that it is on."""

    revisits, allowance = True, 15

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        super().judge_expansions(watcher, expected)
        orders.require_one_branch(watcher)


class IterativeDeepening(OneBranch):
    function = "iterative_deepening"


class IdaStar(OneBranch):
    function = "ida_star"
    informed = weighted = True


class DepthLimited(OneBranch):
    """Where the limit is met but nothing lies beyond it, textbooks differ: both answers pass."""

    function = "depth_limited"
    optimal = False

    def judge_answer(self, got: Any, expected: Facts) -> None:
        [limit], depths = self.options, expected["distance"]
        lead = f"With limit {limit}, your search returned {show(got, 160)}"
        beyond = [state for state, depth in depths.items() if depth > limit]
        if got is not None and got != CUTOFF:
            route_of(self.problem, got)
            if len(got) > limit:
                raise Wrong(f"{lead}, which has {count(len(got), 'action')}.", "too long")
        elif isinstance(expected["path"], list):
            raise Wrong(f"{lead}, but {show(expected['path'])} is within the limit.", ("miss", got))
        elif got is None and beyond:
            reason = f"{state_name(beyond[0])} lies beyond the limit, so the answer is CUTOFF"
            raise Wrong(f"{lead}, but {reason}.", "none")
        elif got == CUTOFF and limit > len(depths):
            reason = "no path without a loop is that long, so the answer is None"
            raise Wrong(f"{lead}, but {reason}.", "cutoff")

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        [limit] = self.options
        for state in watcher.children:
            if (depth := expected["distance"][state]) > limit:
                raise Wrong(
                    f"With limit {limit}, your search expanded {state_name(state)}, which is "
                    f"{count(depth, 'action')} from the start.",
                    "needless",
                )
        super().judge_expansions(watcher, expected)


class Bidirectional(Search):
    function = "bidirectional"
    reversible = True
    PUZZLE_STATES = 2500  # for 16 moves; one end alone expands over 4,000, and two about 600

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        if isinstance(self.problem, EightPuzzle) and len(watcher.children) > self.PUZZLE_STATES:
            raise Wrong(
                f"Your path is right, but your search expanded {len(watcher.children):,} states. "
                f"Two searches that meet halfway need well under {self.PUZZLE_STATES:,}.",
                "needless",
            )


class Beam(Search):
    """With distinct estimates, or a beam wide enough for all, no tie decides what is kept."""

    function = "beam"
    informed = True

    def answer(self, reference: Code) -> Facts:
        watcher = Watcher(self.problem)
        self.run(reference, watcher, goalless=True)
        return {**super().answer(reference), "kept": list(watcher.children)}

    def why_none(self) -> str:
        return f"A beam of width {self.options[0]} never holds a goal"

    def judge_route(self, got: Any, route: Route, expected: Facts) -> None:
        if len(got) != len(expected["path"]):
            raise Wrong(
                f"Your path is {show(got, 160)}, but a beam of width {self.options[0]} first holds "
                f"a goal after {count(len(expected['path']), 'action')}: {show(expected['path'])}.",
                ("length", len(got)),
            )

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        beam = f"a beam of width {self.options[0]}"
        for state in watcher.children:
            if state not in expected["kept"]:
                name = state_name(state)
                raise Wrong(f"Your search expanded {name}, which {beam} drops.", ("wide", name))
        for state in expected["kept"] if expected["path"] is None else ():
            if state not in watcher.children:
                name = state_name(state)
                raise Wrong(f"Your search left out {name}, which {beam} keeps.", ("narrow", name))

    def smaller(self, expected: Facts) -> Iterator[tuple[Case, Facts]]:
        return iter(())  # without an edge the beam may hold other states


class SmaStar(Search):
    function = "sma_star"
    informed = weighted = revisits = True
    CALLS_PER_STATE = 16  # when nothing need be forgotten

    def why_none(self) -> str:
        return f"No path to a goal fits in a memory of {self.options[0]}"

    def judge_route(self, got: Any, route: Route, expected: Facts) -> None:
        [memory] = self.options
        if len(route.states) > memory:
            raise Wrong(
                f"Your path {show(got, 160)} passes through {len(route.states)} states, "
                f"which do not fit in a memory of {memory}.",
                "too long",
            )
        super().judge_route(got, route, expected)

    def judge_expansions(self, watcher: Watcher, expected: Facts) -> None:
        super().judge_expansions(watcher, expected)
        [memory], parents = self.options, orders.tree_parents(self.problem)
        if parents is None:
            return
        widest = max(map(len, watcher.children.values()), default=0)
        if (held := orders.states_held(watcher, parents)) > memory * (widest + 1):
            raise Wrong(
                f"The order of your expansions shows that your search held {held} states at once. "
                f"{memory} nodes, each with a list of its successors, hold at most "
                f"{memory * (widest + 1)}.",
                "hoards",
            )
        states = len(expected["distance"])
        if memory > states and len(watcher.calls) > self.CALLS_PER_STATE * states:
            raise Wrong(
                f"A memory of {memory} holds all {states} states, so nothing need be forgotten; "
                f"yet your search made {len(watcher.calls):,} expansions.",
                "repeats",
            )
