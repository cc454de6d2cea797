"""A submission's own search, step by step, for the HTML report."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plygrade.suite import Code, Failure, Step, Submitted, Walkthrough, frozen, show
from plylab.api import player_name
from plylab.drawing import draw_svg
from plylab.trees import Node, TreeGame

from ..fixtures.searching import Prepared, Problem, trace
from .spots import Path, Spot, place_after, states_of

MAX_STEPS = 300


def walk_through(
    code: Code, function: str, problem: Problem, root: Spot, title: str
) -> Walkthrough | None:
    prepared = Prepared(problem)
    assert isinstance(prepared.game, TreeGame)
    pairs = list(states_of(prepared.game, prepared.state))
    paths = dict(pairs)
    if len(paths) < len(pairs):
        return None  # a state with several paths has no one place in the picture
    try:
        reply = code.run(trace, Submitted(function), problem)
    except Failure:
        return None
    events = [(method, paths[state]) for method, state in _pairs(reply) if state in paths]
    if not events:
        return None
    steps = tuple(_steps(root, events))[:MAX_STEPS]
    return Walkthrough(f"Your {function} on {title}", draw_svg(root.node, label=title), steps)


def _pairs(reply: Any) -> Iterator[tuple[Any, ...]]:
    for event in reply if isinstance(reply, list) else ():
        if isinstance(event, tuple) and len(event) == 2:
            yield frozen(event)


def _steps(root: Spot, events: list[tuple[str, Path]]) -> Iterator[Step]:
    """A branch that is never entered counts as pruned once the search has left its parent."""
    last_inside = {
        path[:n]: at for at, (_, path) in enumerate(events) for n in range(len(path) + 1)
    }
    skipped = [
        (last_inside[spot.path], child)
        for spot in reversed(list(root.walk()))
        for child in spot.children
        if spot.path in last_inside and child.path not in last_inside
    ]
    seen: set[tuple[str, Path]] = set()
    for at, (method, path) in enumerate(events):
        node, place = _find(root.node, path)
        if method in ("utility", "evaluate"):
            number = node.utility if method == "utility" else node.estimate
            again = " again" if (method, path) in seen else ""
            yield Step(_id(path), "read", f"Reads {method}{again} at {place}: {show(number)}.")
            seen.add((method, path))
        elif node.player is not None and ("visit", path) not in seen:
            yield Step(_id(path), "visit", f"Visits {place}: {player_name(node.player)} moves.")
            seen.add(("visit", path))
        for child in (child for when, child in skipped if when == at):
            yield Step(_id(child.path), "pruned", f"Never looks at {child.place}.")


def _find(node: Node, path: Path) -> tuple[Node, str]:
    moves = []
    for index in path:
        moves.append(node.actions[index])
        node = node.children[index]
    return node, place_after(moves)


def _id(path: Path) -> str:
    return ".".join(["r", *map(str, path)])
