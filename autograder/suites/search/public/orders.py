"""Rules on the order of expansions. Each holds for every textbook form of its search."""

from __future__ import annotations

import itertools
from collections.abc import Mapping

from plygrade.suite import Wrong, show
from plylab.problems import Graph, Problem, State
from plylab.problems.text import state_name

from .watcher import Watcher


def tree_parents(problem: Problem) -> dict[State, State] | None:
    """Each state's parent, if there is only one way to each state."""
    if not isinstance(problem, Graph):
        return None
    parents = {edge.target: edge.source for edge in problem.edges}
    one_way = len(parents) == len(problem.edges) and problem.initial_state() not in parents
    return parents if one_way else None


def require_depth_first(watcher: Watcher) -> None:
    """No going back past a state that found something new which is still unexpanded.

    That allows states to be marked when they are pushed or when they are popped.
    """
    order = list(watcher.children)
    finder = {watcher.start: -1}  # for each waiting state, the turn that first generated it
    for turn, state in enumerate(order):
        newest = max(finder, key=finder.__getitem__)
        if turn and not any(state in watcher.children[s] for s in order[finder[newest] : turn]):
            raise Wrong(
                f"Your search went back to expand {state_name(state)} while {state_name(newest)}, "
                f"a child of the more recent {state_name(order[finder[newest]])}, was still "
                "waiting. That is not depth first.",
                "order",
            )
        del finder[state]
        for child in watcher.children[state]:
            if child not in order[: turn + 1]:
                finder.setdefault(child, turn)


def require_best_first(watcher: Watcher, heuristic: Mapping[State, float]) -> None:
    waiting, expanded = {watcher.start: None}, set()
    for state, children in watcher.children.items():
        best = min(waiting, key=heuristic.__getitem__)
        if heuristic[best] < heuristic[state]:
            raise Wrong(
                f"Your search expanded {state_name(state)} (h = {show(heuristic[state])}) while "
                f"{state_name(best)} (h = {show(heuristic[best])}) was waiting.",
                ("order", repr(state)),
            )
        expanded.add(state)
        waiting = {each: None for each in [*waiting, *children] if each not in expanded}


def require_one_branch(watcher: Watcher) -> None:
    """On a tree, each expansion extends the current branch, or a beginning of it."""
    parents = tree_parents(watcher.problem)
    if parents is None:
        return
    branch: list[State] = []
    for state in watcher.calls:
        if state == watcher.start:
            branch = [state]
        elif parents[state] in branch:
            branch = [*branch[: branch.index(parents[state]) + 1], state]
        else:
            raise Wrong(
                f"Your search jumped from the branch {', '.join(map(state_name, branch))} to "
                f"{state_name(state)}, a child of {state_name(parents[state])}. So it holds more "
                "than one branch at a time, which a depth-first search does not.",
                "order",
            )


def states_held(watcher: Watcher, parents: Mapping[State, State]) -> int:
    """The fewest states that the search must have held at once, on a tree.

    A state is held from its parent's latest expansion until its own: it has no other source.
    """
    changes = [0] * len(watcher.calls)
    latest: dict[State, int] = {}
    for turn, state in enumerate(watcher.calls):
        if state != watcher.start:
            changes[max(latest[parents[state]], latest.get(state, 0))] += 1
            changes[turn] -= 1
        latest[state] = turn
    return max(itertools.accumulate(changes), default=0)
