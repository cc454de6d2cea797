"""What can be wrong with one node."""

from __future__ import annotations

import math
from collections.abc import Sequence

from plylab.api import CHANCE, MIN
from plylab.misuse import brief
from plylab.trees.nodes import Node


def node_problem(node: Node) -> str | None:
    if node.estimate is not None and node.estimate != node.estimate:
        return "the estimate is NaN"
    if node.player is None:
        return _leaf_problem(node)
    if type(node.player) is not int or node.player < CHANCE:
        return f"{brief(node.player)} is not a player; use MAX, MIN, 2, 3, ..."
    if not node.children:
        return "this node has no children; give it one, or make it a leaf"
    if len(node.actions) != len(node.children):
        return f"there are {len(node.actions)} actions for {len(node.children)} children"
    if None in node.actions:
        return "an action cannot be None, which stands for 'no move'"
    if len(set(node.actions)) < len(node.actions):
        twice = next(action for action in node.actions if node.actions.count(action) > 1)
        return f"the action {brief(twice)} appears twice"
    if node.player != CHANCE:
        return None
    if len(node.probabilities) != len(node.children):
        return "a chance node needs one probability for each child"
    return probabilities_problem(node.probabilities)


def probabilities_problem(probabilities: Sequence[float]) -> str | None:
    for probability in probabilities:
        if not 0 <= probability <= 1 + 1e-9:
            return f"the probability {probability} is not between 0 and 1"
    total = math.fsum(probabilities)
    if abs(total - 1) <= 1e-9:
        return None
    terms = " + ".join(f"{probability:.12g}" for probability in probabilities)
    advice = "; write a fraction such as 1/3 in full" if abs(total - 1) < 0.02 else ""
    return f"the probabilities sum to {total:.12g}, not 1 ({terms}){advice}"


def payoffs_problem(leaf: Node, last_player: int) -> str | None:
    """Whether the leaf has a payoff for everyone who moves in the tree."""
    payoffs = len(leaf.utility) if isinstance(leaf.utility, tuple) else MIN + 1
    if payoffs > last_player:
        return None
    return f"player {last_player} moves in this tree, so a leaf needs {last_player + 1} payoffs"


def _leaf_problem(leaf: Node) -> str | None:
    if leaf.children:
        return "a leaf cannot have children"
    for payoff in leaf.utility if isinstance(leaf.utility, tuple) else (leaf.utility,):
        if payoff is None or payoff != payoff:
            return f"a leaf's utility must be a number, not {payoff}"
    return None
