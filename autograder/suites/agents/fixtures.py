"""Arguments and drivers that are used beside the code under test."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from plylab import MAX, State
from plylab.misuse import payoff
from plylab.trees import Node, TreeGame


class WatchedTree(TreeGame):
    """A tree whose utilities come from `read`, which can thus see what a search looks at."""

    def __init__(self, tree: Node, read: Callable[[State], float]) -> None:
        super().__init__(tree)
        self.read = read

    def utility(self, state: State, player: int = MAX) -> float:
        super().utility(state, player)  # refuses a senseless call
        return payoff(self.read(state), player)


class Formula:
    """A suite's own lambda, kept as text so that it can be both pickled and shown."""

    def __init__(self, source: str) -> None:
        self.source = source

    def __call__(self, state: State) -> Any:
        return _compiled(self.source)(state)

    def __repr__(self) -> str:
        return self.source


@cache
def _compiled(source: str) -> Any:
    return eval(source, {})


def leaves_read(search: Callable[..., Any], trees: Sequence[Node], *rest: Any) -> list[list[State]]:
    """For each tree, the leaves that `search(game, state, *rest)` reads, in order."""

    def reads(tree: Node) -> list[State]:
        game, seen = TreeGame(tree), []

        def read(state: State) -> float:
            seen.append(state)
            return game.utility(state)

        search(WatchedTree(tree, read), (), *rest)
        return seen

    return [reads(tree) for tree in trees]
