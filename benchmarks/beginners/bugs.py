"""Each kind of bug, in each function where it can be made."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

Edit = tuple[str, str]  # the first such text in the function, and what takes its place


@dataclass(frozen=True)
class Bug:
    kind: str
    function: str
    edits: tuple[Edit, ...]
    causes: str  # the ids of the listed mistakes that are true of it
    variant: str = ""

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.kind, self.function, self.variant)))


_GAMES = ("minimax", "alpha_beta", "expectimax", "value", "expectiminimax")
_IF_GOAL = "if problem.is_goal(state):"
_NO_FIRST_TEST = ("    if problem.is_goal(start):\n        return []\n", "")
_START_MISSED = {
    "breadth_first": _NO_FIRST_TEST,
    "depth_first": _NO_FIRST_TEST,
    "depth_limited": (_IF_GOAL, "if above and problem.is_goal(state):"),
    "iterative_deepening": ('if route != "cutoff":', 'if route not in ("cutoff", []):'),
    "uniform_cost": (_IF_GOAL, "if route and problem.is_goal(state):"),
    "greedy": (_IF_GOAL, "if state != start and problem.is_goal(state):"),
    "a_star": (_IF_GOAL, "if cost > 0 and problem.is_goal(state):"),
    "ida_star": (_IF_GOAL, "if above and problem.is_goal(state):"),
    "bidirectional": ("if state in backward:", "if forward[state] and state in backward:"),
    "beam": (_IF_GOAL, "if len(path) > 0 and problem.is_goal(state):"),
    "sma_star": ("if problem.is_goal(", "if node.depth > 0 and problem.is_goal("),
}
_EMPTY_PATH = {
    "depth_limited": ("elif rest is not None:", "elif rest:"),
    "iterative_deepening": ("if route is None:", "if not route:"),
    "ida_star": ("if rest is not None:", "if rest:"),
}
_NEW = "            if child not in cheapest"
_TESTED_EARLY = (
    _NEW,
    f"            if problem.is_goal(child):\n                return [*route, action]\n{_NEW}",
)
_SECOND_BUGS = {
    "heuristic-ignored": (" + heuristic(child)", ""),
    "ordered-by-h": ("estimate = cost + step + ", "estimate = "),
    "parents-estimate": ("heuristic(child)", "heuristic(state)"),
    "last-step-only": ("estimate = cost + step", "estimate = step"),
    "cheaper-path-dropped": (" or cost + step < cheapest[child]", ""),
}


def _in_games() -> Iterator[Bug]:
    for function in _GAMES:
        for start in ("-9999", "-999999", "-10**10"):
            edits: tuple[Edit, ...] = (('float("-inf")', start),)
            yield Bug("a finite start", function, edits, "small-infinity", start)
        edits = (('float("-inf")', "0"),)
        yield Bug("MAX starts at 0", function, edits, "max-starts-at-zero best-starts-at-zero")
        edits = (("    return best", "        return best"),)
        yield Bug("MAX returns in its loop", function, edits, "max-returns-in-loop returns-in-loop")
        causes = "max-minimises max-takes-min"
        yield Bug("MAX in quotes", function, (("== MAX", '== "MAX"'),), causes)
    for function in ("minimax", "expectimax", "expectiminimax"):
        compared = "if score > best:\n                best, move = score, action"
        pairs = (compared, "best, move = max((best, move), (score, action))")
        edits = (('float("-inf")', "-999999"), pairs)
        yield Bug(
            "max of pairs and a finite start", function, edits, "small-infinity compares-actions"
        )
    edits = (("total / len(actions)", "total"),)
    yield Bug("never divides", "expectimax", edits, "min-moves-added-up")
    yield Bug(
        "print for return", "expected_value", (("return total", "print(total)"),), "no-return"
    )
    # Without its `return`, MAX goes on into MIN's loop, and so it does minimise.
    edits = (("return best, move", "print(best, move)"),)
    yield Bug("print for return", "minimax", edits, "max-minimises")


def _in_searches() -> Iterator[Bug]:
    for function, edit in _START_MISSED.items():
        causes = "start-never-tested empty-path-is-failure"
        yield Bug("a start that is a goal is missed", function, (edit,), causes)
    for function, edit in _EMPTY_PATH.items():
        yield Bug("an empty path is false", function, (edit,), "empty-path-is-failure")
    for name, edit in _SECOND_BUGS.items():
        causes = f"goal-tested-when-generated {name}"
        yield Bug(
            "an early goal test and another bug", "a_star", (_TESTED_EARLY, edit), causes, name
        )
    for function in list(_START_MISSED)[:8]:
        yield Bug("print for return", function, (("return route", "print(route)"),), "")


BUGS = (*_in_games(), *_in_searches())
