"""A game long enough to show up a hidden limit on depth."""

from __future__ import annotations

from plygrade.suite import Code, Pass, Submitted
from plylab.trees import Node, TreeGame

from ..fixtures.searching import Problem, finishes_within
from .growing import chain
from .search import Search
from .spots import Known

_LONG, _SHORT = 105, 6  # forced moves
_PATIENCE = 1000  # calls to `result`


class LongGame(Search):
    """Forced moves, and then `end`.

    A search that asks for a child's value twice is correct, but doubles its work at each move and
    would never finish. It gets a short game with the same answer.
    """

    def __init__(self, function: str, end: Node) -> None:
        long, self.short = (Problem(TreeGame(chain(end, length))) for length in (_LONG, _SHORT))
        super().__init__(function, long, f"a game of {_LONG + 1} moves")

    def check(self, code: Code, expected: Known) -> Pass:
        finished = code.run(finishes_within, Submitted(self.function), self.problem, _PATIENCE)
        return self.judge(code, self.problem if finished is True else self.short, expected)
