"""A search of a tree as a judge, for use with `Call` and `family`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plygrade.authoring.game_trees.search import GameSearch
from plygrade.authoring.game_trees.valued import ValuedNode
from plygrade.authoring.game_trees.watching import WatchedSearch
from plygrade.model.call import Call, Judge
from plygrade.model.cases import Explanation
from plygrade.model.code import Code
from plygrade.model.results import Walkthrough
from plygrade.model.words import counted
from plylab.trees import Node


class _LimitedReads(WatchedSearch):
    limit = 0

    def judge_reads(self, code: Code, root: ValuedNode, reads: list[ValuedNode]) -> None:
        if len(reads) > self.limit:
            why = f"You may read at most {counted(self.limit, 'leaf', 'leaves')} of this tree."
            raise self.needless(root, reads, reads[self.limit], why, "too many reads")


class ValueAndMove(Judge):
    """`function(game, state, ...)` gives the reference's value and any best move.

    The call's first argument is a tree, which stands for the game and its initial state. `names`
    names the others, if there are any. `most_reads(tree)` limits how many leaves may be read.
    """

    def __init__(self, *names: str, most_reads: Callable[[Node], int] | None = None) -> None:
        self.names, self.most_reads = names, most_reads

    def _search(self, call: Call) -> GameSearch:
        tree, *rest = call.args or (None,)
        if not isinstance(tree, Node) or len(rest) != len(self.names):
            wanted = ", ".join(["a game tree", *self.names])
            raise ValueError(f"This value_and_move() judges calls whose arguments are: {wanted}.")
        arguments = dict(zip(self.names, rest, strict=True)) | call.kwargs
        kind = _LimitedReads if self.most_reads else GameSearch
        search = kind(call.function, tree, keywords=tuple(call.kwargs), **arguments)
        if self.most_reads and isinstance(search, _LimitedReads):
            search.limit = self.most_reads(tree)
        return search

    def answer(self, call: Call, reference: Code) -> Any:
        return self._search(call).answer(reference)

    def observe(self, call: Call, code: Code, expected: Any) -> Any:
        return self._search(call).check(code, expected)

    def accepts(self, call: Call, got: Any, expected: Any) -> bool:
        return True  # `observe` has raised Wrong otherwise

    def explain(self, call: Call, code: Code, expected: Any, shown: Explanation) -> Explanation:
        return self._search(call).explain(code, expected)

    def walkthrough(self, call: Call, code: Code, expected: Any) -> Walkthrough | None:
        return self._search(call).walkthrough(code, expected)
