"""The rules of the five exact searches."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plygrade.suite import Case, Formula, Wrong, close, trees
from plylab import CHANCE, MIN
from plylab.trees import Node

from .common import HUGE, LARGE, NOT_FIVE

BY_NAME = ("depth", "evaluate", "opponent")


class Search(trees.GameSearch):
    """A tree brings its own `evaluate`, if it has estimates, and its own `opponent`."""

    @property
    def paired(self) -> bool:  # type: ignore[override]
        return self.function != "value"

    def chooses(self, node: Node) -> bool:
        return node.player != CHANCE and (node.player, self.function) != (MIN, "expectimax")

    def call(self, **more: Any) -> trees.GameCall:
        arguments = dict.fromkeys(BY_NAME) | self.arguments
        if self.is_tree and self.game.estimate is not None:
            arguments["evaluate"] = trees.ESTIMATES
        if self.is_tree and self.function == "expectimax":
            arguments["opponent"] = _opponent(self.game) or None
        return super().call()._replace(arguments=arguments)

    def wrong_value(self, got: Any, right: Any) -> Wrong:
        wrong = super().wrong_value(got, right)
        # A value of this size is the code's own stand-in for infinity, whichever number that is.
        if self.is_tree and LARGE < abs(got) < HUGE < abs(right):
            wrong.signature = "a finite starting value", got > 0
        return wrong


def _opponent(tree: Node) -> trees.Lookup:
    """MIN's nodes may have probabilities here. They are listed backwards, and without any 0."""
    policy = trees.Lookup()
    policy.error = "opponent() is for states where MIN moves"
    if any(node.probabilities for node in trees.nodes_of(tree) if node.player == MIN):
        for state, node in trees.walk(tree):
            if node.player == MIN:
                odds = node.probabilities or [1 / len(node.actions)] * len(node.actions)
                policy[state] = [(a, p) for a, p in zip(node.actions, odds, strict=True) if p][::-1]
    return policy


class SecondSearch(Search):
    """The same game object is first searched with other arguments, in case something is kept."""

    def call(self, **more: Any) -> trees.GameCall:
        call = super().call()
        changes: list[dict[str, Any]] = [{"depth": 1}, {"evaluate": Formula("0", "state")}]
        changes += [{"opponent": None}] if call.arguments["opponent"] else []
        return call._replace(earlier=tuple(call.arguments | change for change in changes))


class FiveVsFour(Search):
    """The lecture's sum for this very tree is wrong."""

    def wrong_value(self, got: Any, right: Any) -> Wrong:
        wrong = super().wrong_value(got, right)
        wrong.reason += f" {NOT_FIVE}" if close(got, 5) else ""
        return wrong

    def smaller(self, expected: Any) -> Iterator[tuple[Case, Any]]:
        return iter(())
