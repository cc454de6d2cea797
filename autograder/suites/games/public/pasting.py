"""Lines that a student can paste into Python to run a case again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from plylab import MIN, Action, Game
from plylab.trees import Node, TreeGame

from ..fixtures import extras
from ..fixtures.searching import Prepared, Problem, has_policy, policy_at
from .spots import states_of

_LONG_CHAIN = 20


def game_lines(game: Node | Game, moves: Sequence[Action]) -> list[str]:
    """Lines that define `game` and `state`."""
    if isinstance(game, (Node, TreeGame)):
        lines = _tree_lines(game if isinstance(game, Node) else game.root)
    elif type(game).__module__ == extras.__name__:
        lines = [*_quoted(type(game)), f"game = {game!r}"]
    else:
        lines = [f"from plylab.games import {type(game).__name__}", f"game = {game!r}"]
    lines.append("state = game.initial_state()")
    return lines + [f"state = game.result(state, {move!a})" for move in moves]


def search_lines(function: str, problem: Problem) -> list[str]:
    """They end with the call itself."""
    lines = game_lines(problem.game, problem.moves)
    named = {} if problem.depth is None else {"depth": str(problem.depth)}
    for name in ("evaluate", "opponent"):
        if helper := getattr(problem, name):
            lines += _quoted(helper)
            named[name] = helper.__name__
    if isinstance(tree := problem.game, Node):
        if tree.estimate is not None:
            named["evaluate"] = "game.evaluate"
        if has_policy(tree):
            lines.append(f"policy = {_policy(problem)!a}")
            named["opponent"] = "policy.get"
    if problem.again:
        lines.append(f"{function}(game, state, 1, {named['evaluate']})")
        lines.append(f"{function}(game, state, {problem.depth}, lambda state: 0)")
        if "opponent" in named:
            lines.append(f"{function}(game, state, {problem.depth}, {named['evaluate']})")
    arguments = "".join(f", {name}={text}" for name, text in named.items())
    return [*lines, f"print({function}(game, state{arguments}))"]


def _tree_lines(tree: Node) -> list[str]:
    end, forced = tree, 0
    while len(end.children) == 1:
        end, forced = end.children[0], forced + 1
    if forced <= _LONG_CHAIN:
        lines = [f"game = TreeGame({tree!r})"]
    else:  # made by `chain`
        lines = [f"tree = {end!r}", f"for _ in range({forced}): tree = Max(tree)", ""]
        lines.append("game = TreeGame(tree)")
    makers = [name for name in ("Chance", "Leaf", "Max", "Min") if f"{name}(" in "".join(lines)]
    return [f"from plylab.trees import {', '.join([*makers, 'TreeGame'])}", *lines]


def _policy(problem: Problem) -> dict[Any, list[tuple[Action, float]]]:
    prepared = Prepared(problem)
    game = prepared.game
    assert isinstance(game, TreeGame)
    nodes = {state: game.node(state) for state, _ in states_of(game, prepared.state)}
    return {
        state: policy_at(node, problem.sparse)
        for state, node in nodes.items()
        if node.player == MIN
    }


def _quoted(thing: Any) -> list[str]:
    """The source of something in `extras`, after the imports that it needs."""
    import inspect

    imports = [line for line in inspect.getsource(extras).splitlines() if line.startswith("from ")]
    body = [line for line in inspect.getsource(thing).splitlines() if line]
    return [*(imports if isinstance(thing, type) else ["from plylab import *"]), *body, ""]
