"""Any game as an explicit tree."""

from __future__ import annotations

from typing import Any

from plylab.api import CHANCE, Evaluate, Game, State
from plylab.trees.game import TreeGame
from plylab.trees.nodes import Leaf, Node, TreeError

MAX_NODES = 100_000
_INITIAL: Any = object()


def unfold(
    game: Game, state: State = _INITIAL, depth: int | None = None, evaluate: Evaluate | None = None
) -> Node:
    """The tree below `state`, to `depth` players' moves.

    A state at the depth limit becomes a leaf, with `evaluate(state)` as utility and estimate.
    """
    room = MAX_NODES
    too_large = TreeError("this game is too large to unfold; pass a small depth, and evaluate")

    def grow(state: State, depth: int | None) -> Node:
        nonlocal room
        if (room := room - 1) < 0:
            raise too_large
        if game.is_terminal(state):
            return _leaf(game, state)
        player = game.player(state)
        if player == CHANCE:
            actions, probabilities = zip(*game.chance_outcomes(state), strict=True)
        elif depth == 0:
            if evaluate is None:
                raise TreeError("unfold reached its depth limit, and needs evaluate to go there")
            estimate = evaluate(state)
            return Leaf(estimate, estimate=estimate)
        else:
            actions, probabilities = tuple(game.actions(state)), ()
            depth = None if depth is None else depth - 1
        children = [grow(game.result(state, action), depth) for action in actions]
        return Node(player, actions, tuple(children), probabilities)

    try:
        return grow(game.initial_state() if state is _INITIAL else state, depth)
    except RecursionError:
        raise too_large from None


def _leaf(game: Game, state: State) -> Node:
    if isinstance(game, TreeGame):  # its leaves may pay several players
        return Node(None, utility=game.node(state).utility)
    return Leaf(game.utility(state))
