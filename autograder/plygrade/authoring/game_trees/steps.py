"""A submission's own search, step by step, for the HTML report."""

from __future__ import annotations

from collections.abc import Iterator

from plygrade.authoring.game_trees.calling import GameCall, trace
from plygrade.authoring.game_trees.editing import Moves, path_of, walk
from plygrade.authoring.game_trees.valued import place_of
from plygrade.model.code import Code
from plygrade.model.results import Step
from plygrade.model.values import frozen, show
from plylab.api import player_name
from plylab.trees import Node

_MOST_STEPS = 300


def steps_of(code: Code, call: GameCall, tree: Node) -> tuple[Step, ...]:
    """`tree` starts at the call's state, and its nodes have no names."""
    places = {(*call.state, *moves): moves for moves, _ in walk(tree)}
    reply = code.run(trace, call)
    pairs = frozen(reply) if isinstance(reply, list) else ()
    pairs = [each for each in pairs if isinstance(each, tuple) and len(each) == 2]
    events = [(method, places[state]) for method, state in pairs if state in places]
    return tuple(_steps(tree, events))[:_MOST_STEPS]


def _steps(tree: Node, events: list[tuple[str, Moves]]) -> Iterator[Step]:
    """A branch that is never entered counts as pruned once the search has left its parent."""
    nodes = dict(walk(tree))
    ids = {moves: ".".join(["r", *map(str, path_of(tree, moves))]) for moves in nodes}
    last_inside = {at[:n]: time for time, (_, at) in enumerate(events) for n in range(len(at) + 1)}
    skipped = sorted((at for at in nodes if at not in last_inside), key=len, reverse=True)
    seen: set[tuple[str, Moves]] = set()
    for time, (method, at) in enumerate(events):
        node, place = nodes[at], place_of(at)
        if method in ("utility", "evaluate"):
            number = show(node.utility if method == "utility" else node.estimate)
            again = " again" if (method, at) in seen else ""
            yield Step(ids[at], "read", f"Reads {method}{again} at {place}: {number}.")
            seen.add((method, at))
        elif node.player is not None and ("visit", at) not in seen:
            yield Step(ids[at], "visit", f"Visits {place}: {player_name(node.player)} moves.")
            seen.add(("visit", at))
        for child in (each for each in skipped if last_inside.get(each[:-1]) == time):
            yield Step(ids[child], "pruned", f"Never looks at {place_of(child)}.")
