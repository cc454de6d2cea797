"""Rules on a search's expansions. Each holds for every textbook form of its search."""

from __future__ import annotations

import itertools
from collections import Counter

from plygrade.authoring.graphs.watcher import Watcher
from plygrade.suite import Wrong, close, counted, show
from plylab.problems import Graph, State
from plylab.problems.text import state_name as name

CALLS_PER_STATE = 16  # for SMA*, when nothing has to be forgotten
CALLS_PER_DEAD_END = 5


def _parents(run: Watcher) -> dict[State, State]:
    """Each state's parent if the problem is a tree, and otherwise nothing."""
    edges = run.problem.edges if isinstance(run.problem, Graph) else ()
    parents = {edge.target: edge.source for edge in edges}
    return parents if len(parents) == len(edges) and run.start not in parents else {}


def nothing_needless(run: Watcher) -> None:
    best, distance = run.facts["best"], run.facts["distance"]
    for state in run.children if best is not None and distance else ():
        g, h = distance[state], run.heuristic(state) if run.heuristic else 0
        if g + h > best and not close(g + h, best):
            terms = f"f = g + h = {show(g)} + {show(h)}" if run.heuristic else "g"
            why = f"at best it has {terms} = {show(g + h)}, and the path costs only {show(best)}"
            if run.facts["least"] == "actions":
                why = f"it is {counted(g, 'action')} from the start, and a goal is only {best} away"
            lead = "Your path is right, but your search did not need to expand"
            raise Wrong(f"{lead} {name(state)}: {why}.", "needless")


def within_the_limit(run: Watcher) -> None:
    limit = run.call.args[1]
    for state in run.children:
        if (depth := run.facts["distance"][state]) > limit:
            far = f"which is {counted(depth, 'action')} from the start"
            raise Wrong(f"With limit {limit}, your search expanded {name(state)}, {far}.", "deep")


def depth_first(run: Watcher) -> None:
    """No going back past a state that found something new which is still unexpanded.

    That allows states to be marked when they are pushed or when they are popped.
    """
    order = list(run.children)
    finder = {run.start: -1}  # for each waiting state, the turn that first generated it
    for turn, state in enumerate(order):
        newest = max(finder, key=finder.__getitem__)
        if turn and not any(state in run.children[s] for s in order[finder[newest] : turn]):
            raise Wrong(
                f"Your search went back to expand {name(state)} while {name(newest)}, a child of "
                f"the more recent {name(order[finder[newest]])}, was still waiting. "
                "That is not depth first.",
                "order",
            )
        del finder[state]
        for child in run.children[state]:
            if child not in order[: turn + 1]:
                finder.setdefault(child, turn)


def best_first(run: Watcher) -> None:
    assert run.heuristic
    h, waiting, expanded = run.heuristic, [run.start], set()
    for state, children in run.children.items():
        if h(best := min(waiting, key=h)) < h(state):
            raise Wrong(
                f"Your search expanded {name(state)} (h = {show(h(state))}) while "
                f"{name(best)} (h = {show(h(best))}) was waiting.",
                ("order", repr(state)),
            )
        expanded.add(state)
        waiting = [each for each in [*waiting, *children] if each not in expanded]


def one_branch(run: Watcher) -> None:
    """On a tree, each expansion extends the current branch, or a beginning of it."""
    parents, branch = _parents(run), [run.start]
    for state in run.expanded if parents else ():
        if state == run.start:
            branch = [state]
        elif parents[state] in branch:
            branch = [*branch[: branch.index(parents[state]) + 1], state]
        else:
            raise Wrong(
                f"Your search jumped from the branch {', '.join(map(name, branch))} to "
                f"{name(state)}, a child of {name(parents[state])}. So it holds more than one "
                "branch at a time, which a depth-first search does not.",
                "order",
            )


def just_the_beam(run: Watcher) -> None:
    kept, beam = run.facts["kept"], f"a beam of width {run.call.args[2]}"
    for state in (name(each) for each in run.children if each not in kept):
        raise Wrong(f"Your search expanded {state}, which {beam} drops.", ("wide", state))
    for state in (name(each) for each in kept if each not in run.children):
        if run.facts["path"] is None:
            raise Wrong(f"Your search left out {state}, which {beam} keeps.", ("narrow", state))


def fits_in_memory(run: Watcher) -> None:
    """On a tree, a state must be held from its parent's latest expansion until its own."""
    memory, parents = run.call.args[2], _parents(run)
    changes = [0] * len(run.expanded)
    latest: dict[State, int] = {}
    for turn, state in enumerate(run.expanded):
        if state in parents:
            changes[max(latest[parents[state]], latest.get(state, 0))] += 1
            changes[turn] -= 1
        latest[state] = turn
    room = memory * (1 + max(map(len, run.children.values()), default=0))
    if (held := max(itertools.accumulate(changes), default=0)) > room:
        raise Wrong(
            f"The order of your expansions shows that your search held {held} states at once. "
            f"{memory} nodes, each with a list of its successors, hold at most {room}.",
            "hoards",
        )


def uses_its_memory(run: Watcher) -> None:
    memory, states, calls = run.call.args[2], len(run.facts["distance"]), len(run.expanded)
    if _parents(run) and memory > states and calls > CALLS_PER_STATE * states:
        raise Wrong(
            f"A memory of {memory} holds all {states} states, so nothing has to be forgotten. "
            f"But your search made {calls:,} expansions.",
            "repeats",
        )


def forgets_dead_ends_first(run: Watcher) -> None:
    """Only dead ends are counted: a search that walks a path again for its cost meets none."""
    memory, branching = run.call.args[2], set(_parents(run).values())
    dead_ends = Counter(state for state in run.expanded if state not in branching)
    for state, times in dead_ends.most_common(1) if 0 < len(branching) <= memory - 6 else ():
        if times > CALLS_PER_DEAD_END:
            raise Wrong(
                f"Your search expanded the dead end {name(state)} {times} times, so it forgot "
                f"that state's parent. But a memory of {memory} has room for all "
                f"{len(branching)} states that have children, if dead ends are dropped first.",
                "forgets",
            )
