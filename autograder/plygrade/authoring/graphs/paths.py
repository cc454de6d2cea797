"""Following the actions that a search returned."""

from __future__ import annotations

from typing import Any

from plygrade.model.code import Wrong
from plygrade.model.values import as_sequence, show
from plylab.problems import IllegalAction, Problem, Route, replay
from plylab.problems.text import state_name


def route_of(problem: Problem, got: Any) -> Route:
    """Where the answer leads. It must be a list of actions that ends in a goal."""
    actions = as_sequence(got, "The answer", "a list of actions")
    try:
        route = replay(problem, actions)
    except IllegalAction as error:
        kind, remark = _why_illegal(problem, actions)
        reason = f"Your path {show(got, 160)} cannot be followed: {error}.{remark}"
        raise Wrong(reason, kind) from None
    if not problem.is_goal(route.states[-1]):
        end = state_name(route.states[-1])
        raise Wrong(f"Your path {show(got, 160)} ends in {end}, which is not a goal.", "unfinished")
    return route


def _leads_to_goal(problem: Problem, actions: Any) -> bool:
    try:
        return problem.is_goal(replay(problem, actions).states[-1])
    except IllegalAction:
        return False


def _why_illegal(problem: Problem, actions: tuple[Any, ...]) -> tuple[str, str]:
    if _leads_to_goal(problem, actions[::-1]):
        return "backwards", " Read from its end, it is a path to a goal."
    start = problem.initial_state()
    if actions[0] == start and all(step.action != start for step in problem.successors(start)):
        return "states", " It begins with the start state; a path lists actions, not states."
    if actions[0] is None:
        return "none first", " No action leads to the start, so leave out the first None."
    return "illegal", ""
